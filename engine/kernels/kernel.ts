const PAGE_BYTES = 65_536;
/** How far past its end a routine may read or write. */
export const SLACK = 256;
/** WebAssembly memory cannot shrink, so an instance that has grown beyond this is replaced. */
const KEPT_BYTES = 8 * 2 ** 20;

interface BaseExports {
  memory: WebAssembly.Memory;
  freeStart(): number;
}

/** An instance of one module of assembly/, with its memory. Its routines take addresses from `start` on. */
export class Kernel<Routines> {
  readonly routines: Routines;
  readonly start: number;
  bytes: Buffer;
  readonly #memory: WebAssembly.Memory;

  constructor(module: WebAssembly.Module, imports: WebAssembly.Imports = {}) {
    const exports = new WebAssembly.Instance(module, imports).exports as unknown as BaseExports & Routines;
    this.routines = exports;
    this.start = exports.freeStart();
    this.#memory = exports.memory;
    this.bytes = Buffer.from(exports.memory.buffer);
  }

  /** Makes room up to an address. Views of the memory that were taken before may be void afterwards. */
  reserve(end: number): void {
    if (end + SLACK <= this.bytes.length) return;
    this.#memory.grow(Math.ceil((end + SLACK - this.bytes.length) / PAGE_BYTES));
    this.bytes = Buffer.from(this.#memory.buffer);
  }
}

/** Compiles on first use. */
export function lazyModule(base64: string): () => WebAssembly.Module {
  let module: WebAssembly.Module | undefined;
  return () => (module ??= new WebAssembly.Module(Buffer.from(base64, 'base64')));
}

/** This thread's instance of a module that keeps nothing between calls, with `room` bytes free from its start. */
export function sharedKernel<Routines>(
  base64: string,
  imports?: WebAssembly.Imports,
): (room: number) => Kernel<Routines> {
  const module = lazyModule(base64);
  let kernel: Kernel<Routines> | undefined;
  return (room) => {
    if (!kernel || (kernel.bytes.length > KEPT_BYTES && room < KEPT_BYTES / 2)) kernel = new Kernel(module(), imports);
    kernel.reserve(kernel.start + room);
    return kernel;
  };
}
