import type { FileHits, InputOf } from '../../engine/api/index.ts';
import { searchPages } from '../api/search.ts';
import { createStore } from '../state/store.ts';

export type Request = Pick<InputOf<'searchBundle'>, 'bundle' | 'query' | 'context'>;

export interface Run {
  request: Request;
  files: FileHits[];
  fraction: number;
  status: 'running' | 'done' | 'cancelled' | 'failed';
  error?: string;
}

/** Lines are fetched for the first few of each file, and up to a total. The rest are counted, and fetched on request. */
const FIRST_HITS = 10;
const MOST_HITS = 1000;
export const MORE_HITS = 200;

/** The latest search. It outlives the screen, so that its results are still there after a look at a file. */
export const latestRun = createStore<Run | null>(null);
let running = new AbortController();

function update(changes: Partial<Run>): void {
  const run = latestRun.get();
  if (run) latestRun.set({ ...run, ...changes });
}

function merged(earlier: FileHits[], later: FileHits[]): FileHits[] {
  const [last, first] = [earlier.at(-1), later[0]];
  if (!last || last.file !== first?.file) return earlier.concat(later);
  const both = { file: last.file, count: last.count + first.count, hits: last.hits.concat(first.hits) };
  return [...earlier.slice(0, -1), both, ...later.slice(1)];
}

export function cancelSearch(): void {
  running.abort();
  if (latestRun.get()?.status === 'running') update({ status: 'cancelled' });
}

export async function startSearch(request: Request): Promise<void> {
  running.abort();
  running = new AbortController();
  const { signal } = running;
  latestRun.set({ request, files: [], fraction: 0, status: 'running' });
  let hits = 0;
  try {
    for await (const page of searchPages(() => ({ ...request, perFile: hits < MOST_HITS ? FIRST_HITS : 0 }), signal)) {
      hits += page.files.reduce((sum, file) => sum + file.hits.length, 0);
      update({
        files: merged(latestRun.get()?.files ?? [], page.files),
        fraction: page.fraction,
        status: page.cursor ? 'running' : 'done',
      });
    }
  } catch (error) {
    if (!signal.aborted) update({ status: 'failed', error: error instanceof Error ? error.message : String(error) });
  }
}

export async function loadMore(request: Request, { file, hits }: FileHits): Promise<void> {
  const more = { ...request, query: { ...request.query, file }, skip: hits.length, perFile: MORE_HITS };
  let all = hits;
  for await (const page of searchPages(() => more)) {
    all = all.concat(page.files[0]?.hits ?? []);
    if (all.length >= hits.length + MORE_HITS) break;
  }
  const run = latestRun.get();
  if (run?.request !== request) return;
  update({ files: run.files.map((each) => (each.file === file ? { ...each, hits: all.slice(0, each.count) } : each)) });
}
