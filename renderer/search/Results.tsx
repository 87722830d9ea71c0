import { ChevronDown, ChevronRight } from 'lucide-react';
import { type KeyboardEvent, type ReactNode, useMemo, useState } from 'react';
import type { FileHits, SearchHit } from '../../engine/api/index.ts';
import { Badge, EvidenceLine, FilePath, LevelMark, LogText, toastError, VirtualList } from '../components/index.ts';
import { formatCount } from '../format/numbers.ts';
import { navigate } from '../navigation/history.ts';
import { toBundle } from '../navigation/location.ts';
import { createStore, useStore } from '../state/store.ts';
import { loadMore, MORE_HITS, type Request, type Run } from './run.ts';

type Row = { key: string; group: FileHits } & ({ type: 'file' | 'more' } | { type: 'hit'; hit: SearchHit });

const selection = createStore<{ request: Request; key: string } | null>(null);

/** Hits that are close share their context, which is then shown once. */
function withoutOverlap(hit: SearchHit, previous: SearchHit | undefined, next: SearchHit | undefined): SearchHit {
  const shownUpTo = previous ? previous.line + previous.after.length : 0;
  return {
    ...hit,
    before: hit.before.filter(({ line }) => line > shownUpTo),
    after: hit.after.filter(({ line }) => line < (next?.line ?? Infinity)),
  };
}

function rowsOf(files: FileHits[], folded: ReadonlySet<string>): Row[] {
  return files.flatMap((group): Row[] => {
    const { file, hits, count } = group;
    const header: Row = { key: `file ${file}`, type: 'file', group };
    if (folded.has(file)) return [header];
    // The row for more has the key of the first hit that it will fetch, so the cursor stays in place.
    const more: Row[] = hits.length < count ? [{ key: `${hits.length} ${file}`, type: 'more', group }] : [];
    const lines = hits.map((hit, index): Row => ({
      key: `${index} ${file}`,
      type: 'hit',
      group,
      hit: withoutOverlap(hit, hits[index - 1], hits[index + 1]),
    }));
    return [header, ...lines, ...more];
  });
}

function RowContent({ row, isFolded }: { row: Row; isFolded: boolean }): ReactNode {
  const { file, count, hits } = row.group;
  if (row.type === 'hit') {
    const { hit } = row;
    return [...hit.before, hit, ...hit.after].map((line) => (
      <div key={line.line} className="search-line mono">
        <span className="search-number muted">{line.line}</span>
        <LevelMark level={line === hit ? hit.level : null} />
        <LogText line={{ ...line, level: line === hit ? null : 'debug' }} />
      </div>
    ));
  }
  const rest = count - hits.length;
  if (row.type === 'more') {
    return (
      <span className="link small">
        Show {rest > MORE_HITS ? `${MORE_HITS} more of ${formatCount(rest)}` : `${rest} more`}
      </span>
    );
  }
  const Chevron = isFolded ? ChevronRight : ChevronDown;
  return (
    <>
      <Chevron aria-hidden className="muted" />
      <FilePath file={file} />
      <Badge>{formatCount(count)}</Badge>
    </>
  );
}

export function Results({ run: { request, files } }: { run: Run }): ReactNode {
  const [folded, setFolded] = useState<ReadonlySet<string>>(new Set());
  const rows = useMemo(() => rowsOf(files, folded), [files, folded]);
  const chosen = useStore(selection);
  const cursor = chosen?.request === request ? rows.findIndex(({ key }) => key === chosen.key) : -1;
  const current = rows[cursor];
  const { bundle, query } = request;

  function fold(file: string, isFolded: boolean): void {
    setFolded(new Set(isFolded ? [...folded, file] : [...folded].filter((other) => other !== file)));
    selection.set({ request, key: `file ${file}` });
  }

  function open(row: Row): void {
    const { file } = row.group;
    if (row.type === 'hit') {
      const find = { find: query.text, regex: query.regex ? '1' : undefined, case: query.matchCase ? '1' : undefined };
      navigate(toBundle(bundle, 'files', { file, line: String(row.hit.line), ...find }));
    } else if (row.type === 'file') fold(file, !folded.has(file));
    else loadMore(request, row.group).catch(toastError);
  }

  function handleKey(event: KeyboardEvent): void {
    if (!current || (event.key !== 'ArrowLeft' && event.key !== 'ArrowRight')) return;
    event.preventDefault();
    if (event.key === 'ArrowLeft' || current.type === 'file') fold(current.group.file, event.key === 'ArrowLeft');
  }

  return (
    <>
      <VirtualList
        label="Results"
        role="tree"
        className="search-results"
        measure
        rowHeight={22}
        items={rows}
        selected={cursor}
        onSelect={(row, _index, how) => {
          selection.set({ request, key: row.key });
          if (how === 'pointer' && row.type !== 'hit') open(row);
        }}
        onOpen={open}
        onKeyDown={handleKey}
        rowProps={({ type, group }) => ({
          className: `virtual-row search-${type}`,
          'aria-level': type === 'file' ? 1 : 2,
          'aria-expanded': type === 'file' ? !folded.has(group.file) : undefined,
        })}
      >
        {(row) => <RowContent row={row} isFolded={folded.has(row.group.file)} />}
      </VirtualList>
      {current?.type === 'hit' && (
        <section className="search-preview" aria-label="Selected line">
          <EvidenceLine
            key={current.key}
            unfolded
            bundle={bundle}
            evidence={{
              file: current.group.file,
              line: current.hit.line,
              text: current.hit.text,
              time: current.hit.time,
            }}
          />
        </section>
      )}
    </>
  );
}
