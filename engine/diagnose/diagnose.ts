import { setImmediate } from 'node:timers/promises';
import { MAX_HIT_GROUPS, type Tally } from '../match/tally.ts';
import {
  type AnalyzerContext,
  append,
  type Draft,
  type FieldPath,
  type HitGroup,
  messageOf,
  type Notice,
  rank,
  type Resource,
  STATES,
  type StoredFinding,
} from '../model/index.ts';
import type { Knowledge, KnownRule } from '../rules/knowledge.ts';
import { isCollectorPod } from '../snapshot/components.ts';
import { buildFinding } from './build-finding.ts';
import { chainOf, harmOf } from './chain.ts';
import { withDeferredEvidence } from './deferred.ts';
import { withMaskedKey } from './draft-secrets.ts';
import { errorReader } from './errors/reader.ts';
import { gatherSurplus, gatherSymptoms } from './gather.ts';
import { Judge } from './judge.ts';
import { linkFindings } from './link.ts';
import { type Placed, placeOf } from './places.ts';
import { StepPlanner } from './plan-steps.ts';
import type { PatternGroup } from './problem-groups.ts';
import { type Drafted, withoutReplaced } from './replace.ts';
import type { StoredView } from './view.ts';

/** How long rules may run before the thread answers other calls. */
const TIME_SLICE_MS = 30;

/** Two drafts with one key are both kept: a rule's slip must not hide a failure. */
function withUniqueKeys(drafted: Drafted[]): Drafted[] {
  const seen = new Map<string, number>();
  return drafted.map(({ rule, draft }) => {
    const key = JSON.stringify([rule.id, draft.key]);
    const earlier = seen.get(key) ?? 0;
    seen.set(key, earlier + 1);
    return { rule, draft: earlier === 0 ? draft : { ...draft, key: [...draft.key, `#${earlier}`] } };
  });
}

function isOfCollector(view: StoredView, { about, hitGroups = [] }: Draft): boolean {
  const writers = hitGroups.flatMap(({ hits }) => hits.map(({ message }) => message));
  const objects = about.length > 0 ? about : writers.map((it) => view.snapshotOf(it.origin.cluster).writerOf(it));
  return objects.length > 0 && objects.every((ref) => ref?.kind === 'Pod' && isCollectorPod(ref, view.find(ref)));
}

/** The statuses that findings have been made from. */
class ExplainedStatuses {
  readonly #byHolder = new Map<number, HitGroup[]>();

  add({ hitGroups = [], verdict, confidence }: Draft): void {
    if (verdict.state !== 'active' || confidence === 'possible') return;
    for (const hitGroup of hitGroups) for (const id of hitGroup.holders) append(this.#byHolder, id, hitGroup);
  }

  readonly has = ({ id }: Resource, path: FieldPath): boolean =>
    (this.#byHolder.get(id) ?? []).some(({ hits }) => {
      const fields = hits.flatMap(({ message: { field } }) => (field?.resource === id ? [field.path] : []));
      // Of many holders, only a few hits are kept.
      return fields.length === 0 || fields.some((field) => path.every((key, index) => field[index] === key));
    });
}

/** Links findings, and gives each active root its harm and its chain. */
function connect(view: StoredView, placed: Placed[]): void {
  const byId = new Map(placed.map((it) => [it.finding.id, it]));
  linkFindings(
    view,
    rank(placed.map(({ finding }) => finding)).flatMap(({ id }) => byId.get(id) ?? []),
  );
  const active = placed.filter(({ finding }) => finding.state === 'active');
  const symptoms = new Map<string | null, Placed[]>();
  for (const it of active) append(symptoms, it.finding.causedBy, it);
  const treeOf = (root: Placed): Placed[] => [root, ...(symptoms.get(root.finding.id) ?? []).flatMap(treeOf)];
  for (const it of symptoms.get(null) ?? []) {
    const tree = treeOf(it);
    it.finding.harm = harmOf(view, tree);
    const chain = chainOf(view, it, tree);
    if (chain.length > 0) it.finding.chain = chain;
  }
}

/** Runs every rule, and links and ranks what they find. A rule that fails is reported and stops no other. */
export async function diagnose(
  view: StoredView,
  knowledge: Knowledge,
  { tally, groups }: { tally: Tally; groups: PatternGroup[] },
  onStep: (step: { stage: 'diagnosing' | 'linking'; done: number; total: number }) => void,
): Promise<{ findings: StoredFinding[]; failures: Notice[] }> {
  const judge = new Judge(view);
  const planner = new StepPlanner(view, knowledge.playbooks);
  const explained = new ExplainedStatuses();
  const failures = new Map<string, Notice>();
  const bundle = withDeferredEvidence(view);
  const drafted: Drafted[] = [];
  const errors = errorReader({ view, bundle, playbooks: knowledge.playbooks, groups, drafted });
  const contextFor = (rule: KnownRule): AnalyzerContext => ({
    bundle,
    hitGroups(signal) {
      const index = knowledge.signalIndex(rule.id, signal);
      if (tally.overflows(index)) {
        const text = `The rule ${rule.id} matched more than ${MAX_HIT_GROUPS} objects. The rest are counted, but not named.`;
        failures.set(rule.id, { code: 'rule-failed', file: null, text });
      }
      return tally.hitGroups(index);
    },
    judge: (hitGroup, about) => judge.judge(rule, hitGroup, about),
    isExplained: explained.has,
    errors,
  });
  const guarded = <Result>(rule: KnownRule, work: () => Result[]): Result[] => {
    try {
      return view.store.read(work);
    } catch (error) {
      const text = `The rule ${rule.id} failed and was skipped: ${messageOf(error)}`;
      failures.set(rule.id, { code: 'rule-failed', file: null, text });
      return [];
    }
  };

  const turnOf = ({ runsLast, symptom }: KnownRule): number => (runsLast ? 2 : Number(symptom === 'state'));
  const rules = knowledge.rules.toSorted((a, b) => turnOf(a) - turnOf(b));
  let sliceStart = -Infinity;
  for (const [index, rule] of rules.entries()) {
    if (performance.now() - sliceStart > TIME_SLICE_MS) {
      await setImmediate();
      onStep({ stage: 'diagnosing', done: index, total: rules.length });
      sliceStart = performance.now();
    }
    const drafts = guarded(rule, () => rule.analyze(contextFor(rule))).filter((it) => !isOfCollector(view, it));
    for (const draft of drafts.sort((a, b) => STATES.indexOf(a.verdict.state) - STATES.indexOf(b.verdict.state))) {
      explained.add(draft);
      drafted.push({ rule, draft });
    }
  }
  const kept = gatherSurplus(view, withoutReplaced(view, drafted)).flatMap(({ rule, draft }) =>
    guarded(rule, () => [{ rule, draft: withMaskedKey(view, draft) }]),
  );
  const placed = withUniqueKeys(kept).flatMap(({ rule, draft }, done) => {
    // Linking takes about as long again.
    onStep({ stage: 'linking', done, total: 2 * kept.length });
    return guarded(rule, () => [placeOf(view, { rule, draft, finding: buildFinding(view, rule, draft, planner) })]);
  });
  connect(view, placed);
  return { findings: rank(gatherSymptoms(placed)), failures: [...failures.values()] };
}
