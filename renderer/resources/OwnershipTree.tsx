import { ChevronDown, ChevronRight, Network } from 'lucide-react';
import { type KeyboardEvent, type ReactNode, useMemo, useState } from 'react';
import type { OwnershipNode } from '../../engine/api/index.ts';
import { Badge, EmptyState, VirtualList } from '../components/index.ts';
import { formatCount } from '../format/numbers.ts';
import { HealthIcon } from './HealthIcon.tsx';
import { focusDetail, isSelected, select, type Selection, wordFilter } from './selection.ts';

interface Row {
  node: OwnershipNode;
  parent: OwnershipNode | undefined;
  level: number;
  isOpen: boolean;
}

/** At first, the branches that lead to a failure or to a match are open. */
function rowsOf(roots: OwnershipNode[], toggled: ReadonlyMap<OwnershipNode, boolean>, filter?: string): Row[] {
  const passes = wordFilter(filter);
  const matches = ({ kind, name, namespace }: OwnershipNode): boolean => passes([kind, name, namespace]);
  const leadsToMatch = (node: OwnershipNode): boolean => node.children.some((it) => matches(it) || leadsToMatch(it));
  const rows: Row[] = [];
  function add(node: OwnershipNode, parent: OwnershipNode | undefined, level: number, isUnderMatch: boolean): void {
    const isMatch = isUnderMatch || matches(node);
    if (!isMatch && !leadsToMatch(node)) return;
    const isOpen = toggled.get(node) ?? (node.failingBelow > 0 || (Boolean(filter) && leadsToMatch(node)));
    rows.push({ node, parent, level, isOpen });
    if (isOpen) for (const child of node.children) add(child, node, level + 1, isMatch);
  }
  for (const root of roots) add(root, undefined, 1, false);
  return rows;
}

function Standing({ node: { id, health, reason, failingBelow } }: { node: OwnershipNode }): ReactNode {
  return (
    <>
      {id === null && <Badge>Not in the bundle</Badge>}
      {health === 'failing' && failingBelow === 0 && <Badge tone="error">Fails here</Badge>}
      {reason && (
        <span className="text-error small truncate resources-reason" title={reason}>
          {reason}
        </span>
      )}
      {failingBelow > 0 && <span className="muted small numeric">{formatCount(failingBelow)} failing below</span>}
    </>
  );
}

interface OwnershipTreeProps {
  roots: OwnershipNode[];
  filter: string | undefined;
  selection: Selection | null;
}

export function OwnershipTree({ roots, filter, selection }: OwnershipTreeProps): ReactNode {
  const [toggled, setToggled] = useState<ReadonlyMap<OwnershipNode, boolean>>(new Map());
  const rows = useMemo(() => rowsOf(roots, toggled, filter), [roots, toggled, filter]);
  const selected = rows.findIndex(({ node }) => isSelected(node, selection));
  const setOpen = (node: OwnershipNode, isOpen: boolean): void => setToggled(new Map(toggled).set(node, isOpen));

  function handleKey({ key }: KeyboardEvent): void {
    const row = rows[selected];
    if (!row) return;
    if (key === 'ArrowRight') setOpen(row.node, true);
    else if (key === 'ArrowLeft' && row.isOpen && row.node.children.length > 0) setOpen(row.node, false);
    else if (key === 'ArrowLeft' && row.parent) select(row.parent, 'keyboard');
  }

  if (rows.length === 0) {
    return (
      <EmptyState icon={Network} title={filter ? 'Nothing in the tree matches' : 'No resource names an owner'}>
        {!filter && 'Tables leave owners out. A dump made with “-o yaml” has them.'}
      </EmptyState>
    );
  }
  return (
    <VirtualList
      label="Ownership"
      role="tree"
      items={rows}
      selected={selected}
      onSelect={({ node }, _index, how) => select(node, how)}
      onOpen={focusDetail}
      onKeyDown={handleKey}
      rowProps={({ node, level, isOpen }) => ({
        'aria-level': level,
        'aria-expanded': node.children.length > 0 ? isOpen : undefined,
      })}
    >
      {({ node, level, isOpen }) => {
        const Chevron = isOpen ? ChevronDown : ChevronRight;
        return (
          <>
            <span className="resources-twisty" style={{ marginLeft: (level - 1) * 20 }}>
              {node.children.length > 0 && (
                <Chevron
                  aria-hidden
                  onClick={(event) => {
                    event.stopPropagation();
                    setOpen(node, !isOpen);
                  }}
                />
              )}
            </span>
            <HealthIcon health={node.health} />
            <span className="muted">{node.kind}</span>
            <span className="truncate" title={node.name}>
              {level === 1 && node.namespace ? `${node.namespace}/` : ''}
              {node.name}
            </span>
            <Standing node={node} />
          </>
        );
      }}
    </VirtualList>
  );
}
