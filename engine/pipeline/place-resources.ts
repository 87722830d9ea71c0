import { byPath } from '../layout/paths.ts';
import type { Notice } from '../model/index.ts';
import { isClusterWide, kindNamed } from '../read/structure/kinds.ts';
import { tellClustersApart } from '../snapshot/clusters/clusters.ts';
import { listingsOf } from '../snapshot/listings/listings.ts';
import { trimmedIn } from '../snapshot/listings/trimmed.ts';
import type { BundleStore } from '../store/store.ts';
import type { FileOutputs } from './read-files.task.ts';
import { settleResources } from './settle-resources.ts';

/** A table that was printed for one namespace does not name it, but the folder that it was saved in may. */
function placeByFolder({ copyTable, resourceTable }: BundleStore): void {
  const unplaced = copyTable
    .unplaced()
    .filter(({ kind }) => kind !== 'Event' && kindNamed(kind) && !isClusterWide(kind));
  const namespaces = unplaced.length > 0 ? copyTable.namespaces() : new Set();
  for (const copy of unplaced) {
    const folder = copy.file.split('/').at(-2);
    if (folder && namespaces.has(folder)) resourceTable.setNamespace(copy, folder);
  }
}

/** Gives what was read its cluster, records what was listed in full, and then makes one resource of its copies. */
export function placeResources(store: BundleStore, read: readonly FileOutputs[]): Notice[] {
  const outputs = read.toSorted(byPath);
  const lists = outputs.flatMap(({ path, lists: own }) => own.map((list) => ({ ...list, file: path })));
  const listings = listingsOf(lists, store, store.intake.notices);
  placeByFolder(store);
  const aimed = new Map(
    outputs.filter(({ targetLines }) => targetLines.length > 0).map(({ path, targetLines }) => [path, targetLines]),
  );
  const { clusters, notices } = tellClustersApart(store, aimed, listings);
  store.clusters = clusters;
  if (clusters.names.length > 0) store.copyTable.setClusters(clusters.at);
  store.resourceTable.refresh();
  const isTrimmed = trimmedIn(store);
  for (const { isHint, tableEnd, ...own } of listings) {
    const listing = { ...own, cluster: clusters.at(own.file, own.line) };
    if (!isHint && (tableEnd === undefined || !isTrimmed({ ...listing, tableEnd })))
      store.resourceTable.addListing(listing);
  }
  settleResources(store, new Map(outputs.map(({ path, hosts }) => [path, hosts])));
  return notices;
}
