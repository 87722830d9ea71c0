import { type Snapshot, textAt } from '../../model/index.ts';
import { FOUNDING } from '../../snapshot/clusters/object-clues.ts';
import { clusterNameOf } from '../../snapshot/platform.ts';
import type { ComparedBundle } from './compared-bundle.ts';

type Cluster = string | undefined;
export type SameCluster = (own: Cluster, other: Cluster) => boolean;

/** Undefined where their objects do not tell. */
function byObjects(a: Snapshot, b: Snapshot): boolean | undefined {
  const agree = (read: (snapshot: Snapshot) => string | undefined): boolean | undefined => {
    const [own, other] = [read(a), read(b)];
    return own && other ? own === other : undefined;
  };
  for (const ref of FOUNDING) {
    const proof = agree((snapshot) => textAt(snapshot.find(ref)?.body, 'metadata.uid'));
    if (proof !== undefined) return proof;
  }
  const named = agree(clusterNameOf);
  if (named !== undefined) return named;
  if (a.objects('Node').some(({ name }) => b.find({ kind: 'Node', name }))) return true;
  return a.listing('Node') && b.listing('Node') ? false : undefined;
}

/** Tells whether a cluster of one bundle is one of the other. A name may be only a folder's, so objects decide first. */
export function sameClusters(a: ComparedBundle, b: ComparedBundle): SameCluster {
  const [ownNames, otherNames] = [a.analysis.bundle.clusters, b.analysis.bundle.clusters];
  const sharesName = !ownNames[0] || !otherNames[0] || ownNames.some((it) => otherNames.includes(it));
  const areSingle = a.view.snapshots().length === 1 && b.view.snapshots().length === 1;
  const known = new Map<string, boolean>();
  return (own, other) => {
    const key = JSON.stringify([own, other]);
    const same =
      known.get(key) ??
      byObjects(a.view.snapshotOf(own), b.view.snapshotOf(other)) ??
      (own !== undefined && other !== undefined ? own === other : sharesName && (areSingle || own === other));
    known.set(key, same);
    return same;
  };
}
