import { defineTask } from '../../pipeline/task.ts';
import { type BlockCounts, countRun } from './block-counts.ts';
import { LineFinder } from './line-finder.ts';

/** How many blocks are taken at a time. */
const TAKEN = 16;

/** Works back from the last block, until it meets the search that is coming from the first. */
export default defineTask('count-blocks', function* (all: BlockCounts, { store }): Generator<null> {
  const finder = LineFinder.native(all.query);
  const take = (): number => Atomics.sub(all.untaken, 0, TAKEN);
  for (let end = take(); end > Atomics.load(all.reached, 0); end = take()) {
    for (let index = Math.max(0, end - TAKEN); index < end;) {
      index = store.read(() => countRun(store, finder, all, index, end));
      yield null;
    }
  }
});
