import { LRUCache } from 'lru-cache';
import { type BundleFile, UserError } from '../model/index.ts';
import type { Encoding } from '../read/text/encoding.ts';
import type { TextBlock } from '../read/text/text-block.ts';
import { type BlockMemory, FRESH_MEMORY } from './block-memory.ts';
import { DamagedContentError, mayHold, type Packed, unpackToReusedBuffer } from './codec.ts';
import type { Database, Statement } from './sqlite.ts';
import { type BlockEntry, type LongLine, StoredText } from './stored-text.ts';

export interface StoredFile extends BundleFile {
  encoding: Encoding;
  /** Equal for equal content. */
  fingerprint: string;
}

interface BlockPlace {
  file: number;
  firstLine: number;
  lineCount: number;
  size: number;
}

type BlockColumns = [file: number, id: number, firstLine: number, lineCount: number, size: number];
type FileRow = Omit<StoredFile, 'binary'>;

const REVISITED_BYTES = 48 * 2 ** 20;
/** Up to this size, a query costs more than the file's bytes do. */
const SMALL_FILE = 64 * 1024;

const FILE_COLUMNS = 'id, path, size, lines, encoding, fingerprint, same_as AS sameAs';
const toFile = (row: FileRow): StoredFile => ({ ...row, binary: row.encoding === 'binary' });

/** The files of a bundle and their original bytes. */
export class FileTable {
  readonly #db: Database;
  readonly #memory: BlockMemory;
  readonly #byPath: Statement<[string], FileRow>;
  readonly #entries: Statement<[number], BlockEntry>;
  readonly #block: Statement<[number], Packed>;
  readonly #addFile: Statement<unknown[]>;
  readonly #addBlock: Statement<unknown[]>;
  readonly #revisited = new LRUCache<string, StoredText>({ max: 100 });
  readonly #revisitedBlocks = new LRUCache<number, TextBlock>({ maxSize: REVISITED_BYTES });
  readonly #longLine: LongLine = {};
  #all: StoredFile[] | undefined;
  #lastOpened: StoredText | undefined;
  /** By file. */
  #fetched = new Map<number, (BlockEntry & Packed)[]>();

  constructor(db: Database, memory: BlockMemory) {
    this.#memory = memory;
    this.#db = db;
    this.#byPath = db.prepare(`SELECT ${FILE_COLUMNS} FROM files WHERE path = ?`);
    this.#entries = db.prepare(
      'SELECT id, first_line AS firstLine, line_count AS lineCount, size FROM blocks WHERE file = ? ORDER BY id',
    );
    this.#block = db.prepare('SELECT codec, checksum, data FROM blocks WHERE id = ?');
    this.#addFile = db.prepare('INSERT INTO files VALUES (?, ?, ?, ?, ?, ?, ?)');
    this.#addBlock = db.prepare('INSERT INTO blocks VALUES (NULL, ?, ?, ?, ?, ?, ?, ?)');
  }

  /** In the order in which they arrived. */
  all(): readonly StoredFile[] {
    return (this.#all ??= this.#db
      .prepare<[], FileRow>(`SELECT ${FILE_COLUMNS} FROM files ORDER BY id`)
      .all()
      .map(toFile));
  }

  find(path: string): StoredFile | undefined {
    const row = this.#byPath.get(path);
    return row && toFile(row);
  }

  add(file: FileRow): StoredFile {
    const { id, path, size, lines, encoding, fingerprint, sameAs } = file;
    this.#addFile.run(id, path, size, lines, encoding, fingerprint, sameAs);
    this.#all = undefined;
    return toFile(file);
  }

  addBlock({ file, firstLine, lineCount, size }: BlockPlace, { codec, checksum, data }: Packed): void {
    this.#addBlock.run(file, firstLine, lineCount, size, codec, checksum, data);
  }

  /** Takes the blocks of the small ones among some files in one query, and keeps them until the next call. */
  fetchSmall(files: readonly StoredFile[]): void {
    const ids = files.filter(({ size }) => size <= SMALL_FILE).map(({ id, sameAs }) => sameAs ?? id);
    const query = this.#db.prepare<[string], BlockEntry & Packed & { file: number }>(
      `SELECT file, id, first_line AS firstLine, line_count AS lineCount, size, codec, checksum, data FROM blocks
       WHERE file IN (SELECT value FROM json_each(?)) ORDER BY file, id`,
    );
    this.#fetched = new Map();
    for (const block of query.all(JSON.stringify(ids)))
      if (this.#fetched.get(block.file)?.push(block) === undefined) this.#fetched.set(block.file, [block]);
  }

  text(wanted: string | StoredFile): StoredText {
    if (this.#lastOpened?.path === (typeof wanted === 'string' ? wanted : wanted.path)) return this.#lastOpened;
    this.#lastOpened?.forget();
    return (this.#lastOpened = this.open(wanted));
  }

  /** The same, but with a cache of blocks that no other reader shares. */
  open(wanted: string | StoredFile): StoredText {
    const file = typeof wanted === 'string' ? this.#required(wanted) : wanted;
    const fetched = this.#fetched.get(file.sameAs ?? file.id);
    const load = (id: number): Buffer => unpackToReusedBuffer(fetched?.find((it) => it.id === id) ?? this.#packed(id));
    return new StoredText(file, file.encoding, this.blocksOf(file), load, this.#memory, this.#longLine);
  }

  /** The same, for a reader that jumps between files and within them, as one of cited objects does. */
  revisit(path: string): StoredText {
    let text = this.#revisited.get(path);
    if (text) return text;
    const file = this.#required(path);
    const load = (id: number): Buffer => unpackToReusedBuffer(this.#packed(id));
    text = new StoredText(
      file,
      file.encoding,
      this.blocksOf(file),
      load,
      FRESH_MEMORY,
      this.#longLine,
      this.#revisitedBlocks,
    );
    this.#revisited.set(path, text);
    return text;
  }

  *rawChunks(path: string): Generator<Buffer> {
    for (const { id } of this.blocksOf(this.#required(path))) yield this.load(id);
  }

  /** By file, in one query. For `blocksOf`, where most files are wanted. */
  allBlocks(): Map<number, BlockEntry[]> {
    const json = this.#db
      .prepare<[], string>(
        'SELECT json_group_array(json_array(file, id, first_line, line_count, size) ORDER BY id) FROM blocks',
      )
      .pluck()
      .get();
    const all = new Map<number, BlockEntry[]>();
    for (const [file, id, firstLine, lineCount, size] of JSON.parse(json ?? '[]') as BlockColumns[]) {
      const entry = { id, firstLine, lineCount, size };
      if (all.get(file)?.push(entry) === undefined) all.set(file, [entry]);
    }
    return all;
  }

  blocksOf(file: BundleFile, known: ReadonlyMap<number, BlockEntry[]> = this.#fetched): BlockEntry[] {
    const entries = known.get(file.sameAs ?? file.id) ?? this.#entries.all(file.sameAs ?? file.id);
    if (entries.reduce((sum, { size }) => sum + size, 0) < file.size) throw new DamagedContentError('is missing');
    return entries;
  }

  /** Fingerprints are short, so equal ones are confirmed by the bytes. */
  sameContent(a: StoredFile, b: StoredFile): boolean {
    if (a.fingerprint !== b.fingerprint) return false;
    const others = this.blocksOf(b);
    return this.blocksOf(a).every(({ id }, index) => this.load(id).equals(this.load(others[index]?.id ?? id)));
  }

  #required(path: string): StoredFile {
    const file = this.find(path);
    if (!file) throw new UserError(`The bundle has no file ${path}.`);
    return file;
  }

  mayHold(block: number, literal: string): boolean {
    return mayHold(this.#packed(block), literal);
  }

  load(block: number): Buffer {
    return FRESH_MEMORY.copyOf(unpackToReusedBuffer(this.#packed(block)));
  }

  #packed(id: number): Packed {
    const block = this.#block.get(id);
    if (!block) throw new DamagedContentError('is missing');
    return block;
  }
}
