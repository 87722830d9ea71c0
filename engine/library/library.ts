import { chmodSync, existsSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { codeOf, UserError } from '../model/index.ts';
import { checkedVersion, migrate, type Migrations } from '../store/migrate.ts';
import { type Database, openDatabase } from '../store/sqlite.ts';
import { makePrivateFolder, namesIn } from '../system/disk.ts';
import { isMaskedAsToday, maskAgain, maskBackups } from './masking.ts';
import { type LibraryPaths, libraryPaths } from './paths.ts';
import { LIBRARY_MIGRATIONS } from './schema.ts';

const WAIT_FOR_OTHER_PROCESS_MS = 60_000;

class DamagedLibraryError extends UserError {
  constructor(file: string, what: string, cause?: unknown) {
    super(
      `The library's index ${file} is ${what}: rebuild it from the stored bundles, on the Library page or with "bundlescope rebuild".`,
      {
        cause,
      },
    );
  }
}

export function isCorruption(error: unknown): boolean {
  return /^SQLITE_(CORRUPT|NOTADB)/.test(codeOf(error));
}

/** The connection to library.db. Nothing is created on disk before the first write. */
export class Library {
  readonly paths: LibraryPaths;
  readonly #migrations: Migrations;
  #open: { db: Database; inode: number | null; damage?: { error: DamagedLibraryError; asOf?: number } } | undefined;

  constructor(folder?: string, migrations: Migrations = LIBRARY_MIGRATIONS) {
    this.paths = libraryPaths(folder);
    this.#migrations = migrations;
  }

  get exists(): boolean {
    return existsSync(this.paths.database) || namesIn(this.paths.bundles).length > 0;
  }

  /** For reading. A library that does not exist yet reads as an empty one. */
  get db(): Database {
    return this.#connect(false);
  }

  /** Runs `work` in one transaction, which joins any that is under way. */
  write<T>(work: (db: Database) => T): T {
    const db = this.#connect(true);
    return db.transaction(() => work(db)).immediate();
  }

  /** Why library.db cannot be used, if it is damaged. This reads the whole file. Once found, damage stops all use. */
  findDamage(): DamagedLibraryError | null {
    try {
      if (this.db.pragma('quick_check(1)', { simple: true }) === 'ok') {
        this.db.prepare(`SELECT count(*) FROM entries_index WHERE entries_index MATCH 'a*'`).get();
        return null;
      }
    } catch (error) {
      if (error instanceof DamagedLibraryError) return error;
      if (!isCorruption(error)) throw error;
    }
    const damage = new DamagedLibraryError(this.paths.database, 'damaged');
    const asOf = statSync(this.paths.database, { throwIfNoEntry: false })?.mtimeMs;
    if (this.#open) this.#open.damage = { error: damage, asOf };
    return damage;
  }

  close(): void {
    this.#open?.db.close();
    this.#open = undefined;
  }

  #connect(create: boolean): Database {
    if (this.#open?.db.inTransaction) return this.#open.db;
    const { database, bundles, root } = this.paths;
    // Another process may have created or rebuilt the file since it was opened. Bundles are listed
    // first, as the index is always there before the first of them.
    const holdsBundles = (this.#open?.inode ?? null) === null && namesIn(bundles).length > 0;
    const stats = statSync(database, { throwIfNoEntry: false });
    if (this.#open && this.#open.inode === (stats?.ino ?? null) && (stats || !create)) {
      const { db, damage } = this.#open;
      if (!damage) return db;
      // On Windows a rebuild writes into the file that is open here.
      if (damage.asOf === stats?.mtimeMs) throw damage.error;
    }
    const reopening = (this.#open?.inode ?? null) !== null;
    this.close();
    if (reopening) return this.#connect(create);
    if (holdsBundles && !stats?.size) throw new DamagedLibraryError(database, 'missing');

    const onDisk = create || stats !== undefined;
    if (create) makePrivateFolder(root);
    const db = openDatabase(onDisk ? database : ':memory:', { timeout: WAIT_FOR_OTHER_PROCESS_MS });
    try {
      if (create && !stats) this.#makePrivate();
      this.#prepare(db);
    } catch (error) {
      db.close();
      throw isCorruption(error) ? new DamagedLibraryError(database, 'damaged', error) : error;
    }
    this.#open = { db, inode: onDisk ? statSync(database).ino : null };
    return db;
  }

  #makePrivate(): void {
    const { root, database } = this.paths;
    chmodSync(database, 0o600);
    // A folder that holds other things, such as a home folder named by mistake, keeps its permissions.
    const isOwnName = (name: string): boolean => /^(library\.db.*|bundles|incoming|backups|settings\.json)$/.test(name);
    if (namesIn(root).every(isOwnName) && statSync(root).uid === process.getuid?.()) chmodSync(root, 0o700);
  }

  #prepare(db: Database): void {
    const version = checkedVersion(db, this.#migrations);
    // The default rollback journal is kept on purpose: a write-ahead log would hold on to deleted text.
    db.exec('PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON; PRAGMA temp_store = MEMORY');
    const isOlder = version > 0 && version < this.#migrations.length;
    if (isOlder) {
      makePrivateFolder(this.paths.backups);
      const backup = join(this.paths.backups, `library-format-${version}-${process.pid}.db`);
      rmSync(backup, { force: true });
      db.prepare('VACUUM INTO ?').run(backup);
    }
    migrate(db, this.#migrations);
    if (isMaskedAsToday(db) && !isOlder) return;
    maskBackups(this.paths.backups);
    maskAgain(db);
  }
}
