import code from './assembly/block-index.ts?wasm';
import { sharedKernel, SLACK } from './kernel.ts';

interface Routines {
  writeGrams(start: number, end: number, to: number, size: number): void;
  writeStamps(start: number, end: number, lines: number, to: number, needsAll: boolean): number;
  writeStarts(start: number, end: number, literal: number, length: number, matchCase: boolean, to: number): number;
}

const kernelWith = sharedKernel<Routines>(code);

// These figures mirror assembly/block-index.ts.
const GRAM_BITS = 14;
const GRAM_MIXER = 0x9e3779b1;
const [MAY_BE_PIECE, INDENTED, NEW_FORM, FIRST_STEP] = [1, 2, 3, 4];
const RESOLUTIONS = [1, 10, 100, 1000];
const MOST_BYTES_PER_STAMP = 9;

const MOST_GRAM_BYTES = 2 ** GRAM_BITS / 8;
/** A smaller block gets half as many bits. */
const LARGE_BLOCK = 128 * 1024;

interface Block {
  bytes: Buffer;
  firstLine: number;
  lastLine: number;
}

/** What is known of a block without reading it again. */
export interface BlockIndex {
  /** For `gramTest`. */
  grams: Uint8Array;
  /** For `StampCursor`. Null unless every line has a time that could be read, or is indented. */
  stamps: Uint8Array | null;
}

function inKernel({ bytes, firstLine, lastLine }: Block): {
  grams(): Uint8Array;
  stamps(needsAll: boolean): Uint8Array | null;
} {
  const lines = lastLine - firstLine + 1;
  // A line that has a time is longer than its code, and any other takes a byte.
  const room = MOST_GRAM_BYTES + Math.min(MOST_BYTES_PER_STAMP * lines, bytes.length + lines);
  const { routines, start, bytes: memory } = kernelWith(bytes.length + SLACK + room);
  const end = start + bytes.copy(memory, start);
  const output = end + SLACK;
  memory.fill(0, end, output);
  const written = (until: number): Uint8Array => new Uint8Array(memory.subarray(output, until));
  return {
    grams() {
      const size = bytes.length < LARGE_BLOCK ? MOST_GRAM_BYTES / 2 : MOST_GRAM_BYTES;
      routines.writeGrams(start, end, output, size);
      return written(output + size);
    },
    stamps(needsAll) {
      const until = routines.writeStamps(start, end, lines, output, needsAll);
      return until === 0 ? null : written(until);
    },
  };
}

export function indexOfBlock(block: Block): BlockIndex {
  const kernel = inKernel(block);
  return { grams: kernel.grams(), stamps: kernel.stamps(true) };
}

/** For `StampCursor`, whatever the lines are. */
export function stampsOfBlock(block: Block): Uint8Array {
  return inKernel(block).stamps(false) as Uint8Array;
}

/** The offset of an ASCII literal's first place in each line that holds it. */
export function literalStarts(bytes: Buffer, literal: string, matchCase: boolean): number[] {
  const room = 4 * Math.ceil(bytes.length / (literal.length + 1));
  const { routines, start, bytes: memory } = kernelWith(bytes.length + literal.length + SLACK + room);
  const end = start + bytes.copy(memory, start);
  const output = (end + literal.length + SLACK) & -4;
  memory.write(literal, end, 'latin1');
  const until = routines.writeStarts(start, end, end, literal.length, matchCase, output);
  return Array.from(new Uint32Array(memory.buffer, output, (until - output) / 4));
}

/** The test is false only for the grams of a block that holds an ASCII literal in no case. */
export function gramTest(literal: string): (grams: Uint8Array) => boolean {
  const folded = Buffer.from(
    Buffer.from(literal, 'latin1').map((byte) => Math.max(byte | 0x20, (byte | 0x20) >= 0x30 ? 0x39 : 0)),
  );
  // Either its even or its odd grams lie at even offsets of the block.
  const [even, odd]: [number[], number[]] = [[], []];
  for (let at = 0; at + 4 <= folded.length; at++)
    (at % 2 ? odd : even).push(Math.imul(folded.readInt32LE(at), GRAM_MIXER) >>> (32 - GRAM_BITS));
  const hasAll = (grams: Uint8Array, slots: number[]): boolean =>
    slots.every((slot) => grams[(slot >> 3) & (grams.length - 1)]! & (1 << (slot & 7)));
  return (grams) => hasAll(grams, even) || hasAll(grams, odd);
}

/** Goes through a block's lines. While it is at a line that starts a record, it is that line's stamp. */
export class StampCursor {
  time = 0;
  hasYear = false;
  hasZone = false;
  resolution = 1;
  /** Of a line that was not read: it may go on in a later line, which then starts no record though it seems to. */
  mayBePiece = false;
  isIndented = false;
  readonly #codes: Uint8Array;
  #at = 0;

  constructor(codes: Uint8Array) {
    this.#codes = codes;
  }

  /** Moves to the first line, and then to each next one. False if the general reader must read it. */
  next(): boolean {
    const codes = this.#codes;
    let byte = codes[this.#at++]!;
    if (byte < NEW_FORM) {
      this.mayBePiece = byte === MAY_BE_PIECE;
      this.isIndented = byte === INDENTED;
      return false;
    }
    if (byte === NEW_FORM) {
      const form = codes[this.#at++]!;
      [this.hasYear, this.hasZone, this.resolution] = [form >= 4, form >= 8, RESOLUTIONS[form & 3]!];
      byte = codes[this.#at++]!;
    }
    const isBack = (byte & 1) === 1;
    let value = byte & 0x7f;
    for (let scale = 0x80; byte >= 0x80; scale *= 0x80) value += ((byte = codes[this.#at++]!) & 0x7f) * scale;
    this.time += isBack ? (FIRST_STEP - 1 - value) / 2 : (value - FIRST_STEP) / 2;
    return true;
  }
}
