import type { Health, Message } from '../model/index.ts';
import type { Database } from './sqlite.ts';

/** A resource as it was read, before its copies are settled. An unknown text is empty. */
export interface Copy {
  id: number;
  file: string;
  line: number;
  endLine: number;
  group: string;
  kind: string;
  namespace: string;
  name: string;
  uid: string;
  partial: number;
  health: Health;
}

const SELECT = `
  SELECT r.id, f.path AS file, line, end_line AS endLine, api_group AS "group", kind, namespace, name, uid, partial, health
  FROM resources r JOIN files f ON f.id = r.file WHERE cluster = '' AND holders = ''`;

/** The live resources that have no cluster yet, without their bodies. */
export class CopyTable {
  readonly #db: Database;

  constructor(db: Database) {
    this.#db = db;
  }

  ofKind(kind: string): Copy[] {
    return this.#db.prepare<[string], Copy>(`${SELECT} AND kind = ? ORDER BY f.path, r.id`).all(kind);
  }

  /** Each set that shares a kind and a name. No other query may run until this one ends. */
  *namesakes(): Generator<Copy[]> {
    const rows = this.#db.prepare<[], Copy>(
      `${SELECT} AND (kind, name) IN (SELECT kind, name FROM resources GROUP BY 1, 2 HAVING count(*) > 1)
       ORDER BY kind, name, f.path, r.id`,
    );
    let copies: Copy[] = [];
    for (const row of rows.iterate()) {
      if (copies[0] && (copies[0].name !== row.name || copies[0].kind !== row.kind)) {
        yield copies;
        copies = [];
      }
      copies.push(row);
    }
    if (copies.length > 0) yield copies;
  }

  /** Those that objects are in, and those that are objects. */
  namespaces(): Set<string> {
    const sql = "SELECT namespace FROM resources UNION SELECT name FROM resources WHERE kind = 'Namespace'";
    return new Set(this.#db.prepare<[], string>(sql).pluck().all());
  }

  /** Rows and descriptions that name no namespace. */
  unplaced(): Copy[] {
    return this.#db.prepare<[], Copy>(`${SELECT} AND partial AND namespace = ''`).all();
  }

  /** Gives each resource, and the messages that are stored with it, the cluster of its line. */
  setClusters(clusterAt: (file: string, line: number) => string | undefined): void {
    const rows = this.#db.prepare<[], Pick<Copy, 'id' | 'file' | 'line'>>(
      "SELECT r.id, f.path AS file, line FROM resources r JOIN files f ON f.id = r.file WHERE cluster = ''",
    );
    const read = this.#db.prepare<[number], string | null>('SELECT messages FROM resources WHERE id = ?').pluck();
    const write = this.#db.prepare('UPDATE resources SET cluster = ?, messages = ? WHERE id = ?');
    for (const { id, file, line } of rows.all()) {
      const cluster = clusterAt(file, line);
      if (cluster === undefined) continue;
      const messages = JSON.parse(read.get(id) ?? 'null') as Pick<Message, 'origin' | 'objects'>[] | null;
      for (const { origin, objects } of messages ?? []) for (const it of [origin, ...objects]) it.cluster = cluster;
      write.run(cluster, messages && JSON.stringify(messages), id);
    }
  }
}
