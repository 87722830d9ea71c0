import { Activity, Bell, CirclePause, RotateCw } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Entry } from '../../engine/api/index.ts';
import { EvidenceLine, LevelMark, VirtualList, type VirtualListProps } from '../components/index.ts';
import { formatAsKnown } from '../format/time.ts';
import { navigate } from '../navigation/history.ts';
import { toLine } from '../navigation/location.ts';
import { SourceName } from './SourceName.tsx';
import './entry-list.css';

const KINDS = { log: null, event: Bell, condition: Activity, restart: RotateCw, gap: CirclePause };

function When({ entry: { time, resolution, inferred } }: { entry: Entry }): ReactNode {
  if (time === null || resolution === null) return <span className="entry-time muted">no time</span>;
  const isAge = inferred.includes('age');
  const note = isAge ? 'calculated from the collection' : inferred.length > 0 && `${inferred.join(' and ')} inferred`;
  const text = formatAsKnown(time, resolution);
  return (
    <span className="entry-time muted numeric" title={[text, note].filter(Boolean).join(', ')}>
      {text.replace(/ \d{4}/, '')}
      {note && (
        <>
          <span aria-hidden>{isAge ? ' ≈' : '*'}</span>
          <span className="visually-hidden">({note})</span>
        </>
      )}
    </span>
  );
}

/** Evidence shows a time to the second, so it gets none that is known less well. */
function statedTime({ time, resolution, inferred }: Entry): string | null {
  return time === null || resolution === null || inferred.includes('age') ? null : new Date(time).toISOString();
}

interface EntryListProps extends Pick<VirtualListProps<Entry>, 'label' | 'selected' | 'onSelect' | 'onEndReached'> {
  bundle: string;
  entries: readonly Entry[];
}

/** One entry to a row, and the selected one in full below. */
export function EntryList({ bundle, entries, ...list }: EntryListProps): ReactNode {
  const chosen = entries[list.selected];
  return (
    <>
      <VirtualList
        {...list}
        className="entry-list"
        items={entries}
        rowHeight={22}
        onOpen={({ file, line }) => navigate(toLine(bundle, file, line))}
      >
        {(entry) => {
          const Icon = KINDS[entry.kind];
          return (
            <>
              <When entry={entry} />
              <SourceName className="entry-source" name={entry.source} />
              <LevelMark level={entry.level} />
              {Icon && <Icon aria-label={entry.kind} className="entry-kind" />}
              <span className="entry-text mono truncate" data-level={entry.level}>
                {entry.text}
              </span>
            </>
          );
        }}
      </VirtualList>
      {chosen && (
        <div className="entry-preview">
          <EvidenceLine
            bundle={bundle}
            evidence={{
              file: chosen.file,
              line: chosen.line,
              text: chosen.text,
              time: statedTime(chosen),
            }}
          />
        </div>
      )}
    </>
  );
}
