import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { app, clipboard, dialog, ipcMain, type IpcMainInvokeEvent } from 'electron';
import { z } from 'zod';
import { checked, replaceFile } from '../engine/service/index.ts';
import { toReply } from '../hosting/reply.ts';
import { callRequest, fileName, saveRequest, type UncheckedCall } from '../hosting/requests.ts';
import type { AnswerOf, DesktopChannel } from '../renderer/host/bridge.ts';
import { REQUEST_CHANNEL } from './channels.ts';
import { APP_URL } from './guards.ts';
import { pdfOf } from './pdf.ts';
import type { AppWindow } from './window.ts';

type Handlers = { [C in DesktopChannel]: (request: unknown) => AnswerOf<C> | Promise<AnswerOf<C>> };

function createHandlers(window: AppWindow, call: UncheckedCall): Handlers {
  async function saveAs(name: string, write: (destination: string) => Promise<unknown>): Promise<boolean> {
    const { canceled, filePath } = await dialog.showSaveDialog(window.native, {
      defaultPath: join(app.getPath('downloads'), name),
      properties: ['createDirectory', 'showOverwriteConfirmation'],
    });
    if (!canceled) await write(filePath);
    return !canceled;
  }

  return {
    call(request) {
      const { method, input } = checked(callRequest, request);
      return call(method, input);
    },
    async choosePaths(request) {
      const { what } = checked(z.object({ what: z.enum(['files', 'folder']) }), request);
      const { canceled, filePaths } = await dialog.showOpenDialog(window.native, {
        properties: [what === 'files' ? 'openFile' : 'openDirectory', 'multiSelections'],
      });
      return canceled ? [] : filePaths;
    },
    saveText(request) {
      const { name, text } = checked(z.object({ name: fileName, text: z.string() }), request);
      return saveAs(name, (destination) =>
        replaceFile(destination, (partial) => writeFile(partial, text, { mode: 0o600 })),
      );
    },
    savePdf(request) {
      const { name, html } = checked(z.object({ name: fileName, html: z.string() }), request);
      return saveAs(name, (destination) =>
        replaceFile(destination, async (partial) => writeFile(partial, await pdfOf(html), { mode: 0o600 })),
      );
    },
    async saveFrom(request) {
      const { name, method, input } = checked(saveRequest, request);
      let output: unknown;
      const isSaved = await saveAs(
        name,
        async (destination) => (output = await call(method, { ...input, destination })),
      );
      return isSaved ? { output } : null;
    },
    async copy(request) {
      await clipboard.writeText(checked(z.object({ text: z.string() }), request).text);
      return null;
    },
    listen() {
      window.pageListens();
      return null;
    },
  };
}

/** Answers the page in our window, and nothing else. */
export function answerRequests(window: AppWindow, call: UncheckedCall): void {
  const handlers = new Map<unknown, (request: unknown) => unknown>(Object.entries(createHandlers(window, call)));
  const isTrusted = ({ senderFrame }: IpcMainInvokeEvent): boolean =>
    senderFrame === window.native.webContents.mainFrame && senderFrame.url.startsWith(APP_URL);

  ipcMain.handle(REQUEST_CHANNEL, (event, channel: unknown, request: unknown) =>
    toReply(() => {
      if (!isTrusted(event)) throw new Error('Only the Bundlescope window may ask that.');
      const handler = handlers.get(channel);
      if (!handler) throw new Error('There is no such request.');
      return handler(request);
    }),
  );
}
