// `unpack/codecs/xz.ts` tells why this is no library.
import code from './assembly/lzma.ts?wasm';
import { Kernel, lazyModule, SLACK } from './kernel.ts';

interface Routines {
  setProperties(literalContext: number, literalPosition: number, positionBits: number): void;
  resetState(): void;
  decode(from: number, end: number, start: number, to: number, full: number): number;
  wasValid(): number;
  crc64(start: number, end: number, before: bigint): bigint;
}

const module = lazyModule(code);

const LARGEST_INPUT = 2 ** 16;
/** Output gathers for at least this long before the dictionary is moved back over it. */
const LEAST_ROOM = 4 * 2 ** 20;
/** The lowest bits of an address tell the kernel where in the text it is. */
const ALIGNMENT = 16;

/** The dictionary and the state of LZMA2. After `open`, the first chunk must reset both. */
export class LzmaDecoder {
  static #spare: LzmaDecoder | undefined;

  /** Of all output since `open`. */
  crc64 = 0n;
  readonly #kernel = new Kernel<Routines>(module());
  readonly #start = this.#kernel.start + LARGEST_INPUT + SLACK;
  #end = this.#start;
  #dictionaryBytes = 0;

  static open(dictionaryBytes: number): LzmaDecoder {
    const decoder = LzmaDecoder.#spare ?? new LzmaDecoder();
    LzmaDecoder.#spare = undefined;
    decoder.#dictionaryBytes = dictionaryBytes;
    decoder.crc64 = 0n;
    return decoder;
  }

  /** Its memory cannot shrink, so only a small one is used again. */
  close(): void {
    if (this.#kernel.bytes.length <= 4 * LEAST_ROOM) LzmaDecoder.#spare = this;
  }

  resetDictionary(): void {
    this.#end = this.#start;
  }

  /** Returns whether they are valid. */
  setProperties(byte: number): boolean {
    const [lc, lp, pb] = [byte % 9, Math.floor(byte / 9) % 5, Math.floor(byte / 45)];
    this.#kernel.routines.setProperties(lc, lp, pb);
    return lc + lp <= 4 && pb <= 4;
  }

  resetState(): void {
    this.#kernel.routines.resetState();
  }

  /** Takes a chunk that is not compressed. */
  store(chunk: Buffer): Buffer {
    this.#makeRoom(chunk.length);
    return this.#outputUpTo(this.#end + chunk.copy(this.#kernel.bytes, this.#end));
  }

  /** A chunk that is cut or not valid gives all that comes before the fault. */
  decode(chunk: Buffer, size: number): { output: Buffer; isValid: boolean } {
    this.#makeRoom(size);
    const { routines, start, bytes } = this.#kernel;
    const end = routines.decode(start, start + chunk.copy(bytes, start), this.#start, this.#end, this.#end + size);
    return { output: this.#outputUpTo(end), isValid: routines.wasValid() === 1 };
  }

  #makeRoom(size: number): void {
    const unused = this.#end - this.#start - this.#dictionaryBytes;
    if (unused > Math.max(LEAST_ROOM, this.#dictionaryBytes / 4)) {
      const shift = unused - (unused % ALIGNMENT);
      this.#kernel.bytes.copyWithin(this.#start, this.#start + shift, this.#end);
      this.#end -= shift;
    }
    this.#kernel.reserve(this.#end + size);
  }

  #outputUpTo(end: number): Buffer {
    const output = Buffer.from(this.#kernel.bytes.subarray(this.#end, end));
    this.crc64 = BigInt.asUintN(64, this.#kernel.routines.crc64(this.#end, end, this.crc64));
    this.#end = end;
    return output;
  }
}
