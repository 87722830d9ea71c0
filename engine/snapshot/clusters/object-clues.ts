import { isGeneratedName } from '../../layout/guessed-pod.ts';
import { labelOf } from '../../model/index.ts';
import { kindNamed } from '../../read/structure/kinds.ts';
import type { Copy, CopyTable } from '../../store/copy-table.ts';
import type { FileListing } from '../listings/listings.ts';
import type { Clue, Clues } from './clue.ts';
import { aboveFile, chosenPartOf, type Place, type Places } from './places.ts';

/** Made once, when a cluster is. */
export const FOUNDING = [
  { kind: 'Namespace', name: 'kube-system' },
  { kind: 'Namespace', name: 'default' },
  { kind: 'Service', name: 'kubernetes', namespace: 'default' },
];
const FOUNDING_LABELS = new Set(FOUNDING.map(labelOf));
const MANAGING = ['Cluster', 'Machine', 'TanzuKubernetesCluster', 'KubeadmControlPlane'];

const formOf = ({ partial, line, endLine }: Copy): string => (!partial ? 'whole' : line === endLine ? 'row' : 'text');
const differ = (values: string[]): boolean => new Set(values.filter(Boolean)).size > 1;

/** What the copies of one name tell. */
export function namesakeClues(table: CopyTable, places: Places, clues: Clues): void {
  const numbers = new Map<Place, number>();
  const numberOf = (place: Place): number => numbers.get(place) ?? numbers.set(place, numbers.size).size - 1;
  // Thousands of objects join the same two files, which is one clue.
  const joined = new Set<string>();
  const join = (weight: 'same' | 'alike', name: string, copies: Copy[]): void => {
    const all = copies.map(({ file, line }) => places.at(file, line));
    const key = `${weight} ${all.map(numberOf).join()}`;
    if (joined.has(key)) return;
    joined.add(key);
    for (const place of all) clues.add(weight, name, place);
  };
  for (const copies of table.namesakes()) {
    const [first] = copies;
    if (!first) continue;
    for (const uid of new Set(copies.map((it) => it.uid))) {
      if (uid)
        join(
          'same',
          uid,
          copies.filter((it) => it.uid === uid),
        );
    }
    if (first.kind === 'Pod' && isGeneratedName(first.name)) join('alike', first.name, copies);
    if (first.kind === 'Event') continue;
    const healthOf = ({ health }: Copy): string => (health === 'unknown' ? '' : health);
    const [uidsDiffer, healthDiffers] = [differ(copies.map(({ uid }) => uid)), differ(copies.map(healthOf))];
    for (const copy of uidsDiffer || healthDiffers ? copies : []) {
      const [label, place] = [labelOf(copy), places.at(copy.file, copy.line)];
      const ask = (weight: Clue['weight'], question: string, answer: string, because: string, at = place): void =>
        clues.add(weight, `${label} ${copy.group} ${question}`, at, answer, `${label} ${because}`);
      if (copy.uid) ask(FOUNDING_LABELS.has(label) ? 'proof' : 'weak', 'uid', copy.uid, 'has a different uid in each');
      // A row and a describe that were taken seconds apart catch a crash loop in different states.
      if (!healthOf(copy) || !(copy.uid || kindNamed(copy.kind))) continue;
      // Whole objects in one folder have a uid to part them, or a version to put them in order.
      const at = copy.partial ? place : aboveFile(place);
      ask('health', formOf(copy), copy.health, 'is healthy in one and failing in another', at);
    }
  }
}

/** Whole lists of one kind and namespace that share no member. */
export function listClues(table: CopyTable, listings: readonly FileListing[], places: Places, clues: Clues): void {
  const byKind = new Map<string, Map<Place, FileListing[]>>();
  for (const listing of listings) {
    // A list that only its look vouches for may have been asked for by label.
    const counts = listing.proven || listing.kind === 'Node' || listing.namespace === 'kube-system';
    if (!counts || listing.kind === 'Event') continue;
    const byPlace = byKind.get(listing.kind) ?? new Map<Place, FileListing[]>();
    const place = places.at(listing.file, listing.line);
    const here = byPlace.get(place) ?? [];
    here.push(listing);
    byKind.set(listing.kind, byPlace.set(place, here));
  }
  for (const [kind, byPlace] of byKind) {
    const reaches = [...byPlace.values()].flatMap((all) => [...new Set(all.map(({ namespace }) => namespace))]);
    const overlap = reaches.length > new Set(reaches).size || (byPlace.size > 1 && reaches.includes(undefined));
    const byReach = new Map([...byPlace].map(([place, all]) => [place, new Map(all.map((it) => [it.namespace, it]))]));
    for (const copy of overlap ? table.ofKind(kind) : []) {
      const place = places.at(copy.file, copy.line);
      const listing = byReach.get(place)?.get(copy.namespace) ?? byReach.get(place)?.get(undefined);
      if (!listing || (!listing.proven && kind !== 'Node' && kind !== 'Pod')) continue;
      const because = `their lists of ${kind} objects${copy.namespace && ` in ${copy.namespace}`} have no object in common`;
      clues.add('weak', `${because} ${copy.group}`, place, copy.name, because);
      if (kind === 'Node' && listing.proven) clues.add('strong', because, place, copy.name);
      if (kind === 'Node' && copy.uid)
        clues.add(listing.proven ? 'strong' : 'weak', 'their nodes have different uids', place, copy.uid);
    }
  }
}

/** A management cluster and its guest need have no kind in common, so the names of their folders must tell. */
export function roleClues(table: CopyTable, places: Places, clues: Clues): void {
  const managing = MANAGING.flatMap((kind) => table.ofKind(kind));
  if (managing.length === 0) return;
  const managed = new Set(managing.filter(({ kind }) => kind.endsWith('Cluster')).map(({ name }) => name));
  const tell = (role: string, copies: Copy[], fits: (name: string) => boolean): void => {
    for (const place of new Set(copies.map(({ file, line }) => places.at(file, line)))) {
      // Told of the folder itself, or one that is named for a guest would part its own Nodes from its Machines.
      for (const [depth, { type, name }] of place.entries())
        if (type === 'folder' && fits(name)) clues.add('strong', `roles at ${depth}`, place.slice(0, depth + 1), role);
    }
  };
  const isGuest = (name: string): boolean => /guest|workload(?!s)/i.test(name);
  const namespaces = new Set(managing.map(({ namespace }) => namespace));
  tell('management', managing, (name) => chosenPartOf(name) !== '' && !namespaces.has(name));
  tell('guest', table.ofKind('Node'), (name) => isGuest(name) || managed.has(name));
  tell('guest', table.ofKind('Pod'), isGuest);
}
