import { useInfiniteQuery } from '@tanstack/react-query';
import { ArrowUpToLine, CalendarX } from 'lucide-react';
import type { ReactNode } from 'react';
import type { EntryFilter, EntryKey, EntryPage } from '../../engine/api/index.ts';
import { callToEnd, useSliced } from '../api/sliced.ts';
import { Button, EmptyState, ErrorState, Loading, Spinner } from '../components/index.ts';
import { formatCount, plural } from '../format/numbers.ts';
import { setParams } from '../navigation/history.ts';
import { EntryList } from './EntryList.tsx';

const PAGE = 200;
/** How many entries are shown ahead of the moment that a link asks about. */
const LEAD = 30;

interface Page {
  entries: EntryPage['entries'];
  hasEarlier: boolean;
  hasLater: boolean;
  /** The first entry from the moment that a link asks about. */
  asked?: EntryKey;
}

type From = { beyond: EntryKey; backward: boolean } | null;

const keyOf = ({ time, file, line, ordinal }: EntryKey): EntryKey => ({ time, file, line, ordinal });
const idOf = (key: EntryKey): string => JSON.stringify(keyOf(key));

interface EntriesProps {
  bundle: string;
  filter: EntryFilter;
  anchor: EntryKey | undefined;
  selected: string | undefined;
  /** Shown in the bar above the list. */
  children: ReactNode;
}

export function Entries({ bundle, filter, anchor, selected, children }: EntriesProps): ReactNode {
  const query = useInfiniteQuery({
    queryKey: ['listEntries', bundle, filter, anchor],
    initialPageParam: null as From,
    async queryFn({ pageParam, signal }): Promise<Page> {
      const list = (beyond: EntryKey | undefined, backward = false, limit = PAGE): Promise<EntryPage> =>
        callToEnd('listEntries', { bundle, ...filter, beyond, backward, limit }, signal);
      if (pageParam) {
        const { entries, hasMore } = await list(pageParam.beyond, pageParam.backward);
        return { entries, hasEarlier: hasMore, hasLater: hasMore };
      }
      // A link's time may be less exact than its line's place in the list.
      const own = anchor && (await callToEnd('findEntry', { bundle, file: anchor.file, line: anchor.line }, signal));
      const before = anchor && (await list(own ?? anchor, true, LEAD));
      const last = before?.entries.at(-1);
      const { entries, hasMore } = await list(last && keyOf(last));
      const all = [...(before?.entries ?? []), ...entries];
      // An event or a condition is cited at a line inside it.
      const holder = all.find(
        ({ time, file, line, endLine }) =>
          !own && time === anchor?.time && file === anchor.file && line <= anchor.line && anchor.line <= endLine,
      );
      return {
        entries: all,
        hasEarlier: before?.hasMore ?? false,
        hasLater: hasMore,
        asked: anchor && (holder ?? entries[0]),
      };
    },
    getNextPageParam: ({ entries, hasLater }): From => {
      const last = entries.at(-1);
      return hasLater && last ? { beyond: keyOf(last), backward: false } : null;
    },
    getPreviousPageParam: ({ entries: [first], hasEarlier }): From =>
      hasEarlier && first ? { beyond: keyOf(first), backward: true } : null,
  });
  const { data: total } = useSliced('countEntries', { bundle, ...filter });
  if (query.isError) return <ErrorState error={query.error} onRetry={() => void query.refetch()} />;

  const entries = query.data?.pages.flatMap((page) => page.entries) ?? [];
  const select = (key: EntryKey | undefined): void => setParams({ entry: key && idOf(key) }, { replace: true });
  function selectedIndex(): number {
    const asked = query.data?.pages.find((page) => page.asked)?.asked;
    const id = selected ?? (asked && idOf(asked));
    return entries.findIndex((entry) => idOf(entry) === id);
  }
  async function showEarlier(): Promise<void> {
    const { data } = await query.fetchPreviousPage();
    select(data?.pages[0]?.entries.at(-1));
  }

  return (
    <div className="screen">
      <div className="statusbar timeline-status">
        {query.hasPreviousPage && (
          <Button variant="quiet" size="small" icon={ArrowUpToLine} onPress={() => void showEarlier()}>
            Show earlier
          </Button>
        )}
        <output>
          {query.isSuccess &&
            total !== undefined &&
            `${entries.length < total ? `${formatCount(entries.length)} of ` : ''}${plural(total, 'entry', 'entries')}`}
        </output>
        {query.isSuccess && query.isFetching && <Spinner />}
        {children}
      </div>
      {query.isPending && <Loading label="Merging the sources…" />}
      {query.isSuccess && entries.length === 0 && (
        <EmptyState
          icon={CalendarX}
          title={filter.lane === undefined ? 'Nothing in this range' : `Nothing from ${filter.lane} in this range`}
          action={
            filter.lane !== undefined && (
              <Button onPress={() => setParams({ lane: undefined })}>{`Show all ${filter.by}s`}</Button>
            )
          }
        >
          Zoom out, or remove some filters.
        </EmptyState>
      )}
      {entries.length > 0 && (
        <EntryList
          key={JSON.stringify(filter)}
          label="Entries in time order"
          bundle={bundle}
          entries={entries}
          selected={selectedIndex()}
          onSelect={(_entry, index) => select(entries[index])}
          onEndReached={() => query.hasNextPage && !query.isFetching && void query.fetchNextPage()}
        />
      )}
    </div>
  );
}
