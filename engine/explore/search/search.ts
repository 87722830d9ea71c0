import { isAsSent } from '../../model/index.ts';
import { logsOf } from '../../store/logs-by-file.ts';
import type { BundleStore } from '../../store/store.ts';
import { SLICE_MS } from '../../workers/slices.ts';
import { factsReader } from '../files/logs.ts';
import { showLines } from '../files/show-lines.ts';
import { type BlockCounts, countRun, loadBlock, type SearchedBlock, startCounts, UNCOUNTED } from './block-counts.ts';
import { LineFinder } from './line-finder.ts';
import { pathFilter } from './path-filter.ts';
import type { SearchHelpers } from './search-helpers.ts';
import type { FileHits, SearchCursor, SearchHit, SearchPage, SearchQuery, SearchRequest } from './types.ts';

const DEFAULT_WIDTH = 400;
const START: SearchCursor = { block: 0, count: 0, linear: false };

const filtersRecords = ({ level, from, to }: SearchQuery): boolean => (level ?? from ?? to) !== undefined;

/** Whether the count of a block's matching lines is not yet the answer. */
export const filtersLines = (query: SearchQuery): boolean => filtersRecords(query) || Boolean(query.only?.length);

/** The blocks that a search reads, in order. */
export interface Plan {
  key: string;
  blocks: SearchedBlock[];
  /** For each block. */
  paths: string[];
  bytesBefore: number[];
  bytes: number;
  counted?: BlockCounts;
}

/** Each store's latest, which the next slice of that search needs again. */
const plans = new WeakMap<BundleStore, Plan>();

const fileOf = ({ file, only }: SearchQuery): string | undefined =>
  file ?? only?.find(({ by }) => by === 'file')?.value ?? undefined;
const keyOf = (query: SearchQuery): string => JSON.stringify([query.path, fileOf(query), filtersRecords(query)]);

function planOf(store: BundleStore, query: SearchQuery): Plan {
  const known = plans.get(store);
  const plan = known?.key === keyOf(query) ? known : newPlan(store, query);
  plans.set(store, plan);
  return plan;
}

export function newPlan(store: BundleStore, query: SearchQuery): Plan {
  const wanted = fileOf(query);
  const passes = pathFilter(query.path ?? '');
  const plan: Plan = { key: keyOf(query), blocks: [], paths: [], bytesBefore: [], bytes: 0 };
  const known = wanted === undefined ? store.fileTable.allBlocks() : undefined;
  for (const file of store.files()) {
    const { path, lines, encoding } = file;
    if (lines === 0 || (wanted ?? path) !== path || !passes(path)) continue;
    // Its lines are found in the text that was made from it, and must not count twice.
    if (wanted === undefined && isAsSent(path)) continue;
    if (filtersRecords(query) && logsOf(store, path).length === 0) continue;
    for (const { id, firstLine, lineCount, size } of store.fileTable.blocksOf(file, known)) {
      if (lineCount === 0) continue;
      plan.blocks.push({ id, firstLine, lineCount, size, encoding });
      plan.paths.push(path);
      plan.bytesBefore.push(plan.bytes);
      plan.bytes += size;
    }
  }
  return plan;
}

/** The counts of a search, which its first slice starts afresh. */
export function countsOf(store: BundleStore, { query, cursor }: SearchRequest, finder: LineFinder): BlockCounts {
  return store.read(() => {
    const plan = planOf(store, query);
    const isKnown = cursor && JSON.stringify(plan.counted?.query) === JSON.stringify(finder.query);
    return (plan.counted = (isKnown && plan.counted) || startCounts(store, plan.blocks, finder));
  });
}

function inLevelAndTime(store: BundleStore, path: string, lines: number[], query: SearchQuery): number[] {
  if (lines.length === 0 || !filtersRecords(query)) return lines;
  const { level: worst, from = -Infinity, to = Infinity } = query;
  const needsTime = (query.from ?? query.to) !== undefined;
  const factsOf = factsReader(store, path);
  return lines.filter((line) => {
    const { level, time } = factsOf(line);
    return (
      (!worst || level === 'error' || level === worst) && (!needsTime || (time !== null && time >= from && time <= to))
    );
  });
}

/** Keeps those of a block's matching lines that pass a query's filters. */
export type LineFilter = (path: string, lines: number[]) => number[] | Promise<number[]>;

export async function lineFilter(store: BundleStore, query: SearchQuery, finder: LineFinder): Promise<LineFilter> {
  if (!query.only?.length) return (path, lines) => inLevelAndTime(store, path, lines, query);
  // Loaded only here, as it would lengthen the start of every search on the command line.
  const narrowed = (await import('./count/values.ts')).narrower(store, finder, query.only);
  return (path, lines) => narrowed(path, inLevelAndTime(store, path, lines, query));
}

async function hitsAt(
  store: BundleStore,
  path: string,
  lines: number[],
  finder: LineFinder,
  request: SearchRequest,
): Promise<SearchHit[]> {
  if (lines.length === 0) return [];
  const { context = 0, width = DEFAULT_WIDTH } = request;
  const around = (line: number): number[] =>
    Array.from({ length: 2 * context + 1 }, (_, index) => line - context + index);
  const wanted = [...new Set(lines.flatMap(around))].filter((line) => line >= 1);
  const shown = await showLines(store, path, wanted, { width, finder, aroundMatch: true });
  const isHit = new Set(lines);
  return shown.flatMap((each, index) =>
    isHit.has(each.line)
      ? {
          ...each,
          before: shown.slice(Math.max(0, index - context), index),
          after: shown.slice(index + 1, index + 1 + context),
        }
      : [],
  );
}

/** One slice of a search. Only helpers work between slices, and they stop soon after it is abandoned. */
export async function searchSlice(
  store: BundleStore,
  request: SearchRequest,
  helpers?: SearchHelpers,
  sliceMs = SLICE_MS,
): Promise<SearchPage> {
  const { query, cursor = START, skip = 0, perFile = Infinity } = request;
  const finder = await LineFinder.of(query, cursor.linear);
  const filter = await lineFilter(store, query, finder);
  const all = countsOf(store, request, finder);
  const { blocks, paths, bytesBefore, bytes } = planOf(store, query);
  if (!finder.isLinear) void helpers?.help(store, all);
  const deadline = performance.now() + sliceMs;
  const found: FileHits[] = [];
  let { block: index, count } = cursor;

  /** A block is read again only for lines to give or to filter, or where it took too long to count. */
  async function matchesIn(block: SearchedBlock, file: string, counted: number): Promise<FileHits> {
    const isGiven = perFile > 0 && count < skip + perFile && count + counted > skip;
    if (counted !== UNCOUNTED && !isGiven && !filtersLines(query)) return { file, count: counted, hits: [] };
    const lines = await filter(file, await finder.linesIn(loadBlock(store, block)));
    const given = lines.slice(Math.max(0, skip - count), Math.max(0, skip + perFile - count));
    return { file, count: lines.length, hits: await hitsAt(store, file, given, finder, request) };
  }

  for (let block; (block = blocks[index]);) {
    if (block.firstLine === 1) count = 0;
    if (all.counts[index] === UNCOUNTED && !finder.isLinear) {
      const end = store.read(() => countRun(store, finder, all, index, blocks.length));
      Atomics.store(all.reached, 0, end);
    }
    const counted = all.counts[index] as number;
    const own = counted === 0 ? undefined : await matchesIn(block, paths[index] as string, counted);
    if (own && own.count > 0) {
      const earlier = found.at(-1)?.file === own.file ? found.pop() : undefined;
      found.push({ ...own, count: (earlier?.count ?? 0) + own.count, hits: (earlier?.hits ?? []).concat(own.hits) });
      count += own.count;
    }
    index++;
    if (performance.now() >= deadline) break;
  }

  if (index >= blocks.length) {
    void helpers?.stop();
    return { files: found, cursor: null, fraction: 1 };
  }
  return {
    files: found,
    cursor: { block: index, count, linear: finder.isLinear },
    fraction: (bytesBefore[index] as number) / bytes,
  };
}
