import { LRUCache } from 'lru-cache';
import {
  type Json,
  type JsonObject,
  listAt,
  numberAt,
  objectAt,
  type Resource,
  textAt,
  timeAt,
} from '../../model/index.ts';
import { select } from '../resources/json-path.ts';
import { IMPLIED } from './cluster.ts';
import { age, ageOf, type Cell, type Columns, UNKNOWN } from './columns/cells.ts';
import { BUILT_IN_COLUMNS, SHOWN_BY_DESCRIBE } from './columns/columns.ts';
import { eventIn, timeBefore } from './events.ts';
import { eventTimes } from './for-kubectl.ts';
import type { ServedKind } from './kinds.ts';
import { maskObject } from './masking.ts';
import { isRow } from './partial.ts';
import { type Scope, shownMetadata, shownObject } from './shown.ts';

interface Column {
  name: string;
  /** Above 0, it is shown only with `-o wide`. */
  priority: number;
  type: string;
  read: (body: JsonObject, now: number | null) => Cell;
}

interface Table {
  columnDefinitions: JsonObject[];
  /** `object` is from `wholeOf`. */
  rowOf: (object: Resource) => JsonObject;
}

const NOT_CELLS = new Set(['NAME', 'NAMESPACE', 'LABELS']);
/** So many objects are looked at for the headings of the bundle's own table. */
const SAMPLE = 200;

function columnsIn(columns: Columns): Column[] {
  return Object.entries(columns).map(([title, read]) => ({
    name: title.replace(/^\+/, ''),
    priority: Number(title.startsWith('+')),
    type: 'string',
    read: typeof read === 'string' ? (body) => textAt(body, read) ?? '' : read,
  }));
}

/** An API server takes the first value at a path, and leaves the cell empty if that is of another type. */
function definedCell(type: string, value: Json | undefined, now: number | null): Cell {
  if (value === undefined) return null;
  if (type === 'string') return typeof value === 'object' ? JSON.stringify(value) : String(value);
  if (type === 'date') {
    const time = timeAt(value, '');
    return time === null ? '<invalid>' : now === null ? UNKNOWN : ageOf(now - time);
  }
  if (type === 'boolean') return typeof value === 'boolean' ? value : null;
  return typeof value !== 'number' ? null : type === 'integer' ? Math.trunc(value) : value;
}

function definedColumns({ definition, version }: ServedKind): Column[] {
  const own = listAt(definition, 'versions').find((it) => textAt(it, 'name') === version);
  return [...listAt(own, 'additionalPrinterColumns'), ...listAt(definition, 'additionalPrinterColumns')].map((it) => {
    const [type, path] = [textAt(it, 'type') ?? 'string', textAt(it, 'jsonPath') ?? textAt(it, 'JSONPath') ?? ''];
    return {
      name: textAt(it, 'name') ?? '',
      priority: numberAt(it, 'priority') ?? 0,
      type,
      read: (body, now) => definedCell(type, select(body, path)[0], now),
    };
  });
}

/** The cells that a table in the bundle has for an object. */
function printedCells({ cluster: { store } }: Scope, object: Resource): JsonObject {
  if (object.partial || object.id === IMPLIED) return objectAt(object.body, 'columns');
  return objectAt(store.versions(object).findLast(isRow)?.body, 'columns');
}

function printedColumns(scope: Scope): Column[] {
  const { cluster, kind } = scope;
  const rows = kind.objects.slice(0, SAMPLE).flatMap((it) => cluster.store.versions(it).filter(isRow));
  const headings = new Set(rows.flatMap(({ body }) => Object.keys(objectAt(body, 'columns'))));
  const names = [...headings].filter((it) => !NOT_CELLS.has(it));
  return columnsIn(Object.fromEntries(names.map((name) => [name, name === 'AGE' ? age : () => UNKNOWN])));
}

/** A table is sorted by the fields of its objects, and text has only ages. These are never printed. */
function withTimesToSortBy(body: JsonObject, object: Resource, collectedAt: number | null): JsonObject {
  if (!object.partial) return body;
  const moment = collectedAt ?? Date.now();
  const times = 'age' in object.body ? eventTimes(object.body, moment) : {};
  const created = times.firstTimestamp ?? timeBefore(moment, textAt(object.body, 'columns.AGE'));
  return { ...times, ...body, metadata: { creationTimestamp: created, ...objectAt(body, 'metadata') } };
}

/** What `kubectl get` prints. Ages are those at collection. */
export function tableOf(scope: Scope): Table {
  const { request, cluster, kind } = scope;
  const mask = cluster.store.masker();
  const builtIn = kind.isBuiltIn ? columnsIn(BUILT_IN_COLUMNS[kind.kind] ?? {}) : [];
  const defined = definedColumns(kind);
  const printed = kind.isBuiltIn || defined.length > 0 ? [] : printedColumns(scope);
  const own = [builtIn, defined, printed].find(({ length }) => length > 0) ?? columnsIn({ Age: age });
  const isEvent = kind.isBuiltIn && kind.kind === 'Event';
  const columns = isEvent ? own : [...columnsIn({ Name: 'metadata.name' }), ...own];
  // Most texts are in many rows.
  const masked = new LRUCache<string, string>({ max: 5000, memoMethod: (text) => mask(text) });

  function cellsOf(object: Resource): Cell[] {
    const cells = object.partial || printed.length > 0 ? printedCells(scope, object) : {};
    // A CRD's column may point at any field, and only its key may show that it is a secret.
    const shown = defined.length > 0 ? maskObject(kind.kind, object.body, mask) : object.body;
    const body = isEvent ? eventIn('', shown) : shown;
    const isDescribed = object.id !== IMPLIED && !isRow(object);
    const isKnown = (name: string): boolean =>
      !object.partial ||
      isEvent ||
      (isDescribed && (name === 'Age' || 'apiVersion' in body || SHOWN_BY_DESCRIBE[kind.kind]?.test(name) === true));
    return columns.map(({ name, read }, at) => {
      if (at === 0 && !isEvent)
        return kind.kind === 'StorageClass' && isDefaultClass(body) ? `${object.name} (default)` : object.name;
      const cell = textAt(cells, [name.toUpperCase()]) ?? (isKnown(name) ? read(body, cluster.collectedAt) : UNKNOWN);
      return typeof cell === 'string' && !(isEvent && name === 'Name') ? masked.memo(cell) : cell;
    });
  }

  function objectOf(object: Resource): JsonObject | null {
    const wanted = request.query.get('includeObject');
    if (wanted === 'None') return null;
    if (wanted !== 'Object') return shownMetadata(scope, object, request.isKubectl);
    const body = shownObject(scope, object);
    return request.isKubectl ? withTimesToSortBy(body, object, cluster.collectedAt) : body;
  }

  return {
    columnDefinitions: columns.map(({ name, type, priority }, at) => ({
      name: mask(name),
      type,
      format: name === 'Name' && (at === 0 || isEvent) ? 'name' : '',
      description: '',
      priority,
    })),
    rowOf: (object) => ({ cells: cellsOf(object), object: objectOf(object) }),
  };
}

function isDefaultClass(body: JsonObject): boolean {
  return ['storageclass.kubernetes.io', 'storageclass.beta.kubernetes.io'].some(
    (prefix) => textAt(body, ['metadata', 'annotations', `${prefix}/is-default-class`]) === 'true',
  );
}
