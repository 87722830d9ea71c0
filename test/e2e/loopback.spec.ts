import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { writeFolder } from '../support/archives.ts';
import { controlsOf, pullFailure } from './support/controls.ts';
import { type App, expect, SAMPLE_BUNDLE, test } from './support/fixtures.ts';

const filesIn = (folder: string) =>
  readdirSync(folder, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile()).length;
const spools = (app: App) => readdirSync(app.folder).filter((name) => name.startsWith('bundlescope-serve-'));

for (const how of ['drop', 'open'] as const) {
  test(`a folder arrives whole by ${how}, and its copy is removed`, async ({ browserApp: app }) => {
    await app[how](SAMPLE_BUNDLE);
    await expect(app.page.getByRole('heading', { level: 1 })).toContainText('sample-bundle');
    expect(await app.call('listBundles', {})).toMatchObject([{ name: 'sample-bundle', files: filesIn(SAMPLE_BUNDLE) }]);
    await expect.poll(() => readdirSync(join(app.folder, spools(app)[0]!))).toEqual([]);
    await app.stop();
    expect(spools(app)).toEqual([]);
  });
}

test('with no Electron, `open` shows its paths in the browser, which survives a reload', async ({
  browserApp: app,
}) => {
  await app.stop();
  await app.start([SAMPLE_BUNDLE]);
  await expect(app.page.getByRole('heading', { level: 1 })).toContainText('sample-bundle');
  await app.page.reload();
  await expect(app.page.getByRole('navigation', { name: 'Library' })).toContainText('sample-bundle');
});

test('a file that the engine writes, and a report, are downloaded', async ({ browserApp: app }) => {
  const log = join(app.folder, 'app.log');
  writeFileSync(log, 'one\ntwo\n');
  await app.import(log);
  await app.page.getByRole('tab', { name: 'Files' }).click();
  await app.page.getByRole('main').getByText('app.log').last().click();
  const file = await app.saving(() => app.page.getByRole('button', { name: 'Save this file' }).click());
  expect([file.name, readFileSync(file.path, 'utf8')]).toEqual(['app.log', 'one\ntwo\n']);

  await app.page.getByRole('button', { name: 'Report', exact: true }).click();
  const report = await app.saving(() => app.page.getByRole('dialog').getByRole('button', { name: 'Save…' }).click());
  expect(readFileSync(report.path, 'utf8')).toContain('app.log');
});

test("reload and the browser's Back and Forward keep the place, and no address has the token", async ({
  browserApp: app,
}) => {
  const { page, heading, field, button, pick } = controlsOf(app);
  const token = new URL(app.server.url).pathname.slice(1, -1);
  const log = ['a', 'b'].map((name) => pullFailure(`${name}.example.net`)).join('');
  await app.import(writeFolder(join(app.folder, 'shop'), { 'kubelet.log': log }));
  await expect(heading).toHaveText('shop');
  const finding = page.getByRole('heading', { level: 2, name: /b\.example\.net/ });
  const line = page.getByRole('listbox', { name: 'Lines' }).getByRole('option', { selected: true });
  const result = page.getByText('2 lines in 1 file');

  await page
    .getByRole('main')
    .getByText(/b\.example\.net/)
    .first()
    .click();
  await page.reload();
  await expect(finding).toBeVisible();
  await page.getByRole('tab', { name: 'Files' }).click();
  await page.getByRole('main').getByText('kubelet.log').last().click();
  await field('Find in this file').fill('x509');
  await field('Go to line or time').fill('2');
  await page.keyboard.press('Enter');
  await expect(line).toContainText('b.example.net');
  await page.reload();
  await expect(line).toContainText('b.example.net');
  await expect(field('Find in this file')).toHaveValue('x509');
  await page.getByRole('tab', { name: 'Search' }).click();
  await field('Search this bundle').fill('unknown authority');
  await page.keyboard.press('Enter');
  await expect(result).toBeVisible();
  await page.reload();
  await expect(result).toBeVisible();

  await page.goBack();
  await button('Back').click();
  await expect(line).toContainText('b.example.net');
  await pick('Rename…');
  await page.goBack();
  await expect(field('Name')).toBeVisible();
  await expect.poll(() => page.evaluate(() => history.state.index)).toBe(4);
  await button('Cancel').click();
  await expect(line).toContainText('b.example.net');
  await page.goForward();
  await page.goForward();
  await expect(result).toBeVisible();
  await expect(button('Forward')).toBeDisabled();

  const { entries } = await (await page.context().newCDPSession(page)).send('Page.getNavigationHistory');
  expect(entries.length).toBeGreaterThan(5);
  for (const { url } of entries) expect(url).not.toMatch(new RegExp(`${token}|kubelet|authority`));
  const other = await page.context().newPage();
  await other.goto(page.url());
  await expect(other.getByText('Open the full address').first()).toBeVisible();
});

test('an upload shows its progress, and a cancel or a reload leaves nothing of it', async ({ browserApp: app }) => {
  const { page, button, review } = controlsOf(app);
  const spooled = () => readdirSync(join(app.folder, spools(app)[0]!), { recursive: true });
  const folder = writeFolder(join(app.folder, 'large'), { 'a.log': 'one\n', 'b.log': 'a line\n'.repeat(8_000_000) });
  const session = await page.context().newCDPSession(page);
  const slow = { offline: false, latency: 0, downloadThroughput: -1, uploadThroughput: 500_000 };
  await session.send('Network.enable');
  await session.send('Network.emulateNetworkConditions', slow);
  const bar = page.getByRole('progressbar', { name: 'Uploading large' });
  page.on('dialog', (dialog) => void dialog.accept());

  for (const end of [() => review('upload').then(() => button('Cancel large').click()), () => page.reload()]) {
    await app.open(folder);
    await expect.poll(async () => Number(await bar.getAttribute('aria-valuenow'))).toBeGreaterThan(0.5);
    await expect(page.getByText(/^Uploading · [\d.]+ [kM]B of 56(\.0)? MB$/)).toBeVisible();
    expect(spooled()).not.toEqual([]);
    await end();
    await expect(bar).toBeHidden();
    await expect.poll(spooled).toEqual([]);
    await expect(page.getByRole('alert')).toBeHidden();
    expect([await app.call('listImports', {}), await app.call('listBundles', {})]).toEqual([[], []]);
  }
});
