import { labelOf, type StoredFinding } from '../../model/index.ts';
import type { Knowledge } from '../../rules/knowledge.ts';
import type { ComparedBundle } from './compared-bundle.ts';
import { FailureTracker, type Fate, isOpen, type Row, rowsOf } from './failure-tracker.ts';
import type { ClaimWithWords } from './same-claim.ts';
import type { SameCluster } from './same-cluster.ts';
import type { ComparedFinding, ComparedObjects, Comparison, GoneFinding } from './types.ts';
import { Visibility } from './visibility.ts';

const LISTS: Record<Fate['is'], keyof ComparedObjects> = {
  remaining: 'remaining',
  over: 'recovered',
  well: 'recovered',
  removed: 'removed',
  failing: 'changed',
  unseen: 'unchecked',
};

function brief({ id, rule, title, severity, state }: StoredFinding): Omit<ComparedFinding, 'objects'> {
  return { id, rule, title, severity, state };
}

function objectsOf(side: ComparedBundle, listed: [keyof ComparedObjects, Row][]): ComparedObjects {
  const labels = (list: keyof ComparedObjects): string[] => [
    ...new Set(
      listed.flatMap(([its, { object }]) => (its === list && object ? side.view.mask(labelOf(object.ref)) : [])),
    ),
  ];
  return {
    remaining: labels('remaining'),
    added: labels('added'),
    changed: labels('changed'),
    unchecked: labels('unchecked'),
    recovered: labels('recovered'),
    removed: labels('removed'),
  };
}

/** Compares what each finding says of each object, and not the findings' ids, which tell neither. */
export function compareFindings(
  before: ComparedBundle,
  after: ComparedBundle,
  sameCluster: SameCluster,
  knowledge: Knowledge,
): Comparison['findings'] {
  const knowsRule =
    ({ analysis }: ComparedBundle) =>
    (rule: string): boolean =>
      analysis.findings.some((it) => it.rule === rule) ||
      (analysis.rulesVersion === knowledge.version && knowledge.rules.some(({ id }) => id === rule));
  const ahead = new Visibility({
    own: before,
    other: after,
    sameCluster,
    needsLater: true,
    knowsRule: knowsRule(after),
  });
  const back = new Visibility({
    own: after,
    other: before,
    sameCluster: (own, other) => sameCluster(other, own),
    needsLater: false,
    knowsRule: knowsRule(before),
  });
  const tracker = new FailureTracker(before, after, sameCluster, knowledge, ahead);

  const result: Comparison['findings'] = { new: [], gone: [], still: [], changed: [] };
  const remaining = new Set<Row>();
  /** For a later finding, what became of the other objects of the earlier ones that it continues. */
  const continued = new Map<ClaimWithWords, [keyof ComparedObjects, Row][]>();
  for (const claim of tracker.old) {
    const fates = rowsOf(claim).map((row) => ({ row, fate: tracker.fateOf(row) }));
    const later = fates.flatMap(({ fate }) => (fate.is === 'remaining' ? fate.rows : []));
    for (const row of later) remaining.add(row);
    const ended = fates.flatMap(({ row, fate }): [keyof ComparedObjects, Row][] =>
      fate.is === 'remaining' ? [] : [[LISTS[fate.is], row]],
    );
    const heir = later[0]?.claim ?? tracker.withOtherVictims(claim);
    if (heir) {
      continued.set(heir, [...(continued.get(heir) ?? []), ...ended]);
      continue;
    }
    const shown = { ...brief(claim.finding), objects: objectsOf(before, ended) };
    const [lacks] = fates.flatMap(({ fate }) => (fate.is === 'unseen' ? fate.lacks : []));
    const basis: GoneFinding['basis'] = fates.every(({ fate }) => fate.is === 'over') ? 'over' : 'absent';
    if (lacks)
      result.gone.push({ ...shown, basis: 'unchecked', doubt: before.view.mask(`The later bundle ${lacks}.`) });
    else if (fates.some(({ fate }) => fate.is === 'failing')) result.changed.push(shown);
    else result.gone.push({ ...shown, basis });
  }

  for (const claim of tracker.now.filter(isOpen)) {
    const rows = tracker.rowsOf(claim);
    const own = rows.map((row): [keyof ComparedObjects, Row] => [remaining.has(row) ? 'remaining' : 'added', row]);
    const shown = { ...brief(claim.finding), objects: objectsOf(after, [...own, ...(continued.get(claim) ?? [])]) };
    if (continued.has(claim) || rows.some((row) => remaining.has(row))) {
      result.still.push(shown);
      continue;
    }
    const seen = rows.map(({ object }) => back.see(claim, object));
    const [first] = seen;
    const isUnseen = first?.is === 'unseen' && seen.every(({ is }) => is === 'unseen');
    result.new.push({
      ...shown,
      ...(isUnseen && { doubt: after.view.mask(`The earlier bundle ${first.lacks}, so it may not be new.`) }),
    });
  }
  return result;
}
