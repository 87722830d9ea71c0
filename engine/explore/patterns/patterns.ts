import { PatternNames } from '../../diagnose/pattern-names.ts';
import { firstPassing, type ProblemLevel } from '../../model/index.ts';
import { patternOf } from '../../read/logs/pattern.ts';
import { patternsContaining } from '../../store/pattern-queries.ts';
import { oncePerStore, sliced } from '../../store/slices.ts';
import type { BundleStore } from '../../store/store.ts';
import type { Work } from '../../workers/slices.ts';
import { logEntry } from '../timeline/log-entry.ts';
import { usualRange } from '../timeline/outline.ts';
import { type Problems, problemsOf, visitProblems } from '../timeline/problems.ts';
import type { Entry, TimeRange } from '../timeline/types.ts';

const SPARK_BARS = 48;
const SPAN_SAMPLES = 20_000;

interface Group extends Pick<Pattern, 'level' | 'count' | 'matched' | 'firstSeen' | 'lastSeen'> {
  id: number;
  /** The index of its first line. */
  example: number;
}

interface Page {
  offset: number;
  limit: number;
}

const latest = (a: number | null, b: number | null): number => (b ?? -Infinity) - (a ?? -Infinity) || 0;
const SORTS: Record<PatternFilter['sort'], (a: Group, b: Group) => number> = {
  count: (a, b) => b.count - a.count,
  rarest: (a, b) => a.count - b.count,
  firstSeen: (a, b) => latest(a.firstSeen, b.firstSeen),
  lastSeen: (a, b) => latest(a.lastSeen, b.lastSeen),
};

const groupsOf = oncePerStore(function* (store): Work<{ groups: Map<number, Group>; span: TimeRange | null }> {
  const problems = yield* problemsOf(store);
  const groups = new Map<number, Group>();
  const points: { time: number; weight: number }[] = [];
  const stride = Math.ceil(problems.count / SPAN_SAMPLES);
  yield* visitProblems(problems, (at) => {
    const [id, time] = [problems.patterns[at] ?? 0, problems.times[at] ?? NaN];
    let group = groups.get(id);
    if (!group) {
      group = { id, example: at, level: 'warning', count: 0, matched: 0, firstSeen: null, lastSeen: null };
      groups.set(id, group);
    }
    group.count++;
    if (problems.isMatched[at]) group.matched++;
    if (problems.isError[at]) group.level = 'error';
    if (Number.isNaN(time)) return;
    group.firstSeen = Math.min(group.firstSeen ?? time, time);
    group.lastSeen = Math.max(group.lastSeen ?? time, time);
    if (at % stride === 0) points.push({ time, weight: 1 });
  });
  return { groups, span: usualRange(points.sort((a, b) => a.time - b.time)) };
});

function entryAt(store: BundleStore, { logs, lines }: Problems, at: number): Entry {
  const holder = logs[firstPassing(0, logs.length, (index) => (logs[index]?.end ?? 0) > at)];
  if (!holder) throw new RangeError(`There is no problem line ${at}`);
  return logEntry(store, holder.log, lines[at] ?? 0);
}

function* describe(store: BundleStore, groups: Group[], span: TimeRange | null): Work<Pattern[]> {
  const problems = yield* problemsOf(store);
  const sparks = new Map(groups.map(({ id }) => [id, Array.from({ length: SPARK_BARS }, () => 0)]));
  yield* visitProblems(problems, (at) => {
    const [spark, time] = [sparks.get(problems.patterns[at] ?? 0), problems.times[at] ?? NaN];
    if (!span || !spark || Number.isNaN(time)) return;
    const share = (time - span.from) / (span.to - span.from + 1);
    const bar = Math.max(0, Math.min(SPARK_BARS - 1, Math.floor(share * SPARK_BARS)));
    spark[bar] = (spark[bar] ?? 0) + 1;
  });
  const patterns: Pattern[] = [];
  const names = new PatternNames(store);
  for (const { id, example, ...counts } of groups) {
    // Made again from masked text: in a stored pattern, the wording that marks a secret may be gone.
    const { text: masked, inferred, file, line } = entryAt(store, problems, example);
    const [text, label = ''] = [patternOf(masked), names.labelAt(file, line)];
    yield patterns.push({ ...counts, id: label, text, inferred, span, spark: sparks.get(id) ?? [] }) / groups.length;
  }
  return patterns;
}

export const listPatterns = sliced(function* (
  store,
  { text = '', level, known, sort, offset, limit }: PatternFilter & Page,
): Work<{ patterns: Pattern[]; total: number; lines: number }> {
  const { groups, span } = yield* groupsOf(store);
  let passing = [...groups.values()].filter(
    (group) => (!level || group.level === level) && (known === undefined || known === group.matched > 0),
  );
  for (const word of text.split(/\s+/).filter(Boolean)) {
    const holding = new Set(patternsContaining(store, word));
    passing = passing.filter(({ id }) => holding.has(id));
    yield 0;
  }
  passing.sort(SORTS[sort]);
  const lines = passing.reduce((sum, { count }) => sum + count, 0);
  const patterns = yield* describe(store, passing.slice(offset, offset + limit), span);
  return { patterns, total: passing.length, lines };
});

export const getPattern = sliced(function* (store, pattern: string): Work<Pattern | null> {
  const { groups, span } = yield* groupsOf(store);
  const group = groups.get(new PatternNames(store).idOf(pattern) ?? NaN);
  if (!group) return null;
  // On its own, a pattern is drawn over its own life.
  const { firstSeen: from, lastSeen: to } = group;
  const own = from !== null && to !== null && from < to ? { from, to } : span;
  return (yield* describe(store, [group], own))[0] ?? null;
});

export const listPatternLines = sliced(function* (
  store,
  { pattern, offset, limit }: Page & { pattern: string },
): Work<Entry[]> {
  const problems = yield* problemsOf(store);
  const id = new PatternNames(store).idOf(pattern);
  const found: number[] = [];
  yield* visitProblems(problems, (at) => problems.patterns[at] === id && found.push(at));
  const timeOf = (at: number): number => problems.times[at] || Number.MAX_VALUE;
  const entries: Entry[] = [];
  for (const at of found.sort((a, b) => timeOf(a) - timeOf(b)).slice(offset, offset + limit))
    yield entries.push(entryAt(store, problems, at)) / limit;
  // An earlier release stored some times without their fraction.
  return entries.sort((a, b) => (a.time ?? Number.MAX_VALUE) - (b.time ?? Number.MAX_VALUE));
});

export interface Pattern {
  /** As an unexplained entry has it. */
  id: string;
  /** Masked. */
  text: string;
  /** The worst of its lines. */
  level: ProblemLevel;
  count: number;
  /** How many of its lines a rule matched. */
  matched: number;
  firstSeen: number | null;
  lastSeen: number | null;
  /** As its first line has it. */
  inferred: Entry['inferred'];
  /** Counts in equal parts of `span`. Lines outside it count at its ends. */
  spark: number[];
  span: TimeRange | null;
}

export interface PatternFilter {
  text?: string;
  level?: ProblemLevel;
  /** Whether a rule matched any of its lines. */
  known?: boolean;
  sort: 'count' | 'rarest' | 'firstSeen' | 'lastSeen';
}
