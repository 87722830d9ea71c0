import { append } from '../model/index.ts';

type Key = readonly (string | undefined)[];

/** Finds the items whose keys agree with a key on each part that both know, without a look at every item. */
export class KeyIndex<Item> {
  readonly #entries: { key: Key; item: Item }[] = [];
  /** For each part, the positions of the entries by their value there. */
  readonly #byPart: Map<string | undefined, number[]>[] = [];

  add(key: Key, item: Item): void {
    const position = this.#entries.push({ key, item }) - 1;
    key.forEach((value, part) =>
      append((this.#byPart[part] ??= new Map<string | undefined, number[]>()), value, position),
    );
  }

  /** In the order in which they were added. */
  agreeing(key: Key): Item[] {
    const choices = this.#byPart.flatMap((byValue, part) =>
      key[part] === undefined ? [] : { same: byValue.get(key[part]) ?? [], unknown: byValue.get(undefined) ?? [] },
    );
    const [fewest] = choices.sort((a, b) => a.same.length + a.unknown.length - b.same.length - b.unknown.length);
    const entries = fewest
      ? [...fewest.same, ...fewest.unknown].sort((a, b) => a - b).flatMap((it) => this.#entries[it] ?? [])
      : this.#entries;
    return entries
      .filter((it) => it.key.every((value, part) => value === undefined || (key[part] ?? value) === value))
      .map(({ item }) => item);
  }
}
