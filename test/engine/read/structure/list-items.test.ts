import fc from 'fast-check';
import { dump } from 'js-yaml';
import { expect, test } from 'vitest';
import { resourceId } from '../../../../engine/library/bundle/resource-table.ts';
import { DEFAULT_LIMITS } from '../../../../engine/limits.ts';
import { readStructure } from '../../../../engine/read/structure.ts';
import { stored } from '../../browse/stored.ts';
import { edited, edits, pathsIn, trickyObject } from './arbitraries.ts';

function resourcesOf(file) {
  return [...readStructure(file, { limits: DEFAULT_LIMITS })].flatMap((section) => section.resources ?? [section]);
}

const comparable = ({ lineOf, ...rest }) => ({
  ...rest,
  isVerbatim: undefined,
  lines: lineOf && [...pathsIn(rest.body)].map((it) => lineOf(it)),
});

test("a list's items read the same from their bytes as from their lines, wherever blocks end", async () => {
  const lists = fc.tuple(
    fc.array(trickyObject, { minLength: 3, maxLength: 6 }),
    fc.boolean(),
    fc.oneof(fc.constant([]), edits),
  );
  const texts = fc.sample(lists, { seed: 81, numRuns: 300 }).map(([specs, hasKind, changes]) => {
    const items = specs.map((spec, index) => ({
      ...(hasKind && { kind: 'Pod' }),
      metadata: { name: `web-${index}` },
      spec,
    }));
    return edited(
      dump({ apiVersion: 'v1', items, kind: 'PodList' }, { seqNoIndent: true, lineWidth: -1, noRefs: true }),
      changes,
    );
  });
  const store = await stored(Object.fromEntries(texts.map((text, index) => [`${index}.yaml`, text])), 700);
  let fromBytes = 0;
  for (const { id, path, size, lines } of store.files()) {
    const text = store.textFile(path);
    const quick = resourcesOf(text);
    const plain = resourcesOf({ path, size, lineCount: lines, line: (number) => text.line(number) });
    expect(quick.map(comparable)).toEqual(plain.map(comparable));
    const verbatim = quick.filter(({ isVerbatim }) => isVerbatim);
    const kept = verbatim.map((_, index) =>
      store.resourceTable.byId(resourceId(id, quick.filter((it) => it.body).indexOf(verbatim[index]))),
    );
    // Equal copies in other files were dropped.
    expect(kept.map((it, index) => it?.body ?? verbatim[index].body)).toEqual(verbatim.map(({ body }) => body));
    fromBytes += kept.filter(Boolean).length;
  }
  expect(fromBytes).toBeGreaterThan(150);
});
