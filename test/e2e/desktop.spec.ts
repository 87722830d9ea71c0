import { execFile, execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import type { DesktopApp } from './support/desktop-app.ts';
import { type App, expect, SAMPLE_BUNDLE, sampleArchive, test } from './support/fixtures.ts';

const shownBundle = (app: App) => app.page.getByRole('heading', { level: 1 });

const enginePid = (app: DesktopApp) =>
  app.electron.evaluate(({ app }) => app.getAppMetrics().find(({ name }) => name === 'Bundlescope engine')!.pid);

test('a dropped folder is imported', async ({ app }) => {
  await app.drop(SAMPLE_BUNDLE);
  await expect(shownBundle(app)).toContainText('sample-bundle');
});

test('files named at the start, by a second launch or by the system open in the one window', async ({ app }) => {
  await app.stop();
  await app.start([SAMPLE_BUNDLE]);
  await expect(shownBundle(app)).toContainText('sample-bundle');

  await sampleArchive(app.folder, 'second launch.tgz');
  const { executablePath, args } = app.command(['second launch.tgz']);
  await promisify(execFile)(executablePath, args, { cwd: app.folder });
  await expect(shownBundle(app)).toContainText('second launch.tgz');

  const log = join(app.folder, 'opened.log');
  writeFileSync(log, 'a line\n');
  await app.electron.evaluate(({ app }, path) => app.emit('open-file', { preventDefault() {} }, path), log);
  await expect(shownBundle(app)).toContainText('opened.log');
  expect(app.electron.windows()).toHaveLength(1);
});

test('a rule pack or an exported case named at the start is not taken for a bundle', async ({ app }) => {
  await app.stop();
  await app.start(['ledger-1.0.0.tgz', '48211.bscase'].map((name) => join(SAMPLE_BUNDLE, '../format-1', name)));
  await expect(app.page.getByRole('dialog')).toContainText('Shard <shard> has a stale stamp');
  await expect.poll(() => app.call('listBundles', {})).toMatchObject([{ name: 'ledger', caseId: '48211' }]);
});

test('the menu lists recent bundles and opens one', async ({ app }) => {
  await app.import(SAMPLE_BUNDLE);
  writeFileSync(join(app.folder, 'R&D.log'), 'a line\n');
  await app.import(join(app.folder, 'R&D.log'));
  await expect(shownBundle(app)).toContainText('R&D.log');

  const labels = () =>
    app.electron.evaluate(({ Menu }) =>
      Menu.getApplicationMenu()!
        .getMenuItemById('recent')!
        .submenu!.items.map(({ label }) => label),
    );
  await expect.poll(labels).toEqual(['R&&D.log', 'sample-bundle']);
  await app.electron.evaluate(({ Menu }) =>
    Menu.getApplicationMenu()!.getMenuItemById('recent')!.submenu!.items[1]!.click(),
  );
  await expect(shownBundle(app)).toContainText('sample-bundle');

  await app.menu('back');
  await expect(shownBundle(app)).toContainText('R&D.log');
  await app.menu('shortcuts');
  await expect(app.page.getByRole('dialog')).toContainText(/shortcuts/i);
});

test('the window comes back where it was', async ({ app }) => {
  const bounds = { x: 40, y: 60, width: 900, height: 600 };
  const current = () => app.electron.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0]!.getBounds());
  await app.electron.evaluate(({ BrowserWindow }, to) => BrowserWindow.getAllWindows()[0]!.setBounds(to), bounds);
  await expect.poll(current).toEqual(bounds);
  await app.restart();
  await expect.poll(current).toEqual(bounds);
});

test('when the engine dies, its calls and imports fail clearly and a new one takes over', async ({ app }) => {
  // Nothing ever writes to the pipe, so its import is sure to be under way.
  const pipe = join(app.folder, 'pipe.log');
  execFileSync('mkfifo', [pipe]);
  await app.call('startImport', { source: { type: 'paths', paths: [pipe] } });

  const first = await enginePid(app);
  process.kill(first, 'SIGSTOP');
  const pending = app.call('listBundles', {}).catch(String);
  // Requests keep their order, so once this one is answered the call is with the engine.
  await app.page.evaluate(() => window.bundlescope!.request('listen', {}));
  process.kill(first, 'SIGKILL');
  expect(await pending).toContain('The analysis engine stopped unexpectedly');
  await expect(app.page.getByText('stopped before this import finished').first()).toBeVisible();

  await app.import(SAMPLE_BUNDLE);
  expect(await enginePid(app)).not.toBe(first);
});

test('a page that crashes is loaded again', async ({ app }) => {
  const text = await app.electron.evaluate(async ({ BrowserWindow }) => {
    const { webContents } = BrowserWindow.getAllWindows()[0]!;
    process.kill(webContents.getOSProcessId(), 'SIGKILL');
    await new Promise((resolve) => webContents.once('did-finish-load', () => resolve(null)));
    return webContents.executeJavaScript("bundlescope.request('call', { method: 'listBundles', input: {} })");
  });
  expect(text).toEqual({ ok: true, value: [] });
});
