import { existsSync, mkdtempSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import { _electron, type ElectronApplication, expect } from '@playwright/test';
import { findElectron, sandboxArguments } from '../../../cli/desktop/find-electron.ts';
import type { InputOf, Method, OutputOf } from '../../../engine/api/index.ts';
import { type Reply, unwrap } from '../../../renderer/host/bridge.ts';
import type { HostCommand } from '../../../renderer/host/host.ts';
import { App } from './app.ts';
import { DIST } from './paths.ts';

/** The real Electron window. `choosing` and `saving` answer in place of the system's file dialogs, which system-dialog.ts drives. */
export class DesktopApp extends App {
  electron!: ElectronApplication;

  /** How to start an instance on this test's library and profile. */
  command(paths: string[] = []): { executablePath: string; args: string[]; cwd?: string } {
    const executablePath = findElectron();
    if (!executablePath) throw new Error('Run "npx install-electron", or set ELECTRON_OVERRIDE_DIST_PATH.');
    const own = [`--user-data-dir=${join(this.folder, 'profile')}`, `--library=${this.library}`];
    return { executablePath, args: [join(DIST, 'electron/main.js'), ...sandboxArguments(), ...own, ...paths] };
  }

  async start(paths?: string[]) {
    this.electron = await _electron.launch(this.command(paths));
    this.watch(await this.electron.firstWindow());
    // Playwright would answer a question before closing, which Electron never shows.
    this.page.on('dialog', () => {});
    await this.rendered();
  }

  async stop() {
    // A test may end with unsaved text, or with the app closed.
    await this.electron
      ?.evaluate(({ webContents }) => {
        for (const page of webContents.getAllWebContents()) page.on('will-prevent-unload', (it) => it.preventDefault());
      })
      .catch(() => {});
    await this.electron?.close();
  }

  clipboard() {
    return this.electron.evaluate(({ clipboard }) => clipboard.readText());
  }

  /** Picks an item of the native menu. */
  async menu(command: HostCommand) {
    await this.electron.evaluate(({ Menu }, id) => Menu.getApplicationMenu()!.getMenuItemById(id)!.click(), command);
  }

  async choosing(paths: string[], action: () => Promise<unknown>) {
    const asked = await this.electron.evaluateHandle(({ dialog }, filePaths) => {
      const state = { asked: false };
      const real = dialog.showOpenDialog.bind(dialog);
      dialog.showOpenDialog = async () => {
        dialog.showOpenDialog = real;
        state.asked = true;
        return { canceled: filePaths.length === 0, filePaths };
      };
      return state;
    }, paths);
    await action();
    await expect.poll(() => asked.evaluate((state) => state.asked), 'the Open dialog is shown').toBe(true);
  }

  async saving(action: () => Promise<unknown>) {
    const path = join(mkdtempSync(join(this.folder, 'saved-')), 'file');
    const suggested = await this.electron.evaluateHandle(({ dialog }, filePath) => {
      const state = { path: '' };
      dialog.showSaveDialog = async (...args: unknown[]) => {
        state.path = (args.at(-1) as { defaultPath: string }).defaultPath;
        return { canceled: false, filePath };
      };
      return state;
    }, path);
    await action();
    await expect.poll(() => existsSync(path) && statSync(path).size > 0, 'the file is saved').toBe(true);
    return { path, name: basename(await suggested.evaluate((state) => state.path)) };
  }

  async resize(width: number, height: number) {
    await this.page.setViewportSize({ width, height });
  }

  async call<M extends Method>(method: M, input: InputOf<M>) {
    const reply = await this.page.evaluate((request) => window.bundlescope!.request('call', request), {
      method,
      input,
    });
    return unwrap(reply as Reply<OutputOf<M>>);
  }

  protected askToOpen(what: 'files' | 'folder') {
    return this.menu(`open-${what}`);
  }
}
