import type { SpoolFile } from '../../unpack/spool.ts';
import type { Sent } from '../sent.ts';

const HEADER_BYTES = 12;
const WINDOW_BYTES = 64 * 1024;
/** What an item takes in memory besides its text. */
const ITEM_COST = 100;

interface Item {
  time: number;
  text: string;
}

/** One log's sorted items in one file on disk. */
interface Segment {
  spool: SpoolFile;
  start: number;
  end: number;
}

function packed({ time, text }: Item): Buffer {
  const size = Buffer.byteLength(text);
  const bytes = Buffer.allocUnsafe(HEADER_BYTES + size);
  bytes.writeUInt32LE(size, bytes.writeDoubleLE(time));
  bytes.write(text, HEADER_BYTES);
  return bytes;
}

function* itemsOf({ spool, start, end }: Segment): Generator<Item, undefined> {
  let [window, from]: [Buffer, number] = [Buffer.alloc(0), start];
  const read = (at: number, size: number): Buffer => {
    if (at + size > from + window.length)
      [window, from] = [spool.bytesAt(at, Math.min(end - at, Math.max(size, WINDOW_BYTES))), at];
    return window.subarray(at - from, at - from + size);
  };
  for (let at = start; at < end;) {
    const header = read(at, HEADER_BYTES);
    const size = header.readUInt32LE(8);
    yield { time: header.readDoubleLE(), text: read(at + HEADER_BYTES, size).toString() };
    at += HEADER_BYTES + size;
  }
}

/** Of items with one time, those of an earlier stream come first. */
function* merged(streams: Iterator<Item, undefined>[]): Generator<Item> {
  const heads = streams.map((stream) => stream.next().value);
  for (;;) {
    let first = 0;
    for (let at = 1; at < heads.length; at++)
      if ((heads[at]?.time ?? Infinity) < (heads[first]?.time ?? Infinity)) first = at;
    const item = heads[first];
    if (!item) return;
    yield item;
    heads[first] = streams[first]?.next().value;
  }
}

/** Sorts the lines of many logs by time. Past a size they go to disk, so memory does not grow with the export. */
export class SortedLines<Log> {
  readonly #sent: Sent;
  readonly #heldAtMost: number;
  readonly #logs = new Map<Log, { held: Item[]; segments: Segment[] }>();
  #heldSize = 0;

  constructor(sent: Sent, heldAtMost = 24 * 2 ** 20) {
    this.#sent = sent;
    this.#heldAtMost = heldAtMost;
  }

  get isFull(): boolean {
    return this.#heldSize > this.#heldAtMost;
  }

  add(log: Log, time: number, text: string): void {
    const own = this.#logs.get(log);
    if (own) own.held.push({ time, text });
    else this.#logs.set(log, { held: [{ time, text }], segments: [] });
    this.#heldSize += text.length + ITEM_COST;
  }

  /** With `isNewestFirst`, lines of one time are put in the reverse of the order in which they came. */
  async spill(isNewestFirst: boolean): Promise<void> {
    const spool = this.#sent.newSpool();
    const logs = this.#logs.values();
    async function* chunks(): AsyncGenerator<Buffer> {
      let end = 0;
      for (const { held, segments } of logs) {
        if (held.length === 0) continue;
        const bytes = Buffer.concat(sorted(held.splice(0), isNewestFirst).map(packed));
        segments.push({ spool, start: end, end: (end += bytes.length) });
        yield bytes;
      }
    }
    await spool.fill(this.#sent.path, chunks());
    this.#heldSize = 0;
  }

  async *bytesOf(log: Log, isNewestFirst: boolean): AsyncGenerator<Buffer> {
    const { held = [], segments = [] } = this.#logs.get(log) ?? {};
    const streams = [...segments.map(itemsOf), sorted(held, isNewestFirst).values()];
    let chunk = '';
    for (const { text } of merged(isNewestFirst ? streams.reverse() : streams)) {
      if ((chunk += `${text}\n`).length < 4 * WINDOW_BYTES) continue;
      await this.#sent.run.giveWay();
      yield Buffer.from(chunk);
      chunk = '';
    }
    yield Buffer.from(chunk);
  }
}

function sorted(items: Item[], isNewestFirst: boolean): Item[] {
  return (isNewestFirst ? items.reverse() : items).sort((a, b) => a.time - b.time);
}
