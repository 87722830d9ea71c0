import { clusterOf } from '../../layout/cluster.ts';
import type { ClusterMap, Notice } from '../../model/index.ts';
import type { BundleStore } from '../../store/store.ts';
import type { FileListing } from '../listings/listings.ts';
import { Clues } from './clue.ts';
import { directorClues } from './director-clues.ts';
import { listClues, namesakeClues, roleClues } from './object-clues.ts';
import { Places, shortName } from './places.ts';
import { Split } from './split.ts';
import type { TargetLines } from './targets.ts';

function targetClues(
  targetLines: ReadonlyMap<string, readonly TargetLines[]>,
  namespaces: ReadonlySet<string>,
  places: Places,
  clues: Clues,
): void {
  for (const [path, all] of targetLines) {
    for (const { line, target, address, answered } of all) {
      const place = places.at(path, line);
      if (address) clues.add('strong', `${address.of} address`, place, address.host);
      // Two names for one address. In other folders it may be another site's private network.
      if (address && target) clues.add('same', `${path.replace(/[^/]*$/, '')} ${address.host}`, place);
      // A Supervisor has a context for each of its namespaces.
      if (!target || !answered || (target.by === 'context' && namespaces.has(target.name))) continue;
      clues.add('strong', target.by, place, target.name);
      if (target.by !== 'director')
        clues.add('weak', `${path} uses a different context for each of them`, place, target.name);
    }
  }
}

/** Works out which cluster or Director each part of a bundle is of. Its resources are read, and not yet settled. */
export function tellClustersApart(
  store: BundleStore,
  targetLines: ReadonlyMap<string, readonly TargetLines[]>,
  listings: readonly FileListing[],
): { clusters: ClusterMap; notices: Notice[] } {
  const table = store.copyTable;
  const places = new Places(targetLines);
  const clues = new Clues();
  const ownTargetLines = new Map([...targetLines].filter(([path]) => clusterOf(path) === undefined));
  targetClues(ownTargetLines, ownTargetLines.size > 0 ? table.namespaces() : new Set(), places, clues);
  namesakeClues(table, places, clues);
  listClues(table, listings, places, clues);
  roleClues(table, places, clues);
  directorClues(store, places, clues);
  const split = new Split(clues.all(), new Set(Array.from(store.names('Node'), ({ name }) => name)));

  const at = (path: string, line = 1): string | undefined => {
    const ofLayout = clusterOf(path);
    if (ofLayout !== undefined || split.names.size === 0) return ofLayout;
    const target = places.targetAt(path, line);
    const named = target && split.names.has(shortName(target)) ? shortName(target) : undefined;
    return split.clusterOf(places.at(path, line)) ?? named;
  };
  const turns = new Map<string, number[]>();
  for (const [path, all] of ownTargetLines) {
    const edges = new Set(all.flatMap(({ line, endLine }) => [line, endLine + 1]));
    turns.set(
      path,
      [...edges].filter((line) => line > 1 && at(path, line) !== at(path, line - 1)),
    );
  }
  const turnsIn = (path: string): number[] => turns.get(path) ?? [];
  return { clusters: { names: [...split.names.keys()].sort(), at, turnsIn }, notices: split.notices };
}
