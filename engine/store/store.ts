import { closeSync, openSync } from 'node:fs';
import type {
  BundleContent,
  BundleSettings,
  ClusterMap,
  Listing,
  Notice,
  ObjectRef,
  Resource,
  ResourceFilter,
  ResourceName,
  Skipped,
} from '../model/index.ts';
import { createMasker } from '../redact/known.ts';
import type { Masker } from '../redact/secrets.ts';
import { BlockIndexTable } from './block-index-table.ts';
import { type BlockMemory, FRESH_MEMORY } from './block-memory.ts';
import { isSound, type Packed } from './codec.ts';
import { CopyTable } from './copy-table.ts';
import { FileTable, type StoredFile } from './file-table.ts';
import { LogTable } from './log-table.ts';
import { checkedVersion, migrate } from './migrate.ts';
import { type KindCount, ResourceTable } from './resource-table.ts';
import { BUNDLE_MIGRATIONS, CLEAR_DERIVED } from './schema.ts';
import { type Database, openDatabase } from './sqlite.ts';
import type { StoredText } from './stored-text.ts';

/** How many of a bundle's inputs, files other than links, notices and skipped files came together, in their order. */
export interface PartSize {
  late: boolean;
  inputs: number;
  files: number;
  notices: number;
  skipped: number;
}

/** What phase one learnt that the files themselves do not show. */
export interface Intake {
  inputs: { name: string; sha256: string }[];
  notices: Notice[];
  skipped: Skipped[];
  /** Bundlescope 1.0.0 did not record them. */
  parts?: PartSize[];
}

/** Workers read while the importing thread writes, and each waits for the other. */
const BUSY_TIMEOUT_MS = 120_000;

/**
 * One bundle's SQLite file. Writes are not synced and would not survive a crash: a writable store is always a
 * working copy, which the library syncs and renames into place.
 */
export class BundleStore implements BundleContent {
  readonly file: string;
  /** For query modules beside this one. */
  readonly db: Database;
  readonly fileTable: FileTable;
  readonly resourceTable: ResourceTable;
  readonly copyTable: CopyTable;
  readonly logTable: LogTable;
  readonly blockIndexTable: BlockIndexTable;
  clusters: ClusterMap | undefined;
  #masker: Masker | undefined;

  private constructor(file: string, db: Database, memory: BlockMemory) {
    this.file = file;
    this.db = db;
    this.fileTable = new FileTable(db, memory);
    this.resourceTable = new ResourceTable(db, this.fileTable);
    this.copyTable = new CopyTable(db);
    this.logTable = new LogTable(db);
    this.blockIndexTable = new BlockIndexTable(db);
  }

  static create(file: string): BundleStore {
    closeSync(openSync(file, 'wx', 0o600));
    return BundleStore.open(file);
  }

  static open(
    file: string,
    { readonly = false, memory = FRESH_MEMORY }: { readonly?: boolean; memory?: BlockMemory } = {},
  ): BundleStore {
    const db = openDatabase(file, { readonly, fileMustExist: true, timeout: BUSY_TIMEOUT_MS });
    try {
      if (checkedVersion(db, BUNDLE_MIGRATIONS) === 0 && !readonly) db.pragma('page_size = 16384');
      db.pragma('cache_size = -4000');
      if (!readonly) {
        db.pragma('journal_mode = MEMORY');
        db.pragma('synchronous = OFF');
        migrate(db, BUNDLE_MIGRATIONS);
      }
      return new BundleStore(file, db, memory);
    } catch (error) {
      db.close();
      throw error;
    }
  }

  close(): void {
    this.db.close();
  }

  write(work: () => void): void {
    this.db.transaction(work).immediate();
  }

  /** Takes the file's lock once for many queries, each of which costs less than that. Writers wait meanwhile. */
  read<Result>(work: () => Result): Result {
    return this.db.transaction(work).deferred();
  }

  get intake(): Intake {
    return (this.#meta('intake') as Intake | undefined) ?? { inputs: [], notices: [], skipped: [] };
  }

  set intake(intake: Intake) {
    this.#setMeta('intake', intake);
  }

  get settings(): BundleSettings {
    return (this.#meta('settings') as BundleSettings | undefined) ?? {};
  }

  set settings(setting: BundleSettings) {
    this.#setMeta('settings', setting);
  }

  #meta(key: string): unknown {
    const json = this.db.prepare<[string], string>('SELECT value FROM meta WHERE key = ?').pluck().get(key);
    return json === undefined ? undefined : JSON.parse(json);
  }

  #setMeta(key: string, value: object): void {
    this.db.prepare('INSERT OR REPLACE INTO meta VALUES (?, ?)').run(key, JSON.stringify(value));
  }

  /** Whether its pages, and the checksums of what an analysis wrote, are right. This reads the whole file. */
  isSound(): boolean {
    if (this.db.pragma('quick_check(1)', { simple: true }) !== 'ok') return false;
    const query = 'SELECT codec, checksum, data FROM bodies UNION ALL SELECT codec, checksum, data FROM troubles';
    for (const packed of this.db.prepare<[], Packed>(query).iterate()) if (!isSound(packed)) return false;
    return true;
  }

  clearDerived(): void {
    this.write(() => this.db.exec(CLEAR_DERIVED));
    this.resourceTable.refresh();
    this.#masker = undefined;
  }

  addSecrets(values: readonly string[]): void {
    const insert = this.db.prepare('INSERT OR IGNORE INTO secrets VALUES (?)');
    for (const value of values) insert.run(value);
    this.#masker = undefined;
  }

  /** Masks the secrets that this bundle's resources hold wherever they appear, and any other by its syntax. */
  masker(): Masker {
    return (this.#masker ??= createMasker(this.db.prepare<[], string>('SELECT value FROM secrets').pluck().all()));
  }

  files(): readonly StoredFile[] {
    return this.fileTable.all();
  }

  textFile(path: string): StoredText {
    return this.fileTable.text(path);
  }

  /** The file's original bytes. */
  rawChunks(path: string): Iterable<Buffer> {
    return this.fileTable.rawChunks(path);
  }

  lines(path: string, from: number, to: number): string[] {
    if (!this.fileTable.find(path)) return [];
    const text = this.textFile(path);
    const lines: string[] = [];
    for (let line = Math.max(from, 1); line <= Math.min(to, text.lineCount); line++) lines.push(text.line(line));
    return lines;
  }

  kinds(): readonly KindCount[] {
    return this.resourceTable.kinds();
  }

  resources(kind: string, filter?: ResourceFilter): Resource[] {
    return this.resourceTable.ofKind(kind, filter);
  }

  names(kind: string): Iterable<ResourceName> {
    return this.resourceTable.names(kind);
  }

  newestTime(...query: Parameters<BundleContent['newestTime']>): number | null {
    return this.resourceTable.newestTime(...query);
  }

  find(ref: ObjectRef): Resource | undefined {
    return this.resourceTable.find(ref);
  }

  versions(resource: Resource): Resource[] {
    return this.resourceTable.versions(resource);
  }

  listings(): readonly Listing[] {
    return this.resourceTable.listings();
  }
}
