import { conditionOf, type Edge, keyOf, type ObjectRef, type Relation, type Snapshot } from '../model/index.ts';

const MAX_DEPTH = 6;

/** An object that another depends on, directly or through others. */
export interface Reached {
  ref: ObjectRef;
  /** The relations on the way. Empty for the object itself. */
  path: Relation[];
  /** False for a node that is not known to be down, which harms its pods only in the ways that a rule declares. */
  passesHarm: boolean;
}

/** Whether a fault in what an edge leads to would be felt at its start. */
function isFelt(snapshot: Snapshot, { relation, optional }: Edge, from: Reached): boolean {
  // A setting may name a service that is never used, so only an error that names it makes that link.
  if (optional && (relation === 'calls' || from.path.length > 0)) return false;
  // One ready pod keeps a Service answering.
  return relation !== 'selects' || !snapshot.podsOf(from.ref).some(({ health }) => health === 'healthy');
}

/** All that an object depends on, nearest first. `targets` are what its errors say that it called. */
export function reachFrom(snapshot: Snapshot, start: ObjectRef, targets: readonly ObjectRef[]): Reached[] {
  const reached = new Map<string, Reached>([[keyOf(start), { ref: start, path: [], passesHarm: true }]]);
  const add = (ref: ObjectRef, path: Relation[]): void => {
    const passesHarm =
      ref.kind !== 'Node' || (conditionOf(snapshot.find(ref)?.body ?? {}, 'Ready')?.status ?? 'True') !== 'True';
    if (!reached.has(keyOf(ref))) reached.set(keyOf(ref), { ref, path, passesHarm });
  };
  for (const target of targets) add(target, ['calls']);
  for (const from of reached.values()) {
    const isWell = from.path.length > 0 && snapshot.find(from.ref)?.health === 'healthy';
    if (isWell || from.path.length >= MAX_DEPTH) continue;
    for (const edge of snapshot.edgesFrom(from.ref))
      if (isFelt(snapshot, edge, from)) add(edge.to, [...from.path, edge.relation]);
  }
  return [...reached.values()];
}
