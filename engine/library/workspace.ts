import { randomBytes } from 'node:crypto';
import { existsSync, lstatSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { codeOf } from '../model/index.ts';
import { type Database, openDatabase } from '../store/sqlite.ts';
import { removePatiently } from '../system/busy-files.ts';
import { makePrivateFolder, namesIn } from '../system/disk.ts';

const LOCK_NAME = /^bundlescope-([0-9a-f]{16})\.lock$/;
const ATTEMPTS = 5;

/** A private folder for one piece of work. Its lock dies with the process, which is how leftovers are known. */
interface Workspace {
  token: string;
  folder: string;
  release(): void;
}

export function createWorkspace(parent: string): Workspace {
  for (let attempt = 1; ; attempt++) {
    let removeParent = (): void => undefined;
    try {
      removeParent = makePrivateFolder(parent);
      return claim(parent, removeParent);
    } catch (error) {
      removeParent();
      // Until it is locked, another process may take our lock file, or the empty parent, for a leftover.
      if (attempt === ATTEMPTS || !/^(ENOENT|SQLITE_(BUSY|CANTOPEN|IOERR_FSTAT|READONLY))/.test(codeOf(error)))
        throw error;
    }
  }
}

function claim(parent: string, removeParent: () => void): Workspace {
  const token = randomBytes(8).toString('hex');
  const folder = join(parent, `bundlescope-${token}`);
  writeFileSync(`${folder}.lock`, '', { flag: 'wx', mode: 0o600 });
  const lock = takeLock(folder);
  try {
    lstatSync(`${folder}.lock`);
    mkdirSync(folder, { mode: 0o700 });
  } catch (error) {
    remove(folder, lock);
    throw error;
  }
  return {
    token,
    folder,
    release() {
      remove(folder, lock);
      removeParent();
    },
  };
}

function takeLock(folder: string): Database {
  const lock = openDatabase(`${folder}.lock`, { fileMustExist: true, timeout: 0 });
  try {
    lock.pragma('journal_mode = MEMORY');
    return lock.exec('BEGIN EXCLUSIVE');
  } catch (error) {
    lock.close();
    throw error;
  }
}

function remove(folder: string, lock: Database): void {
  // The lock file goes last, so a crash here is swept again. Windows cannot remove it while it is open.
  try {
    removePatiently(folder);
    if (process.platform === 'win32') lock.close();
    removePatiently(`${folder}.lock`);
  } finally {
    lock.close();
  }
}

/** Removes the workspaces of processes that have died. `onDead` runs first, while the lock is held. */
export function sweepWorkspaces(parent: string, onDead?: (token: string) => void): void {
  for (const name of namesIn(parent)) {
    const token = LOCK_NAME.exec(name)?.[1];
    if (!token) continue;
    const folder = join(parent, `bundlescope-${token}`);
    let lock: Database | undefined;
    try {
      if (!isOurs(`${folder}.lock`) || (existsSync(folder) && !isOurs(folder))) continue;
      lock = takeLock(folder);
      onDead?.(token);
      remove(folder, lock);
    } catch {
      // Its owner is alive, or it cannot be removed now; the next start looks again.
      lock?.close();
    }
  }
}

/** The system's temporary folder is shared with other users. */
function isOurs(path: string): boolean {
  const stats = lstatSync(path);
  return !stats.isSymbolicLink() && stats.uid === (process.getuid?.() ?? stats.uid);
}
