import {
  keyOf,
  type AnalyzerContext,
  type BundleView,
  type CheckDraft,
  type Evidence,
  type ObjectRef,
  type Snapshot,
  type StepSource,
  type Values,
} from '../../../engine/model/index.ts';
import { groupBy, ownerOf, workloadValues } from '../shared/workloads.ts';
import type { Field, NodeFit, Obstacle } from './obstacle.ts';
import { unplacedIn, type Unplaced } from './placement.ts';
import { listed, namesOf } from './wording.ts';

/** One message of the scheduler gives a reason for every node, so it sets off several of these at once. */
const MESSAGE_RULES = [
  'device-unavailable',
  'host-port-taken',
  'insufficient-resources',
  'node-pod-limit-reached',
  'node-selector-unmatched',
  'nodes-cordoned',
  'only-control-plane-nodes',
  'pod-placement-rules-unmet',
  'pod-unschedulable',
  'taint-not-tolerated',
  'volume-node-affinity-conflict',
].map((name) => `kubernetes/${name}`);

const CITED_NODES = 4;

/** The pods that one cause keeps from a node. What is said of one pod is said of the first. */
export interface Case extends Unplaced {
  bundle: BundleView;
  snapshot: Snapshot;
  owner: ObjectRef;
}

export interface Account {
  title: string;
  cause: string;
  /** Besides these there are `who`, `pod`, `nodes`, `which` and the values of `workloadValues`. */
  values?: Values;
  /** The values of the YAML rule's `key`. */
  key: string[];
  steps: StepSource[];
  /** In place of the two ends of the obstacle. */
  fields?: Field[];
  /** The state of the nearest node, where that is the fault. */
  nodeFault?: string;
}

export interface Teller {
  takes(unplaced: Unplaced): boolean;
  /** Pods for which this is the same are one finding. */
  causeOf(unplaced: Unplaced, owner: ObjectRef): string[];
  tell(found: Case): Account;
}

export function obstacleText({ constraint, which, isInferred }: Obstacle): string {
  if (constraint === 'cordon') return 'cordoned';
  if (constraint === 'down') return 'unable to run pods';
  if (constraint === 'selector') return `no label ${which}`;
  if (constraint === 'request') return which === 'pods' ? 'too many pods' : `too little ${which}`;
  if (constraint === 'volume') return `cannot reach volume ${which}`;
  if (constraint === 'anti-affinity of others') return 'anti-affinity of a pod there';
  return isInferred || (constraint !== 'taint' && constraint !== 'host port') ? constraint : `${constraint} ${which}`;
}

function nodeByNode(fits: NodeFit[]): string {
  const textOf = ({ obstacles }: NodeFit): string => listed(obstacles.map(obstacleText)) || 'control plane';
  return groupBy(fits, (fit) => [textOf(fit)])
    .sort((a, b) => b.length - a.length)
    .map((same) => `${namesOf(same.map(({ node }) => node))} (${textOf(same[0])})`)
    .join('; ');
}

/** The chosen obstacle as each of the nearest nodes has it. */
export function onNearest({ nearest, obstacle }: Unplaced): Obstacle[] {
  return nearest.flatMap(
    ({ obstacles }) =>
      obstacles.find((it) => it.constraint === obstacle.constraint && it.which === obstacle.which) ?? [],
  );
}

function draftOf(found: Case, owners: ObjectRef[], account: Account): CheckDraft {
  const { bundle, snapshot, obstacle, nearest, pods, waiting, message, owner } = found;
  const cite = ({ resource, path }: Field): Evidence => bundle.cite(resource, path);
  const ends = [
    obstacle.asked,
    ...onNearest(found)
      .slice(0, CITED_NODES)
      .map(({ against }) => against),
  ];
  const fields = account.fields ?? ends.filter((it) => it !== undefined);
  const usesManifest = waiting.affinity?.isManifest && fields.some((it) => it.resource === waiting.affinity?.resource);
  const faulty = obstacle.against;
  return {
    key: [snapshot.cluster ?? '', ...account.key],
    title: account.title,
    subject: owners.length > 1 ? '{{count}} pods of {{who}}' : '{{owner}}',
    cause: [
      account.cause,
      pods.length > 1 ? '{{count}} pods of {{allOwners}} stay Pending.' : 'Pod {{pod}} stays Pending.',
      ...(usesManifest ? ['The term is read from the manifest, because describe does not print it.'] : []),
      'What keeps pod {{pod}} off each node: {{nodeByNode}}.',
      ...(owners.length > 1 ? ['A step that names {{workload}} applies to each of the others too.'] : []),
    ].join(' '),
    values: {
      ...workloadValues(owner),
      who: namesOf(owners, 2),
      allOwners: namesOf(owners, 8),
      pod: waiting.pod.name,
      count: String(pods.length),
      nodes: namesOf(nearest.map(({ node }) => node)),
      which: obstacle.which,
      nodeByNode: nodeByNode(found.fits),
      ...account.values,
    },
    confidence: found.confidence,
    verdict: {
      state: 'active',
      reason: `Pod ${waiting.pod.name} is Pending and has no node.`,
      backed: true,
      cite: () => bundle.cite(waiting.pod, 'status.phase'),
    },
    about: pods,
    ...(account.nodeFault &&
      faulty && { fault: { object: faulty.resource, state: account.nodeFault, evidence: cite(faulty) } }),
    replaces: MESSAGE_RULES,
    evidence: [...fields.map(cite), message?.cite(bundle) ?? bundle.cite(waiting.pod, 'status.phase')],
    steps: account.steps,
  };
}

/** A rule's key need not tell two of its causes apart, and then the cause is added to it. */
export function withDistinctKeys(drafts: { draft: CheckDraft; cause: string[] }[]): CheckDraft[] {
  return groupBy(drafts, ({ draft }) => draft.key).flatMap((same) =>
    same.map(({ draft, cause }) => (same.length > 1 ? { ...draft, key: [...draft.key, ...cause] } : draft)),
  );
}

function uniqueBy<Item>(items: Item[], keyFor: (item: Item) => string): Item[] {
  return groupBy(items, (item) => [keyFor(item)]).map(([first]) => first);
}

export function findingsOf({ bundle }: AnalyzerContext, ...tellers: Teller[]): CheckDraft[] {
  const draftsOf = (snapshot: Snapshot, teller: Teller): { draft: CheckDraft; cause: string[] }[] => {
    const taken = unplacedIn(snapshot)
      .filter((it) => teller.takes(it))
      .map((it) => ({ ...it, owner: ownerOf(snapshot, it.waiting.pod) }))
      .sort((a, b) => (keyOf(a.waiting.pod) < keyOf(b.waiting.pod) ? -1 : 1));
    return groupBy(taken, (it) => teller.causeOf(it, it.owner)).map((group) => {
      const [first] = group;
      const found: Case = {
        ...first,
        bundle,
        snapshot,
        pods: group.flatMap(({ pods }) => pods),
        nearest: uniqueBy(
          group.flatMap(({ nearest }) => nearest),
          ({ node }) => node.name,
        ),
      };
      const owners = uniqueBy(
        group.map(({ owner }) => owner),
        keyOf,
      );
      return { draft: draftOf(found, owners, teller.tell(found)), cause: teller.causeOf(first, first.owner) };
    });
  };
  return withDistinctKeys(bundle.snapshots().flatMap((it) => tellers.flatMap((teller) => draftsOf(it, teller))));
}
