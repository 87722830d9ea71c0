import fc from 'fast-check';
import { dump } from 'js-yaml';
import { expect, test } from 'vitest';
import { DEFAULT_LIMITS } from '../../../../engine/model/index.ts';
import { readAlone } from '../../../../engine/read/read-alone.ts';
import { readStructure } from '../../../../engine/read/structure.ts';
import { resourceId } from '../../../../engine/store/resource-table.ts';
import { stored } from '../../explore/search/stored.ts';
import { edited, edits, pathsIn, trickyObject } from './arbitraries.ts';

function resourcesOf(file) {
  return [...readStructure(file, { limits: DEFAULT_LIMITS })].flatMap((section) => section.resources ?? [section]);
}

const comparable = ({ lineOf, ...rest }) => ({
  ...rest,
  isVerbatim: undefined,
  lines: lineOf && [...pathsIn(rest.body)].map((it) => lineOf(it)),
});

const WRITERS = {
  yaml: (list) => dump(list, { seqNoIndent: true, lineWidth: -1, noRefs: true }),
  json: (list) => `${JSON.stringify(list, null, 2)}\n`,
};

test.each(['yaml', 'json'])(
  "a %s list's items read the same from bytes as from lines, wherever blocks end",
  async (format) => {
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
      return edited(WRITERS[format]({ apiVersion: 'v1', items, kind: 'PodList' }), changes);
    });
    const store = await stored(Object.fromEntries(texts.map((text, index) => [`${index}.${format}`, text])), 700);
    let [fromBytes, readByItself] = [0, 0];
    for (const { id, path, size, lines } of store.files()) {
      const text = store.textFile(path);
      const quick = resourcesOf(text);
      const plain = resourcesOf({ path, size, lineCount: lines, line: (number) => text.line(number) });
      expect(quick.map(comparable)).toEqual(plain.map(comparable));
      for (const resource of quick.filter((it) => it.body && it.line < it.endLine)) {
        const alone = readAlone(text, resource, DEFAULT_LIMITS);
        expect(comparable({ ...resource, lineOf: alone ?? resource.lineOf })).toEqual(comparable(resource));
        readByItself += Number(Boolean(alone));
      }
      const verbatim = quick.filter(({ isVerbatim }) => isVerbatim);
      const kept = verbatim.map((_, index) =>
        store.resourceTable.byId(resourceId(id, quick.filter((it) => it.body).indexOf(verbatim[index]))),
      );
      // Equal copies in other files were dropped.
      expect(kept.map((it, index) => it?.body ?? verbatim[index].body)).toEqual(verbatim.map(({ body }) => body));
      fromBytes += kept.filter(Boolean).length;
    }
    expect(fromBytes).toBeGreaterThan(150);
    expect(readByItself).toBeGreaterThan(600);
  },
);
