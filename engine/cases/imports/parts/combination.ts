import { losesInput, type Notice, type Skipped } from '../../../model/index.ts';
import type { StoredFile } from '../../../store/file-table.ts';
import type { BundleStore } from '../../../store/store.ts';
import {
  below,
  type Completion,
  copiesIn,
  findCompletion,
  itemsIn,
  noticesIn,
  type Place,
  rootPlace,
  shareInput,
} from './overlap.ts';
import { isWithin, type Item, type Part, plainPath, unusedPath } from './part.ts';

const without = <T>(all: T[], some: Iterable<T>): T[] => {
  const unwanted = new Set(some);
  return all.filter((it) => !unwanted.has(it));
};
const skippedIn = ({ part, path }: Place): Skipped[] => part.skipped.filter(({ file }) => isWithin(file, path));
const newInputs = (part: Part, held: Part): Part['inputs'] =>
  part.inputs.filter(({ sha256 }) => !held.inputs.some((it) => it.sha256 === sha256));

/** What became of a part: it joined the others, took the place of a cut copy, or was there already. */
export type Outcome = { type: 'added' } | { type: 'completed' | 'repeated'; of: string };

/**
 * A bundle's parts, with nothing held twice. A path that is held stays, since pins go by it. A part that does not
 * change stays the same object.
 */
export class Combination {
  readonly parts: Part[];
  /** The paths of files that are gone, with no copy that has the same lines. */
  readonly gone = new Set<string>();
  readonly #taken: Set<string>;
  /** For a file that was left out, the copy that stands for it. */
  readonly #standIns = new Map<StoredFile, StoredFile>();

  constructor(own: Part[]) {
    this.parts = own.filter(({ late }) => !late);
    this.#taken = new Set(this.parts.flatMap(({ items }) => items.map(({ path }) => path)));
    // Bundlescope 1.0.0 stored every late file as it came.
    for (const part of own) if (part.late) this.add(part);
  }

  add(arriving: Part): Outcome {
    let part = arriving;
    let completed: string | undefined;
    for (const index of this.parts.keys()) {
      for (let found; (found = findCompletion(this.parts[index] as Part, part));) {
        [this.parts[index], part] = this.#complete(found);
        completed ??= found.cut.path;
      }
    }
    const kin = this.parts.find((it) => shareInput(it, part)) ?? this.parts.find((it) => isCutCopy(part, it));
    if (kin) {
      const copies = copiesIn(rootPlace(part), rootPlace(kin));
      for (const [item, copy] of copies) this.#standIns.set(item.file, copy.file);
      const items = without(part.items, copies.keys());
      if (items.length === 0) return { type: completed ? 'completed' : 'repeated', of: completed ?? kin.root };
      const inputs = newInputs(part, kin);
      if (inputs.length === 0) {
        const moved = items.map((it) => this.#placed(it, kin.root + below(rootPlace(part), it.path)));
        this.parts[this.parts.indexOf(kin)] = { ...kin, items: [...kin.items, ...moved] };
        return { type: 'completed', of: completed ?? kin.root };
      }
      part = { ...part, inputs, items };
    }
    const items = part.items.map((it) => this.#placed(it, it.path));
    const isSame = part.late && items.every((it, index) => it === part.items[index]);
    this.parts.push(isSame ? part : { ...part, late: true, items });
    return completed ? { type: 'completed', of: completed } : { type: 'added' };
  }

  /** The new path of each of a store's files whose path changes. */
  movesOf(store: BundleStore): Map<string, string> {
    const paths = new Map(this.parts.flatMap(({ items }) => items.map(({ file, path }) => [file, path] as const)));
    const pathOf = (file?: StoredFile): string | undefined =>
      file && (paths.get(file) ?? pathOf(this.#standIns.get(file)));
    const moves = store.files().map((file): [string, string] => [file.path, pathOf(file) ?? file.path]);
    return new Map(moves.filter(([from, to]) => from !== to));
  }

  #placed(item: Item, wanted: string): Item {
    const path = unusedPath(wanted, this.#taken);
    this.#taken.add(path);
    return path === item.path ? item : { ...item, path };
  }

  /** Gives the held part with the fuller files in place of the cut ones, and what is left of the arriving part. */
  #complete({ cut, fuller, copies, outdated }: Completion): [Part, Part] {
    const [held, arriving] = [cut.part, fuller.part];
    const there = (path: string): string => cut.path + below(fuller, path);
    for (const [item, copy] of copies) this.#standIns.set(item.file, copy.file);
    for (const { path } of outdated) this.gone.add(path);
    const items = [
      ...without(held.items, outdated).map((it) => ({ ...(copies.get(it) ?? it), path: it.path })),
      ...without(itemsIn(fuller), copies.values()).map((it) => this.#placed(it, there(it.path))),
    ];
    const brought = [...itemsIn(fuller).map(({ path }) => path), ...skippedIn(fuller).map(({ file }) => file)].map(
      there,
    );
    const isAnswered = ({ file }: Notice): boolean => brought.some((path) => isWithin(path, file ?? held.root));
    const rest: Part = {
      ...arriving,
      items: without(arriving.items, itemsIn(fuller)),
      notices: without(arriving.notices, noticesIn(fuller)),
      skipped: without(arriving.skipped, skippedIn(fuller)),
    };
    const notices = [
      ...without(held.notices, noticesIn(cut).filter(isAnswered)),
      ...noticesIn(fuller).map((it) => ({ ...it, file: it.file && there(it.file) })),
    ];
    const skipped = [
      ...held.skipped.filter(({ file }) => !brought.includes(plainPath(file))),
      ...skippedIn(fuller).map((it) => ({ ...it, file: there(it.file) })),
    ];
    const inputs = rest.items.length === 0 ? [...held.inputs, ...newInputs(arriving, held)] : held.inputs;
    return [{ ...held, inputs, items, notices, skipped }, rest];
  }
}

function isCutCopy(part: Part, held: Part): boolean {
  if (!part.notices.some(losesInput) || part.items.every(({ size }) => size === 0)) return false;
  return copiesIn(rootPlace(part), rootPlace(held)).size === part.items.length;
}
