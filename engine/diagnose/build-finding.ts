import { createHash } from 'node:crypto';
import { compareMessages } from '../match/tally.ts';
import {
  type Confidence,
  type Draft,
  type ErrorReading,
  type Evidence,
  isoTime,
  labelOf,
  MAX_EVIDENCE,
  type Message,
  refOf,
  type HitGroup,
  type StoredFinding,
  type Values,
  workloadOf,
} from '../model/index.ts';
import { clusterOf } from '../rules/cluster-of.ts';
import type { KnownRule } from '../rules/knowledge.ts';
import { buildStep } from '../steps/render.ts';
import { renderProse } from '../steps/template.ts';
import { secretHider } from './draft-secrets.ts';
import type { StepPlanner } from './plan-steps.ts';
import { shorten } from './shorten.ts';
import type { StoredView } from './view.ts';

/** Repeats of one message add little, so hit groups fill only part of the room. */
const MAX_QUOTED_HITS = 10;
const MAX_TITLE = 200;
const MAX_PROSE_VALUE = 500;

/** The best hit of each hit group, then their last and first ones, and then what is left. */
function quotable(hitGroups: HitGroup[]): Message[] {
  const rounds = [
    hitGroups.map(({ best }) => best),
    hitGroups.flatMap(({ hits }) => [...hits.slice(-1), ...hits.slice(0, 1)]),
    hitGroups.flatMap(({ hits }) => hits.slice(-4)),
  ];
  const messages = new Set(rounds.flat().map(({ message }) => message));
  const [lead, ...others] = [...messages].slice(0, MAX_QUOTED_HITS);
  return lead ? [lead, ...others.sort(compareMessages)] : [];
}

function evidenceOf(view: StoredView, draft: Draft): Evidence[] {
  const quoted = quotable(draft.hitGroups ?? []).map((message) => view.quote(message));
  const given = (draft.evidence ?? []).slice(0, MAX_EVIDENCE - Math.min(quoted.length, 4));
  const byPlace = new Map<string, Evidence>();
  for (const evidence of [...given, ...quoted]) {
    // Masked here as well, since an analyzer may have built it from raw lines.
    const text = view.mask(evidence.text);
    const place = JSON.stringify([evidence.file, evidence.line, text.slice(-60)]);
    if (!byPlace.has(place)) byPlace.set(place, { ...evidence, text });
  }
  return [...byPlace.values()].slice(0, MAX_EVIDENCE);
}

function seenOf({ seen, hitGroups = [], about }: Draft): NonNullable<Draft['seen']> {
  if (seen) return seen;
  const times = hitGroups.flatMap(({ firstTime, lastTime }) => [firstTime, lastTime]).filter((time) => time !== null);
  times.sort((a, b) => a - b);
  const count = hitGroups.reduce((sum, it) => sum + it.count, 0) || Math.max(1, about.length);
  return { count, firstTime: times[0] ?? null, lastTime: times.at(-1) ?? null };
}

function mapValues(values: Values, change: (value: string) => string): Values {
  return Object.fromEntries(
    Object.entries(values).map(([name, value]) => [name, value === undefined ? value : change(value)]),
  );
}

function errorOf(reading: ErrorReading, mask: (text: string) => string): StoredFinding['error'] {
  const { operation, target, innermost } = reading;
  return {
    operation: operation ? mask(operation) : null,
    target: target ? mask(target) : null,
    class: reading.class?.id ?? null,
    innermost: mask(innermost),
  };
}

export function findingId(rule: string, key: string[]): string {
  return createHash('sha256')
    .update(JSON.stringify([rule, ...key]))
    .digest('hex')
    .slice(0, 12);
}

/** `confirmed` needs a rule that knows the cause, and state that bears it out or a paste that asks about it. */
function confidenceOf(view: StoredView, rule: KnownRule, draft: Draft): Confidence {
  if (draft.confidence !== 'confirmed') return draft.confidence;
  const isGeneral = (rule.symptom || rule.definition?.fallback) && !draft.knowsCause;
  const restsOnState = draft.verdict.state !== 'resolved' && (draft.verdict.backed || Boolean(draft.evidence?.length));
  return !isGeneral && (restsOnState || view.isPaste()) ? 'confirmed' : 'likely';
}

/** Where nothing else tells two findings apart, a cause comes before what says only that something fails. */
function priorityOf({ priority, symptom }: KnownRule, { knowsCause }: Draft): number {
  return priority ?? (knowsCause || !symptom ? 0 : symptom === 'state' ? -40 : -20);
}

/** Fills in a draft's templates, with every secret masked. */
export function buildFinding(view: StoredView, rule: KnownRule, draft: Draft, planner: StepPlanner): StoredFinding {
  const hide = secretHider(view, draft);
  const mask = (text: string): string => view.mask(hide(text));
  const values = mapValues(draft.values, mask);
  const inProse = mapValues(values, (value) => shorten(value.replace(/\s+/g, ' '), '', MAX_PROSE_VALUE));
  const refs = draft.about.map((ref) => ({ ...refOf(ref), name: hide(ref.name) }));
  const about = [...new Map(refs.map((ref) => [JSON.stringify(ref), ref])).values()];
  const { count, firstTime, lastTime } = seenOf(draft);
  const prose = [draft.title, draft.subject, draft.cause].map((it) => renderProse(it, inProse)).join();
  const isNamed =
    about.length === 1 &&
    about.every((it) => prose.includes((workloadOf(view, it) ?? it).name) || prose.includes(it.name));
  const { cite, backed } = draft.verdict;
  const stateEvidence = cite?.() ?? (backed ? (draft.fault?.evidence ?? draft.evidence?.[0]) : undefined);
  const cluster = clusterOf(draft);
  const evidence = evidenceOf(view, draft);
  const { steps, ...fitted } = planner.plan(rule, draft, cluster, evidence);
  const where = cluster === undefined ? '' : ` (${view.mask(cluster)})`;
  return {
    id: findingId(rule.id, draft.key),
    rule: rule.id,
    pack: rule.pack,
    title: shorten(renderProse(draft.title, inProse), '', MAX_TITLE) + where,
    subject: renderProse(draft.subject, inProse),
    affected: (draft.affected ?? (isNamed ? [] : about.map(labelOf))).map(mask),
    severity: draft.severity ?? rule.severity,
    confidence: confidenceOf(view, rule, draft),
    state: draft.verdict.state,
    stateReason: mask(draft.verdict.reason),
    ...(stateEvidence && { stateEvidence: { ...stateEvidence } }),
    causedBy: null,
    cause: renderProse(draft.cause, inProse),
    ...(draft.error && { error: errorOf(draft.error, mask) }),
    occurrences: count,
    firstSeen: isoTime(firstTime),
    lastSeen: isoTime(lastTime),
    evidence,
    ...(cluster !== undefined && { cluster: view.mask(cluster) }),
    ...fitted,
    steps: steps.map((step) => buildStep(step, { ...values, ...mapValues(step.values ?? {}, mask) })),
    references: rule.references ?? [],
    about,
    // A pasted status shows what fails, and must not outrank the message beside it that says why.
    backed: backed && draft.verdict.state !== 'resolved' && !(rule.symptom === 'state' && view.isPaste()),
    priority: priorityOf(rule, draft),
  };
}
