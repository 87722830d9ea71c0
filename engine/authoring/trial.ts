import { setImmediate } from 'node:timers/promises';
import type { EngineContext } from '../cases/context.ts';
import { diagnose } from '../diagnose/diagnose.ts';
import { StoredView } from '../diagnose/view.ts';
import { findBundle, summaryOf } from '../library/bundles.ts';
import { storedMessageMatcher } from '../match/stored-messages.ts';
import { Tally } from '../match/tally.ts';
import type { Signal } from '../model/index.ts';
import { collectHits } from '../pipeline/match-logs.ts';
import { stretchesOf } from '../pipeline/plan-logs.ts';
import { countHitsOnce } from '../pipeline/repeats/count-once.ts';
import scanLogs from '../pipeline/scan-logs.task.ts';
import { createTaskPool, FILE_COST } from '../pipeline/task-pool.ts';
import type { Knowledge } from '../rules/knowledge.ts';
import { batches } from '../workers/pool.ts';
import type { Trial } from './types.ts';

/** Small, as a bundle that is too small for workers is scanned on this thread between other calls. */
const BATCH_BYTES = 2 ** 20;
const RESOURCES_PER_TURN = 500;

interface TrialRun {
  trial: Trial;
  view: StoredView;
  tally: Tally;
}

async function scanResources(
  { store, collectedAt }: StoredView,
  signals: readonly Signal[],
  tally: Tally,
  signal: AbortSignal,
): Promise<void> {
  const match = storedMessageMatcher(signals, tally, collectedAt);
  let count = 0;
  for (const row of store.resourceTable.messages()) {
    if (++count % RESOURCES_PER_TURN === 0) await setImmediate(undefined, { signal });
    match(row);
  }
}

async function scan(
  context: EngineContext,
  view: StoredView,
  { signals }: Knowledge,
  signal: AbortSignal,
): Promise<Tally> {
  const { store } = view;
  const tally = new Tally(signals);
  if (signals.every(({ match }) => match.length === 0)) return tally;
  const pool = createTaskPool(store, { limits: context.limits(), signals }, context);
  try {
    const work = batches(stretchesOf(store, store.logTable.all()), ({ bytes }) => bytes + FILE_COST, BATCH_BYTES);
    await pool.run(scanLogs, work, () => signal.throwIfAborted());
    await collectHits(pool, tally);
  } finally {
    await pool.close();
  }
  countHitsOnce(store, tally);
  await scanResources(view, signals, tally, signal);
  return tally;
}

/** Runs a few rules over a stored bundle, which is only read. `finish` may look into it before it is closed. */
export async function runTrial<Result>(
  context: EngineContext,
  { bundle, knowledge, signal }: { bundle: string; knowledge: Knowledge; signal: AbortSignal },
  finish: (run: TrialRun) => Result,
): Promise<Result> {
  const row = findBundle(context.library, bundle);
  const store = context.openStore(row);
  try {
    const view = new StoredView(store, summaryOf(row), context.limits());
    const tally = await scan(context, view, knowledge, signal);
    const { findings, failures } = await diagnose(view, knowledge, { tally, groups: [] }, () =>
      signal.throwIfAborted(),
    );
    const trial = {
      fires: findings.some(({ state }) => state !== 'resolved'),
      findings: findings.map(({ title, subject, severity, state, stateReason, occurrences, evidence }) => ({
        title,
        subject,
        severity,
        state,
        stateReason,
        occurrences,
        evidence,
      })),
      failure: failures[0] ? view.mask(failures[0].text) : null,
    };
    return finish({ trial, view, tally });
  } finally {
    store.close();
  }
}
