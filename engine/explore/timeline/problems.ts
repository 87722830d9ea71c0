import { repeatedProblems } from '../../pipeline/repeats/repeats.ts';
import type { StoredLog } from '../../store/log-table.ts';
import { oncePerStore } from '../../store/slices.ts';
import { stage, type Work } from '../../workers/slices.ts';

/** Every warning and error of a bundle, once however many logs hold it. As columns: there may be millions. */
export interface Problems {
  count: number;
  /** Those of a log lie from `start` up to `end`, in line order. */
  logs: { log: StoredLog; start: number; end: number }[];
  lines: Uint32Array;
  /** NaN where there is none. */
  times: Float64Array;
  patterns: Float64Array;
  isError: Uint8Array;
  isMatched: Uint8Array;
}

const PER_PAUSE = 16_384;

export const problemsOf = oncePerStore(function* (store): Work<Problems> {
  const { logTable } = store;
  const repeated = yield* stage(0, 0, repeatedProblems(store));
  const counts = new Map(logTable.problemCounts().map(({ log, errors, warnings }) => [log, errors + warnings]));
  for (const [{ id }, { size }] of repeated) counts.set(id, (counts.get(id) ?? 0) - size);
  const count = [...counts.values()].reduce((sum, each) => sum + each, 0);
  const all: Problems = {
    count,
    logs: [],
    lines: new Uint32Array(count),
    times: new Float64Array(count),
    patterns: new Float64Array(count),
    isError: new Uint8Array(count),
    isMatched: new Uint8Array(count),
  };
  let at = 0;
  for (const log of logTable.all().filter(({ id }) => counts.has(id))) {
    const [start, repeats] = [at, repeated.get(log)];
    for (const { line, time, pattern, level, matched } of logTable.problems(log.id)) {
      if (repeats?.has(line)) continue;
      all.lines[at] = line;
      all.times[at] = time ?? NaN;
      all.patterns[at] = pattern;
      all.isError[at] = Number(level === 'error');
      all.isMatched[at] = Number(matched);
      if (at++ % PER_PAUSE === 0) yield at / count;
    }
    all.logs.push({ log, start, end: at });
  }
  return all;
});

/** Calls `visit` with the index of each problem. */
export function* visitProblems({ count }: Problems, visit: (at: number) => void): Work<void> {
  for (let from = 0; from < count; from += PER_PAUSE) {
    for (let at = from; at < Math.min(count, from + PER_PAUSE); at++) visit(at);
    yield from / count;
  }
}
