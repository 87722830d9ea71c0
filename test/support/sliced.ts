import type { Sliced } from '../../engine/api/index.ts';

/** Asks again until work that is done in slices has its result. */
export async function finished<Result>(ask: () => Sliced<Result> | Promise<Sliced<Result>>) {
  for (;;) {
    const reply = await ask();
    if ('result' in reply) return reply.result;
  }
}
