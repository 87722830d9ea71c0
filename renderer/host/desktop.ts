import type { Call } from '../../engine/api/index.ts';
import { type AnswerOf, type DesktopBridge, type DesktopChannel, type RequestOf, unwrap } from './bridge.ts';
import type { Host, HostEvent } from './host.ts';

export function createDesktopHost(bridge: DesktopBridge): Host {
  const ask = async <C extends DesktopChannel>(channel: C, request: RequestOf<C>): Promise<AnswerOf<C>> =>
    unwrap(await bridge.request(channel, request));

  const listeners = new Set<(event: HostEvent) => void>();
  bridge.onEvent((event) => listeners.forEach((listener) => listener(event)));

  return {
    kind: 'desktop',
    call: ((method, input) => ask('call', { method, input })) as Call,
    choosePaths: (what) => ask('choosePaths', { what }),
    async droppedPaths(transfer) {
      const paths = Array.from(transfer.files, (file) => bridge.pathOf(file));
      if (paths.includes('')) throw new Error('What was dropped is not a file on this computer; save it first.');
      return paths;
    },
    saveText: (name, text) => ask('saveText', { name, text }),
    savePdf: (name, html) => ask('savePdf', { name, html }),
    saveFrom: ((name, method, input) => ask('saveFrom', { name, method, input })) as Host['saveFrom'],
    async copy(text) {
      await ask('copy', { text });
    },
    subscribe(listener) {
      listeners.add(listener);
      void ask('listen', {});
      return () => listeners.delete(listener);
    },
  };
}
