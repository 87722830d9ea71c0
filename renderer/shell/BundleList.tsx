import { Package, PackageOpen, PackageX } from 'lucide-react';
import { type KeyboardEvent, type ReactNode, useState } from 'react';
import type { StoredBundle } from '../../engine/api/index.ts';
import { movedCursor } from '../components/cursor.ts';
import { Button, SeverityIcon } from '../components/index.ts';
import { formatCount } from '../format/numbers.ts';
import { formatTime } from '../format/time.ts';
import { openTab } from '../navigation/history.ts';
import { headlineFor } from './headline.ts';

const PAGE = 50;

function moveFocus(event: KeyboardEvent<HTMLElement>): void {
  const items = [...document.querySelectorAll<HTMLElement>('.sidebar-bundle')];
  const moved = movedCursor(event.key, items.indexOf(event.currentTarget), items.length, 10);
  if (moved === null) return;
  event.preventDefault();
  items[moved]?.focus();
}

function Item({ bundle, isOpen, isTabStop }: { bundle: StoredBundle; isOpen: boolean; isTabStop: boolean }): ReactNode {
  const { id, name, damage, complete, importedAt } = bundle;
  const { finding: headline, text } = headlineFor(bundle);
  const summary = damage ? 'Cannot be opened' : `${complete ? '' : 'Incomplete · '}${text}`;
  const Icon = damage ? PackageX : complete ? Package : PackageOpen;
  return (
    <button
      type="button"
      className="sidebar-item sidebar-bundle"
      title={`${name}\n${summary}\nImported ${formatTime(importedAt, 'minute')}`}
      aria-current={isOpen && 'page'}
      tabIndex={isTabStop ? 0 : -1}
      onKeyDown={moveFocus}
      onClick={() => openTab(id, 'diagnosis')}
    >
      {headline && !damage ? <SeverityIcon severity={headline.severity} /> : <Icon aria-hidden className="muted" />}
      <span className="truncate">{name}</span>
      <span className={`truncate small ${complete ? 'muted' : 'text-warning'}`}>{summary}</span>
    </button>
  );
}

/** Past bundles by case, the case with the newest first. One tab stop; the arrow keys move within it. */
export function BundleList({ bundles, open }: { bundles: StoredBundle[]; open: StoredBundle | undefined }): ReactNode {
  const [limit, setLimit] = useState(PAGE);
  const shown = bundles.filter((bundle, index) => index < limit || bundle === open);
  const cases = [...new Set(shown.map(({ caseId }) => caseId))];
  const noCase = cases.length > 1 ? 'No case' : 'Recent';
  if (bundles.length === 0)
    return <p className="sidebar-empty muted small">The bundles that you open are kept here.</p>;
  return (
    <>
      {cases.map((caseId) => (
        <div key={JSON.stringify(caseId)}>
          <p className="sidebar-case eyebrow truncate">{caseId === null ? noCase : `Case ${caseId}`}</p>
          {shown
            .filter((bundle) => bundle.caseId === caseId)
            .map((bundle) => (
              <Item
                key={bundle.id}
                bundle={bundle}
                isOpen={bundle === open}
                isTabStop={bundle === (open ?? shown[0])}
              />
            ))}
        </div>
      ))}
      {shown.length < bundles.length && (
        <Button variant="quiet" size="small" onPress={() => setLimit(limit + PAGE)}>
          Show older ({formatCount(bundles.length - shown.length)})
        </Button>
      )}
    </>
  );
}
