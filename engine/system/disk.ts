import { closeSync, fsyncSync, mkdirSync, openSync, readdirSync, rmdirSync } from 'node:fs';
import { open } from 'node:fs/promises';
import { dirname, toNamespacedPath } from 'node:path';
import { codeOf } from '../model/index.ts';

/** Makes a folder for its owner alone. The result takes back the folders that this call made, if they are empty. */
export function makePrivateFolder(folder: string): () => void {
  const first = mkdirSync(folder, { recursive: true, mode: 0o700 });
  return () => {
    if (first === undefined) return;
    try {
      // On Windows, Node may give `first` in its long form.
      const { length } = toNamespacedPath(first);
      for (let made = toNamespacedPath(folder); made.length >= length; made = dirname(made)) rmdirSync(made);
    } catch {
      // In use by now, so it stays.
    }
  };
}

export function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder);
  } catch (error) {
    if (codeOf(error) === 'ENOENT') return [];
    throw error;
  }
}

export function syncFile(file: string): void {
  sync(file, 'r+');
}

/** Has the disk take what is written so far while other work goes on, which leaves `syncFile` little to wait for. */
export async function startSync(file: string): Promise<void> {
  const handle = await open(file, 'r+');
  try {
    await handle.datasync();
  } finally {
    await handle.close();
  }
}

export function syncFolder(folder: string): void {
  // Windows cannot open a folder, and journals a rename itself.
  if (process.platform !== 'win32') sync(folder, 'r');
}

function sync(path: string, flags: string): void {
  const descriptor = openSync(path, flags);
  try {
    fsyncSync(descriptor);
  } finally {
    closeSync(descriptor);
  }
}
