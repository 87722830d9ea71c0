import { changedSettings, sameSettings, type SettingsChange } from '../../layout/settings.ts';
import { annotationsOf, turnPinIntoNote } from '../../library/annotations.ts';
import { bundleFile, type BundleRow, bundleRow, recordedParts, summaryOf } from '../../library/bundles.ts';
import { followFiles } from '../../library/decisions/store.ts';
import { movePins } from '../../library/merge-annotations.ts';
import { MARKS, notImported, removalsOf } from '../../library/removals.ts';
import { UserError } from '../../model/index.ts';
import type { EngineContext } from '../context.ts';
import { analysedFile } from './commit.ts';
import type { AnalysedFile } from './commit-files.ts';
import { Combination } from './parts/combination.ts';
import { shareInput } from './parts/overlap.ts';
import type { Part } from './parts/part.ts';
import { isLoss, readStored, type Stored } from './parts/stored.ts';
import { writeParts } from './parts/write.ts';
import { stage, type StagePlan, type Watch } from './stage.ts';

export type Asked = Watch & { settings?: SettingsChange };

/** A stored bundle's next state, ready to be committed. */
export interface Revision {
  analysed: AnalysedFile;
  /** Runs within the commit. */
  apply(keep: (file: AnalysedFile) => void): void;
}

export function checkUnchanged({ library }: EngineContext, id: string, row: BundleRow | undefined): void {
  if (bundleRow(library, id)?.file === row?.file) return;
  throw new UserError(`Bundle ${id} was changed or deleted in the meantime, so nothing was saved: try again.`);
}

const startsAs = (parts: Part[], stored: Stored): boolean =>
  stored.isWhole && stored.parts.every((part, index) => part === parts[index]);

export const isUnchanged = ({ parts }: Combination, stored: Stored): boolean =>
  startsAs(parts, stored) && parts.length === stored.parts.length;

/** Analyses a stored bundle as it is with these parts. Its id and name stay. */
export function revise<T>(
  context: EngineContext,
  stored: Stored,
  combination: Combination,
  asked: Asked,
  finish: (revision: Revision) => T | Promise<T>,
): Promise<T> {
  const { library } = context;
  const { row, store } = stored;
  const { parts } = combination;
  const summary = summaryOf(row);
  const moves = store && combination.movesOf(store);
  // Only a new file is free of the text of a part that is gone.
  const start: Partial<StagePlan> = startsAs(parts, stored)
    ? { base: bundleFile(library, row) }
    : { settings: changedSettings(summary, asked.settings) };
  const held = start.base ? stored.parts.length : 0;
  const fill: StagePlan['fill'] = (target, options) => writeParts(target, parts, held, options);
  return stage(context, { ...asked, ...start, parent: library.paths.incoming, fill }, (staged) => {
    // Windows cannot remove the old file while it is open.
    store?.close();
    const analysed = analysedFile(staged, summary);
    return finish({
      analysed,
      apply(keep) {
        checkUnchanged(context, row.id, row);
        keep(analysed);
        for (const pin of annotationsOf(library, row.id).pins)
          if (combination.gone.has(pin.file)) turnPinIntoNote(library, row.id, pin);
        if (moves) movePins(library, row.id, moves);
        followFiles(library, row.id, { gone: combination.gone, moves });
      },
    });
  });
}

function repairRemarks(context: EngineContext, { row, store }: Stored, parts: Part[], arriving: Part[]): string[] {
  const losses = parts.flatMap(({ notices }) => notices.filter(isLoss).map(({ text }) => text));
  const hadLateFiles = !summaryOf(row).sha256.startsWith(row.id) && !arriving.some(({ late }) => late);
  if (!store && hadLateFiles && !recordedParts(context.library, row.id))
    losses.push('Its late files and their names could not be read: add them again.');
  return [`The stored copy of bundle ${row.id} was damaged, and is repaired.`, ...losses];
}

export interface Arrival {
  /** Undefined where the library's copy needs no change. */
  revision: Revision | undefined;
  combination: Combination;
  /** The arriving paths of the late files that were removed here, and stay out. */
  leftOut: Set<string>;
  /** For after the commit. */
  remarks: string[];
}

/** Joins another copy of a bundle to the stored one, which gains its late files and is repaired by it. */
export async function receive<T>(
  context: EngineContext,
  row: BundleRow,
  arriving: Part[],
  asked: Asked,
  finish: (arrival: Arrival) => T | Promise<T>,
): Promise<T> {
  const stored = readStored(context.library, row, arriving);
  try {
    const combination = new Combination(stored.parts);
    const removals = removalsOf(context.library, row.id);
    const removed = arriving.filter(
      (part) =>
        part.late &&
        part.inputs.length > 0 &&
        part.inputs.every((input) => removals.has(MARKS.input(input))) &&
        !stored.parts.some((held) => shareInput(held, part)),
    );
    const leftOut = new Set(removed.flatMap(({ items }) => items.map(({ path }) => path)));
    const added = arriving
      .filter((part) => !removed.includes(part) && combination.add(part).type === 'added')
      .map(({ root }) => root);
    const remarks = [
      ...(stored.isWhole ? [] : repairRemarks(context, stored, combination.parts, arriving)),
      ...removed.map(({ root }) => notImported(row.id, `the late file ${root}`)),
      ...(added.length > 0 ? [`Bundle ${row.id} now also has these late files: ${added.join(', ')}.`] : []),
    ];
    const summary = summaryOf(row);
    if (isUnchanged(combination, stored) && sameSettings(summary, changedSettings(summary, asked.settings)))
      return await finish({ revision: undefined, combination, leftOut, remarks });
    return await revise(context, stored, combination, asked, (revision) =>
      finish({ revision, combination, leftOut, remarks }),
    );
  } finally {
    stored.store?.close();
  }
}
