import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '../components/index.ts';
import { setParams } from '../navigation/history.ts';
import type { Params } from '../navigation/location.ts';
import { labelOf, narrowingsIn, withNarrowings } from './narrowing.ts';

/** The rows that were clicked. They stand below the counts, which therefore do not move under the pointer. */
export function Narrowings({ params }: { params: Params }): ReactNode {
  const narrowings = narrowingsIn(params);
  if (!narrowings) return null;
  return (
    <div className="row wrap search-narrowings">
      <span className="muted small">Only</span>
      {narrowings.map((row) => (
        <Button
          key={`${row.by} ${row.group}`}
          size="small"
          aria-label={`Remove the filter: ${labelOf(row)}`}
          onPress={() => setParams(withNarrowings(narrowings.filter((other) => other !== row)))}
        >
          <span className="truncate" title={labelOf(row)}>
            <bdi dir="ltr">{labelOf(row)}</bdi>
          </span>
          <X aria-hidden />
        </Button>
      ))}
    </div>
  );
}
