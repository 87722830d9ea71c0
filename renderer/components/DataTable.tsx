/* oxlint-disable jsx-a11y/prefer-tag-over-role -- Virtual rows are positioned, which table elements cannot be. */
import { ArrowDown, ArrowUp } from 'lucide-react';
import { type CSSProperties, type ReactNode, useMemo, useState } from 'react';
import { VirtualList, type VirtualListProps } from './VirtualList.tsx';

export interface Column<Row> {
  id: string;
  title: string;
  /** Pixels. Columns without one share the rest, by `grow`, and are at least 120 wide. */
  width?: number;
  grow?: number;
  align?: 'end';
  cell: (row: Row) => ReactNode;
  /** Makes the column sortable. Null sorts last. */
  sortBy?: (row: Row) => string | number | null;
}

interface DataTableProps<Row> extends Pick<
  VirtualListProps<Row>,
  'label' | 'rowHeight' | 'onEndReached' | 'onScrolledTo'
> {
  columns: readonly Column<Row>[];
  /** Shown in this order until the user sorts. */
  rows: readonly Row[];
  isSelected: (row: Row) => boolean;
  onSelect: (row: Row, how: 'pointer' | 'keyboard') => void;
  onOpen?: (row: Row) => void;
  /** The state of a caller that sorts the rows itself, by any column. */
  sorting?: [Sort, (sort: Sort) => void];
}

export type Sort = { id: string; direction: 'ascending' | 'descending' } | null;

const collator = new Intl.Collator('en', { numeric: true });

function sorted<Row>(rows: readonly Row[], column: Column<Row> | undefined, sort: Sort): readonly Row[] {
  const sortBy = column?.sortBy;
  if (!sortBy) return rows;
  const sign = sort?.direction === 'descending' ? -1 : 1;
  return rows.toSorted((first, second) => {
    const [a, b] = [sortBy(first), sortBy(second)];
    if (a === null || b === null) return Number(a === null) - Number(b === null);
    return sign * (typeof a === 'number' && typeof b === 'number' ? a - b : collator.compare(String(a), String(b)));
  });
}

function nextSort(sort: Sort, id: string): Sort {
  if (sort?.id !== id) return { id, direction: 'ascending' };
  return sort.direction === 'ascending' ? { id, direction: 'descending' } : null;
}

function styleOf<Row>({ width, grow = 1, align }: Column<Row>): CSSProperties {
  return { flex: width ? `0 0 ${width}px` : `${grow} 0 120px`, textAlign: align };
}

export function DataTable<Row>({
  columns,
  rows,
  isSelected,
  onSelect,
  sorting,
  ...props
}: DataTableProps<Row>): ReactNode {
  const own = useState<Sort>(null);
  const [sort, setSort] = sorting ?? own;
  const sortColumn = columns.find(({ id }) => id === sort?.id);
  const items = useMemo(() => sorted(rows, sortColumn, sort), [rows, sortColumn, sort]);
  const minWidth = columns.reduce((sum, { width }) => sum + (width ?? 120), 0);
  const Arrow = sort?.direction === 'descending' ? ArrowDown : ArrowUp;

  const header = (
    <div className="table-header" role="row" aria-rowindex={1} style={{ minWidth, height: props.rowHeight ?? 28 }}>
      {columns.map((column) => (
        <div
          key={column.id}
          className="table-cell"
          role="columnheader"
          aria-sort={column === sortColumn ? sort?.direction : undefined}
          style={styleOf(column)}
        >
          {column.sortBy || sorting ? (
            <button type="button" onClick={() => setSort(nextSort(sort, column.id))}>
              {column.title}
              {column === sortColumn && <Arrow aria-hidden />}
            </button>
          ) : (
            column.title
          )}
        </div>
      ))}
    </div>
  );

  return (
    <VirtualList
      {...props}
      role="grid"
      className="table"
      header={header}
      items={items}
      selected={items.findIndex(isSelected)}
      onSelect={(row, _index, how) => onSelect(row, how)}
    >
      {(row) => (
        <div className="table-row" style={{ minWidth }}>
          {columns.map((column) => (
            <div key={column.id} className="table-cell" role="gridcell" style={styleOf(column)}>
              {column.cell(row)}
            </div>
          ))}
        </div>
      )}
    </VirtualList>
  );
}
