import {
  append,
  type BundleView,
  type Draft,
  labelOf,
  MAX_EVIDENCE,
  rank,
  SEVERITIES,
  stateOf,
  type StoredFinding,
} from '../model/index.ts';
import { renderProse } from '../steps/template.ts';
import { findingId } from './build-finding.ts';
import type { Judged } from './places.ts';
import type { Drafted } from './replace.ts';

const MIN_GATHERED = 3;
/** Nobody reads more findings of one rule than this, and each costs a look at its files. */
const MAX_OF_A_RULE = 50;
/** The value that tells how many findings a surplus is. No rule's value has a name with a space. */
const STANDS_FOR = 'stands for';

/** The first of them speaks for all. */
function gathered(first: StoredFinding, all: StoredFinding[], count: number): StoredFinding {
  const times = all.flatMap(({ firstSeen, lastSeen }) => [firstSeen ?? [], lastSeen ?? []].flat()).sort();
  const about = all.flatMap((it) => it.about);
  return {
    ...first,
    id: findingId(first.rule, [first.causedBy ?? '', first.state]),
    title: `${first.title}, and ${count - 1} more like it`,
    affected: [...new Set(all.flatMap((it) => (it.about.length > 0 ? it.about.map(labelOf) : it.subject)))],
    occurrences: all.reduce((sum, { occurrences }) => sum + occurrences, 0),
    firstSeen: times[0] ?? null,
    lastSeen: times.at(-1) ?? null,
    evidence: all.flatMap(({ evidence }) => evidence.slice(0, 1)).slice(0, MAX_EVIDENCE),
    about,
    backed: all.some(({ backed }) => backed),
  };
}

/** Makes one finding of the many that a rule has under one cause: one stall, and not twenty probes that fail. */
export function gatherSymptoms(judged: Judged[]): StoredFinding[] {
  const findings = judged.map(({ finding }) => finding);
  const counts = new Map(judged.map(({ finding, draft }) => [finding.id, Number(draft.values[STANDS_FOR] ?? 1)]));
  const countOf = ({ id }: StoredFinding): number => counts.get(id) ?? 1;
  const causes = new Set(findings.map(({ causedBy }) => causedBy));
  const groups = new Map<string, StoredFinding[]>();
  for (const finding of rank(findings)) {
    const { id, causedBy, rule, state } = finding;
    const key = causedBy === null || causes.has(id) ? id : `${causedBy} ${rule} ${state}`;
    append(groups, key, finding);
  }
  return [...groups.values()].flatMap((group) => {
    const first = group.find((it) => countOf(it) === 1);
    const count = group.reduce((sum, it) => sum + countOf(it), 0);
    return first && group.length >= MIN_GATHERED ? [gathered(first, group, count)] : group;
  });
}

/** Makes one finding, with an exact count and every member, of all that a rule has beyond its first many. */
export function gatherSurplus(view: BundleView, drafted: Drafted[]): Drafted[] {
  // Objects that fail in different ways have different causes, and one finding can have only one.
  const wayOf = ({ verdict, about: [ref] }: Draft): string[] => {
    const object = ref && view.find(ref);
    // Every workload that is down says the same, so its pods tell the way.
    const pods = object && object.kind !== 'Pod' ? view.snapshotOf(object.cluster).podsOf(object) : [];
    const shown = pods.find(({ health }) => health === 'failing') ?? object;
    return [verdict.state, ref?.cluster ?? '', shown ? stateOf(shown).replace(/\d+/g, '') : ''];
  };
  const gradeOf = ({ rule, draft }: Drafted): number => SEVERITIES.indexOf(draft.severity ?? rule.severity);
  const groups = new Map<string, Drafted[]>();
  for (const it of drafted) append(groups, [it.rule.id, ...wayOf(it.draft)].join(), it);
  return [...groups.values()].flatMap((group) => {
    if (group.length > MAX_OF_A_RULE) group.sort((a, b) => gradeOf(a) - gradeOf(b));
    const [first, ...others] = group.slice(MAX_OF_A_RULE);
    if (!first || others.length === 0) return group;
    const { rule, draft } = first;
    const all = [draft, ...others.map((it) => it.draft)];
    const more = `${others.length} more`;
    const surplus = {
      ...draft,
      key: ['surplus', ...wayOf(draft)],
      title: `${draft.title}, and ${more} like it`,
      cause: `${draft.cause} There are ${more} like it, which are listed as affected. The steps are for the first.`,
      values: { ...draft.values, [STANDS_FOR]: String(all.length) },
      about: all.flatMap(({ about }) => about),
      affected: [...new Set(all.map(({ subject, values }) => renderProse(subject, values)))],
      hitGroups: all.flatMap(({ hitGroups = [] }) => hitGroups),
    };
    return [...group.slice(0, MAX_OF_A_RULE), { rule, draft: surplus }];
  });
}
