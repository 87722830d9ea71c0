import { SearchX } from 'lucide-react';
import { type ReactNode, useMemo, useState } from 'react';
import type { Cell, ResourceList, ResourceQuery } from '../../engine/api/index.ts';
import { callToEnd, useSliced } from '../api/sliced.ts';
import { type Column, DataTable, EmptyState, type Sort, toastError } from '../components/index.ts';
import { formatCount } from '../format/numbers.ts';
import { useSize } from '../state/size.ts';
import { HealthIcon } from './HealthIcon.tsx';
import { focusDetail, isSelected, select, type Selection } from './selection.ts';

type Row = ResourceList['rows'][number];

interface Field {
  title: string;
  by: NonNullable<ResourceQuery['sort']>['by'];
  cellOf: (row: Row) => Cell | undefined;
  /** It keeps twice the width of the others when room is short. */
  isMain?: boolean;
}

/** The table holds the page with its first row in view, and the next. */
const PAGE = 200;
const PLACES = { cluster: 'Cluster', namespace: 'Namespace' };
/** Pixels. Below the narrowest, the table scrolls sideways instead. */
const [CHARACTER, PADDING, ICON, SCROLLBAR, NARROWEST] = [7, 26, 24, 12, 164];

const textOf = (cell: Cell = ''): string => (typeof cell === 'string' ? cell : cell.text);

function fieldsOf({ columns, places: named, rows }: ResourceList): Field[] {
  const places = named.map((by): Field => ({ title: PLACES[by], by, cellOf: (row) => row[by] }));
  const own = columns.map((title, at): Field => ({
    title,
    by: at,
    cellOf: (row) => row.cells[at],
    isMain: title === 'Message',
  }));
  // An event's own name says nothing.
  if (rows[0]?.kind === 'Event') return [...own, ...places];
  return [{ title: 'Name', by: 'name', cellOf: (row) => row.name, isMain: true }, ...places, ...own];
}

/** Each column is as wide as its content; the widest give way until all fit. */
function widthsOf(fields: Field[], rows: Row[], room: number): number[] {
  const wanted = fields.map(({ title, cellOf, isMain }) => {
    const lengths = rows.map((row) => textOf(cellOf(row)).length);
    return Math.max(title.length + 1, ...lengths) * CHARACTER + PADDING + (isMain ? ICON : 0);
  });
  for (let limit = room; ; limit -= 4) {
    const widths = wanted.map((width, at) =>
      Math.min(width, Math.max(NARROWEST, limit) * (fields[at]?.isMain ? 2 : 1)),
    );
    if (limit <= NARROWEST || widths.reduce((sum, width) => sum + width, SCROLLBAR) <= room) return widths;
  }
}

function CellText({ row, field: { cellOf }, hasIcon }: { row?: Row; field: Field; hasIcon?: boolean }): ReactNode {
  if (!row) return <span className="muted">…</span>;
  const text = textOf(cellOf(row));
  return (
    <span className="row resources-cell" title={text}>
      {hasIcon && <HealthIcon health={row.health} />}
      <span className={row.kind === 'Event' && text === 'Warning' ? 'text-warning' : 'truncate'}>{text}</span>
    </span>
  );
}

export const firstRowsOf = (bundle: string, kind: string): ResourceQuery & { bundle: string } => ({
  bundle,
  kind,
  offset: 0,
  limit: 2 * PAGE,
});

interface ResourceTableProps {
  bundle: string;
  kind: string;
  /** The answer to `firstRowsOf`, which sets the columns. */
  list: ResourceList;
  filter: string | undefined;
  selection: Selection | null;
}

/** The engine filters and sorts, and gives only the rows in view. The table's own rows are their indexes. */
export function ResourceTable({ bundle, kind, list, filter, selection }: ResourceTableProps): ReactNode {
  const [measure, { width }] = useSize();
  const fields = useMemo(() => fieldsOf(list), [list]);
  const [sorting, setSorting] = useState<Sort>(null);
  const by = sorting && fields[Number(sorting.id)]?.by;
  const sort = by === null || by === undefined ? undefined : { by, descending: sorting?.direction === 'descending' };
  const [offset, setOffset] = useState(0);
  const query = { ...firstRowsOf(bundle, kind), filter: filter || undefined, sort };
  const shown = useSliced('listResources', { ...query, offset }, { keepPrevious: true }).data ?? list;
  const rowAt = (index: number): Row | undefined => shown.rows[index - shown.offset];
  const indexes = useMemo(() => Array.from({ length: shown.count }, (_, index) => index), [shown.count]);

  const sought = selection?.kind === kind ? { ...query, limit: 0, find: selection } : null;
  const { data: far } = useSliced('listResources', sought, { keepPrevious: true });
  const near = shown.rows.findIndex((row) => isSelected(row, selection));
  const selected = near === -1 ? sought && far?.found : shown.offset + near;

  async function choose(index: number, how: 'pointer' | 'keyboard'): Promise<void> {
    const one = { ...query, offset: index, limit: 1 };
    const row = rowAt(index) ?? (await callToEnd('listResources', one, new AbortController().signal)).rows[0];
    if (row) select(row, how);
  }

  const widths = useMemo(() => widthsOf(fields, list.rows, width), [fields, list, width]);
  const columns = fields.map((field, at): Column<number> => ({
    id: String(at),
    title: field.title,
    width: widths[at],
    cell: (index) => <CellText row={rowAt(index)} field={field} hasIcon={at === 0 && field.isMain} />,
  }));
  return (
    <div ref={measure} className="screen">
      {shown.count === 0 && (
        <EmptyState icon={SearchX} title={filter ? `No ${kind} matches` : `The bundle has no ${kind}`}>
          {filter && `Clear the filter to see all ${formatCount(list.count)}.`}
        </EmptyState>
      )}
      {shown.count > 0 && width > 0 && (
        <DataTable
          label={`${kind} resources`}
          columns={columns}
          rows={indexes}
          isSelected={(index) => index === selected}
          onSelect={(index, how) => void choose(index, how).catch(toastError)}
          onOpen={focusDetail}
          onScrolledTo={(index) => setOffset(index - (index % PAGE))}
          sorting={[sorting, setSorting]}
        />
      )}
    </div>
  );
}
