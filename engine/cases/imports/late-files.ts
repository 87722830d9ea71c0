import { annotationsOf, turnPinIntoNote } from '../../library/annotations.ts';
import { findBundle, isOutOfDate } from '../../library/bundles.ts';
import { followFiles } from '../../library/decisions/store.ts';
import { MARKS, recordRemoval } from '../../library/removals.ts';
import { scrubLater } from '../../library/sweep.ts';
import { type Analysis, UserError } from '../../model/index.ts';
import { ingest } from '../../pipeline/ingest.ts';
import type { Input } from '../../unpack/entry.ts';
import type { EngineContext } from '../context.ts';
import { checkInputs } from './check-inputs.ts';
import { commit } from './commit.ts';
import { Combination } from './parts/combination.ts';
import { type Part, partsOf, unusedPath } from './parts/part.ts';
import type { Stored } from './parts/stored.ts';
import { type Asked, isUnchanged, revise } from './revise.ts';
import { storeAside, type Watch } from './stage.ts';
import type { LateFile } from './types.ts';

async function withStored<T>(context: EngineContext, bundle: string, work: (stored: Stored) => Promise<T>): Promise<T> {
  const row = findBundle(context.library, bundle);
  const store = context.openStore(row);
  try {
    return await work({ row, store, parts: partsOf(store, row.id), isWhole: true });
  } finally {
    store.close();
  }
}

function save(
  context: EngineContext,
  stored: Stored,
  combination: Combination,
  asked: Asked,
  also?: () => void,
): Promise<Analysis> {
  return revise(context, stored, combination, asked, (revision) => {
    commit(context, { ...asked, bundles: [stored.row.id], files: [revision.analysed] }, (keep) => {
      revision.apply(keep);
      also?.();
    });
    return revision.analysed.analysis;
  });
}

/** Runs today's rules over a stored bundle, after adding any late files to it. Its id stays. */
export function reanalyzeBundle(
  context: EngineContext,
  bundle: string,
  lateFiles: Input[],
  asked: Asked,
): Promise<Analysis> {
  return withStored(context, bundle, (stored) => {
    const combination = new Combination(stored.parts);
    if (lateFiles.length === 0) return save(context, stored, combination, asked);
    checkInputs(lateFiles);
    return storeAside(
      context,
      asked,
      (store, options) => ingest(lateFiles, store, options),
      async (store) => {
        const remarks = partsOf(store, '').flatMap((part) => {
          const outcome = combination.add(part);
          if (outcome.type === 'added') return [];
          return outcome.type === 'completed'
            ? `${part.root} replaced the incomplete ${outcome.of}.`
            : `${part.root} was not added again: the bundle already contains all of it, as ${outcome.of}.`;
        });
        const analysis =
          isUnchanged(combination, stored) && !isOutOfDate(stored.row, context.knowledge().version)
            ? context.analysis(stored.row.id)
            : await save(context, stored, combination, asked);
        for (const remark of remarks) asked.onRemark?.(remark);
        return analysis;
      },
    );
  });
}

function lateByName(parts: Part[]): Map<string, Part> {
  const names = new Set<string>();
  const named = parts.map((part): [string, Part] => {
    const name = unusedPath(part.root, names);
    names.add(name);
    return [name, part];
  });
  return new Map(named.filter(([, { late }]) => late));
}

/** In the order in which they came. */
export function listLateFiles(context: EngineContext, bundle: string): LateFile[] {
  const { id } = findBundle(context.library, bundle);
  return [...lateByName(partsOf(context.store(id), id))].map(([name, { items }]) => {
    const files = items.filter(({ file }) => file.sameAs === null);
    return { name, files: files.length, bytes: files.reduce((sum, { size }) => sum + size, 0) };
  });
}

export function removeLateFile(context: EngineContext, bundle: string, name: string, watch: Watch): Promise<Analysis> {
  const { library } = context;
  return withStored(context, bundle, async (stored) => {
    const { id, file } = stored.row;
    const part = lateByName(stored.parts).get(name);
    if (!part) throw new UserError(`Bundle ${id} has no late file "${name}".`);
    const combination = new Combination(stored.parts.filter((it) => it !== part));
    const gone = new Set([...part.items.map(({ path }) => path), ...part.notices.map((it) => it.file)]);
    const remarks: string[] = [];
    const analysis = await save(context, stored, combination, watch, () => {
      scrubLater(library, file);
      recordRemoval(library, id, part.inputs.map(MARKS.input));
      followFiles(library, id, { gone });
      for (const pin of annotationsOf(library, id).pins.filter((it) => gone.has(it.file))) {
        turnPinIntoNote(library, id, pin);
        remarks.push(`The pinned line ${pin.file}:${pin.line} is kept as a note.`);
      }
    });
    for (const remark of remarks) watch.onRemark?.(remark);
    return analysis;
  });
}
