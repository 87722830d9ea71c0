import {
  keyOf,
  labelOf,
  listAt,
  textAt,
  type BundleView,
  type CheckDraft,
  type Edge,
  type Evidence,
  type Resource,
  type Snapshot,
  type Values,
} from '../../../engine/model/index.ts';
import { groupBy, ownerOf, rolloutValues } from '../shared/workloads.ts';
import { nearName, repointSteps } from './near-reference.ts';

const WORKLOADS = ['Deployment', 'StatefulSet', 'DaemonSet'];
const CITED = 5;

/** A container that has started has had all that it needs, whatever was deleted since. */
function waitsToStart({ body }: Resource): boolean {
  const reasons = listAt(body, 'status.containerStatuses').map((it) => textAt(it, 'state.waiting.reason'));
  return textAt(body, 'status.phase') === 'Pending' || reasons.includes('CreateContainerConfigError');
}

/** What pods that cannot start depend on, and what workloads that have too few pods would. */
function needsOfWaiting(snapshot: Snapshot): Edge[] {
  const pods = snapshot.objects('Pod', { health: 'failing' }).filter(waitsToStart);
  const lacksPods = (workload: Resource): boolean => {
    const wanted = Number(
      textAt(workload.body, 'spec.replicas') ?? textAt(workload.body, 'status.desiredNumberScheduled'),
    );
    const isRefused = /ReplicaFailure/.test(JSON.stringify(workload.body.status ?? ''));
    return (
      isRefused ||
      (snapshot.listing('Pod', workload.namespace) !== undefined && snapshot.podsOf(workload).length < wanted)
    );
  };
  const workloads = WORKLOADS.flatMap((kind) => snapshot.objects(kind, { health: 'failing' })).filter(lacksPods);
  return [...pods, ...workloads].flatMap((it) => snapshot.edgesFrom(it));
}

export interface Lack {
  key: (string | undefined)[];
  values: Values;
  /** Such as "Does not exist". */
  state: string;
  evidence: Evidence;
  /** The names that do exist, of which one may have been meant. */
  existing: string[];
  isKey?: boolean;
}

/** One finding for each thing that is lacking. `lackOf` says what that is at the end of an edge, if anything. */
export function lackDrafts(
  bundle: BundleView,
  isWanted: (edge: Edge) => boolean,
  lackOf: (edge: Edge, snapshot: Snapshot) => Lack | undefined,
): CheckDraft[] {
  return bundle.snapshots().flatMap((snapshot) =>
    groupBy(needsOfWaiting(snapshot).filter(isWanted), ({ to, key }) => [keyOf(to), snapshot.find(to) && key]).flatMap(
      (edges): CheckDraft[] => {
        const [edge] = edges;
        const lack = lackOf(edge, snapshot);
        if (!lack) return [];
        const { from, to } = edge;
        const { state, evidence, existing, isKey = false } = lack;
        const owner = ownerOf(snapshot, from);
        const meant = nearName((isKey ? edge.key : to.name) ?? '', existing);
        const steps = meant && repointSteps(edge, owner.kind, meant, isKey);
        return [
          {
            key: [snapshot.cluster, ...lack.key].map((it) => it ?? ''),
            values: {
              ...rolloutValues(owner),
              namespace: to.namespace,
              pod: from.kind === 'Pod' ? from.name : undefined,
              meant,
              ...lack.values,
            },
            ...(steps && { steps }),
            confidence: 'confirmed',
            verdict: {
              state: 'active',
              reason: `${labelOf(from)} still waits for it.`,
              backed: true,
              cite: () => evidence,
            },
            about: edges.map((it) => it.from),
            fault: { object: to, state, evidence },
            evidence: [
              ...edges.slice(0, CITED).map(({ source }) => bundle.cite(source.resource, source.field)),
              evidence,
            ],
          },
        ];
      },
    ),
  );
}

/** The lack of the whole object, where its kind was listed without it. */
export function absence(bundle: BundleView, { to }: Edge, told: Pick<Lack, 'key' | 'values'>): Lack | undefined {
  const snapshot = bundle.snapshotOf(to.cluster);
  const presence = snapshot.presence(to);
  if (presence.is !== 'absent') return undefined;
  // A claim or an account that something else uses is that one's, however near its name.
  const isFree = (it: Resource): boolean =>
    it.kind === 'Secret' ||
    it.kind === 'ConfigMap' ||
    snapshot.edgesTo(it).every(({ from }) => from.kind === 'PersistentVolume');
  const existing = snapshot
    .objects(to.kind, { namespace: to.namespace })
    .filter(isFree)
    .map(({ name }) => name);
  return { ...told, existing, state: 'Does not exist', evidence: bundle.citeListing(presence.listing) };
}
