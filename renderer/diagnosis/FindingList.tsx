import {
  Bell,
  BookText,
  ChevronDown,
  ChevronRight,
  CircleDashed,
  CornerDownRight,
  Crosshair,
  LayoutList,
} from 'lucide-react';
import { type KeyboardEvent, type ReactNode, useMemo, useState } from 'react';
import type { StoredBundle } from '../../engine/api/index.ts';
import { SeverityIcon, Slot, VirtualList } from '../components/index.ts';
import { plural } from '../format/numbers.ts';
import { setParams } from '../navigation/history.ts';
import { descendants, type Judged, outlineOf, type OutlineRow, paramsOf, rowsOf } from './outline.ts';
import { describeCount, describeListed } from './seen.ts';

const VIEWS = {
  overview: { label: 'Overview', Icon: LayoutList },
  alerts: { label: 'Alerts', Icon: Bell },
  'not-checked': { label: 'Not checked', Icon: CircleDashed },
};

function RowContent({
  bundle,
  row: { node, depth, isUnfolded },
}: {
  bundle: StoredBundle;
  row: OutlineRow;
}): ReactNode {
  const Chevron = isUnfolded ? ChevronDown : ChevronRight;
  const size = node.size && describeListed(node.size.listed, node.size.total);
  switch (node.type) {
    case 'group':
      return (
        <>
          <Chevron aria-hidden className="muted" />
          <span className="eyebrow grow">{node.label}</span>
          <span className="muted small numeric">{size}</span>
        </>
      );
    case 'view': {
      const { label, Icon } = VIEWS[node.view];
      return (
        <>
          <Icon aria-hidden className="muted" />
          <span className="eyebrow grow">{label}</span>
          <span className="muted small numeric">{size}</span>
        </>
      );
    }
    case 'article': {
      const { title, section, id, source } = node.article;
      return (
        <>
          <BookText aria-hidden className="muted" />
          <div className="outline-text">
            <div className="outline-title">{section ?? title}</div>
            <div className="muted small truncate">{section ? title : (id ?? source)}</div>
          </div>
        </>
      );
    }
    case 'unexplained':
      return (
        <div className="outline-text">
          <div className="outline-title mono">{node.unexplained.text ?? node.unexplained.pattern}</div>
          <div className="row wrap muted small">
            {describeCount(node.unexplained.count)}
            <Slot name="unexplainedBadges" props={{ bundle, unexplained: node.unexplained, compact: true }} />
          </div>
        </div>
      );
    case 'finding': {
      const { finding } = node;
      return (
        <>
          {depth > 1 && <CornerDownRight aria-hidden className="muted" />}
          <SeverityIcon severity={finding.severity} muted={finding.state === 'resolved'} />
          <div className="outline-text">
            <div className="outline-title">{finding.title}</div>
            <div className="row muted small">
              <span className="truncate">{finding.subject}</span>
              <Slot name="findingBadges" props={{ bundle, finding, compact: true }} />
            </div>
            {node.children.length > 0 && (
              <div className="outline-fold muted small">
                <Chevron aria-hidden />
                {plural(descendants(node).length, 'symptom')}
              </div>
            )}
          </div>
        </>
      );
    }
  }
}

interface FindingListProps {
  bundle: StoredBundle;
  report: Judged;
  selected: string;
  onOpen: () => void;
}

export function FindingList({ bundle, report, selected, onOpen }: FindingListProps): ReactNode {
  const [folds, setFolds] = useState<Record<string, boolean>>({});
  // A heading has no details of its own, so the keyboard rests on it while the selection stays.
  const [resting, setResting] = useState<{ heading: string; selected: string } | null>(null);
  const outline = useMemo(() => outlineOf(report), [report]);
  const rows = rowsOf(outline, folds, selected);
  const cursor = rows.findIndex(
    ({ node }) => node.key === (resting?.selected === selected ? resting.heading : selected),
  );

  const fold = ({ node }: OutlineRow, isUnfolded: boolean): void => setFolds({ ...folds, [node.key]: isUnfolded });

  function select({ node }: OutlineRow, how: 'pointer' | 'keyboard'): void {
    // What the selection unfolded stays so when the selection moves on, or rows would jump under the pointer.
    setFolds({
      ...folds,
      ...Object.fromEntries(rows.filter((row) => row.isUnfolded).map((row) => [row.node.key, true])),
    });
    setResting(node.type === 'group' ? { heading: node.key, selected } : null);
    if (node.type !== 'group') setParams(paramsOf(node), { replace: how === 'keyboard' });
  }

  function handleKey(event: KeyboardEvent): void {
    const row = rows[cursor];
    if (!row || (event.key !== 'ArrowLeft' && event.key !== 'ArrowRight')) return;
    event.preventDefault();
    const parent = rows.slice(0, cursor).findLast(({ depth }) => depth < row.depth);
    if (event.key === 'ArrowRight' || (row.isUnfolded && row.node.children.length > 0))
      fold(row, event.key === 'ArrowRight');
    else if (parent) select(parent, 'keyboard');
  }

  return (
    <VirtualList
      label="Findings"
      role="tree"
      className="outline"
      measure
      rowHeight={48}
      items={rows}
      selected={cursor}
      onSelect={(row, _index, how) => select(row, how)}
      onOpen={(row) => (row.node.type === 'group' ? fold(row, !row.isUnfolded) : onOpen())}
      onKeyDown={handleKey}
      rowProps={(row) => ({
        'aria-level': row.depth + 1,
        'aria-expanded': row.node.children.length > 0 ? row.isUnfolded : undefined,
        className: `virtual-row outline-${row.node.type} outline-depth-${Math.min(row.depth, 3)}`,
        onDoubleClick: undefined,
        onClick: ({ target }) => {
          const isFold = row.node.type === 'group' || (target instanceof Element && target.closest('.outline-fold'));
          if (isFold) fold(row, !row.isUnfolded);
          else select(row, 'pointer');
        },
      })}
    >
      {(row) => (
        <>
          <RowContent bundle={bundle} row={row} />
          {row.node.matches && <Crosshair aria-label="Matches the reported problem" className="outline-match" />}
        </>
      )}
    </VirtualList>
  );
}
