import { constants, copyFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { messageOf, UserError } from '../model/index.ts';
import { checkedVersion } from '../store/migrate.ts';
import { BUNDLE_MIGRATIONS } from '../store/schema.ts';
import { openDatabase } from '../store/sqlite.ts';
import { BundleStore } from '../store/store.ts';
import { renamePatiently } from '../system/busy-files.ts';
import { syncFile, syncFolder } from '../system/disk.ts';
import { bundleFile, type BundleRow, bundleRow } from './bundles.ts';
import type { Library } from './library.ts';
import { createWorkspace } from './workspace.ts';

function isOlder(file: string): boolean {
  const db = openDatabase(file, { readonly: true, fileMustExist: true });
  try {
    const version = checkedVersion(db, BUNDLE_MIGRATIONS);
    // No bundle was ever stored as version 0: that is damage, which migrating would hide.
    return version > 0 && version < BUNDLE_MIGRATIONS.length;
  } finally {
    db.close();
  }
}

function migrateCopy(copy: string, id: string): void {
  try {
    BundleStore.open(copy).close();
  } catch (cause) {
    // Not passed on as SQLite's own error, by which a sound file would be recorded as damaged.
    throw new UserError(
      `Bundle ${id} could not be upgraded to the current format, and is unchanged: ${messageOf(cause)}.`,
      {
        cause,
      },
    );
  }
}

/** Brings a stored bundle of an older format to today's. A copy is migrated, so a failure leaves the file as it was. */
export function upgradeBundle(library: Library, row: BundleRow): void {
  const file = bundleFile(library, row);
  if (!isOlder(file)) return;
  const workspace = createWorkspace(library.paths.incoming);
  try {
    const copy = join(workspace.folder, 'bundle.db');
    copyFileSync(file, copy, constants.COPYFILE_FICLONE);
    migrateCopy(copy, row.id);
    syncFile(copy);
    library.write((db) => {
      // Another process may have deleted, replaced or migrated the bundle meanwhile.
      if (bundleRow(library, row.id)?.file !== row.file || !isOlder(file)) return;
      renamePatiently(copy, file);
      syncFolder(library.paths.bundles);
      db.prepare('UPDATE bundles SET stored_bytes = ? WHERE file = ?').run(statSync(file).size, row.file);
    });
  } finally {
    workspace.release();
  }
}
