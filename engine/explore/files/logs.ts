import { firstPassing, type ProblemLevel } from '../../model/index.ts';
import { resolveTime } from '../../read/logs/clock.ts';
import { problemLevelOf } from '../../read/logs/problem-level.ts';
import { recordAt } from '../../read/logs/records.ts';
import { logAt, logsOf } from '../../store/logs-by-file.ts';
import type { BundleStore } from '../../store/store.ts';
import type { ListedFile, ShownLine } from './types.ts';

export function listFiles(store: BundleStore): ListedFile[] {
  const counts = new Map(store.logTable.problemCounts().map((count) => [count.log, count]));
  return store.files().map(({ path, size, lines, binary }) => {
    const logs = logsOf(store, path);
    const sum = (level: 'errors' | 'warnings'): number =>
      logs.reduce((total, log) => total + (counts.get(log.id)?.[level] ?? 0), 0);
    return { path, size, lines, binary, errors: sum('errors'), warnings: sum('warnings') };
  });
}

/** Of the file that was last asked for. */
const lastListed = new WeakMap<BundleStore, { file: string } & Record<ProblemLevel, number[]>>();

/** The first line of each record of a level or worse, ascending. */
export function problemLines(store: BundleStore, file: string, level: ProblemLevel): number[] {
  let listed = lastListed.get(store);
  if (listed?.file !== file) {
    const [error, warning]: [number[], number[]] = [[], []];
    for (const log of logsOf(store, file)) {
      for (const problem of store.logTable.problems(log.id)) {
        warning.push(problem.line);
        if (problem.level === 'error') error.push(problem.line);
      }
    }
    listed = { file, error, warning };
    lastListed.set(store, listed);
  }
  return listed[level];
}

/** The nearest of some ascending lines, at or beyond `from`. */
export function nearest(lines: readonly number[], from: number, backward = false): number | null {
  const index = firstPassing(0, lines.length, (at) => (lines[at] ?? 0) >= (backward ? from + 1 : from));
  return lines[backward ? index - 1 : index] ?? null;
}

interface LineFacts extends Pick<ShownLine, 'level' | 'timeResolution' | 'isTimeInferred'> {
  time: number | null;
  /** The lines of its record. */
  line: number;
  endLine: number;
}

/** Tells the level and time of a file's lines. Lines of one record, asked for in turn, cost no more than one. */
export function factsReader(store: BundleStore, path: string): (line: number) => LineFacts {
  const file = store.textFile(path);
  let last: LineFacts | undefined;
  return (line) => {
    if (last && line >= last.line && line <= last.endLine) return last;
    const log = logAt(store, path, line);
    if (!log) return { line, endLine: line, level: null, time: null, timeResolution: 1000, isTimeInferred: false };
    const record = recordAt(file, line, log);
    const { stamp, level } = record;
    return (last = {
      line: record.line,
      endLine: record.endLine,
      level: problemLevelOf(record) ?? (level === 'debug' ? level : null),
      time: resolveTime(stamp, log.clock, record.line),
      timeResolution: stamp?.resolution ?? 1000,
      isTimeInferred: stamp !== null && !(stamp.hasYear && stamp.hasZone),
    });
  };
}
