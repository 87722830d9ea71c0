import type { CountBy, CountPage, Counts, InputOf } from '../../engine/api/index.ts';
import { host } from '../host/index.ts';
import type { Params } from '../navigation/location.ts';
import { createStore } from '../state/store.ts';
import { isSameCount } from './narrowing.ts';
import type { Request, Run } from './run.ts';

type CountRequest = Omit<InputOf<'countMatches'>, 'cursor'>;

export interface CountRun extends Pick<Run, 'fraction' | 'status' | 'error'> {
  request: CountRequest;
  counts: Counts | null;
}

/** Like the latest search, it outlives the screen. */
export const latestCount = createStore<CountRun | null>(null);
let running = new AbortController();

/** A count leaves out its own narrowing, so that its other rows stay in view. */
export function countRequestOf({ bundle, query }: Request, params: Params): CountRequest | null {
  const [by, group] = (params.by ?? '').split(':');
  if (by !== 'hour' && by !== 'file' && by !== 'node' && by !== 'group') return null;
  const countBy: CountBy = { by, group };
  const only = query.only?.filter((row) => !isSameCount(row, countBy)) ?? [];
  return { bundle, query: { ...query, only }, ...countBy, top: Number(params.top) || undefined };
}

function update(changes: Partial<CountRun>): void {
  const run = latestCount.get();
  if (run) latestCount.set({ ...run, ...changes });
}

export function cancelCount(): void {
  running.abort();
  if (latestCount.get()?.status === 'running') update({ status: 'cancelled' });
}

export async function startCount(request: CountRequest): Promise<void> {
  running.abort();
  running = new AbortController();
  const { signal } = running;
  latestCount.set({ request, counts: null, fraction: 0, status: 'running' });
  try {
    let cursor: string | undefined;
    do {
      const page: CountPage = await host.call('countMatches', { ...request, cursor });
      if (signal.aborted) return;
      cursor = page.cursor ?? undefined;
      update({ counts: page.counts, fraction: page.fraction, status: cursor ? 'running' : 'done' });
    } while (cursor);
  } catch (error) {
    if (!signal.aborted) update({ status: 'failed', error: error instanceof Error ? error.message : String(error) });
  }
}
