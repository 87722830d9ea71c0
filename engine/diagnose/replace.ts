import { type BundleView, type Draft, keyOf, type ObjectRef, workloadOf } from '../model/index.ts';
import type { KnownRule } from '../rules/knowledge.ts';

export interface Drafted {
  rule: KnownRule;
  draft: Draft;
}

/** Where the snapshot has told the exact cause, what a message said of the same workloads is only more evidence for it. */
export function withoutReplaced(view: BundleView, drafted: Drafted[]): Drafted[] {
  const unitOf = (ref: ObjectRef): string => {
    const object = view.find(ref) ?? ref;
    return keyOf(workloadOf(view, object) ?? object);
  };
  const exact = new Map<string, Draft>();
  for (const { rule, draft } of drafted) {
    if (!draft.replaces) continue;
    exact.set(JSON.stringify([rule.id, draft.key]), draft);
    for (const unit of new Set(draft.about.map(unitOf)))
      for (const id of draft.replaces) if (!exact.has(`${id} ${unit}`)) exact.set(`${id} ${unit}`, draft);
  }
  const replaced = new Set(drafted.flatMap(({ draft }) => draft.replaces ?? []));

  return drafted.flatMap(({ rule, draft }): Drafted[] => {
    if (draft.replaces || !replaced.has(rule.id)) return [{ rule, draft }];
    const sameKey = exact.get(JSON.stringify([rule.id, draft.key]));
    const successorOf = (ref: ObjectRef | undefined): Draft | undefined =>
      (ref && exact.get(`${rule.id} ${unitOf(ref)}`)) ?? sameKey;
    const left = draft.about.filter((ref) => !successorOf(ref));
    const successor = successorOf(draft.about[0]);
    // A rule's values come from one of its members, so a finding is taken over whole or not at all.
    if (!successor || left.length > 0) return [{ rule, draft }];
    const members = new Set(draft.about.map(keyOf));
    for (const hitGroup of draft.hitGroups ?? []) {
      // A draft also has the hit groups of objects that are well again, which are none of its successor's.
      const { about } = hitGroup;
      const own = !about ? successor : members.has(keyOf(view.find(about) ?? about)) ? successorOf(about) : undefined;
      if (own) own.hitGroups = [...(own.hitGroups ?? []), hitGroup];
    }
    if (sameKey && draft.verdict.state === sameKey.verdict.state) sameKey.about = [...sameKey.about, ...draft.about];
    return [];
  });
}
