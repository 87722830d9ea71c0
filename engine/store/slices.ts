import { LRUCache } from 'lru-cache';
import { shared, SLICE_MS, type Sliced, type Work } from '../workers/slices.ts';
import type { BundleStore } from './store.ts';

const KEPT_REQUESTS = 16;

/** Work that is done once for each open store. */
export function oncePerStore<Result>(
  start: (store: BundleStore) => Work<Result>,
): (store: BundleStore) => Work<Result> {
  const started = new WeakMap<BundleStore, () => Work<Result>>();
  return (store) => {
    const join = started.get(store) ?? shared(start(store));
    started.set(store, join);
    return join();
  };
}

/** Answers a request a slice at a time. Each call with the same input goes on where the last one stopped. */
export function sliced<Input, Result>(
  start: (store: BundleStore, input: Input) => Work<Result>,
): (store: BundleStore, input: Input, sliceMs?: number) => Sliced<Result> {
  const stores = new WeakMap<BundleStore, LRUCache<string, Work<Result>>>();
  return (store, input, sliceMs = SLICE_MS) => {
    const unfinished = stores.get(store) ?? new LRUCache<string, Work<Result>>({ max: KEPT_REQUESTS });
    stores.set(store, unfinished);
    const key = JSON.stringify(input);
    const work = unfinished.get(key) ?? start(store, input);
    unfinished.delete(key);
    const deadline = performance.now() + sliceMs;
    return store.read(() => {
      for (let step = work.next(); ; step = work.next()) {
        if (step.done) return { result: step.value };
        if (performance.now() < deadline) continue;
        unfinished.set(key, work);
        return { progress: step.value };
      }
    });
  };
}
