import type { ImportSource } from '../../engine/api/index.ts';
import { refresh } from '../api/queries.ts';
import { toastError } from '../components/index.ts';
import { type PathHandler, useContributions } from '../extension.ts';
import { host } from '../host/index.ts';

export async function startImport(source: ImportSource, addTo?: string): Promise<void> {
  await host.call('startImport', addTo ? { source, addTo } : { source });
  await refresh('listImports');
}

async function isClaimed(path: string, handlers: PathHandler[]): Promise<boolean> {
  try {
    for (const handler of handlers) if (await handler.claim(path)) return true;
    return false;
  } catch (error) {
    toastError(error);
    return true;
  }
}

async function openPaths(arriving: Promise<string[]>, handlers: PathHandler[], addTo?: string): Promise<void> {
  const paths: string[] = [];
  for (const path of await arriving) if (!(await isClaimed(path, handlers))) paths.push(path);
  if (paths.length > 0) await startImport({ type: 'paths', paths }, addTo);
}

interface Opener {
  open: (paths: string[]) => void;
  choose: (what: 'files' | 'folder', addTo?: string) => void;
  drop: (transfer: DataTransfer, addTo?: string) => void;
}

/** Opens paths as one new bundle, or adds them to a stored one. */
export function useOpener(): Opener {
  const handlers = useContributions((extension) => extension.pathHandlers);
  return {
    open: (paths) => void openPaths(Promise.resolve(paths), handlers).catch(toastError),
    choose: (what, addTo) => void openPaths(host.choosePaths(what), handlers, addTo).catch(toastError),
    drop: (transfer, addTo) => void openPaths(host.droppedPaths(transfer), handlers, addTo).catch(toastError),
  };
}
