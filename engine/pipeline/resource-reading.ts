import type { Edges } from '../layout/edges.ts';
import { isAsSent, type Notice, weightOf } from '../model/index.ts';
import type { StoredFile } from '../store/file-table.ts';
import type { BundleStore } from '../store/store.ts';
import { batches } from '../workers/pool.ts';
import { HeldWrites, ROW_BYTES } from './held-writes.ts';
import { type Count, keepObjectLimit } from './object-limit.ts';
import { checkpoint, type PipelineOptions } from './options.ts';
import { placeResources } from './place-resources.ts';
import readFiles, { type FileToRead, type LogRange, type ReadBatch } from './read-files.task.ts';
import { BATCH_BYTES, FILE_COST, type TaskPool } from './task-pool.ts';

const isReadable = ({ path, lines, sameAs }: StoredFile): boolean => lines > 0 && sameAs === null && !isAsSent(path);
const costOf = ({ size }: StoredFile): number => size + FILE_COST;
const byFile = ({ file: a }: Notice, { file: b }: Notice): number =>
  Number((a ?? '') > (b ?? '')) - Number((a ?? '') < (b ?? ''));

/** Reads the resources of a bundle's files into its store. It can start on files while later ones still arrive. */
export class ResourceReading {
  /** What the ends of each log tell, by its file's id. */
  readonly edges = new Map<number, Edges>();
  readonly #store: BundleStore;
  readonly #writes: HeldWrites;
  readonly #taken = new Set<number>();
  readonly #waiting: StoredFile[] = [];
  readonly #ranges: LogRange[] = [];
  readonly #outputs: ReadBatch['outputs'] = [];
  readonly #notices: Notice[] = [];
  readonly #putOff: FileToRead[] = [];
  /** Resources, by their file. */
  readonly #counts = new Map<number, Count>();
  /** What was given out and is not yet read. A large file counts twice, so that none waits behind it. */
  readonly #early = new Map<Promise<void>, number>();
  readonly #buildIndexes: () => void;
  #failure: { error: unknown } | undefined;
  #doneBytes = 0;
  /** Until phase one ends, that reports the progress. */
  #report: (file: string | null) => void = () => {};

  constructor(store: BundleStore) {
    this.#store = store;
    this.#writes = new HeldWrites(store);
    this.#buildIndexes = store.resourceTable.dropIndexes();
  }

  /** Notes files that are stored whole. */
  offer(files: readonly StoredFile[]): void {
    for (const file of files) if (isReadable(file)) this.#waiting.push(file);
  }

  /** Gives out what was offered, a little more than it is working on to each of so many threads. A failure is met by `finish`. */
  readAhead(pool: TaskPool, threads: number): void {
    while (
      [...this.#early.values()].reduce((sum, it) => sum + it, 0) < 2 * threads &&
      this.#waiting.length > 0 &&
      !this.#failure
    ) {
      const [batch = []] = batches(this.#waiting, costOf, BATCH_BYTES);
      for (const { id } of this.#waiting.splice(0, batch.length)) this.#taken.add(id);
      const reading: Promise<void> = pool
        .call(readFiles, batch, (read) => this.#keep(read, batch), threads)
        .catch((error: unknown) => void (this.#failure ??= { error }))
        .then(() => {
          this.#early.delete(reading);
          this.readAhead(pool, threads);
        });
      this.#early.set(reading, batch.some(({ size }) => size > BATCH_BYTES) ? 2 : 1);
    }
  }

  /** Gives out no more of what was offered. */
  stop(): void {
    this.#waiting.length = 0;
  }

  /** Reads the rest, and gives the lines that are left to scan as logs. */
  async finish(pool: TaskPool, options: PipelineOptions): Promise<{ ranges: LogRange[]; notices: Notice[] }> {
    const files = this.#store.files().filter(isReadable);
    const total = files.reduce((sum, { size }) => sum + size, 0);
    this.#report = (file) => checkpoint(options, { stage: 'reading', done: this.#doneBytes, total, file });
    this.#report(null);
    this.stop();
    const rest = this.#failure ? [] : files.filter(({ id }) => !this.#taken.has(id));
    await pool.run(readFiles, batches(rest, costOf, BATCH_BYTES), (read, batch) => this.#keep(read, batch));
    await Promise.all(this.#early.keys());
    if (this.#failure) throw this.#failure.error;
    await pool.runAlone(
      readFiles,
      this.#putOff.map((file) => [[file]]),
      (read, batch) => this.#keep(read, batch),
    );
    this.#writes.flush();
    const read = { ranges: this.#ranges, outputs: this.#outputs, notices: this.#notices };
    const { ranges, outputs, notices } = keepObjectLimit(this.#store, this.#counts, read, options.limits);
    checkpoint(options, { stage: 'placing' });
    this.#store.write(this.#buildIndexes);
    this.#store.write(() => notices.push(...placeResources(this.#store, outputs)));
    return { ranges, notices: notices.sort(byFile) };
  }

  #keep({ resources, secrets, logs, edges, outputs, notices, putOff, bytes }: ReadBatch, [first]: StoredFile[]): void {
    this.#doneBytes += bytes;
    this.#report(first?.path ?? null);
    for (const range of logs) this.#ranges.push(range);
    for (const [file, own] of edges) this.edges.set(file, own);
    for (const output of outputs) this.#outputs.push(output);
    for (const notice of notices) this.#notices.push(notice);
    this.#putOff.push(...putOff);
    for (const { file, kind } of resources) {
      const { count = 0, weight = 0 } = this.#counts.get(file) ?? {};
      this.#counts.set(file, { count: count + 1, weight: weight + weightOf(kind) });
    }
    if (resources.length === 0) return;
    this.#writes.add(
      resources.reduce((sum, { body }) => sum + (body?.data.length ?? 0) + ROW_BYTES, 0),
      () => {
        for (const resource of resources) this.#store.resourceTable.add(resource);
        this.#store.addSecrets(secrets);
      },
    );
  }
}
