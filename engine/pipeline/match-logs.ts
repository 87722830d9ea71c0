import type { LogHit } from '../articles/match/log-hits.ts';
import { type PatternGroup, ProblemGroups } from '../diagnose/problem-groups.ts';
import type { Tally } from '../match/tally.ts';
import { earlier, LARGE_BYTES, later } from '../model/index.ts';
import { bytesOfIndexed } from '../store/block-index-table.ts';
import type { StoredLog } from '../store/log-table.ts';
import type { BundleStore } from '../store/store.ts';
import { batches } from '../workers/pool.ts';
import { HeldWrites, ROW_BYTES } from './held-writes.ts';
import { checkpoint, type PipelineOptions } from './options.ts';
import { costOf, type SizedStretch, stretchesOf } from './plan-logs.ts';
import { countHitsOnce, countProblemsOnce } from './repeats/count-once.ts';
import scanLogs, { type ScanResult } from './scan-logs.task.ts';
import { BATCH_BYTES, FILE_COST, type TaskPool } from './task-pool.ts';

/** Where lines are very long, so much is scanned by one thread, before what that leaves behind is given back. */
const BYTES_PER_THREAD = 8 * LARGE_BYTES;

const bytesOf = (stretches: SizedStretch[]): number => stretches.reduce((sum, { bytes }) => sum + bytes, 0);

/** Ends a scan: takes from each thread the hits that it has kept. */
export function collectHits(pool: TaskPool, tally: Tally): Promise<void> {
  return pool.callEach(scanLogs, [], (result) => result.tally && tally.merge(result.tally));
}

/** Scans logs into `tally`, stores them with their warnings and errors, and gives those that no rule matched and the lines that articles quote. */
export async function matchLogs(
  store: BundleStore,
  logs: StoredLog[],
  pool: TaskPool,
  tally: Tally,
  options: PipelineOptions,
): Promise<{ groups: PatternGroup[]; articleHits: LogHit[] }> {
  const stretches = store.read(() => [...stretchesOf(store, logs)]);
  const work = [...batches(stretches, ({ bytes, from, to }) => costOf(bytes, to - from) + FILE_COST, BATCH_BYTES)];
  const total = bytesOf(stretches);
  const writes = new HeldWrites(store);
  const groups = new ProblemGroups(store);
  const aheadOfTurn = new Map<unknown, ScanResult['problems']>();
  const articleHits: LogHit[][] = [];
  let [done, turn] = [0, 0];

  /** Groups depend on the order, and batches end in any. */
  function groupInTurn(): void {
    for (let rows; (rows = aheadOfTurn.get(work[turn])); aheadOfTurn.delete(work[turn++])) {
      for (const { log, from, to } of work[turn] ?? []) {
        const row = rows.find((it) => it.log === log.id && it.line === from);
        if (row) groups.add(row);
        if (to === log.endLine) groups.endLog(log);
      }
    }
  }

  function keep({ tally: found, times, problems, patterns, quoted, indexed }: ScanResult, input: unknown): void {
    if (found) return tally.merge(found);
    const batch = input as SizedStretch[];
    checkpoint(options, { stage: 'scanning', done: (done += bytesOf(batch)), total, file: batch[0]?.log.file ?? null });
    articleHits.push(quoted);
    for (const { log: id, time } of times) {
      const log = logs[id - 1] as StoredLog;
      [log.firstTime, log.lastTime] = [earlier(log.firstTime, time), later(log.lastTime, time)];
    }
    aheadOfTurn.set(batch, problems);
    store.read(groupInTurn);
    const size = problems.reduce((sum, { data }) => sum + data.length, ROW_BYTES * (problems.length + patterns.size));
    writes.add(size, () => store.logTable.addProblems(problems, patterns));
    writes.add(bytesOfIndexed(indexed), () => store.blockIndexTable.add(indexed));
  }

  // A stretch also reads the lines next to it.
  const large = new Set(stretches.map(({ file }) => file).filter(({ size }) => size > LARGE_BYTES));
  const longLined = new Set([...large].filter((file) => store.fileTable.text(file).hasLongLine));
  const isHeavy = (batch: SizedStretch[]): boolean => batch.some(({ file }) => longLined.has(file));
  await pool.run(
    scanLogs,
    work.filter((batch) => !isHeavy(batch)),
    keep,
  );
  await collectHits(pool, tally);
  const heavy = batches(work.filter(isHeavy), bytesOf, BYTES_PER_THREAD);
  await pool.runAlone(
    scanLogs,
    [...heavy].map((series) => [...series, []]),
    keep,
  );
  writes.flush();
  store.write(() => store.logTable.add(logs));
  store.read(() => countHitsOnce(store, tally));
  return { groups: store.read(() => countProblemsOnce(store, groups.all())), articleHits: articleHits.flat() };
}
