import code from '../kernels/assembly/filter.ts?wasm';
import { Kernel, lazyModule, SLACK } from '../kernels/kernel.ts';

// These figures mirror kernels/assembly/filter.ts.
const FIRST_CLASS = 128;
/** A literal this long is found by a gram of 8 bytes, which is the cheaper way. */
const LONG = 11;
const FIELDS = 4;
const [SYMBOLS, LENGTH, SEAT, FALSE_ALARMS] = [0, 1, 2, 3];
const CANDIDATE_BYTES = 12;
const CODE_PAIRS = 64 * 64;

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
 * shapes: regular expressions of single characters, in any case, and of classes. They are numbered after the literals.
 */
export class LiteralFilter {
  readonly #kernel: Kernel<Routines>;
  readonly #count: number;
  readonly #literalCount: number;
  readonly #fields: Uint32Array;
  readonly #firstSeats: Uint16Array;
  readonly #patience: Float64Array;
  readonly #spare: number;
  readonly #text: number;
  readonly #classes = new Map<string, number>();
  #isPrepared = false;
  #bytesUnmoved = 0;
  #found: Found = () => {};
  /** What turns an address into an offset of the bytes being scanned. */
  #shift = 0;

  /** An empty literal is never found. */
  constructor(literals: readonly string[], shapes: readonly string[] = []) {
    const found = (pattern: number, at: number): void => this.#found(pattern, at + this.#shift);
    const kernel = (this.#kernel = new Kernel(filterModule(), { filter: { found } }));
    const count = (this.#count = literals.length + shapes.length);
    this.#literalCount = literals.length;
    let symbols = kernel.start + 4 * FIELDS * count;
    const symbolBytes = [...literals, ...shapes].reduce((sum, { length }) => sum + Math.min(length, MAX_LENGTH) + 1, 0);
    this.#spare = (symbols + symbolBytes + SLACK) & -64;
    const candidates = literals.reduce((sum, { length }) => sum + (length === 1 ? 64 : 4), shapes.length * CODE_PAIRS);
    this.#text = (this.#spare + CANDIDATE_BYTES * candidates + MAX_LENGTH + SLACK) & -64;
    kernel.reserve(this.#text + WINDOW + MAX_LENGTH);
    this.#fields = new Uint32Array(kernel.bytes.buffer, kernel.start, FIELDS * count);
    this.#firstSeats = new Uint16Array(count);
    this.#patience = new Float64Array(count).fill(PATIENCE);

    const add = (index: number, length: number, seat: number): void => {
      this.#fields[FIELDS * index + SYMBOLS] = symbols;
      this.#fields[FIELDS * index + LENGTH] = length;
      this.#fields[FIELDS * index + SEAT] = this.#firstSeats[index] = seat;
      symbols += length;
    };
    literals.forEach((literal, index) => {
      let length = kernel.bytes.write(literal, symbols, MAX_LENGTH, 'latin1');
      if (length === 1) kernel.bytes[symbols + length++] = this.#symbolOf(ANY_BYTE);
      // Messages start alike and end apart, so a literal is first looked for by its end.
      add(index, length, length);
    });
    shapes.forEach((shape, index) => {
      const tokens = (shape.match(SHAPE_TOKEN) ?? []).map((token) => this.#symbolOf(token));
      kernel.bytes.set(tokens, symbols);
      const plainEnd = tokens.findLastIndex((symbol) => symbol < FIRST_CLASS) + 1;
      const isPlain = tokens.every((symbol) => symbol < FIRST_CLASS);
      add(literals.length + index, tokens.length, isPlain ? plainEnd : Math.min(LONG - 1, plainEnd > 5 ? plainEnd : tokens.length));
    });
  }

  /** At first every literal is wanted. */
  want(literal: number, isWanted: boolean): void {
    if (isWanted === this.#fields[FIELDS * literal + SEAT]! > 0) return;
    this.#fields[FIELDS * literal + SEAT] = isWanted ? (this.#firstSeats[literal] ?? 0) : 0;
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
    if (3 * text.length > WINDOW) return this.scan(Buffer.from(text), found);
    const { bytes: memory, routines } = this.#start(found, text.length);
    const end = this.#text + memory.write(text, this.#text, WINDOW);
    memory.writeDoubleLE(0, end);
    routines.scan(this.#text, end);
  }

  #start(found: Found, size: number): Kernel<Routines> {
    this.#found = found;
    if (this.#bytesUnmoved > BYTES_BETWEEN_MOVES) this.#moveSeats();
    this.#bytesUnmoved += size;
    if (!this.#isPrepared) this.#kernel.routines.prepare(this.#kernel.start, this.#count, this.#spare);
    this.#isPrepared = true;
    return this.#kernel;
  }

  /** Which part of a literal is rare depends on the logs, so it is learnt from them. What is found never changes. */
  #moveSeats(): void {
    const fields = this.#fields;
    this.#bytesUnmoved = 0;
    for (let index = 0, at = 0; index < this.#literalCount; index++, at += FIELDS) {
      const [length = 0, seat = 0] = [fields[at + LENGTH], fields[at + SEAT]];
      if (length <= LONG || seat === 0 || fields[at + FALSE_ALARMS]! < this.#patience[index]!) continue;
      fields[at + SEAT] = seat === LONG ? length : Math.max(LONG, seat - 5);
      fields[at + FALSE_ALARMS] = 0;
      this.#patience[index]! *= 2;
      this.#isPrepared = false;
    }
  }

  #symbolOf(token: string): number {
    if (/^(?:.|\\\W)$/s.test(token)) return token.charCodeAt(token.length - 1);
    let symbol = this.#classes.get(token);
    if (symbol === undefined) {
      const members = new RegExp(token);
      const table = this.#kernel.routines.classStart() + 256 * this.#classes.size;
      for (let byte = 0; byte < 256; byte++) this.#kernel.bytes[table + byte] = Number(members.test(String.fromCharCode(byte)));
      this.#classes.set(token, (symbol = FIRST_CLASS + this.#classes.size));
    }
    return symbol;
  }
}
