import {
  containersOf,
  keyOf,
  perSnapshot,
  textAt,
  valueAt,
  type Resource,
  type Snapshot,
} from '../../../engine/model/index.ts';
import { fitsTerms, showsTaints, volumeTermsOf } from '../scheduling/node-filters.ts';
import { fitsOf, occupancyOf } from '../scheduling/placement.ts';
import { claimNamesOf, isWaiting, waitingPod } from '../scheduling/waiting-pod.ts';
import { groupBy, ownerKey } from '../shared/workloads.ts';
import { classOf, differences, requestOf, type Difference, type Request } from './volume-fit.ts';

export interface Candidate {
  volume: Resource;
  differences: Difference[];
}

/** Claims that ask for the same, and that no provisioner will serve. */
export interface Unbound extends Request {
  claims: Resource[];
  /** The pods that wait for them. */
  pods: Resource[];
  /** It is proven that no pod uses them. */
  isUnused: boolean;
  /** The volumes that could have been meant, the nearest first. */
  candidates: Candidate[];
  /** Otherwise the bundle may lack a volume that is nearer. */
  hasEveryVolume: boolean;
  lacks: 'class' | 'default class' | 'volume';
}

const BY_HAND = 'kubernetes.io/no-provisioner';

/** Volumes in use and volumes of other classes are usual, so one that is free and of the class is nearer. */
const DISTANCE: Partial<Record<Difference['aspect'], number>> = { bound: 1.5, reserved: 1.5, class: 2 };
const distanceOf = ({ differences }: Candidate): number =>
  differences.reduce((sum, { aspect }) => sum + (DISTANCE[aspect] ?? 1), 0);

function sharedWords(a: string, b: string): number {
  const words = new Set(a.split('-'));
  return b.split('-').filter((word) => words.has(word)).length;
}

const isFree = ({ differences }: Candidate): boolean =>
  !differences.some(({ aspect }) => ['bound', 'reserved', 'released', 'deleted'].includes(aspect));

/** Only a claim that waits for its first consumer is matched with a node in mind. */
function reachOf(snapshot: Snapshot, pod: Resource | undefined): ((volume: Resource) => boolean) | undefined {
  const occupancy = occupancyOf(snapshot);
  if (!pod || !snapshot.listing('Node') || !occupancy.nodes.every(showsTaints)) return () => true;
  const open = fitsOf(waitingPod(snapshot, pod), occupancy).filter(({ obstacles }) => obstacles.length === 0);
  // The claim waits for the pod then, not the pod for the claim.
  if (open.length === 0) return undefined;
  return (volume) => open.some(({ node }) => fitsTerms(node, volumeTermsOf(volume)));
}

export const isDefault = ({ body }: Resource): boolean =>
  ['storageclass.kubernetes.io', 'storageclass.beta.kubernetes.io'].some(
    (prefix) => textAt(body, ['metadata', 'annotations', `${prefix}/is-default-class`]) === 'true',
  );

function lackOf(snapshot: Snapshot, { claim, className, spec }: Request, candidates: Candidate[]): Unbound['lacks'] {
  const ofClass = candidates.filter(({ volume }) => (classOf(volume) ?? '') === className);
  if (textAt(claim.body, 'spec.volumeName')) return 'volume';
  if (className) {
    const isAbsent = snapshot.presence({ kind: 'StorageClass', name: className }).is === 'absent';
    return isAbsent && ofClass.length === 0 ? 'class' : 'volume';
  }
  const classes = snapshot.objects('StorageClass');
  const wantsDefault = spec?.value.storageClassName === undefined && !classes.some(isDefault);
  const isMeantByHand = classes.some(({ body }) => body.provisioner !== BY_HAND)
    ? ofClass.some(isFree)
    : candidates.length > 0;
  return wantsDefault && snapshot.listing('StorageClass') && !isMeantByHand ? 'default class' : 'volume';
}

interface Waiting extends Request {
  pods: Resource[];
  /** The volume that the claim names, or those that name the claim. */
  paired: Resource[] | undefined;
  /** The pod whose node must reach the volume. */
  consumer: Resource | undefined;
}

function waitingOf(snapshot: Snapshot, claim: Resource, pods: Resource[], reserved: Resource[] | undefined): Waiting[] {
  const request = { ...requestOf(snapshot, claim), pods };
  const volumeName = textAt(claim.body, 'spec.volumeName');
  if (volumeName) {
    const named = snapshot.presence({ kind: 'PersistentVolume', name: volumeName });
    return named.is === 'unknown'
      ? []
      : [{ ...request, paired: named.is === 'listed' ? [named.object] : [], consumer: undefined }];
  }
  if (!request.className) return [{ ...request, paired: reserved, consumer: undefined }];
  const itsClass = snapshot.presence({ kind: 'StorageClass', name: request.className });
  if (itsClass.is === 'unknown') return [];
  const { provisioner = BY_HAND, volumeBindingMode } = itsClass.is === 'listed' ? itsClass.object.body : {};
  const waitsForPod = volumeBindingMode === 'WaitForFirstConsumer';
  if (provisioner !== BY_HAND || (waitsForPod && pods.length === 0)) return [];
  return [{ ...request, paired: reserved, consumer: waitsForPod ? pods[0] : undefined }];
}

function explain(snapshot: Snapshot, group: [Waiting, ...Waiting[]], mayHideUse: Set<string | undefined>): Unbound[] {
  const [first] = group;
  const { claim, className, paired } = first;
  const isInReach = reachOf(snapshot, first.consumer);
  const volumes = paired ?? snapshot.objects('PersistentVolume');
  const hasEveryVolume = paired !== undefined || snapshot.listing('PersistentVolume') !== undefined;
  if (!isInReach || (!hasEveryVolume && volumes.length === 0)) return [];
  const candidates = volumes
    .map((volume) => ({ volume, differences: differences(first, volume, isInReach) }))
    .filter((it) => paired ?? (isFree(it) || (classOf(it.volume) ?? '') === className))
    .map((it) => ({ ...it, distance: distanceOf(it), likeness: sharedWords(claim.name, it.volume.name) }))
    .sort((a, b) => a.distance - b.distance || b.likeness - a.likeness || (a.volume.name < b.volume.name ? -1 : 1));
  if (candidates[0]?.distance === 0) {
    // It fits in all that is shown. Unless the controller has refused the claim, it is about to be bound.
    const isRefused = snapshot
      .eventsOf(claim)
      .some(({ text }) => /^(?:FailedBinding|VolumeMismatch|ProvisioningFailed)/.test(text));
    if (first.spec || !isRefused) return [];
  }
  const pods = group.flatMap((it) => it.pods);
  const isUnused =
    pods.length === 0 && Boolean(snapshot.listing('Pod', claim.namespace)) && !mayHideUse.has(claim.namespace);
  const claims = group.map((it) => it.claim);
  return [{ ...first, claims, pods, isUnused, candidates, hasEveryVolume, lacks: lackOf(snapshot, first, candidates) }];
}

function indexed<Item>(items: Item[], keyFor: (item: Item) => string): Map<string, Item[]> {
  return new Map(groupBy(items, (it) => [keyFor(it)]).map((same) => [keyFor(same[0]), same]));
}

export const unboundIn = perSnapshot((snapshot): Unbound[] => {
  const claims = snapshot
    .objects('PersistentVolumeClaim', { health: 'failing' })
    .filter(({ body }) => textAt(body, 'status.phase') === 'Pending' && !valueAt(body, 'metadata.deletionTimestamp'))
    .sort((a, b) => (keyOf(a) < keyOf(b) ? -1 : 1));
  if (claims.length === 0) return [];
  const pods = snapshot.objects('Pod', { health: 'failing' }).filter(isWaiting);
  const uses = pods.flatMap((pod) => claimNamesOf(pod).map((name) => ({ pod, name: `${pod.namespace}/${name}` })));
  const users = indexed(uses, ({ name }) => name);
  const reserved = indexed(
    snapshot.objects('PersistentVolume').filter(({ body }) => valueAt(body, 'spec.claimRef')),
    ({ body }) => `${textAt(body, 'spec.claimRef.namespace')}/${textAt(body, 'spec.claimRef.name')}`,
  );
  const waiting = claims.flatMap((claim) => {
    const name = `${claim.namespace}/${claim.name}`;
    return waitingOf(snapshot, claim, users.get(name)?.map(({ pod }) => pod) ?? [], reserved.get(name));
  });
  // A pod's row in a table does not show its claims.
  const mayHideUse = new Set(pods.filter((pod) => containersOf(pod).length === 0).map((pod) => pod.namespace));
  return groupBy(waiting, ({ claim, className, spec, paired, consumer }) => [
    claim.namespace,
    className,
    textAt(claim.body, 'spec.volumeMode'),
    spec?.value,
    paired && claim.name,
    consumer && ownerKey(snapshot, consumer),
  ]).flatMap((group) => explain(snapshot, group, mayHideUse));
});
