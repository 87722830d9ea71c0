import {
  containersOf,
  labelsText,
  linksOf,
  objectAt,
  ownersOf,
  partsAt,
  podSpecOf,
  textAt,
  valueAt,
  wholeOf,
  type JsonObject,
  type Part,
  type Resource,
  type Snapshot,
} from '../../../engine/model/index.ts';
import { ownerOf } from '../shared/workloads.ts';
import { podAmounts, type Amounts } from './amounts.ts';

/** A pod that has no node, with what it asks of one. */
export interface WaitingPod {
  pod: Resource;
  requests: Amounts;
  /** The pod itself, or where `describe` hides its affinity, its template. Absent where nothing shows it. */
  affinity: { resource: Resource; part: Part; isManifest: boolean } | undefined;
}

export const labelsOf = (object: Resource): JsonObject => objectAt(linksOf(object), 'metadata.labels');

export function isWaiting({ body }: Resource): boolean {
  const isLeaving = valueAt(body, 'metadata.deletionTimestamp');
  return textAt(body, 'status.phase') === 'Pending' && !textAt(body, 'spec.nodeName') && !isLeaving;
}

export function claimNamesOf(pod: Resource): string[] {
  return partsAt(wholeOf(pod), 'spec.volumes').flatMap(({ value }) =>
    value.ephemeral ? `${pod.name}-${textAt(value, 'name')}` : (textAt(value, 'persistentVolumeClaim.claimName') ?? []),
  );
}

/** Admission may add containers to a pod and rewrite its images' registry, so neither is compared. */
function agrees(manifest: Resource, pod: Resource): boolean {
  const identity = ({ value }: Part): string => `${textAt(value, 'name')} ${textAt(value, 'image')?.split('/').pop()}`;
  const live = new Set(containersOf(pod).map(identity));
  const selectorOf = (it: Resource): string =>
    labelsText(objectAt(podSpecOf(it)?.value, 'nodeSelector'))
      .split(',')
      .sort()
      .join();
  return containersOf(manifest).every((it) => live.has(identity(it))) && selectorOf(manifest) === selectorOf(pod);
}

function affinityOf(snapshot: Snapshot, pod: Resource): WaitingPod['affinity'] {
  const within = (resource: Resource, isManifest: boolean): WaitingPod['affinity'] => {
    const spec = podSpecOf(resource);
    const part = spec && { value: objectAt(spec.value, 'affinity'), path: [...spec.path, 'affinity'] };
    return part && { resource, part, isManifest };
  };
  if (!pod.partial) return within(pod, false);
  const template = ownersOf(snapshot, pod)
    .flatMap((owner) => snapshot.find(owner) ?? [])
    .find((owner) => !owner.partial && agrees(owner, pod));
  if (template) return within(template, false);
  const manifest = snapshot.manifestOf(ownerOf(snapshot, pod));
  return manifest && agrees(manifest, pod) ? within(manifest, true) : undefined;
}

export function waitingPod(snapshot: Snapshot, pod: Resource): WaitingPod {
  return { pod, requests: podAmounts(objectAt(pod.body, 'spec'), 'requests'), affinity: affinityOf(snapshot, pod) };
}
