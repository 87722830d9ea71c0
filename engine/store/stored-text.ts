import type { LRUCache } from 'lru-cache';
import { type BundleFile, LARGE_BYTES } from '../model/index.ts';
import type { BytePlace, TextFile } from '../read/reader.ts';
import type { Encoding } from '../read/text/encoding.ts';
import { TextBlock } from '../read/text/text-block.ts';
import type { BlockMemory } from './block-memory.ts';

export interface BlockEntry {
  id: number;
  firstLine: number;
  lineCount: number;
  size: number;
}

/** The last block that was one very long line. The texts of a bundle keep only one such between them. */
export interface LongLine {
  last?: { id: number; block: TextBlock; text?: string };
}

/** Enough for a record that straddles a block's edge to be read back and forth. */
const CACHED_BLOCKS = 3;
/** A record is read together with the lines on both sides of it. A power of two. */
const CACHED_LINES = 4;

/** Random access to the lines of a stored file. */
export class StoredText implements TextFile {
  readonly path: string;
  readonly size: number;
  readonly lineCount: number;
  /** The blocks that hold lines, in order. */
  readonly entries: readonly BlockEntry[];
  readonly #encoding: Encoding;
  readonly #load: (id: number) => Buffer;
  readonly #numbers = Array<number>(CACHED_LINES).fill(0);
  readonly #texts = Array<string>(CACHED_LINES).fill('');
  readonly #memory: BlockMemory;
  readonly #long: LongLine;
  readonly #shared: LRUCache<number, TextBlock> | undefined;
  readonly #recent: { block: TextBlock; raw: Buffer }[] = [];

  /** What `load` gives is copied to `memory` at once. */
  constructor(
    file: BundleFile,
    encoding: Encoding,
    entries: BlockEntry[],
    load: (id: number) => Buffer,
    memory: BlockMemory,
    long: LongLine,
    shared?: LRUCache<number, TextBlock>,
  ) {
    this.#long = long;
    this.#shared = shared;
    this.#memory = memory;
    this.path = file.path;
    this.size = file.size;
    this.lineCount = file.lines;
    this.entries = entries.filter((entry) => entry.lineCount > 0);
    this.#encoding = encoding;
    this.#load = load;
  }

  line(number: number): string {
    if (number < 1 || number > this.lineCount) return '';
    const slot = number & (CACHED_LINES - 1);
    if (this.#numbers[slot] !== number) {
      const block = this.blockAt(number);
      const long = this.#long.last;
      if (long?.block === block) return (long.text ??= block.line(number));
      this.#texts[slot] = block.line(number);
      this.#numbers[slot] = number;
    }
    return this.#texts[slot] ?? '';
  }

  placeOf(line: number): BytePlace {
    const block = this.blockAt(line);
    return { block: block.bytes, offset: block.startOf(line) };
  }

  get hasLongLine(): boolean {
    return this.entries.some(({ size }) => size > LARGE_BYTES);
  }

  entryAt(line: number): BlockEntry {
    let low = 0;
    for (let high = this.entries.length - 1; low < high;) {
      const middle = (low + high + 1) >> 1;
      if ((this.entries[middle]?.firstLine ?? 0) <= line) low = middle;
      else high = middle - 1;
    }
    const entry = this.entries[low];
    if (!entry) throw new RangeError(`${this.path} has no line ${line}`);
    return entry;
  }

  blockAt(line: number): TextBlock {
    for (const { block } of this.#recent) if (line >= block.firstLine && line <= block.lastLine) return block;
    const entry = this.entryAt(line);
    if (entry.size > LARGE_BYTES && entry.lineCount === 1) return this.#longBlock(entry);
    const known = this.#shared?.get(entry.id);
    if (known) return known;
    this.forget(CACHED_BLOCKS - 1);
    const raw = this.#memory.copyOf(this.#load(entry.id));
    const block = new TextBlock(raw, this.#encoding, entry.firstLine, entry.lineCount);
    if (this.#shared) this.#shared.set(entry.id, block, { size: raw.length + 4 * entry.lineCount });
    else this.#recent.unshift({ block, raw });
    return block;
  }

  #longBlock({ id, firstLine }: BlockEntry): TextBlock {
    if (this.#long.last?.id === id) return this.#long.last.block;
    this.#long.last = undefined;
    const block = new TextBlock(this.#memory.copyOf(this.#load(id)), this.#encoding, firstLine, 1);
    this.#long.last = { id, block };
    return block;
  }

  /** Lets go of all but the latest few blocks. */
  forget(kept = 0): void {
    for (const { raw } of this.#recent.splice(kept)) this.#memory.release(raw);
  }

  /** The blocks that hold lines `from` to `to`. */
  *blocks(from = 1, to = this.lineCount): Generator<TextBlock> {
    for (let line = from; line <= Math.min(to, this.lineCount);) {
      const block = this.blockAt(line);
      yield block;
      line = block.lastLine + 1;
    }
  }
}
