// 7-Zip's command line, as WebAssembly. It has a file system of its own in memory, so no name in an archive reaches a disk.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { fileURLToPath } from 'node:url';

/** Enough for the 256 MiB dictionary of 7-Zip's highest level, twice over. */
const MOST_MEMORY = 600 * 2 ** 20;

/** The parts of Emscripten's file system that are used here, which its own types lack. */
interface Stream {
  stream_ops: {
    read?: (stream: unknown, heap: Int8Array, at: number, length: number, position: number) => number;
    write?: (stream: unknown, heap: Int8Array, at: number, length: number) => number;
  };
}
interface Instance {
  FS: { streams: Stream[]; create(path: string): Stream & { usedBytes: number } };
  callMain(args: string[]): number;
}
type Imports = { env: { emscripten_resize_heap: (size: number) => boolean } };
type Factory = (options: {
  instantiateWasm(imports: Imports, done: (instance: WebAssembly.Instance) => void): void;
  printErr(): void;
}) => Promise<Instance>;

// Both files are shipped as they came, so that whoever wishes can replace them, as their licence asks.
const shipped = (name: string): string => fileURLToPath(new URL(`7-zip/${name}`, import.meta.url));
const create = createRequire(import.meta.url)(shipped('7zz.umd.js')) as Factory;
const code = new WebAssembly.Module(readFileSync(shipped('7zz.wasm')));

export interface Invocation {
  args: string[];
  files: { name: string; size: number; read(position: number, length: number): Buffer }[];
  /** Each gets a view of memory that is about to be used again. */
  stdout(bytes: Uint8Array): void;
  stderr(bytes: Uint8Array): void;
}

/** This build catches no exception, so some kinds of damage end it on the spot. */
export async function runSevenZip(invocation: Invocation): Promise<'done' | 'failed' | 'memory'> {
  let lacksMemory = false;
  const instance = await create({
    instantiateWasm(imports, done) {
      const grow = imports.env.emscripten_resize_heap;
      imports.env.emscripten_resize_heap = (size) => {
        const hasGrown = size >>> 0 <= MOST_MEMORY && grow(size);
        lacksMemory ||= !hasGrown;
        return hasGrown;
      };
      done(new WebAssembly.Instance(code, imports));
    },
    printErr() {},
  });
  for (const file of invocation.files) {
    const node = instance.FS.create(file.name);
    node.usedBytes = file.size;
    node.stream_ops = {
      ...node.stream_ops,
      read(_, heap, at, length, position) {
        const bytes = file.read(position, length);
        heap.set(bytes, at);
        return bytes.length;
      },
    };
  }
  for (const [index, stream] of instance.FS.streams.slice(1, 3).entries()) {
    stream.stream_ops = {
      write(_, heap, at, length) {
        if (length > 0) invocation[index === 0 ? 'stdout' : 'stderr'](new Uint8Array(heap.buffer, at, length));
        return length;
      },
    };
  }
  try {
    if (instance.callMain(invocation.args) === 0) return 'done';
  } catch {
    // What it printed until then says how far it came.
  }
  return lacksMemory ? 'memory' : 'failed';
}
