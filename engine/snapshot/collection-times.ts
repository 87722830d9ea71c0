import { stateTimeOf } from '../layout/collection-time.ts';
import { type BundleFacts, type CollectionTime, timeAt } from '../model/index.ts';
import type { ClusterContents } from './cluster-contents.ts';

/** Clusters of one bundle may have been collected days apart. Each is dated at once, as no query may interrupt another. */
export function collectionTimes(contents: ClusterContents, facts: BundleFacts): CollectionTime {
  const ofBundle = timeAt(facts.collectedAt, '');
  const named = contents.clusters.filter((cluster) => cluster !== undefined);
  const times = new Map(named.map((cluster) => [cluster, stateTimeOf(contents.of(cluster))]));
  return (cluster) => times.get(cluster ?? '') ?? ofBundle;
}
