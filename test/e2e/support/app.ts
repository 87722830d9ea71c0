import { statSync } from 'node:fs';
import AxeBuilder from '@axe-core/playwright';
import { expect, type Page } from '@playwright/test';
import type { InputOf, Method, OutputOf } from '../../../engine/api/index.ts';

type ColorScheme = 'light' | 'dark';

/** Bundlescope as a user has it, in either host. `page` is a new one after `restart`. */
export abstract class App {
  page!: Page;
  /** Uncaught errors and refusals by the content security policy. Any that a test leaves here fails it. */
  readonly problems: string[] = [];

  /** `folder` is the test's own, and is removed after it. */
  constructor(
    readonly folder: string,
    readonly library: string,
  ) {}

  /** `paths` are given on the command line. */
  abstract start(paths?: string[]): Promise<void>;
  abstract stop(): Promise<void>;
  abstract clipboard(): Promise<string>;
  /** Runs an action that asks for files or a folder, and answers with these. */
  abstract choosing(paths: string[], action: () => Promise<unknown>): Promise<void>;
  /** Runs an action that saves a file, and gives where it went and the name that was suggested. */
  abstract saving(action: () => Promise<unknown>): Promise<{ path: string; name: string }>;
  abstract resize(width: number, height: number): Promise<void>;
  /** Calls the engine as the page does, to set a test up or to check what was stored. */
  abstract call<M extends Method>(method: M, input: InputOf<M>): Promise<OutputOf<M>>;
  protected abstract askToOpen(what: 'files' | 'folder'): Promise<void>;

  async restart() {
    await this.stop();
    await this.start();
  }

  /** Opens files, or one folder, through the Open dialog. It does not wait for the import. */
  async open(...paths: string[]) {
    await this.choosing(paths, () => this.askToOpen(statSync(paths[0]!).isDirectory() ? 'folder' : 'files'));
  }

  /** Opens a bundle that the library does not hold yet, waits until it does, and gives its id. */
  async import(...paths: string[]) {
    const ids = async () => (await this.call('listBundles', {})).map(({ id }) => id);
    const before = await ids();
    await this.open(...paths);
    await expect.poll(ids, { timeout: 100_000 }).toHaveLength(before.length + 1);
    return (await ids()).find((id) => !before.includes(id))!;
  }

  /** Drags real files or folders onto the middle of the window. */
  async drop(...paths: string[]) {
    const session = await this.page.context().newCDPSession(this.page);
    const middle = await this.page.evaluate(() => ({ x: innerWidth / 2, y: innerHeight / 2 }));
    const data = { items: [], files: paths, dragOperationsMask: 1 };
    // As under a real mouse, the drag moves on over whatever the page shows in answer to it.
    for (const type of ['dragEnter', 'dragOver', 'dragOver', 'dragOver', 'dragOver', 'drop'] as const) {
      await session.send('Input.dispatchDragEvent', { type, ...middle, data });
      await this.page.evaluate(() => new Promise(requestAnimationFrame));
    }
    await session.detach();
  }

  async setColorScheme(colorScheme: ColorScheme) {
    await this.page.emulateMedia({ colorScheme });
    await this.page.evaluate(async () => {
      await new Promise(requestAnimationFrame);
      const ending = document.getAnimations().filter(({ effect }) => effect?.getTiming().iterations !== Infinity);
      await Promise.allSettled(ending.map(({ finished }) => finished));
    });
  }

  /** Fails on any serious or critical violation that axe finds, in light or in dark. */
  async expectAccessible() {
    for (const scheme of ['dark', 'light'] as const) {
      await this.setColorScheme(scheme);
      // Otherwise axe opens a second page, which the desktop window forbids.
      const { violations } = await new AxeBuilder({ page: this.page }).setLegacyMode().analyze();
      const serious = violations
        .filter(({ impact }) => impact === 'serious' || impact === 'critical')
        .flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html.slice(0, 200)}\n${node.failureSummary}`));
      expect(serious, `accessibility in ${scheme}`).toEqual([]);
    }
  }

  async screenshot(path: string, { width = 1280, height = 720, scheme = 'light' as ColorScheme } = {}) {
    await this.resize(width, height);
    await this.setColorScheme(scheme);
    await this.page.evaluate(() => document.fonts.ready);
    await this.page.screenshot({ path, animations: 'disabled' });
  }

  protected watch(page: Page) {
    this.page = page;
    page.setDefaultTimeout(30_000);
    page.on('pageerror', (error) => this.problems.push(error.stack ?? error.message));
    page.on('console', (message) => {
      if (message.text().includes('Content Security Policy')) this.problems.push(message.text());
    });
  }

  protected async rendered() {
    await this.page.locator('body > * > *').first().waitFor({ state: 'attached' });
  }
}
