/** The value that names a finding's cluster in the words below. */
export const CLUSTER_VALUE = 'finding.cluster';

/** How the cluster that a finding is in stands to the others of its bundle. */
export interface ClusterRelation {
  /** It is a management cluster or a Supervisor. */
  manages: boolean;
  /** The node that the finding is about may be one of a cluster that it manages. */
  mayBeOfGuest: boolean;
}

const NAME = `{{${CLUSTER_VALUE}}}`;
const OF_MANAGER = /^(?:management-|supervisor)/;
const OF_GUEST = /^(?:workload-|new-vm$)/;
const ON_NODE = /(?:^|-)node(?:-shell)?$|^(?:removed-member|talosctl)$/;

/** Commands name no context, so where a bundle has several clusters the words of a place say which one it is in. */
export function inCluster(place: string, words: string, { manages, mayBeOfGuest }: ClusterRelation): string {
  if (place === 'cluster') return `cluster ${NAME}`;
  if (OF_MANAGER.test(place)) return `${words} (${manages ? 'cluster' : 'the one that manages'} ${NAME})`;
  if (OF_GUEST.test(place) || (ON_NODE.test(place) && mayBeOfGuest))
    return manages ? `${words} (the affected cluster, not ${NAME}, which manages it)` : `${words} (cluster ${NAME})`;
  return `${words} (${ON_NODE.test(place) ? 'cluster' : 'for'} ${NAME})`;
}
