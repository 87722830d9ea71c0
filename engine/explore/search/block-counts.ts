import type { Encoding } from '../../read/text/encoding.ts';
import { TextBlock } from '../../read/text/text-block.ts';
import type { BundleStore } from '../../store/store.ts';
import type { BlockEntry } from '../../store/stored-text.ts';
import type { LineQuery } from '../files/types.ts';
import type { LineFinder } from './line-finder.ts';

export const UNCOUNTED = -1;
/** How much is read at a time. A deadline for each block would cost as much as searching it. */
const RUN_BYTES = 2 * 2 ** 20;

export type SearchedBlock = BlockEntry & { encoding: Encoding };

/** How many matching lines each block of a search has. Other threads can share the work, which none ever waits for. */
export interface BlockCounts {
  query: LineQuery;
  blocks: SearchedBlock[];
  counts: Int32Array;
  /** How many blocks, from the first on, no other thread has taken. */
  untaken: Int32Array;
  /** The block that the search has come to. */
  reached: Int32Array;
}

const sharedNumbers = (length: number, value: number): Int32Array =>
  new Int32Array(new SharedArrayBuffer(4 * length)).fill(value);

/** The blocks that their index rules out are counted already. */
export function startCounts(store: BundleStore, blocks: SearchedBlock[], finder: LineFinder): BlockCounts {
  const { query, prefilter } = finder;
  const counts = sharedNumbers(blocks.length, UNCOUNTED);
  if (prefilter.canRuleOut) {
    for (const [index, block] of blocks.entries()) {
      const grams = store.blockIndexTable.get('grams', block);
      if (grams && !prefilter.mayBeIn(grams)) counts[index] = 0;
    }
  }
  return { query, blocks, counts, untaken: sharedNumbers(1, blocks.length), reached: sharedNumbers(1, 0) };
}

export function loadBlock(store: BundleStore, { id, encoding, firstLine, lineCount }: SearchedBlock): TextBlock {
  return new TextBlock(store.fileTable.load(id), encoding, firstLine, lineCount);
}

/** Counts some of the blocks from `start` up to `end`, and gives where it stopped. One that takes long stays uncounted. */
export function countRun(store: BundleStore, finder: LineFinder, all: BlockCounts, start: number, end: number): number {
  const { blocks, counts } = all;
  const { longest } = finder.prefilter;
  const [places, loaded]: [number[], TextBlock[]] = [[], []];
  let index = start;
  for (let bytes = 0; index < end && bytes < RUN_BYTES; index++) {
    const block = blocks[index] as SearchedBlock;
    if (counts[index] !== UNCOUNTED) continue;
    bytes += block.size;
    // The look at the stored bytes is wasted where block after block holds the literal.
    const isWorthLook = longest !== '' && block.encoding === 'bytes' && loaded.length < 2;
    if (isWorthLook && !store.fileTable.mayHold(block.id, longest)) counts[index] = 0;
    else {
      places.push(index);
      loaded.push(loadBlock(store, block));
    }
  }
  for (const [at, count] of finder.quickCounts(loaded).entries()) counts[places[at] as number] = count;
  return index;
}
