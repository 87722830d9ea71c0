import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { type Browser, chromium } from '@playwright/test';
import type { InputOf, Method, OutputOf } from '../../../engine/api/index.ts';
import { post, type Server, startServer } from '../../support/serve.ts';
import { App } from './app.ts';
import { DIST } from './paths.ts';

function findChromium() {
  const names = ['chromium', 'chromium-browser', 'google-chrome'];
  const onPath = (process.env.PATH ?? '').split(delimiter).flatMap((folder) => names.map((name) => join(folder, name)));
  const found = process.env.CHROMIUM_PATH ?? onPath.find((file) => existsSync(file));
  if (!found) throw new Error('Install Chromium, or set CHROMIUM_PATH.');
  return found;
}

/** The built command line serving on loopback, and Chromium on its page. */
export class BrowserApp extends App {
  server!: Server;
  private browser!: Browser;

  async start(paths: string[] = []) {
    const command = paths.length > 0 ? ['open', ...paths] : ['serve'];
    this.server = await startServer([process.execPath, join(DIST, 'cli.js'), ...command], {
      BUNDLESCOPE_LIBRARY: this.library,
      TMPDIR: this.folder,
      // With no Electron there, `open` serves as well.
      ELECTRON_OVERRIDE_DIST_PATH: this.folder,
    });
    this.browser = await chromium.launch({
      executablePath: findChromium(),
      args: ['--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1'],
    });
    const context = await this.browser.newContext({ permissions: ['clipboard-read', 'clipboard-write'] });
    this.watch(await context.newPage());
    // Playwright begins to catch file dialogs a moment after the first listener is added, too late for a key press.
    this.page.on('filechooser', () => {});
    await this.page.goto(this.server.url);
    await this.rendered();
  }

  async stop() {
    await this.browser?.close();
    await this.server?.stop();
  }

  clipboard() {
    return this.page.evaluate(() => navigator.clipboard.readText());
  }

  async choosing(paths: string[], action: () => Promise<unknown>) {
    const [chooser] = await Promise.all([this.page.waitForEvent('filechooser'), action()]);
    await chooser.setFiles(paths);
  }

  async saving(action: () => Promise<unknown>) {
    const [download] = await Promise.all([this.page.waitForEvent('download'), action()]);
    return { path: await download.path(), name: download.suggestedFilename() };
  }

  resize(width: number, height: number) {
    return this.page.setViewportSize({ width, height });
  }

  call<M extends Method>(method: M, input: InputOf<M>): Promise<OutputOf<M>> {
    return post(this.server.url, 'call', { method, input });
  }

  protected askToOpen(what: 'files' | 'folder') {
    return this.page.keyboard.press(what === 'files' ? 'ControlOrMeta+o' : 'ControlOrMeta+Shift+o');
  }
}
