import { hash } from 'node:crypto';
import { mostCompressedBytes } from '../kernels/lz4.ts';
import type { BlockCutter, RawBlock } from '../read/text/block-cutter.ts';
import type { Packed } from '../store/codec.ts';
import type { StoredFile } from '../store/file-table.ts';
import type { BundleStore } from '../store/store.ts';
import { BYTES_PER_WORKER, CORES } from '../workers/pool.ts';
import type { PipelineOptions } from './options.ts';
import packBlocks, { type PackedSlab, type Slab } from './pack-blocks.task.ts';
import { createTaskPool, type TaskPool } from './task-pool.ts';

const SLAB_BYTES = 4 * 2 ** 20;
const WRITES_PER_BATCH = 1024;
const BATCHES_UNDER_WAY = 3;
/** These keep up with the one thread that inflates. */
const MAX_WORKERS = 2;

interface OpenFile {
  id: number;
  path: string;
  nextLine: number;
  checksums: string;
}

/** Blocks that are compressed together, and the writes that wait for them. */
interface Batch extends Slab {
  used: number;
  writes: ((packed: readonly Packed[]) => void)[];
}

/** Compresses blocks on other threads and writes them in order, in batches, with a bounded queue. */
export class BlockWriter {
  readonly #store: BundleStore;
  readonly #options: PipelineOptions;
  readonly #underWay: { batch: Batch; packed: Promise<PackedSlab | undefined> }[] = [];
  readonly #spareMemory: ArrayBuffer[] = [];
  readonly #pool: TaskPool;
  readonly #closedFiles: StoredFile[] = [];
  #sentBytes = 0;
  #batch: Batch | undefined;
  #lastId: number;

  constructor(store: BundleStore, options: PipelineOptions) {
    this.#store = store;
    this.#options = options;
    this.#lastId = store.files().at(-1)?.id ?? 0;
    const { limits, workerFile, workers = 0 } = options;
    this.#pool = createTaskPool(
      store,
      { limits, signals: [] },
      { workerFile, workers: Math.min(workers, MAX_WORKERS) },
    );
  }

  /** Starts its workers, if so many bytes repay that. */
  expect(bytes: number): void {
    if (this.#options.workers === undefined && bytes > BYTES_PER_WORKER)
      this.#pool.growTo(Math.min(CORES - 1, MAX_WORKERS));
  }

  open(path: string): OpenFile {
    return { id: ++this.#lastId, path, nextLine: 1, checksums: '' };
  }

  async add(file: OpenFile, blocks: RawBlock[]): Promise<void> {
    for (const { bytes, lineCount } of blocks) {
      const size = bytes.length;
      const room = mostCompressedBytes(size);
      if (this.#isFull(room)) await this.#send();
      const batch = (this.#batch ??= this.#newBatch(room));
      const index = batch.blocks.push({ start: batch.used, size }) - 1;
      bytes.copy(Buffer.from(batch.movedMemory), batch.used);
      batch.used += room;
      const place = { file: file.id, firstLine: file.nextLine, lineCount, size };
      file.nextLine += lineCount;
      batch.writes.push((packed) => {
        const block = packed[index] as Packed;
        file.checksums += `${block.checksum} `;
        this.#store.fileTable.addBlock(place, block);
      });
    }
  }

  async close(file: OpenFile, { size, lines, encoding = 'bytes' }: BlockCutter): Promise<void> {
    if (this.#isFull(0)) await this.#send();
    (this.#batch ??= this.#newBatch(0)).writes.push(() => {
      const { id, path, checksums } = file;
      const fingerprint = `${size}:${hash('sha256', checksums).slice(0, 16)}`;
      this.#closedFiles.push(this.#store.fileTable.add({ id, path, size, lines, encoding, fingerprint, sameAs: null }));
    });
  }

  flush(): Promise<void> {
    return this.#send(0);
  }

  /** Ends its threads. What was not flushed is lost. */
  stop(): Promise<void> {
    return this.#pool.close();
  }

  #isFull(room: number): boolean {
    const batch = this.#batch;
    return batch !== undefined && (batch.used + room > SLAB_BYTES || batch.writes.length >= WRITES_PER_BATCH);
  }

  #newBatch(room: number): Batch {
    const spare = room <= SLAB_BYTES ? this.#spareMemory.pop() : undefined;
    return { movedMemory: spare ?? new ArrayBuffer(Math.max(room, SLAB_BYTES)), blocks: [], used: 0, writes: [] };
  }

  async #pack({ movedMemory, blocks, used }: Batch): Promise<PackedSlab | undefined> {
    this.expect((this.#sentBytes += used));
    let slab: PackedSlab | undefined;
    await this.#pool.call(packBlocks, { movedMemory, blocks }, (output) => (slab = output));
    return slab;
  }

  #write({ writes, used }: Batch, { movedMemory, blocks }: PackedSlab): void {
    const packed = blocks.map(({ codec, checksum, start, size }) => ({
      codec,
      checksum,
      data: Buffer.from(movedMemory, start, size),
    }));
    this.#store.write(() => writes.forEach((write) => write(packed)));
    if (used <= SLAB_BYTES) this.#spareMemory.push(movedMemory);
    this.#options.onStored?.(this.#closedFiles.splice(0));
  }

  /** Sends the open batch off, and writes the oldest until `kept` are left. */
  async #send(kept = BATCHES_UNDER_WAY): Promise<void> {
    const batch = this.#batch;
    this.#batch = undefined;
    if (batch) {
      const packed = this.#pack(batch);
      // Its failure is met where it is awaited, unless an earlier one ends the import.
      packed.catch(() => {});
      this.#underWay.push({ batch, packed });
    }
    const isOversized = (batch?.used ?? 0) > SLAB_BYTES;
    const due = this.#underWay.splice(0, this.#underWay.length - (isOversized ? 0 : kept));
    for (const { batch: oldest, packed } of due) {
      const slab = await packed;
      if (slab) this.#write(oldest, slab);
    }
  }
}
