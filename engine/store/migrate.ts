import { UserError } from '../model/index.ts';
import type { Database } from './sqlite.ts';

/** Migration n, counting from one, takes a file from format n - 1 to n. A released one never changes. */
export type Migrations = readonly string[];

/** The file's format version. A newer file is refused before anything is written to it. */
export function checkedVersion(db: Database, migrations: Migrations): number {
  const version = db.pragma('user_version', { simple: true }) as number;
  if (version > migrations.length) {
    throw new UserError(
      `${db.name} has format version ${version} and this Bundlescope reads up to ${migrations.length}: use a newer Bundlescope.`,
    );
  }
  return version;
}

export function migrate(db: Database, migrations: Migrations): void {
  if (checkedVersion(db, migrations) === migrations.length) return;
  db.transaction(() => {
    // Read again under the write lock: another process may have migrated meanwhile.
    for (const script of migrations.slice(checkedVersion(db, migrations))) db.exec(script);
    db.pragma(`user_version = ${migrations.length}`);
  }).immediate();
}
