// Windows renames and removes no file that another program has open, and a virus scanner opens every new one.
import { renameSync, rmSync } from 'node:fs';
import { codeOf } from '../model/index.ts';

const PATIENCE_MS = 4000;
const LONGEST_PAUSE_MS = 200;
const CHANGES_NAMES = /^(rename|unlink|rmdir|rm)$/;

/** Windows gives the same codes for a file that is in use as for one that is protected. */
export function isBusy(error: unknown): boolean {
  if (codeOf(error) === 'EBUSY') return true;
  const call = error instanceof Error && 'syscall' in error ? String(error.syscall) : '';
  return process.platform === 'win32' && CHANGES_NAMES.test(call) && /^(EPERM|EACCES|ENOTEMPTY)$/.test(codeOf(error));
}

/** Tries again while a file is in use. It blocks, since its callers hold a transaction or are cleaning up. */
export function patiently(work: () => void, patienceMs = PATIENCE_MS): void {
  const end = performance.now() + patienceMs;
  for (let pause = 10; ; pause = Math.min(2 * pause, LONGEST_PAUSE_MS)) {
    try {
      return work();
    } catch (error) {
      if (!isBusy(error) || performance.now() >= end) throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, pause);
    }
  }
}

export function renamePatiently(from: string, to: string): void {
  patiently(() => renameSync(from, to));
}

/** A file, or a folder with all in it. It need not be there. */
export function removePatiently(path: string): void {
  patiently(() => rmSync(path, { recursive: true, force: true }));
}
