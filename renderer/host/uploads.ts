import { createStore } from '../state/store.ts';
import type { PickedFile } from './browser-files.ts';
import type { Server } from './post.ts';

const AT_ONCE = 3;
const REPORT_MS = 100;

export interface Upload {
  id: string;
  name: string;
  /** In bytes. */
  sent: number;
  total: number;
  /** The one that was last heard of. */
  file: string;
  cancel: () => void;
}

/** The files that are on their way from the browser. */
export const uploads = createStore<Upload[]>([]);

function nameOf(files: PickedFile[]): string {
  const [first, ...others] = new Set(files.map(({ path }) => path.split('/')[0]));
  return others.length > 0 ? `${first} and ${others.length} more` : `${first}`;
}

async function sendAll(server: Server, id: string, files: PickedFile[], abort: AbortController): Promise<void> {
  const total = files.reduce((sum, { file }) => sum + file.size, 0);
  const now: Upload = { id, name: nameOf(files), sent: 0, total, file: '', cancel: () => abort.abort() };
  const queue = files.values();
  async function work(): Promise<void> {
    for (const { path, file } of queue) {
      let counted = 0;
      const onSent = (bytes: number): void => {
        now.sent += bytes - counted;
        now.file = path;
        counted = bytes;
      };
      await server.send(`upload/file?${new URLSearchParams({ id, path })}`, file, abort.signal, onSent);
      onSent(file.size);
    }
  }
  uploads.set([...uploads.get(), { ...now }]);
  const reporting = setInterval(
    () => uploads.set(uploads.get().map((it) => (it.id === id ? { ...now } : it))),
    REPORT_MS,
  );
  try {
    await Promise.all(Array.from({ length: AT_ONCE }, work));
  } finally {
    clearInterval(reporting);
    uploads.set(uploads.get().filter((it) => it.id !== id));
  }
}

/** A browser tells no paths, so the files are copied to the host, which answers with the paths of the copies. None after a cancel. */
export async function upload(server: Server, files: PickedFile[]): Promise<string[]> {
  if (files.length === 0) return [];
  const id = await server.post<string>('upload/start', {});
  const abort = new AbortController();
  // A server that cannot be asked has stopped, and has removed the copies itself.
  const discard = (): Promise<unknown> => server.post('upload/discard', { id }, { keepalive: true }).catch(() => {});
  addEventListener('beforeunload', (event) => event.preventDefault(), { signal: abort.signal });
  addEventListener('pagehide', () => void discard(), { signal: abort.signal });
  try {
    await sendAll(server, id, files, abort);
    return await server.post<string[]>('upload/finish', { id });
  } catch (error) {
    const isCancelled = abort.signal.aborted;
    abort.abort();
    await discard();
    if (isCancelled) return [];
    throw error;
  } finally {
    abort.abort();
  }
}
