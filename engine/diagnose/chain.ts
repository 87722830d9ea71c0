import {
  type ChainStep,
  keyOf,
  labelOf,
  type ObjectRef,
  type Resource,
  type Snapshot,
  stateOf,
  workloadOf,
} from '../model/index.ts';
import { secretHider } from './draft-secrets.ts';
import type { Placed } from './places.ts';
import type { StoredView } from './view.ts';

const MAX_STEPS = 6;
/** Of many objects that suffer alike, a few show how far the harm goes. */
const MAX_BRANCHES = 5;
const ENTRY_KINDS = /^(?:Ingress|\w+Route|APIService|\w+WebhookConfiguration)$/;

interface Link {
  object: Resource;
  relation: string;
}

/** The objects that a finding and its symptoms are about, with what their errors say that they called. */
type Sufferers = Map<string, { ref: ObjectRef; targets: ObjectRef[] }>;

/** The longest run of objects that suffer, each from the one before. */
function harmFrom(snapshot: Snapshot, ref: ObjectRef, sufferers: Sufferers, seen: string[]): Link[] {
  if (seen.length >= MAX_STEPS) return [];
  const suffers = ({ object, relation }: Link): boolean => {
    if (sufferers.has(keyOf(object))) return true;
    if (relation === 'selects') return !snapshot.podsOf(object).some(({ health }) => health === 'healthy');
    if (relation === 'routes to') return ENTRY_KINDS.test(object.kind);
    // A node or a called Service may have failing dependants for other reasons.
    return object.health === 'failing' && relation !== 'calls' && relation !== 'runs on';
  };
  const callers = [...(ref.kind === 'Service' ? sufferers.values() : [])].flatMap((it) =>
    it.targets.some((target) => keyOf(target) === keyOf(ref)) ? [{ from: it.ref, relation: 'calls' }] : [],
  );
  const links = [...snapshot.edgesTo(ref), ...callers].flatMap(({ from, relation }): Link[] => {
    // A ReplicaSet between a pod and its Deployment tells nothing.
    const object = snapshot.find(
      from.kind === 'ReplicaSet' ? (workloadOf(snapshot, relation === 'owns' ? ref : from) ?? from) : from,
    );
    return object && !seen.includes(keyOf(object)) ? [{ object, relation }] : [];
  });
  return links
    .filter(suffers)
    .slice(0, MAX_BRANCHES)
    .map((link) => [link, ...harmFrom(snapshot, link.object, sufferers, [...seen, keyOf(link.object)])])
    .reduce((longest, run) => (run.length > longest.length ? run : longest), []);
}

function stepOf(view: StoredView, { object, relation }: Link): ChainStep {
  const shown = (state: string, field: string): ChainStep => ({
    object: labelOf(object),
    relation,
    state,
    evidence: view.cite(object, field),
  });
  if (relation === 'selects') return shown('No ready pod', 'spec.selector');
  if (relation === 'routes to' && object.health !== 'failing')
    return shown('Its backend does not answer', 'metadata.name');
  const isWell = object.health === 'healthy' && relation !== '';
  const state = isWell ? (relation === 'calls' ? 'Its calls fail' : 'Affected') : stateOf(object);
  return { object: labelOf(object), relation, state, evidence: view.citeState(object) };
}

/** The way from a finding's cause to its harm. `tree` is the finding and all that it explains. */
export function chainOf(view: StoredView, { draft, members }: Placed, tree: Placed[]): ChainStep[] {
  const { fault } = draft;
  const sufferers: Sufferers = new Map();
  for (const { members: all, targets } of tree)
    for (const ref of all)
      sufferers.set(keyOf(ref), { ref, targets: [...targets, ...(sufferers.get(keyOf(ref))?.targets ?? [])] });
  const isFault = (ref: ObjectRef): boolean => fault !== undefined && keyOf(ref) === keyOf(fault.object);
  const member = members
    .filter((ref) => !isFault(ref))
    .slice(0, MAX_BRANCHES)
    .flatMap((ref) => view.find(ref) ?? [])[0];
  const start = fault?.object ?? member;
  if (!start) return [];
  const snapshot = view.snapshotOf(start.cluster);
  let links = harmFrom(snapshot, start, sufferers, [keyOf(start)]);
  // A quota or a stopped service has no edge of its own to what it harms.
  if (fault && member && !links.some(({ object }) => sufferers.has(keyOf(object))))
    links = [
      { object: member, relation: 'needs' },
      ...harmFrom(snapshot, member, sufferers, [keyOf(start), keyOf(member)]),
    ];
  if (links.length === 0) return [];
  const first = fault
    ? { object: labelOf(fault.object), state: fault.state, evidence: { ...fault.evidence } }
    : member && stepOf(view, { object: member, relation: '' });
  const steps = [...(first ? [{ ...first, relation: null }] : []), ...links.map((link) => stepOf(view, link))];
  const mask = (text: string): string => view.mask(secretHider(view, draft)(text));
  return steps.map((step) => ({ ...step, object: mask(step.object), state: mask(step.state) }));
}

/** How many workloads, nodes and other things that people care for are failing in a finding's tree. */
export function harmOf(view: StoredView, tree: Placed[]): number {
  const members = tree.filter(({ finding }) => finding.backed).flatMap((it) => it.members);
  return new Set(members.map((ref) => keyOf(workloadOf(view, ref) ?? ref))).size;
}
