import { LRUCache } from 'lru-cache';
import { refOf, type Resource, sameObject } from '../../model/index.ts';
import { sliced } from '../../store/slices.ts';
import type { BundleStore } from '../../store/store.ts';
import { shared, sortedBy, stage, type Work } from '../../workers/slices.ts';
import { cellReader } from './cells.ts';
import type { Cell, ListedKind, ListedResource, ResourceList, ResourceQuery } from './types.ts';

export const collator = new Intl.Collator('en', { numeric: true });

const PER_PAUSE = 2000;
/** Whole tables, and the sorted or filtered views of them, for each store. */
const [KEPT_TABLES, KEPT_VIEWS] = [3, 6];

type Row = ResourceList['rows'][number];
type Table = Pick<ResourceList, 'columns' | 'places' | 'rows'>;
/** `now` is the time of collection. */
type Request = ResourceQuery & { now: number | null };

export const listed = (resource: Resource): ListedResource => ({
  ...refOf(resource),
  id: resource.id,
  health: resource.health,
});

/** Kinds of one name in several groups are listed as one. */
export function listKinds(store: BundleStore): ListedKind[] {
  const counts = new Map<string, number>();
  for (const { kind, count } of store.kinds()) counts.set(kind, (counts.get(kind) ?? 0) + count);
  return [...counts]
    .map(([kind, count]) => ({ kind, count, failing: store.resources(kind, { health: 'failing' }).length }))
    .sort((a, b) => collator.compare(a.kind, b.kind));
}

const compareTexts = (a = '', b = ''): number => (a === b ? 0 : collator.compare(a, b));
const textOf = (cell: Cell): string => (typeof cell === 'string' ? cell : cell.text);

/** Each row has its cells in the order in which their titles were first met. */
function* readRows(store: BundleStore, { kind, now }: Request): Work<{ titles: string[]; rows: Row[] }> {
  const cellsOf = cellReader(store, now);
  const ofKind = store.kinds().filter((it) => it.kind === kind);
  const total = ofKind.reduce((sum, { count }) => sum + count, 0);
  const hasGroups = ofKind.filter(({ group }) => group).length > 1;
  const [titles, rows] = [new Set<string>(), [] as Row[]];
  for (const page of store.resourceTable.inPages(kind)) {
    for (const resource of page) {
      const cells = cellsOf(resource);
      if (hasGroups) cells.set('API group', resource.group);
      for (const title of cells.keys()) titles.add(title);
      const row = Object.assign(listed(resource), { cells: [...titles].map((title) => cells.get(title) ?? '') });
      yield rows.push(row) / total;
    }
  }
  return { titles: [...titles], rows };
}

function* readTable(store: BundleStore, request: Request): Work<Table> {
  const { titles, rows } = yield* stage(0, 0.85, readRows(store, request));
  const columns = titles.toSorted((a, b) => Number(a === 'Age') - Number(b === 'Age'));
  const order = columns.map((title) => titles.indexOf(title));
  for (const row of rows) row.cells = order.map((at) => row.cells[at] ?? '');
  const isEvent = request.kind === 'Event';
  const [type, seen] = [columns.indexOf('Type'), columns.indexOf('Last seen')];
  const isBad = ({ cells, health }: Row): number => Number(isEvent ? cells[type] === 'Warning' : health === 'failing');
  const ageOf = ({ cells }: Row): number => {
    const cell = isEvent && cells[seen];
    return typeof cell === 'object' ? cell.order : 0;
  };
  const keyed = rows.map((row) => ({ row, bad: isBad(row), age: ageOf(row) }));
  const ordering = sortedBy(
    keyed,
    (a, b) =>
      b.bad - a.bad ||
      a.age - b.age ||
      compareTexts(a.row.namespace, b.row.namespace) ||
      compareTexts(a.row.name, b.row.name),
  );
  const places = (['cluster', 'namespace'] as const).filter((place) => rows.some((row) => row[place]));
  return { columns, places, rows: (yield* stage(0.85, 1, ordering)).map(({ row }) => row) };
}

function* filtered(rows: Row[], filter: string): Work<Row[]> {
  const words = filter.toLowerCase().split(/\s+/).filter(Boolean);
  const passing: Row[] = [];
  for (const [index, row] of rows.entries()) {
    const text = [row.name, row.namespace, row.cluster, ...row.cells.map(textOf)].join(' ').toLowerCase();
    if (words.every((word) => text.includes(word))) passing.push(row);
    if (index % PER_PAUSE === 0) yield 1;
  }
  return passing;
}

/** Empty cells come last either way. */
function sorted(rows: Row[], { by, descending }: NonNullable<Request['sort']>): Work<Row[]> {
  const keyOf = (row: Row): string | number => {
    const cell = (typeof by === 'number' ? row.cells[by] : row[by]) ?? '';
    return typeof cell === 'object' ? cell.order : cell;
  };
  return sortedBy(rows, (first, second) => {
    const [a, b] = [keyOf(first), keyOf(second)];
    if (a === '' || b === '') return Number(a === '') - Number(b === '');
    const order = typeof a === 'number' && typeof b === 'number' ? a - b : compareTexts(String(a), String(b));
    return descending ? -order : order;
  });
}

/** Does some work once for each of the last few keys of a store. */
function keptFor<Result>(max: number): (store: BundleStore, key: unknown[], start: () => Work<Result>) => Work<Result> {
  const stores = new WeakMap<BundleStore, LRUCache<string, () => Work<Result>>>();
  return (store, key, start) => {
    const kept = stores.get(store) ?? new LRUCache<string, () => Work<Result>>({ max });
    const join = kept.get(JSON.stringify(key)) ?? shared(start());
    stores.set(store, kept.set(JSON.stringify(key), join));
    return join();
  };
}

const tableOf = keptFor<Table>(KEPT_TABLES);
const viewOf = keptFor<Row[]>(KEPT_VIEWS);

/** The table stays in the engine, as that of a large cluster would stop the window for seconds. */
export const listResources = sliced(function* (store, request: Request): Work<ResourceList> {
  const { kind, filter, sort, offset = 0, limit = 200, find } = request;
  const { columns, places, rows: all } = yield* tableOf(store, [kind], () => readTable(store, request));
  const passing = filter ? yield* viewOf(store, [kind, filter], () => filtered(all, filter)) : all;
  const rows = sort ? yield* viewOf(store, [kind, filter, sort], () => sorted(passing, sort)) : passing;
  const isFound = (row: Row): boolean => find !== undefined && sameObject(row, find) && (find.id ?? row.id) === row.id;
  return {
    columns,
    places,
    count: rows.length,
    offset,
    rows: rows.slice(offset, offset + limit),
    found: find ? rows.findIndex(isFound) : -1,
  };
});
