/* oxlint-disable jsx-a11y/no-static-element-interactions, jsx-a11y/click-events-have-key-events -- The roles are computed, and the list takes the keys for its rows. */
import { useVirtualizer } from '@tanstack/react-virtual';
import {
  type HTMLAttributes,
  type KeyboardEvent,
  type ReactNode,
  useEffect,
  useEffectEvent,
  useId,
  useRef,
} from 'react';
import { movedCursor } from './cursor.ts';
import './lists.css';

export interface VirtualListProps<Item> {
  label: string;
  items: readonly Item[];
  /** Pixels. With `measure` it is only an estimate, and rows take the height of their content. */
  rowHeight?: number;
  measure?: boolean;
  /** The index of the selected row, or -1. It is kept in view. */
  selected: number;
  /** A row was clicked, or reached with the arrow keys. */
  onSelect: (item: Item, index: number, how: 'pointer' | 'keyboard') => void;
  /** Enter, or a double click. */
  onOpen?: (item: Item, index: number) => void;
  /** The last rows are in view: load more. */
  onEndReached?: () => void;
  /** The first row that is rendered is now another, for a list that loads only what is in view. */
  onScrolledTo?: (index: number) => void;
  /** Sees keys first; `preventDefault` keeps one. */
  onKeyDown?: (event: KeyboardEvent) => void;
  role?: 'listbox' | 'tree' | 'grid';
  rowProps?: (item: Item) => HTMLAttributes<HTMLDivElement>;
  /** One row high; stays at the top. */
  header?: ReactNode;
  className?: string;
  /** The content of a row. Only in a grid may it hold controls. */
  children: (item: Item, index: number) => ReactNode;
}

const ROW_ROLES = { listbox: 'option', tree: 'treeitem', grid: 'row' };

/** Renders only the rows in view, for up to some hundred thousand. It is one tab stop, moved through by arrow keys. */
export function VirtualList<Item>({
  label,
  items,
  rowHeight = 28,
  measure,
  selected,
  onSelect,
  onOpen,
  onEndReached,
  onScrolledTo,
  onKeyDown,
  role = 'listbox',
  rowProps,
  header,
  className = '',
  children,
}: VirtualListProps<Item>): ReactNode {
  const id = useId();
  const scroller = useRef<HTMLDivElement>(null);
  const headerHeight = header ? rowHeight : 0;
  // oxlint-disable-next-line react/incompatible-library -- React Compiler is not in use.
  const virtualizer = useVirtualizer({
    count: items.length,
    getScrollElement: () => scroller.current,
    estimateSize: () => rowHeight,
    scrollMargin: headerHeight,
    scrollPaddingStart: headerHeight,
    overscan: 10,
  });
  const rows = virtualizer.getVirtualItems();

  useEffect(() => {
    if (selected < 0) return;
    const { startIndex = 0, endIndex = 0 } = virtualizer.range ?? {};
    const isFar = selected < startIndex - 2 || selected > endIndex + 2;
    virtualizer.scrollToIndex(selected, { align: isFar ? 'center' : 'auto' });
  }, [selected, virtualizer]);

  const atEnd = rows.at(-1)?.index === items.length - 1;
  const reachEnd = useEffectEvent(() => onEndReached?.());
  useEffect(() => {
    if (atEnd) reachEnd();
  }, [atEnd, items.length]);

  const first = rows[0]?.index ?? 0;
  const scrollTo = useEffectEvent((index: number) => onScrolledTo?.(index));
  useEffect(() => scrollTo(first), [first]);

  function handleKey(event: KeyboardEvent<HTMLDivElement>): void {
    if (event.target !== event.currentTarget) return;
    onKeyDown?.(event);
    if (event.defaultPrevented) return;
    const page = Math.floor(event.currentTarget.clientHeight / rowHeight) - 1;
    const moved = movedCursor(event.key, selected, items.length, page);
    const index = moved ?? selected;
    const item = items[index];
    if (item === undefined || (moved === null && event.key !== 'Enter')) return;
    event.preventDefault();
    if (moved === null) onOpen?.(item, index);
    else onSelect(item, index, 'keyboard');
  }

  return (
    <div
      ref={scroller}
      className={`virtual-list scroll ${className}`}
      role={role}
      tabIndex={0}
      aria-label={label}
      aria-rowcount={role === 'grid' ? items.length + 1 : undefined}
      aria-activedescendant={rows.some(({ index }) => index === selected) ? `${id}-${selected}` : undefined}
      onKeyDown={handleKey}
    >
      {header}
      <div className="virtual-rows" style={{ height: virtualizer.getTotalSize() }}>
        {rows.map(({ index, start }) => {
          const item = items[index] as Item;
          return (
            <div
              key={index}
              id={`${id}-${index}`}
              ref={measure ? virtualizer.measureElement : undefined}
              data-index={index}
              className="virtual-row"
              role={ROW_ROLES[role]}
              aria-selected={index === selected}
              aria-rowindex={role === 'grid' ? index + 2 : undefined}
              style={{ top: start - headerHeight, height: measure ? undefined : rowHeight }}
              onClick={() => onSelect(item, index, 'pointer')}
              onDoubleClick={() => onOpen?.(item, index)}
              {...rowProps?.(item)}
            >
              {children(item, index)}
            </div>
          );
        })}
      </div>
    </div>
  );
}
