import { type Reply, unwrap } from './bridge.ts';

const GONE = 'Bundlescope is no longer running; start it again and open the address that it prints.';

/** Asks the loopback host. */
export interface Server {
  /** With `keepalive`, the request is sent even if the page is closing. */
  post<T>(route: string, body: object, options?: { keepalive: boolean }): Promise<T>;
  send(route: string, file: File, signal: AbortSignal, onSent: (bytes: number) => void): Promise<void>;
}

/** Something else may answer in its place, such as a tunnel whose other end has gone. */
function valueOf<T>(reply: unknown): T {
  if (typeof reply !== 'object' || reply === null || !('ok' in reply)) throw new Error(GONE);
  return unwrap(reply as Reply<T>);
}

export function serverAt(base: string): Server {
  return {
    async post(route, body, options) {
      const reply: unknown = await fetch(`${base}api/${route}`, {
        method: 'POST',
        body: JSON.stringify(body),
        ...options,
      })
        .then((response) => response.json())
        .catch(() => null);
      return valueOf(reply);
    },
    // Unlike fetch, this tells how much has been sent.
    async send(route, file, signal, onSent) {
      signal.throwIfAborted();
      const request = new XMLHttpRequest();
      const abort = (): void => request.abort();
      request.open('POST', `${base}api/${route}`);
      request.responseType = 'json';
      request.upload.addEventListener('progress', ({ loaded }) => onSent(loaded));
      signal.addEventListener('abort', abort);
      await new Promise((resolve) => {
        request.addEventListener('loadend', resolve);
        request.send(file);
      });
      signal.removeEventListener('abort', abort);
      if (request.status === 0) throw new Error(`"${file.name}" could not be read and sent to Bundlescope.`);
      valueOf(request.response);
    },
  };
}
