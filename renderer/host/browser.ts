import type { Call, OutputOf } from '../../engine/api/index.ts';
import { takeToken } from './address.ts';
import { chooseFiles, droppedFiles } from './browser-files.ts';
import type { Host } from './host.ts';
import { serverAt } from './post.ts';
import { upload } from './uploads.ts';

function download(name: string, url: string): void {
  Object.assign(document.createElement('a'), { href: url, download: name }).click();
}

export function createBrowserHost(): Host {
  const server = serverAt(takeToken());
  return {
    kind: 'browser',
    call: ((method, input) => server.post('call', { method, input })) as Call,
    choosePaths: async (what) => upload(server, await chooseFiles(what)),
    droppedPaths: async (transfer) => upload(server, await droppedFiles(transfer)),
    async saveText(name, text) {
      const url = URL.createObjectURL(new Blob([text], { type: 'application/octet-stream' }));
      download(name, url);
      setTimeout(() => URL.revokeObjectURL(url), 60_000);
      return true;
    },
    async saveFrom(name, method, input) {
      const { url, output } = await server.post<{ url: string; output: OutputOf<typeof method> }>('save', {
        name,
        method,
        input,
      });
      download(name, url);
      return { output };
    },
    copy: (text) => navigator.clipboard.writeText(text),
    // A browser has no native menu.
    subscribe: () => () => {},
  };
}
