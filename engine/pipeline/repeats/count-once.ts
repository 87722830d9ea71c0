import type { PatternGroup } from '../../diagnose/problem-groups.ts';
import { linesIn } from '../../match/line-set.ts';
import type { Tally } from '../../match/tally.ts';
import type { StoredLog } from '../../store/log-table.ts';
import type { BundleStore } from '../../store/store.ts';
import { toEnd } from '../../workers/slices.ts';
import { type Copy, findRepeats, repeatsOfPatterns } from './repeats.ts';
import { twinsAmong } from './twin-logs.ts';

/** Takes out of a scan's counts the hits that a second log repeats. Each log still shows that it has them. */
export function countHitsOnce(store: BundleStore, tally: Tally): void {
  const logs = store.logTable.all();
  const logOf = (id: number): StoredLog => logs[id - 1] as StoredLog;
  const counts = [...tally.data.values()].flatMap((byKey) => [...byKey.values()]).filter(({ spans }) => spans.size > 1);
  const hits = new Map<StoredLog, Set<number>>();
  for (const { spans } of counts) {
    for (const log of twinsAmong(store, [...spans.keys()].map(logOf)).flat()) {
      const lines = hits.get(log) ?? new Set();
      for (const line of linesIn(spans.get(log.id)?.lines ?? [])) lines.add(line);
      hits.set(log, lines);
    }
  }

  const repeats = new Map<number, Map<number, Copy[]>>();
  const linesOf = (log: StoredLog): number[] => [...(hits.get(log) ?? [])].sort((a, b) => a - b);
  const note = (copies: Copy[]): void => {
    for (const { log, line } of copies.slice(1))
      repeats.set(log.id, (repeats.get(log.id) ?? new Map<number, Copy[]>()).set(line, copies));
  };
  for (const twins of twinsAmong(store, hits.keys())) toEnd(findRepeats(store, twins, linesOf, note));

  for (const count of counts) {
    for (const [id, { lines }] of count.spans) {
      for (const line of repeats.has(id) ? linesIn(lines) : []) {
        const [counted, ...others] =
          repeats
            .get(id)
            ?.get(line)
            ?.filter(({ log }) => count.spans.has(log.id)) ?? [];
        const own = others.find(({ log }) => log.id === id);
        if (!counted || !own) continue;
        count.count--;
        // A signal counts by the second or by the minute.
        const bucket =
          [1000, 60_000].map((size) => own.time - (own.time % size)).find((it) => count.times.has(it)) ?? 0;
        const left = (count.times.get(bucket) ?? 0) - 1;
        if (left > 0) count.times.set(bucket, left);
        else count.times.delete(bucket);
      }
    }
  }
}

/** The same for the warnings and errors that no rule matched. */
export function countProblemsOnce(store: BundleStore, groups: PatternGroup[]): PatternGroup[] {
  const repeats = new Map<number, number>();
  // The lines of the other patterns are hits, which have been compared already.
  const ids = new Set(groups.map(({ id }) => id));
  for (const [log, lines] of toEnd(repeatsOfPatterns(store, (pattern) => ids.has(pattern)))) {
    for (const { line, pattern, matched } of store.logTable.problems(log.id))
      if (!matched && lines.has(line)) repeats.set(pattern, (repeats.get(pattern) ?? 0) + 1);
  }
  for (const group of groups) group.count -= repeats.get(group.id) ?? 0;
  return groups.filter(({ count }) => count > 0);
}
