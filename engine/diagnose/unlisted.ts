import {
  type Analysis,
  bestMatches,
  DEFAULT_LIMITS,
  type Focus,
  type FocusedAnalysis,
  namesPath,
  relevanceTo,
  totalsOf,
  type Unexplained,
} from '../model/index.ts';
import type { StoredLog } from '../store/log-table.ts';
import type { BundleStore } from '../store/store.ts';
import { type PatternGroup, ProblemGroups } from './problem-groups.ts';
import { describePattern, examplesOf, MAX_SHOWN, sketchPattern, unexplainedGroups } from './unexplained.ts';
import { StoredView } from './view.ts';

interface Sketched {
  group: PatternGroup;
  sketch: Unexplained;
}

function groupsIn(store: BundleStore, logs: readonly StoredLog[]): PatternGroup[] {
  const groups = new ProblemGroups(store);
  for (const log of logs) {
    for (const stretch of store.logTable.stretches(log.id)) groups.add(stretch);
    groups.endLog(log);
  }
  return groups.all();
}

const idsOf = (view: StoredView, labels: Iterable<string>): Set<number | undefined> =>
  new Set([...labels].map((label) => view.patternNames.idOf(label)));

/** Read in file order, so that each block is expanded once. */
function sketched(view: StoredView, groups: PatternGroup[]): Sketched[] {
  return groups
    .toSorted((a, b) => a.log - b.log || a.firstLine - b.firstLine)
    .map((group) => ({ group, sketch: sketchPattern(view, group) }))
    .sort((a, b) => b.group.score - a.group.score || a.group.id - b.group.id);
}

function readAll(store: BundleStore, { bundle, findings }: Analysis): Pool {
  const view = new StoredView(store, bundle, DEFAULT_LIMITS);
  const { groups, total } = unexplainedGroups(view, groupsIn(store, view.logs()), findings);
  return { view, total, patterns: sketched(view, groups) };
}

type Pool = { view: StoredView; patterns: Sketched[] } & Pick<ReturnType<typeof unexplainedGroups>, 'total'>;

/** A complaint is typed a letter at a time. A new analysis is a new store. */
const pools = new WeakMap<BundleStore, Pool>();

/** A pattern is quoted from one log. Where the complaint names another that has it too, it is quoted from there. */
function inNamedLogs({ view, patterns }: Pool, focus: Focus): Sketched[] {
  const isNamed = namesPath(focus);
  const named = view.logs().filter(({ file }) => isNamed(file));
  if (named.length === 0 || named.length === view.logs().length) return patterns;
  const runs = new Map(groupsIn(view.store, named).map((it) => [it.id, it]));
  const moved = patterns.flatMap(({ group }) => {
    const { log, firstLine, lastLine } = runs.get(group.id) ?? group;
    return log === group.log ? [] : { ...group, log, firstLine, lastLine };
  });
  const again = new Map(sketched(view, moved).map((it) => [it.group.id, it]));
  return patterns.map((it) => again.get(it.group.id) ?? it);
}

/** A diagnosis lists only the most telling unexplained patterns. This adds those of all the others that a complaint asks for. */
export function withMatchingPatterns(
  analysis: Analysis,
  store: BundleStore | null,
  focus: Focus | undefined,
): FocusedAnalysis {
  if (!focus || !store || analysis.unexplained.length === 0) return analysis;
  return store.read(() => {
    const pool = pools.get(store) ?? readAll(store, analysis);
    pools.set(store, pool);
    const relevance = relevanceTo(focus, analysis.unexplained);
    const matching = idsOf(
      pool.view,
      analysis.unexplained.filter((it) => relevance(it) > 0).map(({ id }) => id),
    );
    const others = new Map(
      inNamedLogs(pool, focus).flatMap(({ sketch, group }) => (matching.has(group.id) ? [] : [[sketch, group]])),
    );
    const { best, more } = bestMatches(focus, [...others.keys()], MAX_SHOWN);
    // What matched may have been a secret, which is masked by now.
    const described = best.map((it) => describePattern(pool.view, others.get(it) as PatternGroup));
    const stillMatches = relevanceTo(focus, described);
    const found = new Map(described.filter((it) => stillMatches(it) > 0).map((it) => [it.id, it]));
    const listed = new Set(analysis.unexplained.map(({ id }) => id));
    return {
      ...analysis,
      unexplained: [
        ...analysis.unexplained.map((it) => found.get(it.id) ?? it),
        ...[...found.values()].flatMap((it) => (listed.has(it.id) ? [] : { ...it, onlyInFocus: true })),
      ],
      totals: { ...totalsOf(analysis), unexplained: analysis.totals?.unexplained ?? pool.total },
      moreMatches: more,
    };
  });
}

function unlistedGroups(store: BundleStore, analysis: Analysis): { view: StoredView; groups: PatternGroup[] } {
  const view = new StoredView(store, analysis.bundle, DEFAULT_LIMITS);
  const { groups } = unexplainedGroups(view, groupsIn(store, view.logs()), analysis.findings);
  const listed = idsOf(
    view,
    analysis.unexplained.map(({ id }) => id),
  );
  const others = groups.filter(({ id }) => !listed.has(id));
  return { view, groups: others.sort((a, b) => a.log - b.log || a.firstLine - b.firstLine) };
}

/** Those of these ids that are unexplained patterns for which the list had no room. */
export function unlistedAmong(store: BundleStore, analysis: Analysis, ids: ReadonlySet<string>): Unexplained[] {
  const { view, groups } = unlistedGroups(store, analysis);
  const wanted = idsOf(view, ids);
  return groups.filter(({ id }) => wanted.has(id)).map((group) => describePattern(view, group));
}

/** All for which it had no room, masked. */
export function* unlistedPatterns(
  store: BundleStore,
  analysis: Analysis,
): Generator<Pick<Unexplained, 'id' | 'pattern'>> {
  const { view, groups } = unlistedGroups(store, analysis);
  for (const group of groups) {
    const examples = examplesOf(view, group);
    const [first] = examples;
    if (first) yield { id: view.patternNames.labelOf(group.id, examples), pattern: view.patternNames.textOf(first) };
  }
}
