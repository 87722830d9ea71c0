import type { ProblemLevel } from '../../model/index.ts';
import { logsOf } from '../../store/logs-by-file.ts';
import { sliced } from '../../store/slices.ts';
import type { BundleStore } from '../../store/store.ts';
import { SLICE_MS, type Work } from '../../workers/slices.ts';
import { LineFinder } from '../search/line-finder.ts';
import { type LogTimes, timeAt, timesOf } from '../timeline/log-times.ts';
import type { TimeRange } from '../timeline/types.ts';
import { nearest, problemLines } from './logs.ts';
import type { FoundTime, LineQuery, MatchCount } from './types.ts';

/** More than a scrollbar has room to tell apart. */
const STRETCHES = 500;

/** The first error in each stretch of the lines that a level filter shows. */
export function markErrors(store: BundleStore, path: string, level?: ProblemLevel): number[] {
  const errors = problemLines(store, path, 'error');
  const shown = level && problemLines(store, path, level);
  const count = shown?.length ?? store.textFile(path).lineCount;
  const firsts = Array.from({ length: STRETCHES }, (_, index) => {
    const row = Math.floor((index * count) / STRETCHES);
    return nearest(errors, shown?.[row] ?? row + 1) ?? [];
  });
  return [...new Set(firsts.flat())];
}

interface FindRequest {
  file: string;
  query: LineQuery;
  from: number;
  backward?: boolean;
  level?: ProblemLevel;
}

export async function findInFile(
  store: BundleStore,
  { file, query, from, backward, level }: FindRequest,
): Promise<{ line: number | null; resume: number | null }> {
  const text = store.textFile(file);
  const problems = level && problemLines(store, file, level);
  const finder = await LineFinder.of(query);
  const deadline = performance.now() + SLICE_MS;
  let at = backward ? Math.min(from, text.lineCount) : Math.max(from, 1);
  while (at >= 1 && at <= text.lineCount) {
    const block = text.blockAt(at);
    const lines = (await finder.linesIn(block)).filter((line) => !problems || nearest(problems, line) === line);
    const line = nearest(lines, at, backward);
    if (line !== null) return { line, resume: null };
    at = backward ? block.firstLine - 1 : block.lastLine + 1;
    if (performance.now() > deadline) return { line: null, resume: at };
  }
  return { line: null, resume: null };
}

export async function countInFile(store: BundleStore, { file, query, from, level }: FindRequest): Promise<MatchCount> {
  const text = store.textFile(file);
  const problems = level && problemLines(store, file, level);
  const finder = await LineFinder.of(query);
  const deadline = performance.now() + SLICE_MS;
  const count = { shown: 0, hidden: 0 };
  for (const block of text.blocks(Math.max(from, 1))) {
    for (const line of await finder.linesIn(block))
      if (line >= from) count[!problems || nearest(problems, line) === line ? 'shown' : 'hidden']++;
    if (performance.now() > deadline && block.lastLine < text.lineCount)
      return { ...count, resume: block.lastLine + 1 };
  }
  return { ...count, resume: null };
}

function* timedLogsOf(store: BundleStore, path: string): Work<LogTimes[]> {
  const timed: LogTimes[] = [];
  for (const log of logsOf(store, path)) {
    const times = yield* timesOf(store, log);
    if (times) timed.push(times);
  }
  return timed;
}

/** From a file's earliest time to its latest, wherever they stand. Null when it has none. */
export function* spanOf(store: BundleStore, path: string): Work<(TimeRange & { lastLine: number }) | null> {
  const ends = (yield* timedLogsOf(store, path))
    .flatMap((log) => [log.first, log.last].map((line) => ({ line, time: timeAt(log, line) })))
    .sort((a, b) => a.time - b.time);
  const [first, last] = [ends[0], ends.at(-1)];
  return first && last ? { from: first.time, to: last.time, lastLine: last.line } : null;
}

export const spanOfFile = sliced(spanOf);

export const findTime = sliced(function* (
  store,
  { file, time }: { file: string; time: number },
): Work<FoundTime | null> {
  const logs = yield* timedLogsOf(store, file);
  let found = { line: 0, time: Infinity };
  for (const { log, times, isNewestFirst } of logs) {
    times.forEach((own, at) => {
      if (own >= time && (own < found.time || (own === found.time && isNewestFirst)))
        found = { line: log.line + at, time: own };
    });
  }
  if (found.line > 0) return found;
  const ends = logs.map((log) => ({ line: log.last, time: timeAt(log, log.last) }));
  return ends.sort((a, b) => a.time - b.time).at(-1) ?? null;
});
