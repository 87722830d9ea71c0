import code from './assembly/filter.ts?wasm';
import { Kernel, lazyModule, SLACK } from './kernel.ts';

// These figures mirror kernels/assembly/filter.ts.
const FIRST_CLASS = 128;
/** A literal this long is found by a gram of 8 bytes, which is the cheaper way. */
const LONG = 11;
const FIELDS = 4;
const [SYMBOLS, LENGTH, KEY_END, FALSE_ALARMS] = [0, 1, 2, 3];
const CANDIDATE_BYTES = 12;
const CODES = 64;

/** Only this much of a literal is looked for. Windows overlap by as much. */
const MAX_LENGTH = 256;
const WINDOW = 512 * 1024;
/** After so many false alarms a literal is looked for by another part of it. Each move doubles this. */
const PATIENCE = 256;
/** Setting the sieves anew costs about a fifth of scanning this much. */
const BYTES_BETWEEN_MOVES = 4 * 2 ** 20;
const SHAPE_TOKEN = /\[[^\]]+\]|\\.|./gs;
const ANY_BYTE = '[^]';

type Found = (pattern: number, offset: number) => void;

interface Routines {
  classStart(): number;
  prepare(table: number, count: number, spare: number): void;
  scan(start: number, end: number): void;
}

const filterModule = lazyModule(code);

/**
 * Finds many ASCII literals in bytes, in any case, in a time that barely grows with their number. It also finds a few
 * shapes: regular expressions of single characters, in any case, and of classes. They are numbered from `capacity` on.
 */
export class LiteralFilter {
  readonly #kernel: Kernel<Routines>;
  readonly #count: number;
  readonly #fields: Uint32Array;
  readonly #patience: Float64Array;
  readonly #spare: number;
  readonly #text: number;
  readonly #classes = new Map<string, number>();
  #literalCount = 0;
  #freeSymbols: number;
  #isPrepared = false;
  #bytesUnmoved = 0;
  #found: Found = () => {};
  /** What turns an address into an offset of the bytes being scanned. */
  #shift = 0;

  /** Room is reserved for the worst case, and costs nothing until it is used. */
  constructor(capacity: number, shapes: readonly string[] = []) {
    const found = (pattern: number, at: number): void => this.#found(pattern, at + this.#shift);
    const kernel = (this.#kernel = new Kernel(filterModule(), { filter: { found } }));
    this.#count = capacity + shapes.length;
    this.#freeSymbols = kernel.start + 4 * FIELDS * this.#count;
    this.#spare = (this.#freeSymbols + MAX_LENGTH * this.#count + SLACK) & -64;
    const candidates = capacity * CODES + shapes.length * CODES * CODES;
    this.#text = (this.#spare + CANDIDATE_BYTES * candidates + MAX_LENGTH + SLACK) & -64;
    kernel.reserve(this.#text + WINDOW + MAX_LENGTH);
    this.#fields = new Uint32Array(kernel.bytes.buffer, kernel.start, FIELDS * this.#count);
    this.#patience = new Float64Array(capacity).fill(PATIENCE);
    shapes.forEach((shape, index) => this.#addShape(capacity + index, shape));
  }

  /** Gives its number. It is wanted at once, unless it is empty. */
  add(literal: string): number {
    const { bytes } = this.#kernel;
    let length = bytes.write(literal, this.#freeSymbols, MAX_LENGTH, 'latin1');
    if (length === 1) bytes[this.#freeSymbols + length++] = this.#symbolOf(ANY_BYTE);
    // Messages start alike and end apart, so a literal is first looked for by its end.
    this.#define(this.#literalCount, length, length);
    return this.#literalCount++;
  }

  want(literal: number, isWanted: boolean): void {
    const at = FIELDS * literal;
    if (isWanted === (this.#fields[at + KEY_END] !== 0)) return;
    this.#fields[at + KEY_END] = isWanted ? (this.#fields[at + LENGTH] ?? 0) : 0;
    this.#isPrepared = false;
  }

  /** Reports where each starts, in no set order and perhaps twice. It may report a little that is not there. */
  scan(bytes: Buffer, found: Found): void {
    const { bytes: memory, routines } = this.#start(found, bytes.length);
    for (let start = 0; start === 0 || start + MAX_LENGTH < bytes.length; start += WINDOW - MAX_LENGTH) {
      const end = this.#text + bytes.copy(memory, this.#text, start, start + WINDOW);
      memory.writeDoubleLE(0, end);
      this.#shift = start - this.#text;
      routines.scan(this.#text, end);
    }
  }

  /** Tells only which it finds. */
  scanText(text: string, found: (pattern: number) => void): void {
    if (3 * text.length > WINDOW) {
      for (let start = 0; start < text.length; start += WINDOW - MAX_LENGTH)
        this.scan(Buffer.from(text.slice(start, start + WINDOW)), found);
      return;
    }
    const { bytes: memory, routines } = this.#start(found, text.length);
    const end = this.#text + memory.write(text, this.#text, WINDOW);
    memory.writeDoubleLE(0, end);
    routines.scan(this.#text, end);
  }

  #start(found: Found, size: number): Kernel<Routines> {
    this.#found = found;
    if (this.#bytesUnmoved > BYTES_BETWEEN_MOVES) this.#moveKeys();
    this.#bytesUnmoved += size;
    if (!this.#isPrepared) this.#kernel.routines.prepare(this.#kernel.start, this.#count, this.#spare);
    this.#isPrepared = true;
    return this.#kernel;
  }

  /** Which part of a literal is rare depends on the logs, so it is learnt from them. What is found never changes. */
  #moveKeys(): void {
    const fields = this.#fields;
    this.#bytesUnmoved = 0;
    for (let index = 0, at = 0; index < this.#literalCount; index++, at += FIELDS) {
      const [length = 0, keyEnd = 0] = [fields[at + LENGTH], fields[at + KEY_END]];
      if (length <= LONG || keyEnd === 0 || fields[at + FALSE_ALARMS]! < this.#patience[index]!) continue;
      fields[at + KEY_END] = keyEnd === LONG ? length : Math.max(LONG, keyEnd - 5);
      fields[at + FALSE_ALARMS] = 0;
      this.#patience[index]! *= 2;
      this.#isPrepared = false;
    }
  }

  #addShape(index: number, shape: string): void {
    const symbols = (shape.match(SHAPE_TOKEN) ?? []).map((token) => this.#symbolOf(token));
    this.#kernel.bytes.set(symbols, this.#freeSymbols);
    const isPlain = symbols.every((symbol) => symbol < FIRST_CLASS);
    // A class lets much through, so a shape that has enough plain characters is looked for by those.
    const plainEnd = symbols.findLastIndex((symbol) => symbol < FIRST_CLASS) + 1;
    const keyEnd = Math.min(LONG - 1, plainEnd > LONG / 2 ? plainEnd : symbols.length);
    this.#define(index, symbols.length, isPlain ? symbols.length : keyEnd);
  }

  /** Its symbols have just been written. */
  #define(index: number, length: number, keyEnd: number): void {
    this.#fields[FIELDS * index + SYMBOLS] = this.#freeSymbols;
    this.#fields[FIELDS * index + LENGTH] = length;
    this.#fields[FIELDS * index + KEY_END] = keyEnd;
    this.#freeSymbols += length;
    this.#isPrepared = false;
  }

  #symbolOf(token: string): number {
    if (/^(?:.|\\\W)$/s.test(token)) return token.charCodeAt(token.length - 1);
    let symbol = this.#classes.get(token);
    if (symbol === undefined) {
      const members = new RegExp(token);
      const table = this.#kernel.routines.classStart() + 256 * this.#classes.size;
      for (let byte = 0; byte < 256; byte++)
        this.#kernel.bytes[table + byte] = Number(members.test(String.fromCharCode(byte)));
      this.#classes.set(token, (symbol = FIRST_CLASS + this.#classes.size));
    }
    return symbol;
  }
}
