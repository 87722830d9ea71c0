import { renameSync, truncateSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';
import { UserError } from '../model/index.ts';
import { openDatabase } from '../store/sqlite.ts';
import { isBusy, removePatiently } from '../system/busy-files.ts';
import { syncFolder } from '../system/disk.ts';
import { isCorruption } from './library.ts';
import type { LibraryPaths } from './paths.ts';

const ATTEMPTS = 50;
const PAUSE_MS = 100;
const ALL_PAGES = 2 ** 31 - 1;

function schemaVersionOf(file: string): unknown {
  const db = openDatabase(file, { fileMustExist: true });
  try {
    return db.pragma('schema_version', { simple: true });
  } finally {
    db.close();
  }
}

async function copyPages(freshFile: string, database: string): Promise<void> {
  const fresh = openDatabase(freshFile, { fileMustExist: true });
  try {
    for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
      const before = schemaVersionOf(database);
      await fresh.backup(database, { progress: () => ALL_PAGES });
      // The driver reports a copy that met another's lock as done. One that was committed changes this number.
      if (schemaVersionOf(database) !== before) return;
      await setTimeout(PAUSE_MS);
    }
  } finally {
    fresh.close();
  }
  throw new UserError(`Another program keeps ${database} locked: close it and try again.`);
}

/** Gives library.db new content in one transaction, which those who have it open see at their next query. */
export async function overwriteIndex(freshFile: string, database: string): Promise<void> {
  try {
    await copyPages(freshFile, database);
  } catch (error) {
    if (!isCorruption(error)) throw error;
    // SQLite writes to no file whose header is damaged, but takes an empty one.
    truncateSync(database);
    await copyPages(freshFile, database);
  }
}

export async function replaceIndex({ root, database }: LibraryPaths, freshFile: string): Promise<void> {
  // SQLite would roll the old file's journal back into the new one.
  removePatiently(`${database}-journal`);
  try {
    renameSync(freshFile, database);
    syncFolder(root);
  } catch (error) {
    if (!isBusy(error)) throw error;
    // A window keeps the file open for as long as it runs, so waiting would not help.
    await overwriteIndex(freshFile, database);
  }
}
