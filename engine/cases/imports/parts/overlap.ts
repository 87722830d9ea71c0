import { losesInput, type Notice } from '../../../model/index.ts';
import { isAfterGap } from '../../../unpack/names.ts';
import { chunksOf, isWithin, type Item, type Part, plainPath } from './part.ts';

/** A file, folder or archive within a part. */
export interface Place {
  part: Part;
  path: string;
}

export const itemsIn = ({ part, path }: Place): Item[] => part.items.filter((it) => isWithin(it.path, path));
export const noticesIn = ({ part, path }: Place): Notice[] =>
  part.notices.filter(({ file }) => isWithin(file ?? part.root, path));
export const below = (place: Place, path: string): string => plainPath(path.slice(place.path.length));
export const rootPlace = (part: Part): Place => ({ part, path: part.root });
export const shareInput = (a: Part, b: Part): boolean =>
  a.inputs.some(({ sha256 }) => b.inputs.some((other) => other.sha256 === sha256));

const bytesIn = (place: Place): number => itemsIn(place).reduce((sum, { size }) => sum + size, 0);
const lossesIn = (place: Place): Notice[] => noticesIn(place).filter(losesInput);
const nameOf = (path: string): string => plainPath(path.slice(path.lastIndexOf('/') + 1));
const ancestorsOf = (path: string): string[] =>
  path.split('/').map((_, index, segments) => segments.slice(0, index + 1).join('/'));

function startsWith(whole: Item, start: Item): boolean {
  if (whole.size < start.size) return false;
  if (whole.file.fingerprint === start.file.fingerprint) return true;
  const chunks = chunksOf(whole);
  let ahead: Buffer = Buffer.alloc(0);
  for (const chunk of chunksOf(start)) {
    while (ahead.length < chunk.length) {
      const next = chunks.next();
      if (next.done) return false;
      ahead = Buffer.concat([ahead, next.value]);
    }
    if (!ahead.subarray(0, chunk.length).equals(chunk)) return false;
    ahead = ahead.subarray(chunk.length);
  }
  return true;
}

/** For a file of `from`, those that have the same path below `to`. */
function namesakes(from: Place, to: Place): (item: Item) => Item[] {
  const byPath = new Map<string, Item[]>();
  for (const it of itemsIn(to)) byPath.set(below(to, it.path), [...(byPath.get(below(to, it.path)) ?? []), it]);
  return (item) => byPath.get(below(from, item.path)) ?? [];
}

/** The files of `from` that `to` holds too, whole or longer, each with that copy. */
export function copiesIn(from: Place, to: Place): Map<Item, Item> {
  const named = namesakes(from, to);
  return new Map(
    itemsIn(from).flatMap((item): [Item, Item][] => {
      const copy = named(item).find((it) => startsWith(it, item));
      return copy ? [[item, copy]] : [];
    }),
  );
}

/** What was found after a gap has no path of its own in a whole copy, which holds it in its true place. */
const outdatedBy = (cut: Place, fuller: Place): Item[] =>
  lossesIn(fuller).length === 0 ? itemsIn(cut).filter(({ path }) => isAfterGap(path)) : [];

/** Each file of `cut` with its copy, if `fuller` is the same thing read further. */
function coveredBy(cut: Place, fuller: Place): Map<Item, Item> | undefined {
  const outdated = new Set(outdatedBy(cut, fuller));
  const [items, named] = [itemsIn(cut).filter((it) => !outdated.has(it)), namesakes(cut, fuller)];
  // With no other content to go by, only the name can tell that it is the same.
  if (outdated.size > 0 && items.every(({ size }) => size === 0) && nameOf(cut.path) !== nameOf(fuller.path))
    return undefined;
  if (items.some((item) => named(item).length === 0)) return undefined;
  if (bytesIn(fuller) <= bytesIn(cut) && lossesIn(fuller).length >= lossesIn(cut).length) return undefined;
  const copies = copiesIn(cut, fuller);
  const differing = items.filter((item) => !copies.has(item));
  // Each fault may have garbled the file that it hit.
  const mayDiffer = copies.size > 0 ? lossesIn(cut).filter(({ code }) => code === 'corrupt').length : 0;
  if (differing.length > mayDiffer) return undefined;
  for (const item of differing) copies.set(item, named(item)[0] as Item);
  return copies;
}

function* candidatesFor(cut: Place, part: Part): Generator<Place> {
  const name = nameOf(cut.path);
  const isEmpty = bytesIn(cut) === 0;
  // With no content to go by, only a checksum or an archive's name can tell that it is the same.
  if (!isEmpty || shareInput(cut.part, part)) yield { part, path: part.root + below(rootPlace(cut.part), cut.path) };
  if (isEmpty && lossesIn(cut).every(({ code }) => code === 'unreadable')) return;
  if (!isEmpty) yield rootPlace(part);
  const paths = part.items.flatMap(({ path }) => (path.includes(name) ? ancestorsOf(path) : []));
  for (const path of new Set(paths)) if (nameOf(path) === name) yield { part, path };
}

export interface Completion {
  cut: Place;
  fuller: Place;
  copies: Map<Item, Item>;
  outdated: Item[];
}

/** The outermost place of `held` that was not read to its end, and of which `arriving` has more. */
export function findCompletion(held: Part, arriving: Part): Completion | undefined {
  const places = held.notices.filter(losesInput).flatMap(({ file }) => ancestorsOf(file ?? held.root));
  for (const path of new Set(places)) {
    const cut = { part: held, path };
    for (const fuller of candidatesFor(cut, arriving)) {
      const copies = itemsIn(fuller).length > 0 && coveredBy(cut, fuller);
      if (copies) return { cut, fuller, copies, outdated: outdatedBy(cut, fuller) };
    }
  }
  return undefined;
}
