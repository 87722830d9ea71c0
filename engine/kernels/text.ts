import code from './assembly/text.ts?wasm';
import { Kernel, lazyModule } from './kernel.ts';

interface Routines {
  textStart(): number;
  take(length: number): number;
  firstWhere(isHeld: boolean, list: number, count: number): number;
  writeRaw(length: number): number;
  rawStart(): number;
  rawLength(): number;
  linesStart(): number;
  headerStart(): number;
  readQuickly(next: number, nextEnd: number): number;
}

/** As in assembly/message.ts. */
const MAX_BYTES = 8192;
/** As in assembly/quick-record.ts. */
const MAX_LINES_BYTES = 16 * 1024;
const HEADER_FIELDS = 6;

/** Words with digits that are not variable, such as the Go type `v1.Pod`. */
const TERMS =
  /^(?:x509|k8s|k3s|[Ii][Pp]v[46]|http2|utf-?8|sha256|base64|ext4|oauth2|v\d[a-z\d]{0,8}\.[A-Z][A-Za-z]+|[a-z.]+\.(?:x-)?k8s\.io)$/;

/** Literals in the kernel's memory. */
export interface LiteralList {
  address: number;
  count: number;
}

/** Stands for the text that `readQuickly` has just read. */
export const LAST_READ = null;
export type Text = string | typeof LAST_READ;

/** Answers questions about one message after another. It sees only the first 8 KiB of each. */
class TextKernel {
  readonly #kernel: Kernel<Routines>;
  readonly #routines: Routines;
  readonly #textStart: number;
  readonly #linesStart: number;
  readonly #lists = new Map<string, LiteralList>();
  #free: number;
  #header: Float64Array | undefined;
  /** Null for one that was read from a block, and of which no string is made yet. */
  #text: string | null = '';
  #length = 0;
  #isPlain = true;

  constructor() {
    const isTerm = (start: number, end: number): boolean => TERMS.test(this.textAt(start, end));
    this.#kernel = new Kernel(lazyModule(code)(), { pattern: { isTerm } });
    this.#routines = this.#kernel.routines;
    this.#textStart = this.#routines.textStart();
    this.#linesStart = this.#routines.linesStart();
    this.#free = this.#kernel.start;
  }

  /** Whether it is all seen, and has only printable ASCII, tabs and line feeds. */
  isPlain(text: Text): boolean {
    if (text !== LAST_READ && text !== this.#text) {
      this.#text = text;
      this.#length = this.#kernel.bytes.write(text, this.#textStart, MAX_BYTES);
      this.#isPlain = this.#routines.take(this.#length) === 1 && this.#length === text.length;
    }
    return this.#isPlain;
  }

  /** Reads one line of a block as assembly/quick-record.ts tells, and gives the fields of its header. */
  readQuickly(block: Buffer, start: number, next: number, nextEnd: number): Float64Array | null {
    if (nextEnd - start > MAX_LINES_BYTES) return null;
    const { bytes } = this.#kernel;
    block.copy(bytes, this.#linesStart, start, nextEnd);
    this.#text = null;
    this.#length = this.#routines.readQuickly(next - start, nextEnd - start);
    if (this.#length === 0) return null;
    this.#isPlain = this.#routines.take(this.#length) === 1;
    // A view is emptied when the memory grows.
    if (!this.#header?.length)
      this.#header = new Float64Array(bytes.buffer, this.#routines.headerStart(), HEADER_FIELDS);
    return this.#header;
  }

  lastRead(): string {
    return (this.#text ??= this.textAt(this.#textStart, this.#textStart + this.#length));
  }

  textAt(start: number, end: number): string {
    return this.#kernel.bytes.toString('latin1', start, end);
  }

  startsWithSpace(): boolean {
    return (this.#kernel.bytes[this.#textStart] ?? 0) <= 0x20;
  }

  listOf(lowerCases: readonly string[]): LiteralList {
    const key = JSON.stringify(lowerCases);
    let list = this.#lists.get(key);
    if (list) return list;
    this.#lists.set(key, (list = { address: this.#free, count: lowerCases.length }));
    for (const literal of lowerCases) {
      this.#kernel.reserve(this.#free + 4 + 3 * literal.length);
      const { bytes } = this.#kernel;
      const length = bytes.write(literal, this.#free + 4);
      this.#free = bytes.writeUInt32LE(length, this.#free) + length;
    }
    return list;
  }

  /** The index of the first literal that a text holds in any case of ASCII, or that it lacks; -1 if there is none. */
  firstWhere(isHeld: boolean, list: LiteralList, text: Text): number {
    this.isPlain(text);
    return this.#routines.firstWhere(isHeld, list.address, list.count);
  }

  /** Writes a text's raw pattern, and gives a 52-bit hash of it. */
  writeRaw(text: Text): number {
    this.isPlain(text);
    return this.#routines.writeRaw(this.#length);
  }

  rawText(): string {
    const start = this.#routines.rawStart();
    return this.#kernel.bytes.toString('utf8', start, start + this.#routines.rawLength());
  }
}

let kernel: TextKernel | undefined;

export function textKernel(): TextKernel {
  return (kernel ??= new TextKernel());
}
