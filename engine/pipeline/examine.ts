import type { LogHit } from '../articles/match/log-hits.ts';
import type { PatternGroup } from '../diagnose/problem-groups.ts';
import { surveyBundle } from '../layout/survey.ts';
import { storedMessageMatcher } from '../match/stored-messages.ts';
import { Tally } from '../match/tally.ts';
import type { BundleFacts, Notice, Signal } from '../model/index.ts';
import { ClusterContents } from '../snapshot/cluster-contents.ts';
import { collectionTimes } from '../snapshot/collection-times.ts';
import type { StoredFile } from '../store/file-table.ts';
import type { BundleStore } from '../store/store.ts';
import { BYTES_PER_WORKER, helpersFor } from '../workers/pool.ts';
import { matchLogs } from './match-logs.ts';
import { checkpoint, type PipelineOptions } from './options.ts';
import { planLogs } from './plan-logs.ts';
import { shareOfScan } from './progress.ts';
import { ResourceReading } from './resource-reading.ts';
import scanLogs from './scan-logs.task.ts';
import { costOfBundle, createTaskPool, type TaskPool } from './task-pool.ts';

/** The threads that unpacking and storing keep busy besides this one. */
const STORING_THREADS = 2;

/** What was found in a bundle, before any rule has judged it. */
export interface Examination {
  facts: BundleFacts;
  notices: Notice[];
  tally: Tally;
  groups: PatternGroup[];
  articleHits: LogHit[];
}

const ROWS_PER_REPORT = 500;

const objectsIn = (store: BundleStore): number => store.kinds().reduce((sum, { count }) => sum + count, 0);

function matchResources(
  store: BundleStore,
  signals: readonly Signal[],
  tally: Tally,
  facts: BundleFacts,
  options: PipelineOptions,
): void {
  const total = objectsIn(store);
  checkpoint(options, { stage: 'matching' });
  const collectedAt = collectionTimes(new ClusterContents(store), facts);
  const match = storedMessageMatcher(signals, tally, collectedAt);
  let done = 0;
  for (const row of store.resourceTable.messages()) {
    match(row);
    if (++done % ROWS_PER_REPORT === 0) checkpoint(options, { stage: 'matching', done, total });
  }
}

/** Reads a bundle's resources and logs afresh, and finds the signals in them. Its owner closes it. */
export class Examiner {
  readonly #store: BundleStore;
  readonly #signals: readonly Signal[];
  readonly #options: PipelineOptions;
  readonly #reading: ResourceReading;
  #pool: TaskPool | undefined;
  #storedBytes = 0;

  constructor(store: BundleStore, signals: readonly Signal[], options: PipelineOptions) {
    this.#store = store;
    this.#signals = signals;
    this.#options = options;
    this.#reading = new ResourceReading(store);
    store.clearDerived();
  }

  /** Tells of files that phase one has stored, so that reading them fills the time in which it leaves a core idle. */
  readonly onStored = (files: readonly StoredFile[]): void => {
    const { workerFile, workers } = this.#options;
    this.#reading.offer(files);
    this.#storedBytes += files.reduce((sum, { size }) => sum + size, 0);
    if (workerFile === null || workers === 0) return;
    if (workers === undefined && this.#storedBytes < BYTES_PER_WORKER) return;
    const count = workers ?? helpersFor(this.#storedBytes);
    // No more than there are spare cores, as each worker has first to compile the readers.
    this.#reading.readAhead(this.#poolOf(count), workers ?? Math.max(1, count - STORING_THREADS));
  };

  async examine(): Promise<Examination> {
    const [store, signals, options] = [this.#store, this.#signals, this.#options];
    const pool = this.#poolOf(options.workers ?? helpersFor(costOfBundle(store)));
    const { ranges, notices } = await this.#reading.finish(pool, options);
    // The workers build their filters while this thread surveys. A failure would recur in the scan.
    pool.callEach(scanLogs, []).catch(() => {});
    checkpoint(options, { stage: 'surveying' });
    const survey = store.read(() => surveyBundle(store, this.#reading.edges));
    const logs = store.read(() => planLogs(store, ranges, survey));
    const logLines = logs.reduce((sum, { line, endLine }) => sum + endLine - line + 1, 0);
    checkpoint(options, { stage: 'scanning', share: shareOfScan(logLines, objectsIn(store)) });
    const tally = new Tally(signals);
    const { groups, articleHits } = await matchLogs(store, logs, pool, tally, options);
    // They end while this thread goes on.
    void pool.close();
    matchResources(store, signals, tally, survey.facts, options);
    return { facts: survey.facts, notices, tally, groups, articleHits };
  }

  async close(): Promise<void> {
    this.#reading.stop();
    await this.#pool?.close();
  }

  #poolOf(workers: number): TaskPool {
    const { limits, workerFile, articles } = this.#options;
    const setup = { limits, signals: this.#signals, quotes: articles?.index };
    this.#pool ??= createTaskPool(this.#store, setup, { workerFile, workers, callerWorks: true });
    this.#pool.growTo(workers);
    return this.#pool;
  }
}
