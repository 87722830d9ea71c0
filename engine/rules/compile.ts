import { OVERRUN } from '../match/meter.ts';
import { valuesOfObject } from '../match/values.ts';
import {
  type AnalyzerContext,
  type BundleView,
  type Confidence,
  CONFIDENCES,
  type Draft,
  hasRollouts,
  MAX_EVIDENCE,
  nodeOf,
  type Signal,
  STATES,
  type Values,
  workloadOf,
} from '../model/index.ts';
import { Budget } from './budget.ts';
import { notRunningOf, withInnerError } from './inner-error.ts';
import { KeyIndex } from './key-index.ts';
import type { KnownRule } from './knowledge.ts';
import { withLookedUp } from './look-up.ts';
import { keyIn, messageOccurrences, type Occurrence, resourceOccurrences } from './occurrences.ts';
import type { Rule } from './schema.ts';
import { reaches } from './threshold.ts';
import { inVersionRange } from './version-range.ts';

/** An event's time is cut to the second, and its age to more. */
const SAME_MOMENT = 5000;

const weakest = (...given: Confidence[]): Confidence => CONFIDENCES.findLast((it) => given.includes(it)) ?? 'possible';
const detailOf = ({ values }: Occurrence): number => Object.values(values).filter(Boolean).length;

/** Adds what the bundle knows of the occurrence's object: its namespace, node and workload. */
function withSurroundings(occurrence: Occurrence, bundle: BundleView): Occurrence {
  const about = occurrence.about && (bundle.find(occurrence.about) ?? occurrence.about);
  if (!about) return occurrence;
  const workload = workloadOf(bundle, about);
  const node = nodeOf(bundle, about)?.name;
  const values = {
    ...occurrence.values,
    ...valuesOfObject(about),
    ...valuesOfObject(about, 'object'),
    'object.node': node,
    'workload.rollout':
      workload && hasRollouts(workload.kind) ? `${workload.kind.toLowerCase()}/${workload.name}` : undefined,
  };
  return { ...occurrence, about, values: { ...values, ...(workload && valuesOfObject(workload, 'workload')) } };
}

function withDefaults({ defaults = {} }: Rule, occurrence: Occurrence): Occurrence {
  const values = { ...occurrence.values };
  for (const [name, others] of Object.entries(defaults)) for (const other of others) values[name] ??= values[other];
  return { ...occurrence, values };
}

/** One group for each key. Occurrences that know only part of their key join the one group that fits them, if there is one. */
function groupsOf(rule: Rule, occurrences: Occurrence[]): Map<string, Occurrence[]> {
  const keyOf = ({ cluster, values }: Occurrence): string[] => [
    cluster ?? '',
    ...(rule.key ?? []).map((name) => values[name] ?? ''),
  ];
  const known = (occurrence: Occurrence): number => keyOf(occurrence).filter(Boolean).length;
  const groups = new Map<string, Occurrence[]>();
  const index = new KeyIndex<Occurrence[]>();
  const mostKnownFirst = occurrences.map((it) => ({ it, known: known(it) })).sort((a, b) => b.known - a.known);
  for (const { it: occurrence } of mostKnownFirst) {
    const key = JSON.stringify(keyOf(occurrence));
    const parts = [occurrence.cluster ?? '', ...keyIn(occurrence.values, rule)];
    const isWhole = keyOf(occurrence).slice(1).every(Boolean);
    const fitting = groups.has(key) || isWhole ? [] : index.agreeing(parts);
    const group = groups.get(key) ?? (fitting.length === 1 ? fitting[0] : undefined);
    if (group) group.push(occurrence);
    else {
      const first = [occurrence];
      groups.set(key, first);
      index.add(parts, first);
    }
    Budget.current?.checkFindings(groups.size);
  }
  return groups;
}

/** A message that names no object, logged no later than the same failure of objects that are now well, ended with it. */
function endedTogether(group: Occurrence[]): Occurrence[] {
  const [ended] = group
    .filter(({ verdict }) => verdict.state === 'resolved' && verdict.backed)
    .sort((a, b) => (b.hitGroup?.lastTime ?? 0) - (a.hitGroup?.lastTime ?? 0));
  const end = ended?.hitGroup?.lastTime;
  if (!ended || !end) return group;
  return group.map((it) => {
    const isSame = !it.about && !it.verdict.backed && (it.hitGroup?.lastTime ?? Infinity) <= end + SAME_MOMENT;
    return isSame ? { ...it, verdict: ended.verdict } : it;
  });
}

function draftOf(rule: Rule, key: string, group: Occurrence[], ceiling: Confidence, bundle: BundleView): Draft[] {
  const stateOf = ({ verdict }: Occurrence): number => STATES.indexOf(verdict.state);
  const lastOf = ({ hitGroup }: Occurrence): number => hitGroup?.lastTime ?? 0;
  const ordered = endedTogether(group).toSorted(
    (a, b) =>
      stateOf(a) - stateOf(b) ||
      detailOf(b) - detailOf(a) ||
      Number(b.verdict.backed) - Number(a.verdict.backed) ||
      lastOf(b) - lastOf(a),
  );
  const [lead] = ordered;
  if (!lead) return [];
  const current = ordered.filter((it) => stateOf(it) === stateOf(lead));
  const reached =
    current.some(({ cite }) => cite) ||
    reaches(
      rule,
      current.flatMap(({ hitGroup }) => hitGroup ?? []),
      bundle,
    );
  if (reached === false) return [];

  // The values all come from one occurrence, so that a command never pairs one object's name with another's namespace.
  const values: Values = Object.fromEntries((rule.key ?? []).map((name) => [name, group[0]?.values[name]]));
  for (const [name, value] of Object.entries(lead.values)) values[name] ??= value;
  const strongest =
    CONFIDENCES.find((level) => current.some(({ confidence = rule.confidence }) => confidence === level)) ??
    rule.confidence;
  const { verdict } = current.find((it) => it.verdict.backed) ?? lead;
  const isLatent = rule.state === 'latent' && verdict.state === 'active';
  return [
    {
      key: JSON.parse(key) as string[],
      title: rule.title,
      subject: rule.subject,
      cause: rule.cause,
      values,
      confidence: weakest(strongest, ceiling, reached === 'unknown' ? 'possible' : 'confirmed'),
      verdict: isLatent ? { ...verdict, state: 'latent' } : verdict,
      about: current.flatMap(({ about }) => about ?? []),
      notRunning: current.flatMap(({ values: own }) => notRunningOf(rule, own)),
      evidence: current
        .filter(({ cite }) => cite)
        .slice(0, MAX_EVIDENCE / 2)
        .flatMap(({ cite }) => cite?.() ?? []),
      hitGroups: ordered.flatMap(({ hitGroup }) => hitGroup ?? []),
      steps: rule.steps,
    },
  ];
}

/** Whether the bundle's products are of the rule's versions; undefined when it does not tell. */
function versionsFit({ versions = {} }: Rule, { facts }: BundleView): boolean | undefined {
  const fits = Object.entries(versions).map(([id, range]) =>
    inVersionRange(facts.products.find((it) => it.id === id)?.version, range),
  );
  return fits.includes(false) ? false : fits.includes(undefined) ? undefined : true;
}

function analyze(rule: Rule, context: AnalyzerContext): Draft[] {
  const { bundle } = context;
  const fit = versionsFit(rule, bundle);
  if (fit === false) return [];
  const occurrences = [...resourceOccurrences(rule, bundle), ...messageOccurrences(rule, context)];
  const refutations = new KeyIndex<true>();
  for (const { best } of occurrences.length > 0 && rule.unless ? context.hitGroups('unless') : [])
    refutations.add([best.message.origin.cluster ?? '', ...keyIn(best.values, rule)], true);
  const standing = occurrences
    .map((occurrence) => withDefaults(rule, withSurroundings(occurrence, bundle)))
    .filter(({ values, cluster = '' }) => refutations.agreeing([cluster, ...keyIn(values, rule)]).length === 0);
  return [...groupsOf(rule, standing)]
    .flatMap(([key, group]) => draftOf(rule, key, group, fit ? 'confirmed' : 'likely', bundle))
    .map((draft) => withInnerError(rule, withLookedUp(rule, draft, bundle), context));
}

/** A longer value is taken as unknown: cut short, it could make a command do something else. */
const MAX_PACK_VALUE = 2000;

function analyzeWithinBudget(rule: Rule, pack: string, context: AnalyzerContext): Draft[] {
  if (context.hitGroups(OVERRUN).length > 0) throw new Error('its patterns exceed the processing limit for a pack');
  return new Budget(pack, context.bundle)
    .run(() => analyze(rule, context))
    .map((draft) => ({
      ...draft,
      values: Object.fromEntries(
        Object.entries(draft.values).filter(([, value = '']) => value.length <= MAX_PACK_VALUE),
      ),
    }));
}

/** Turns a rule's data into an analyzer. */
export function compileRule(rule: Rule, pack: string | null): KnownRule {
  const { id, severity, priority, explains, reach, symptom, down, missing, platforms, needs } = rule;
  const { key, defaults, about } = rule;
  const shared = { key, defaults, about };
  const signals: Record<string, Signal> = {};
  if (rule.match)
    signals.match = {
      ...shared,
      match: rule.match,
      role: rule.fallback && 'fallback',
      exactTimes: rule.atLeast?.within !== undefined,
    };
  if (rule.unless) signals.unless = { ...shared, match: rule.unless, role: 'context' };
  if (rule.clearedBy) signals.clearedBy = { ...shared, match: rule.clearedBy, role: 'context' };
  if (pack !== null) signals[OVERRUN] = { match: [], role: 'context', about: 'none' };
  return {
    id,
    severity,
    priority,
    explains,
    reach,
    symptom,
    down,
    missing,
    platforms,
    needs:
      pack === null ? needs : needs?.map((need) => ({ ...need, missing: `${need.missing} (for the pack ${pack})` })),
    title: rule.title,
    // A built-in rule's prose is loaded only when it is asked for.
    get source() {
      return rule.source;
    },
    get references() {
      return rule.references;
    },
    get examples() {
      return rule.examples;
    },
    get description() {
      return [rule.cause, rule.usually].filter(Boolean).join(' ');
    },
    pack,
    definition: rule,
    signals,
    analyze: (context) => (pack === null ? analyze(rule, context) : analyzeWithinBudget(rule, pack, context)),
  };
}
