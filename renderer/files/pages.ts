import { useQueries } from '@tanstack/react-query';
import type { InputOf, ShownLine } from '../../engine/api/index.ts';
import { host } from '../host/index.ts';
import { useDebounced } from '../state/debounced.ts';
import type { Rows } from './rows.ts';

const PAGE = 100;

export type LineSource = Omit<InputOf<'readLines'>, 'lines'>;

/** Loads the pages that hold rows `first` to `last`, and gives their lines by number. */
export function usePages(
  source: LineSource,
  rows: Rows,
  first: number,
  last: number,
): { lines: Map<number, ShownLine>; error: Error | undefined } {
  const [firstPage, lastPage] = [Math.floor(first / PAGE), Math.floor(last / PAGE)];
  // A scrollbar that is dragged passes thousands of pages, and none of them is worth asking for.
  const isSettled = Math.abs(useDebounced(firstPage, 40) - firstPage) <= 2;
  const inputs = Array.from({ length: lastPage - firstPage + 1 }, (_, index) => {
    const start = (firstPage + index) * PAGE;
    return {
      ...source,
      lines: Array.from({ length: Math.min(PAGE, rows.count - start) }, (_unused, row) => rows.lineOf(start + row)),
    };
  });
  const load = (
    input: InputOf<'readLines'>,
    enabled: boolean,
  ): { queryKey: unknown[]; queryFn: () => Promise<ShownLine[]>; enabled: boolean; gcTime: number } => ({
    queryKey: ['readLines', input],
    queryFn: () => host.call('readLines', input),
    enabled,
    gcTime: 10_000,
  });
  // The plain lines stay in view while those with a new query's matches load, or if that query is refused.
  const plain = useQueries({ queries: inputs.map((input) => load({ ...input, query: undefined }, isSettled)) });
  const matched = useQueries({ queries: source.query ? inputs.map((input) => load(input, isSettled)) : [] });
  return {
    lines: new Map([...plain, ...matched].flatMap(({ data = [] }) => data.map((line) => [line.line, line] as const))),
    error: plain.find(({ error }) => error)?.error ?? undefined,
  };
}
