import { LRUCache } from 'lru-cache';
import {
  byPlace,
  type Health,
  type Holder,
  type JsonObject,
  later,
  type Listing,
  type ObjectRef,
  type Resource,
  type ResourceFilter,
  type ResourceName,
  sameObject,
} from '../model/index.ts';
import { type Packed, unpackToReusedBuffer } from './codec.ts';
import type { FileTable } from './file-table.ts';
import { isLarge, type LargeBody, readLarge } from './large-body.ts';
import type { Database, Statement } from './sqlite.ts';
import { storedItemAsJson } from './stored-item.ts';

interface Columns {
  id: number;
  line: number;
  endLine: number;
  cluster: string;
  group: string;
  kind: string;
  namespace: string;
  name: string;
  /** JSON, or empty. */
  holders: string;
  partial: number;
  health: Health;
  /** JSON, or null where only the body tells. */
  links: string | null;
}

export interface NewResource extends Columns {
  /** Null for a regular item of a list, which is cheaper to read again than to store. */
  body: Packed | null;
  file: number;
  uid: string;
  involvedName: string | null;
  /** The last time that it shows. */
  time: number | null;
  /** JSON. Kept beside the body so that matching need not parse bodies. */
  messages: string | null;
  /** JSON, for the timeline. Null for an event. */
  moments: string | null;
}

export interface KindCount {
  kind: string;
  group: string;
  count: number;
}

interface Census extends KindCount {
  cluster: string;
  newest: number | null;
}

type NameRow = [name: string, namespace: string, cluster: string, partial: number, isHeld: number];
type Row = Columns & { file: string };

/** A resource's place, and its messages as JSON. */
export type MessageRow = Pick<Row, 'id' | 'file' | 'line' | 'endLine'> & { messages: string };

const SELECT = `
  SELECT r.id, r.line, end_line AS endLine, cluster, api_group AS "group", kind, namespace, name, holders, partial,
    health, links, f.path AS file
  FROM resources r JOIN files f ON f.id = r.file`;
const SELECT_MESSAGES = `
  SELECT r.id, f.path AS file, r.line, end_line AS endLine, messages FROM resources r JOIN files f ON f.id = r.file`;
const AMONG = 'IN (SELECT value FROM json_each(?))';
const PAGE = 1000;
const CURRENT = 'r.id = current_id';
const NOTEWORTHY = "(health <> 'healthy' OR messages IS NOT NULL)";
const CACHED_BODY_BYTES = 96 * 2 ** 20;

/** Ids follow a resource's place in its file, so they do not depend on which worker finished first. */
const IDS_PER_FILE = 2 ** 26;
export const resourceId = (file: number, ordinal: number): number => file * IDS_PER_FILE + ordinal;
export const ordinalOf = (id: number): number => id % IDS_PER_FILE;

class StoredResource implements Resource {
  readonly id: number;
  readonly file: string;
  readonly line: number;
  readonly endLine: number;
  readonly group: string;
  readonly kind: string;
  readonly name: string;
  readonly health: Health;
  readonly partial: boolean;
  declare readonly namespace?: string;
  declare readonly cluster?: string;
  declare readonly holders?: Holder[];
  readonly #load: (resource: Resource) => JsonObject;
  #links: JsonObject | string | null;

  constructor(row: Row, load: (resource: Resource) => JsonObject) {
    this.id = row.id;
    this.file = row.file;
    this.line = row.line;
    this.endLine = row.endLine;
    this.group = row.group;
    this.kind = row.kind;
    this.name = row.name;
    this.health = row.health;
    this.partial = row.partial === 1;
    if (row.namespace) this.namespace = row.namespace;
    if (row.cluster) this.cluster = row.cluster;
    if (row.holders) this.holders = JSON.parse(row.holders) as Holder[];
    this.#load = load;
    this.#links = row.links;
  }

  get body(): JsonObject {
    return this.#load(this);
  }

  get links(): JsonObject | undefined {
    if (typeof this.#links === 'string') this.#links = JSON.parse(this.#links) as JsonObject;
    return this.#links ?? undefined;
  }
}

/** The resources that were read from a bundle. */
export class ResourceTable {
  readonly #db: Database;
  readonly #files: FileTable;
  readonly #bodies = new LRUCache<number, JsonObject>({ maxSize: CACHED_BODY_BYTES });
  readonly #byId = new LRUCache<number, Resource>({ max: 10_000 });
  readonly #queries = new Map<string, Statement<(string | number)[]>>();
  readonly #body: Statement<[number], Packed>;
  /** Prepared late, so that a file of an older format can be opened for its content. */
  #addRow: Statement<unknown[]> | undefined;
  readonly #addBody: Statement<unknown[]>;
  readonly #namePages = new Map<string, string[]>();
  #versioned: Set<number> | undefined;
  #large: (LargeBody & { id: number }) | undefined;
  #kinds: KindCount[] | undefined;
  #counted: Census[] | undefined;

  constructor(db: Database, files: FileTable) {
    this.#files = files;
    this.#db = db;
    this.#body = db.prepare('SELECT codec, checksum, data FROM bodies WHERE id = ?');
    this.#addBody = db.prepare('INSERT INTO bodies VALUES (?, ?, ?, ?)');
  }

  /** Forgets what was cached, after the table has changed. */
  refresh(): void {
    this.#kinds = this.#counted = undefined;
    this.#bodies.clear();
    this.#large = this.#versioned = undefined;
    this.#byId.clear();
    this.#namePages.clear();
  }

  /** Gives the function that builds them again. Sorting once costs a fraction of keeping them up row by row. */
  dropIndexes(): () => void {
    const indexes = this.#query<{ name: string; sql: string }>(
      "SELECT name, sql FROM sqlite_schema WHERE type = 'index' AND tbl_name = 'resources'",
    ).all();
    for (const { name } of indexes) this.#db.exec(`DROP INDEX "${name.replaceAll('"', '""')}"`);
    return () => indexes.forEach(({ sql }) => this.#db.prepare(sql).run());
  }

  add(resource: NewResource): void {
    const { id, file, line, endLine, cluster, group, kind, namespace, name, holders, partial, health } = resource;
    const place = [id, id, file, line, endLine, cluster, group, kind, namespace, name];
    (this.#addRow ??= this.#db.prepare(
      'INSERT INTO resources VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)',
    )).run(
      place,
      holders,
      partial,
      health,
      resource.involvedName,
      resource.messages,
      resource.uid,
      resource.time,
      resource.links,
      resource.moments,
    );
    if (resource.body) this.#addBody.run(id, resource.body.codec, resource.body.checksum, resource.body.data);
  }

  /** Makes `older` versions of `current`, and drops `copies`, which equal one of them. */
  settle(current: Resource, older: Resource[], copies: Resource[]): void {
    const run = (sql: string, ...parameters: number[]): unknown => this.#query(sql).run(...parameters);
    for (const { id } of older) run('UPDATE resources SET current_id = ? WHERE id = ?', current.id, id);
    for (const { id } of copies) {
      run('DELETE FROM resources WHERE id = ?', id);
      run('DELETE FROM bodies WHERE id = ?', id);
    }
  }

  setNamespace({ id }: { id: number }, namespace: string): void {
    this.#query('UPDATE resources SET namespace = ? WHERE id = ?').run(namespace, id);
  }

  /** Each set of resources that share a kind and a name, in the order in which their bodies are quickest to read. */
  *namesakes(): Generator<Resource[]> {
    const shared = this.#db.prepare<[], ObjectRef>(
      'SELECT kind, name FROM resources GROUP BY 1, 2 HAVING count(*) > 1 ORDER BY min(id)',
    );
    for (const { kind, name } of shared.all()) yield this.#select('kind = ? AND name = ?', kind, name);
  }

  kinds(): readonly KindCount[] {
    if (this.#kinds) return this.#kinds;
    const kinds: KindCount[] = [];
    for (const { kind, group, count } of this.#census()) {
      const last = kinds.at(-1);
      if (last?.kind === kind && last.group === group) last.count += count;
      else kinds.push({ kind, group, count });
    }
    return (this.#kinds = kinds);
  }

  newestTime(kind: string, within?: Pick<ObjectRef, 'cluster'>): number | null {
    return this.#census()
      .filter((it) => it.kind === kind && (!within || it.cluster === (within.cluster ?? '')))
      .reduce((newest: number | null, it) => later(newest, it.newest), null);
  }

  ofKind(kind: string, { group, namespace, name, health, noteworthy, partial }: ResourceFilter = {}): Resource[] {
    if (!this.#has(kind)) return [];
    const conditions: [string, string | undefined][] = [
      ['kind = ?', kind],
      // A table does not tell the group of its rows.
      ["(api_group = ? OR (partial AND api_group = ''))", group],
      ['namespace = ?', namespace],
      ['name = ?', name],
      ['health = ?', health],
    ];
    const given = conditions.filter((condition): condition is [string, string] => condition[1] !== undefined);
    return this.#select(
      [partial ? 'partial' : CURRENT, ...(noteworthy ? [NOTEWORTHY] : []), ...given.map(([sql]) => sql)].join(' AND '),
      ...given.map(([, value]) => value),
    );
  }

  /** All that `ofKind` gives, for a reader that pauses between pages. */
  *inPages(kind: string): Generator<Resource[]> {
    const ids = this.#db
      .prepare<[string], number>('SELECT id FROM resources WHERE kind = ? ORDER BY id')
      .pluck()
      .all(kind);
    for (let at = 0; at < ids.length; at += PAGE)
      yield this.#select(`${CURRENT} AND r.id ${AMONG}`, JSON.stringify(ids.slice(at, at + PAGE)));
  }

  /** As JSON, by id. A bundle of the first release has none. */
  momentsOf(resources: readonly Resource[]): Map<number, string> {
    const sql = `SELECT id, moments FROM resources WHERE id ${AMONG} AND moments IS NOT NULL`;
    const ids = JSON.stringify(resources.map(({ id }) => id));
    return new Map(this.#query<[number, string]>(sql).raw().all(ids));
  }

  /** In the order of `ofKind`. */
  *names(kind: string): Generator<ResourceName> {
    if (!this.#namePages.has(kind)) this.#namePages.set(kind, this.#has(kind) ? this.#readNamePages(kind) : []);
    for (const page of this.#namePages.get(kind) ?? []) {
      for (const [name, namespace, cluster, partial, isHeld] of JSON.parse(page) as NameRow[])
        yield {
          name,
          namespace: namespace || undefined,
          cluster: cluster || undefined,
          partial: partial === 1,
          isHeld: isHeld === 1,
        };
    }
  }

  addListing({ file, line, cluster = '', kind, namespace = '' }: Listing): void {
    const sql = 'INSERT INTO listings SELECT id, ?, ?, ?, ? FROM files WHERE path = ?';
    this.#query(sql).run(line, cluster, kind, namespace, file);
  }

  listings(): Listing[] {
    return this.#db
      .prepare<[], Required<Listing>>(
        `SELECT kind, namespace, cluster, f.path AS file, line FROM listings l JOIN files f ON f.id = l.file
         ORDER BY f.path, line, kind, namespace`,
      )
      .all()
      .map(({ namespace, cluster, ...listing }) => ({
        ...listing,
        ...(namespace && { namespace }),
        ...(cluster && { cluster }),
      }));
  }

  /** Whether any resource tells how it is doing. */
  showsHealth(): boolean {
    return this.#db.prepare("SELECT 1 FROM resources WHERE health <> 'unknown' LIMIT 1").get() !== undefined;
  }

  /** Undefined for all but a large document. Only the last one is kept. */
  large(resource: Resource): LargeBody | undefined {
    const { id, file } = resource;
    if (this.#large?.id === id) return this.#large;
    if (!isLarge(this.#files.revisit(file), resource) || this.#body.get(id)) return undefined;
    this.#large = undefined;
    this.#large = { id, ...readLarge(this.#files.open(file), resource) };
    return this.#large;
  }

  /** Drops a file's resources from this one on, and gives the first line that they had. */
  cutAt(file: number, ordinal: number): number {
    const range = [resourceId(file, ordinal), resourceId(file + 1, 0) - 1];
    const sql = 'SELECT min(line) AS line FROM resources WHERE id BETWEEN ? AND ?';
    const line = this.#query<{ line: number }>(sql).get(...range)?.line ?? 1;
    for (const table of ['resources', 'bodies'])
      this.#query(`DELETE FROM ${table} WHERE id BETWEEN ? AND ?`).run(...range);
    return line;
  }

  byId(id: number): Resource | undefined {
    const resource = this.#byId.get(id) ?? this.#select('r.id = ?', id)[0];
    this.#byId.set(id, resource);
    return resource;
  }

  find(ref: ObjectRef): Resource | undefined {
    if (!this.#has(ref.kind)) return undefined;
    const named = this.#select(`${CURRENT} AND kind = ? AND name = ?`, ref.kind, ref.name).filter((it) =>
      sameObject(it, ref),
    );
    const live = named.filter((it) => !it.holders);
    const found = live.length > 0 ? live : named;
    return found.length === 1 ? found[0] : undefined;
  }

  versions(resource: Resource): Resource[] {
    const { id, kind, name } = resource;
    // Few have any other, and some rules ask this of each resource of a kind.
    this.#versioned ??= new Set(
      this.#db.prepare<[], number[]>('SELECT id, current_id FROM resources WHERE id <> current_id').raw().all().flat(),
    );
    if (!this.#versioned.has(id) && resource instanceof StoredResource) return [resource];
    const same = 'kind = ? AND name = ? AND current_id = (SELECT current_id FROM resources WHERE id = ?)';
    return [CURRENT, `NOT ${CURRENT}`].flatMap((which) => this.#select(`${same} AND ${which}`, kind, name, id));
  }

  eventsNaming(name: string): Resource[] {
    return this.#select(`${CURRENT} AND involved_name = ?`, name);
  }

  /** The stored messages of each current resource. No other query may run until this one ends. */
  messages(): IterableIterator<MessageRow> {
    return this.#db
      .prepare<[], MessageRow>(`${SELECT_MESSAGES} WHERE ${CURRENT} AND messages IS NOT NULL ORDER BY r.id`)
      .iterate();
  }

  /** Those of the events that name an object. */
  messagesNaming(name: string): MessageRow[] {
    return this.#query<MessageRow>(`${SELECT_MESSAGES} WHERE ${CURRENT} AND involved_name = ?`).all(name).sort(byPlace);
  }

  /** In the order of an index, each row would be read from another page. */
  #census(): Census[] {
    return (this.#counted ??= this.#query<Census>(
      `SELECT kind, api_group AS "group", cluster, count(*) AS count, max(time) FILTER (WHERE holders = '') AS newest
       FROM resources r NOT INDEXED WHERE ${CURRENT} GROUP BY 1, 2, 3 ORDER BY 1, 2`,
    ).all());
  }

  /** As JSON, which crosses from SQLite several times quicker than rows, and is small enough to keep. */
  #readNamePages(kind: string): string[] {
    return this.#db
      .prepare<[string], string>(
        `SELECT json_group_array(json_array(name, namespace, cluster, partial, holders <> '') ORDER BY id) FROM resources r
         WHERE kind = ? AND ${CURRENT} GROUP BY file ORDER BY (SELECT path FROM files WHERE id = r.file)`,
      )
      .pluck()
      .all(kind);
  }

  #has(kind: string): boolean {
    return this.kinds().some((it) => it.kind === kind);
  }

  #query<Result = Row>(sql: string): Statement<(string | number)[], Result> {
    let statement = this.#queries.get(sql);
    if (!statement) this.#queries.set(sql, (statement = this.#db.prepare(sql)));
    return statement as Statement<(string | number)[], Result>;
  }

  #select(condition: string, ...parameters: (string | number)[]): Resource[] {
    const rows = this.#query(`${SELECT} WHERE ${condition}`).all(...parameters);
    return rows.sort(byPlace).map((row) => new StoredResource(row, this.#loadBody));
  }

  readonly #loadBody = (resource: Resource): JsonObject => {
    const { id, file, line, endLine } = resource;
    const cached = this.#bodies.get(id) ?? this.large(resource)?.body;
    if (cached) return cached;
    const packed = this.#body.get(id);
    const json = packed
      ? unpackToReusedBuffer(packed).toString()
      : storedItemAsJson(this.#files.revisit(file), line, endLine);
    const body = JSON.parse(json) as JsonObject;
    this.#bodies.set(id, body, { size: Math.min(json.length, CACHED_BODY_BYTES) });
    return body;
  };
}
