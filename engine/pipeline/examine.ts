import { surveyBundle } from '../layout/survey.ts';
import type { StoredLog } from '../library/bundle/log-table.ts';
import type { BundleStore } from '../library/bundle/store.ts';
import type { BundleFacts, Notice, Signal } from '../model/index.ts';
import scanLogs from '../scan/scan-logs.task.ts';
import { SignalSet } from '../scan/signal-set.ts';
import { matchStoredMessages } from '../scan/stored-messages.ts';
import { Tally } from '../scan/tally.ts';
import { HeldWrites } from './held-writes.ts';
import { checkpoint, type PipelineOptions } from './options.ts';
import { costOf, planLogs, stretchesOf, type SizedStretch } from './plan-logs.ts';
import { batches, FILE_COST, TaskPool } from './pool.ts';
import readFiles, { type LogRange } from './read-files.task.ts';
import { settleResources } from './settle-resources.ts';

const BATCH_BYTES = 4 * 2 ** 20;
/** About what a row takes in memory besides its packed bytes. */
const ROW_BYTES = 500;

/** What was found in a bundle, before any rule has judged it. */
interface Examination {
  facts: BundleFacts;
  notices: Notice[];
  tally: Tally;
}

async function readResources(
  store: BundleStore,
  pool: TaskPool,
  options: PipelineOptions,
): Promise<{ ranges: LogRange[]; notices: Notice[] }> {
  const files = store.files().filter(({ lines, sameAs }) => lines > 0 && sameAs === null);
  const total = files.reduce((sum, { size }) => sum + size, 0);
  const ranges: LogRange[] = [];
  const notices: Notice[] = [];
  const writes = new HeldWrites(store);
  let done = 0;
  await pool.run(
    readFiles,
    batches(files, ({ size }) => size + FILE_COST, BATCH_BYTES),
    (batch, [file]) => {
      checkpoint(options, { stage: 'reading', done: (done += batch.bytes), total, file: file?.path ?? null });
      const size = batch.resources.reduce((sum, { data }) => sum + data.length + ROW_BYTES, 0);
      writes.add(size, () => {
        for (const resource of batch.resources) store.resourceTable.add(resource);
        store.addSecrets(batch.secrets);
      });
      for (const range of batch.logs) ranges.push(range);
      for (const notice of batch.notices) notices.push(notice);
    },
  );
  writes.flush();
  store.write(() => settleResources(store.resourceTable));
  return {
    ranges,
    notices: notices.sort((a, b) => Number((a.file ?? '') > (b.file ?? '')) - Number((a.file ?? '') < (b.file ?? ''))),
  };
}

async function matchLogs(
  store: BundleStore,
  logs: StoredLog[],
  pool: TaskPool,
  tally: Tally,
  options: PipelineOptions,
): Promise<void> {
  const stretches = store.read(() => [...stretchesOf(store, logs)]);
  const bytesOf = (some: SizedStretch[]): number => some.reduce((sum, { bytes }) => sum + bytes, 0);
  const total = bytesOf(stretches);
  const writes = new HeldWrites(store);
  let done = 0;
  await pool.run(
    scanLogs,
    batches(stretches, ({ bytes, from, to }) => costOf(bytes, to - from) + FILE_COST, BATCH_BYTES),
    (result, batch) => {
      checkpoint(options, {
        stage: 'scanning',
        done: (done += bytesOf(batch as SizedStretch[])),
        total,
        file: batch[0]?.log.file ?? null,
      });
      tally.merge(result.tally);
      const { troubles, patterns } = result;
      const size = troubles.reduce((sum, { data }) => sum + data.length, ROW_BYTES * (troubles.length + patterns.size));
      writes.add(size, () => store.logTable.addTroubles(troubles, patterns));
      for (const { log, ...times } of result.times) Object.assign(logs[log - 1] ?? {}, times);
    },
  );
  writes.flush();
  store.write(() => store.logTable.add(logs));
}

function matchResources(store: BundleStore, signals: readonly Signal[], tally: Tally): void {
  let set: SignalSet | undefined;
  for (const row of store.resourceTable.messages()) {
    set ??= new SignalSet(signals, 'resources');
    matchStoredMessages(row, set, tally);
  }
}

/** Reads a stored bundle's resources and logs afresh, and finds the signals in them. */
export async function examine(
  store: BundleStore,
  signals: readonly Signal[],
  options: PipelineOptions,
): Promise<Examination> {
  store.clearDerived();
  const pool = new TaskPool(store, { limits: options.limits, signals }, options);
  try {
    const { ranges, notices } = await readResources(store, pool, options);
    const survey = store.read(() => surveyBundle(store));
    const logs = store.read(() => planLogs(store, ranges, survey));
    const tally = new Tally(signals);
    await matchLogs(store, logs, pool, tally, options);
    matchResources(store, signals, tally);
    return { facts: survey.facts, notices, tally };
  } finally {
    await pool.close();
  }
}
