// zlib and zip.js drop the text just before a fault, and cannot start at a bit within a stream. This is far slower, so
// it is used only for that, and for deflate64.

export const WINDOW_BYTES = 2 ** 16;
/** One step, be it a stored block or a copy, reads and writes less than this. */
export const STEP_BYTES = 2 ** 16 + 16;
const CHUNK_BYTES = 2 ** 20;
const END_OF_BLOCK = 256;
const LONGEST_LENGTH = 285;
const CODE_LENGTH_ORDER = [16, 17, 18, 0, 8, 7, 9, 6, 10, 5, 11, 4, 12, 3, 13, 2, 14, 1, 15];

/** Made once, since a search for a block throws it very often. */
const STOP = new RangeError('Not deflate data');

/** A canonical Huffman code: how many codes each length has, and the symbols in the order of their codes. */
interface Code {
  counts: number[];
  symbols: number[];
}

function codeOf(lengths: number[]): Code {
  const filled = lengths.reduce((sum, length) => (length > 0 ? sum + 2 ** -length : sum), 0);
  // Only a code of one symbol, or of none, may leave room.
  if (filled !== 1 && lengths.reduce((sum, length) => sum + length, 0) > 1) throw STOP;
  const byLength = Array.from({ length: 16 }, (): number[] => []);
  lengths.forEach((length, symbol) => length > 0 && byLength[length]?.push(symbol));
  return { counts: byLength.map((symbols) => symbols.length), symbols: byLength.flat() };
}

const repeat = (value: number, times: number): number[] => Array<number>(times).fill(value);
const FIXED_CODES: [Code, Code] = [
  codeOf([...repeat(8, 144), ...repeat(9, 112), ...repeat(7, 24), ...repeat(8, 8)]),
  codeOf(repeat(5, 32)),
];

export class DeflateDecoder {
  input: Buffer = Buffer.alloc(0);
  bitOffset = 0;
  /** How many bytes it has decoded. */
  position = 0;
  fault: 'cut' | 'invalid' | undefined;
  private readonly is64: boolean;
  private readonly output = Buffer.alloc(CHUNK_BYTES + STEP_BYTES);
  private size = 0;
  private isLastBlock = false;
  private codes: [literals: Code, distances: Code] | null = null;

  constructor(variant: 'deflate' | 'deflate64') {
    this.is64 = variant === 'deflate64';
  }

  get isDone(): boolean {
    return this.fault !== undefined || (this.isLastBlock && !this.codes);
  }

  /** Begins again at the start of a block, after `unknownBytes` of output that hold whatever it last decoded. */
  startAt(bitOffset: number, unknownBytes: number): void {
    [this.bitOffset, this.position, this.size] = [bitOffset, 0, unknownBytes];
    [this.fault, this.isLastBlock, this.codes] = [undefined, false, null];
  }

  /** Whether the header of a block can be read there. */
  startsBlock(input: Buffer, bitOffset: number): boolean {
    this.input = input;
    this.startAt(bitOffset, 0);
    this.skipWhile(() => this.bitOffset === bitOffset);
    return this.fault === undefined;
  }

  /** Tells what the latest output really was. */
  correct(latest: Buffer): void {
    this.size = latest.subarray(-WINDOW_BYTES).copy(this.output);
  }

  /** The next chunk, which ends early at a fault. */
  decodeWhile(goesOn: () => boolean = () => true): Buffer {
    const start = this.advance(goesOn);
    return Buffer.from(this.output.subarray(start, this.size));
  }

  skipWhile(goesOn: () => boolean = () => true): void {
    while (!this.isDone && goesOn()) this.advance(goesOn);
  }

  /** Gives where the new output starts. */
  private advance(goesOn: () => boolean): number {
    if (this.size >= CHUNK_BYTES) this.correct(this.output.subarray(0, this.size));
    const start = this.size;
    try {
      while (!this.isDone && this.size < CHUNK_BYTES && goesOn()) this.step();
    } catch {
      this.fault ??= 'invalid';
    }
    return start;
  }

  private put(byte: number): void {
    this.output[this.size++] = byte;
    this.position++;
  }

  private step(): void {
    if (!this.codes) return this.startBlock();
    const symbol = this.symbol(this.codes[0]);
    if (symbol < END_OF_BLOCK) this.put(symbol);
    else if (symbol === END_OF_BLOCK) this.codes = null;
    else if (symbol > LONGEST_LENGTH) throw STOP;
    else {
      const length = 3 + (symbol < LONGEST_LENGTH ? this.ranged(symbol - 257, 2) : this.is64 ? this.bits(16) : 255);
      const distance = 1 + this.ranged(this.symbol(this.codes[1]), 1);
      if (distance > Math.min(this.size, this.is64 ? WINDOW_BYTES : WINDOW_BYTES / 2)) throw STOP;
      for (let left = length; left > 0; left--) this.put(this.output[this.size - distance] ?? 0);
    }
  }

  private startBlock(): void {
    this.isLastBlock = this.bits(1) === 1;
    const type = this.bits(2);
    if (type === 3) throw STOP;
    if (type > 0) {
      this.codes = type === 1 ? FIXED_CODES : this.readCodes();
      return;
    }
    this.bits(-this.bitOffset & 7);
    const length = this.bits(16);
    if ((length ^ this.bits(16)) !== 0xffff) throw STOP;
    for (let left = length; left > 0; left--) this.put(this.bits(8));
  }

  private readCodes(): [Code, Code] {
    const literals = 257 + this.bits(5);
    const total = literals + 1 + this.bits(5);
    const codeLengths = repeat(0, CODE_LENGTH_ORDER.length);
    for (const symbol of CODE_LENGTH_ORDER.slice(0, 4 + this.bits(4))) codeLengths[symbol] = this.bits(3);
    const code = codeOf(codeLengths);
    const lengths: number[] = [];
    while (lengths.length < total) {
      const symbol = this.symbol(code);
      if (symbol < 16) lengths.push(symbol);
      else if (symbol === 16) lengths.push(...repeat(lengths.at(-1) ?? 0, 3 + this.bits(2)));
      else lengths.push(...repeat(0, symbol === 17 ? 3 + this.bits(3) : 11 + this.bits(7)));
    }
    if (lengths.length > total) throw STOP;
    return [codeOf(lengths.slice(0, literals)), codeOf(lengths.slice(literals))];
  }

  /** Lengths and distances come in groups of `2 ** groupBits` codes, each group with one more extra bit. */
  private ranged(code: number, groupBits: number): number {
    const extraBits = (code >> groupBits) - 1;
    if (extraBits <= 0) return code;
    const group = 1 << groupBits;
    return ((group + (code % group)) << extraBits) + this.bits(extraBits);
  }

  private symbol({ counts, symbols }: Code): number {
    for (let length = 1, rank = 0, passed = 0; length < counts.length; length++) {
      const count = counts[length] ?? 0;
      rank = 2 * rank + this.bits(1);
      if (rank < count) return symbols[passed + rank] ?? 0;
      rank -= count;
      passed += count;
    }
    throw STOP;
  }

  private bits(count: number): number {
    let value = 0;
    for (let bit = 0; bit < count; bit++, this.bitOffset++) {
      const byte = this.input[this.bitOffset >> 3];
      if (byte === undefined) {
        this.fault = 'cut';
        throw STOP;
      }
      value |= ((byte >> (this.bitOffset & 7)) & 1) << bit;
    }
    return value;
  }
}
