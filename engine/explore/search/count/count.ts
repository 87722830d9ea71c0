import { randomUUID } from 'node:crypto';
import { LRUCache } from 'lru-cache';
import { remembered, UserError } from '../../../model/index.ts';
import { MASK } from '../../../redact/spans.ts';
import type { BundleStore } from '../../../store/store.ts';
import { SLICE_MS } from '../../../workers/slices.ts';
import { type BlockCounts, countRun, loadBlock, startCounts, UNCOUNTED } from '../block-counts.ts';
import { LineFinder } from '../line-finder.ts';
import { filtersLines, type LineFilter, lineFilter, newPlan, type Plan } from '../search.ts';
import type { SearchHelpers } from '../search-helpers.ts';
import type { CountPage, CountRequest, Counts } from '../types.ts';
import { countsIn } from './rows.ts';
import { ValueCounts } from './value-counts.ts';
import { type ValueReader, valueReader } from './values.ts';

/** How many different values are held at a time. */
export const MOST_VALUES = 100_000;
const DEFAULT_TOP = 100;
/** Nobody says when a count is abandoned, so only the latest few are kept. */
const KEPT_COUNTS = 3;

/** Up to this many captured values, each is masked as it comes. */
const MASKED_AT_ONCE = 200;

/**
 * Counts all matching lines of a search, a slice at a time. It mostly takes one pass. More values than fit in memory take
 * a second. Many captured values are counted unmasked, and a further pass checks those that get a row: should one be a
 * secret, the count starts again and masks them all.
 */
export class Count {
  readonly #store: BundleStore;
  readonly #request: CountRequest;
  readonly #finder: LineFinder;
  readonly #filter: LineFilter;
  readonly #read: ValueReader;
  readonly #plan: Plan;
  readonly #all: BlockCounts;
  readonly #mostValues: number;
  #counts: ValueCounts;
  #index = 0;
  #lastMatched = false;
  #masksAll = false;
  /** Set while the tally has unmasked values: the last counts that were safe to give out, and the values being checked. */
  #unmasked: { safe: Counts; checked?: Set<string> } | undefined;
  #progress = { fraction: 0, done: 0 };
  isDone = false;

  private constructor(store: BundleStore, request: CountRequest, finder: LineFinder, filter: LineFilter, most: number) {
    this.#store = store;
    this.#request = request;
    this.#finder = finder;
    this.#filter = filter;
    this.#read = valueReader(
      store,
      finder,
      request,
      (value) => !this.#unmasked || Boolean(this.#unmasked.checked?.has(value)),
    );
    this.#plan = newPlan(store, request.query);
    this.#all = startCounts(store, this.#plan.blocks, finder);
    this.#mostValues = most;
    this.#counts = new ValueCounts(most);
  }

  static async of(store: BundleStore, request: CountRequest, mostValues = MOST_VALUES): Promise<Count> {
    const finder = await LineFinder.of(request.query);
    const filter = await lineFilter(store, request.query, finder);
    return store.read(() => new Count(store, request, finder, filter, mostValues));
  }

  /** It never goes back, also when a pass is added. */
  get fraction(): number {
    return this.isDone ? 1 : this.#progress.fraction;
  }

  counts(): Counts {
    return this.#unmasked?.safe ?? this.#tallied();
  }

  async slice(helpers?: SearchHelpers, sliceMs = SLICE_MS): Promise<void> {
    if (!this.#finder.isLinear) void helpers?.help(this.#store, this.#all);
    const deadline = performance.now() + sliceMs;
    const { blocks } = this.#plan;
    while (!this.isDone) {
      const index = this.#index++;
      if (index >= blocks.length) this.#endPass();
      else if (this.#all.counts[index] !== 0) await this.#countBlock(index);
      if (performance.now() >= deadline) break;
    }
    this.#noteProgress();
    if (this.isDone) void helpers?.stop();
  }

  #tallied(): Counts {
    const { by, top = DEFAULT_TOP } = this.#request;
    return countsIn(this.#counts, by, top);
  }

  #noteProgress(): void {
    const { fraction, done: before } = this.#progress;
    const done = (this.#plan.bytesBefore[this.#index] ?? this.#plan.bytes) / (this.#plan.bytes || 1);
    const passesLeft = Number(this.#counts.needsRecount) + Number(Boolean(this.#unmasked && !this.#unmasked.checked));
    const share = (done - before) / (1 - before + passesLeft) || 0;
    this.#progress = { fraction: Math.min(0.99, fraction + (1 - fraction) * share), done };
  }

  #startPass(): void {
    this.#index = this.#progress.done = 0;
  }

  #endPass(): void {
    if (this.#counts.needsRecount) {
      this.#counts.startRecount();
      this.#startPass();
    } else if (this.#unmasked && !this.#unmasked.checked) {
      const values = this.#tallied().rows.map(({ value }) => value);
      this.#unmasked.checked = new Set(values);
      if (values.some((value) => value.includes(MASK))) this.#startMaskingAll();
      else this.#startPass();
    } else [this.#unmasked, this.isDone] = [undefined, true];
  }

  #startMaskingAll(): void {
    [this.#counts, this.#unmasked, this.#masksAll] = [new ValueCounts(this.#mostValues), undefined, true];
    this.#startPass();
  }

  #take(found: string[][]): void {
    if (this.#unmasked?.checked) {
      if (found.some((values) => values.some((value) => value.includes(MASK)))) this.#startMaskingAll();
      return;
    }
    for (const values of found) this.#counts.addLine(values);
    const isMany = this.#request.by === 'group' && !this.#masksAll && this.#counts.size > MASKED_AT_ONCE;
    if (isMany) this.#unmasked ??= { safe: this.#tallied() };
  }

  async #countBlock(index: number): Promise<void> {
    const [store, finder, all] = [this.#store, this.#finder, this.#all];
    const [block, file = ''] = [all.blocks[index], this.#plan.paths[index]];
    const needsLines = this.#request.by !== 'file' || filtersLines(this.#request.query);
    // Where block after block matches, counting first would only read each of them twice.
    if (all.counts[index] === UNCOUNTED && !finder.isLinear && !(needsLines && this.#lastMatched)) {
      const end = store.read(() => countRun(store, finder, all, index, all.blocks.length));
      Atomics.store(all.reached, 0, end);
    }
    const counted = all.counts[index] as number;
    if (!block || counted === 0) return;
    if (!needsLines && counted !== UNCOUNTED) return this.#counts.addLines(file, counted);
    const matching = await finder.linesIn(loadBlock(store, block));
    all.counts[index] = matching.length;
    this.#lastMatched = matching.length > 0;
    const lines = await this.#filter(file, matching);
    if (lines.length > 0) this.#take(await this.#read(file, lines));
  }
}

const running = new WeakMap<BundleStore, LRUCache<string, Count>>();

/** One slice of a count, and all that it has counted so far. */
export async function countSlice(
  store: BundleStore,
  { cursor, ...request }: CountRequest & { cursor?: string },
  helpers?: SearchHelpers,
): Promise<CountPage> {
  const counts = remembered(running, store, () => new LRUCache<string, Count>({ max: KEPT_COUNTS }));
  const count = cursor === undefined ? await Count.of(store, request) : counts.get(cursor);
  if (!count) throw new UserError('This count was interrupted. Search again.');
  if (cursor !== undefined) counts.delete(cursor);
  await count.slice(helpers);
  const next = count.isDone ? null : randomUUID();
  if (next) counts.set(next, count);
  return { counts: count.counts(), cursor: next, fraction: count.fraction };
}
