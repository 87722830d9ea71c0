import { crc32 } from 'node:zlib';
import { type BlockIndex, indexOfBlock } from '../kernels/block-index.ts';
import type { Database, Statement } from './sqlite.ts';
import type { BlockEntry, StoredText } from './stored-text.ts';

export type IndexedBlock = BlockIndex & { id: number };

/** A smaller block is read as quickly as its index, and a larger one is a single line. */
const [LEAST_BYTES, MOST_BYTES] = [16 * 1024, 2 ** 20];

const isWorthIndex = ({ size }: BlockEntry): boolean => size >= LEAST_BYTES && size <= MOST_BYTES;

type Part = keyof BlockIndex;

/** The index of the block that holds a line, if that block is worth one. */
export function indexedBlock(file: StoredText, line: number): IndexedBlock[] {
  const entry = file.entryAt(line);
  return isWorthIndex(entry) ? [{ id: entry.id, ...indexOfBlock(file.blockAt(line)) }] : [];
}

export function bytesOfIndexed(blocks: readonly IndexedBlock[]): number {
  return blocks.reduce((sum, { grams, stamps }) => sum + grams.length + (stamps?.length ?? 0), 0);
}

/** The indexes that the scan made of the blocks of logs. They only save time: a block that has none is read. */
export class BlockIndexTable {
  readonly #db: Database;
  readonly #reads: Partial<Record<Part, Statement<[number], [checksum: number, data: Buffer]>>> = {};

  constructor(db: Database) {
    this.#db = db;
  }

  add(blocks: readonly IndexedBlock[]): void {
    for (const part of ['grams', 'stamps'] as const) {
      const insert = this.#db.prepare(`INSERT OR IGNORE INTO block_${part} VALUES (?, ?, ?)`);
      for (const { id, [part]: data } of blocks) if (data) insert.run(id, crc32(data), data);
    }
  }

  /** Undefined also where it is damaged. */
  get(part: Part, block: BlockEntry): Uint8Array | undefined {
    if (!isWorthIndex(block)) return undefined;
    const read = (this.#reads[part] ??= this.#db
      .prepare<[number], [number, Buffer]>(`SELECT checksum, data FROM block_${part} WHERE block = ?`)
      .raw());
    const row = read.get(block.id);
    return row && crc32(row[1]) === row[0] ? row[1] : undefined;
  }
}
