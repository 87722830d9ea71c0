import { defineTask } from '../pipeline/task.ts';
import { sift, type Sifting, UNSEEN } from './sift.ts';

/** How many blocks are taken at a time, and so how soon the task can be stopped. */
const RUN = 32;

/** Works back from the last block, until it meets the search that is coming from the first. */
export default defineTask('sift-blocks', function* (sifting: Sifting, { store }): Generator<null> {
  const { verdicts, untaken } = sifting;
  for (
    let end = Atomics.sub(untaken, 0, RUN);
    end > 0 && verdicts[end - 1] === UNSEEN;
    end = Atomics.sub(untaken, 0, RUN)
  ) {
    store.read(() => {
      for (let index = end - 1; index >= Math.max(0, end - RUN); index--) sift(store, sifting, index);
    });
    yield null;
  }
});
