import { setImmediate } from 'node:timers/promises';

/** Work that pauses often, each time telling what fraction of its current stage is done. */
export type Work<Result> = Generator<number, Result, undefined>;

/** How long one call may work, in milliseconds, before other calls get their turn. */
export const SLICE_MS = 60;
const SORTED_AT_ONCE = 4096;

/** Lets several callers take turns at one piece of work, and keeps how it ended. */
export function shared<Result>(work: Work<Result>): () => Work<Result> {
  let last: IteratorResult<number, Result> | undefined;
  let failure: { error: unknown } | undefined;
  const next = (): IteratorResult<number, Result> => {
    if (failure) throw failure.error;
    try {
      return last?.done ? last : (last = work.next());
    } catch (error) {
      failure = { error };
      throw error;
    }
  };
  return function* () {
    for (let step = next(); ; step = next()) {
      if (step.done) return step.value;
      yield step.value;
    }
  };
}

/** Does some work without a pause. */
export function toEnd<Result>(work: Work<Result>): Result {
  for (let step = work.next(); ; step = work.next()) if (step.done) return step.value;
}

/** Does some work to its end, and lets other calls have their turn meanwhile. */
export async function withPauses<Result>(work: Work<Result>): Promise<Result> {
  let deadline = performance.now() + SLICE_MS;
  for (let step = work.next(); ; step = work.next()) {
    if (step.done) return step.value;
    if (performance.now() < deadline) continue;
    await setImmediate();
    deadline = performance.now() + SLICE_MS;
  }
}

/** Makes some work's progress the part of a larger work's that lies between two fractions. */
export function* stage<Result>(from: number, to: number, work: Work<Result>): Work<Result> {
  for (let step = work.next(); ; step = work.next()) {
    if (step.done) return step.value;
    yield from + step.value * (to - from);
  }
}

/** A stable sort that pauses. */
export function* sortedBy<Item>(items: readonly Item[], compare: (a: Item, b: Item) => number): Work<Item[]> {
  if (items.length <= SORTED_AT_ONCE) return items.toSorted(compare);
  const first = yield* stage(0, 0.45, sortedBy(items.slice(0, items.length >> 1), compare));
  const second = yield* stage(0.45, 0.9, sortedBy(items.slice(items.length >> 1), compare));
  const merged: Item[] = [];
  let [a, b] = [0, 0];
  while (a < first.length && b < second.length) {
    const next = compare(second[b] as Item, first[a] as Item) < 0 ? second[b++] : first[a++];
    if (merged.push(next as Item) % SORTED_AT_ONCE === 0) yield 0.9;
  }
  return merged.concat(first.slice(a), second.slice(b));
}

/** Work that may be long is done a slice per call: call again with the same input until there is a result. */
export type Sliced<Result> = { result: Result } | { progress: number };
