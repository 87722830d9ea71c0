import { createHash } from 'node:crypto';
import { alertsOf } from '../diagnose/alerts.ts';
import { coverageOf } from '../diagnose/coverage.ts';
import { diagnose } from '../diagnose/diagnose.ts';
import { unexplainedIn } from '../diagnose/unexplained.ts';
import { StoredView } from '../diagnose/view.ts';
import {
  type Analysis,
  type BundleSummary,
  type ClusterState,
  losesInput,
  mapStrings,
  type StoredFinding,
} from '../model/index.ts';
import type { Knowledge } from '../rules/knowledge.ts';
import { summarize } from '../snapshot/summary.ts';
import type { BundleStore, Intake } from '../store/store.ts';
import { type Examination, Examiner } from './examine.ts';
import { checkpoint, type PipelineOptions } from './options.ts';
import { undecodedIn, unreadIn } from './unread.ts';

const ID_DIGITS = 12;

export function checksumOf(inputs: Intake['inputs']): string {
  const hashes = inputs.map(({ sha256 }) => sha256).sort();
  return hashes.length === 1 ? hashes.join('') : createHash('sha256').update(hashes.join('\n')).digest('hex');
}

export const bundleIdOf = (inputs: Intake['inputs']): string => checksumOf(inputs).slice(0, ID_DIGITS);

function identityOf(store: BundleStore): Pick<BundleSummary, 'id' | 'name' | 'sha256'> {
  const { inputs } = store.intake;
  const [first, ...others] = inputs;
  const sha256 = checksumOf(inputs);
  const name = `${first?.name ?? ''}${others.length > 0 ? ` and ${others.length} more` : ''}`;
  return { id: bundleIdOf(inputs), name, sha256 };
}

/** Evidence is masked already, and its path must stay as it is to be opened. */
function maskedState(view: StoredView, findings: StoredFinding[]): ClusterState[] {
  const state = view.store.read(() => summarize(view, findings));
  return mapStrings(state, (text, path) => (/evidence\.|finding$/.test(path) ? text : view.mask(text)));
}

/**
 * Phase two: from the store alone to findings. It rewrites the store's derived tables. With `fill`, which is phase one,
 * it starts on each file as that stores it.
 */
export async function analyzeStore(
  store: BundleStore,
  knowledge: Knowledge,
  options: PipelineOptions,
  fill?: (options: PipelineOptions) => Promise<void>,
): Promise<Analysis> {
  const examiner = new Examiner(store, knowledge.signals, options);
  try {
    await fill?.({ ...options, onStored: examiner.onStored });
    return await conclude(store, knowledge, await examiner.examine(), options);
  } finally {
    await examiner.close();
  }
}

async function conclude(
  store: BundleStore,
  knowledge: Knowledge,
  examination: Examination,
  options: PipelineOptions,
): Promise<Analysis> {
  const view = new StoredView(store, examination.facts, options.limits);
  const { findings, failures } = await diagnose(view, knowledge, examination, (step) => checkpoint(options, step));

  const { articles } = options;
  if (articles?.index) checkpoint(options, { stage: 'articles' });
  const matcher = articles?.index && (await import('../diagnose/articles/matches.ts'));
  const matched = matcher && store.read(() => matcher.matchArticles(view, articles, examination.articleHits, findings));
  if (articles?.fault) failures.push({ code: 'rule-failed', file: null, text: articles.fault });

  checkpoint(options, { stage: 'saving', done: 0, total: 2 });
  const { intake } = store;
  const unexplained = store.read(() => unexplainedIn(view, examination.groups, findings));
  const undecoded = undecodedIn([...findings, ...unexplained.listed]);
  const notices = [...intake.notices, ...unreadIn(store), ...undecoded, ...examination.notices, ...failures].map(
    (it) => ({
      ...it,
      text: view.mask(it.text),
    }),
  );
  const files = store.files().filter(({ sameAs }) => sameAs === null);
  const alerts = store.read(() => alertsOf(view));
  return {
    bundle: {
      ...identityOf(store),
      files: files.length,
      bytes: files.reduce((sum, { size }) => sum + size, 0),
      objects: store.kinds().reduce((sum, { count }) => sum + count, 0),
      complete: !notices.some(losesInput),
      ...examination.facts,
    },
    rulesVersion: knowledge.version,
    notices,
    stateAtCollection: maskedState(view, findings),
    findings,
    unexplained: unexplained.listed,
    ...coverageOf(view, knowledge, findings),
    alerts: alerts.listed,
    totals: { unexplained: unexplained.total, alerts: alerts.total },
    skipped: intake.skipped,
    articles: [],
    ...matched,
    ...(articles?.version && { articlesVersion: articles.version }),
  };
}
