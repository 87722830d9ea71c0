import type { Database } from '../store/sqlite.ts';

/** The rows of a table that may be damaged: those before the damage, and those after it. */
export function readableRows<Row>(db: Database, table: string): { rows: Row[]; isWhole: boolean } {
  const read = (order: string): { rows: Row[]; isWhole: boolean } => {
    const rows: Row[] = [];
    try {
      for (const row of db.prepare<[], Row>(`SELECT * FROM ${table} NOT INDEXED ${order}`).iterate()) rows.push(row);
      return { rows, isWhole: true };
    } catch {
      return { rows, isWhole: false };
    }
  };
  const start = read('');
  if (start.isWhole) return start;
  const rows = [...start.rows, ...read('ORDER BY rowid DESC').rows.reverse()];
  return { rows: [...new Map(rows.map((row) => [JSON.stringify(row), row])).values()], isWhole: false };
}
