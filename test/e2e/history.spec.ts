import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { type App, expect, test } from './support/fixtures.ts';

const pullFailure = (day: number, registry: string) =>
  `2026-04-${day}T08:15:02Z ERROR failed to pull image "${registry}/shop/web:1.4": x509: certificate signed by unknown authority\n`;
const node = (version: string) =>
  `apiVersion: v1\nkind: Node\nmetadata:\n  name: worker-1\nstatus:\n  nodeInfo:\n    kubeletVersion: ${version}\n`;

function writeBundle({ folder }: App, name: string, log: string, version = 'v1.30.4') {
  const root = join(folder, name);
  mkdirSync(root);
  writeFileSync(join(root, 'kubelet.log'), log);
  writeFileSync(join(root, 'nodes.yaml'), node(version));
  return root;
}

function controlsOf({ page }: App) {
  const button = (name: string | RegExp) => page.getByRole('button', { name, exact: true });
  return {
    page,
    button,
    field: (name: string) => page.getByRole('textbox', { name, exact: true }),
    part: (name: string) => page.getByRole('main').getByRole('region', { name, exact: true }),
    openLibrary: () => page.getByRole('navigation').getByRole('button', { name: 'Library', exact: true }).click(),
    pick: async (menu: string, item: string) => {
      await button(menu).click();
      await page.getByRole('menuitem', { name: item }).click();
    },
  };
}

/** Checks accessibility, and keeps pictures in the folder that SCREENSHOTS names. */
async function review(app: App, name: string) {
  await app.expectAccessible();
  const folder = process.env.SCREENSHOTS;
  if (folder)
    for (const scheme of ['dark', 'light'] as const)
      await app.screenshot(join(folder, `${name}-${scheme}.png`), { scheme });
}

async function drop(app: App, path: string, name: string) {
  await app.drop(path);
  await expect(app.page.getByRole('heading', { level: 1, name })).toBeVisible();
}

test('goes from a drop to a case, a note, a report, a second bundle and a comparison', async ({ app }) => {
  test.slow();
  const { page, button, field, part } = controlsOf(app);
  await drop(app, writeBundle(app, 'monday', pullFailure(12, 'harbor.example.net')), 'monday');

  await button('Add to case').click();
  await field('Case id').fill('48211');
  await field('Customer').fill('Example Freight');
  await field('Resolution').fill('Gave every node the new CA.');
  await review(app, 'case');
  await button('Save').click();
  await expect(button('Case 48211')).toBeVisible();

  await button('Pin this line').click();
  await button('Confirm').click();
  await field('New note').fill('Began when <b>Harbor</b> got a new certificate.');
  await button('Add note').click();
  await expect(part('Your verdict and notes')).toContainText(/Confirmed by you.*Began when <b>Harbor<\/b>/);
  await page.getByRole('tab', { name: 'Notes' }).click();
  await button('Add a comment').click();
  await field('Why it matters').fill('The first refusal.');
  await button('Save').click();
  await expect(part('Pinned lines')).toContainText('The first refusal.');
  await review(app, 'notes');

  await button('Report').click();
  const { path } = await app.saving(() => button('Save…').click());
  for (const text of ['48211', 'Example Freight', 'got a new certificate', 'The first refusal']) {
    expect(readFileSync(path, 'utf8')).toContain(text);
  }
  await page.keyboard.press('Escape');

  const later = `${pullFailure(13, 'quay.example.org')}2026-04-13T08:16:00Z ERROR the image cache is read-only\n`;
  await drop(app, writeBundle(app, 'tuesday', later, 'v1.31.2'), 'tuesday');
  await expect(page.getByText('Seen before in case 48211')).toBeVisible();
  await expect(part('Seen before')).toContainText('Gave every node the new CA.');
  await button('Dismiss…').click();
  await page.getByRole('dialog').getByRole('textbox').fill('A test registry.');
  await page.getByRole('dialog').getByRole('button', { name: 'Dismiss' }).click();
  await expect(part('Your verdict and notes')).toContainText('A test registry.');
  await review(app, 'seen-before');

  await button('Add to case').click();
  await button('48211 Example Freight').click();
  await button('Save').click();
  await page.getByRole('tab', { name: 'Compare' }).click();
  await expect(page.getByRole('heading', { name: '1 finding gone, 0 still there, 1 new' })).toBeVisible();
  await expect(part('Gone')).toContainText('harbor.example.net');
  await expect(part('New')).toContainText('quay.example.org');
  await expect(part('Versions')).toContainText(/v1\.30\.4.*v1\.31\.2/);
  await expect(part('New error patterns')).toContainText('the image cache is read-only');
  await expect(part('Changed resources')).toContainText('status.nodeInfo.kubeletVersion');
  await review(app, 'compare');
});

test('filters, searches, exports, deletes and imports in the library', async ({ app }) => {
  test.slow();
  const { page, button, field, part, pick, openLibrary } = controlsOf(app);
  const bundle = await app.import(writeBundle(app, 'monday', pullFailure(12, 'harbor.example.net')));
  await app.call('saveCase', { id: '48211', customer: 'Example Freight', resolution: 'Gave every node the new CA.' });
  await app.call('setBundleCase', { bundle, caseId: '48211' });
  await app.call('addNote', { bundle, text: 'Harbor was moved on Sunday.' });
  await drop(app, writeBundle(app, 'quiet', '2026-04-20T08:00:00Z INFO all is well\n'), 'quiet');
  writeFileSync(join(app.folder, 'late.log'), pullFailure(20, 'late.example.net'));
  await app.choosing([join(app.folder, 'late.log')], () => pick('Bundle actions', 'Add late files…'));
  await expect(page.getByRole('heading', { name: /late\.example\.net/ })).toBeVisible();

  await openLibrary();
  const rows = page.getByRole('table', { name: 'Bundles' }).locator('tbody tr');
  await expect(rows).toHaveText([/quiet/, /monday/]);
  await expect(page.getByText(/\d [kM]B on disk/)).toBeVisible();
  await button('Bundle').click();
  await expect(rows).toHaveText([/monday/, /quiet/]);
  await review(app, 'library');
  await button(/Filter by customer/).click();
  await page.getByRole('option', { name: 'Example Freight' }).click();
  await expect(rows).toHaveText([/monday/]);
  await button('Clear').click();

  await field('Search the library').fill('harbor');
  await expect(part('Notes and pins')).toContainText('moved on Sunday');
  await review(app, 'search');
  await part('Findings').getByRole('button').click();
  await expect(page.getByRole('heading', { level: 1, name: 'monday' })).toBeVisible();

  await pick('Bundle actions', 'Export whole case…');
  await expect(page.getByRole('alertdialog')).toContainText('raw bundle');
  await review(app, 'export');
  const exported = await app.saving(() => button('Export').click());
  expect(exported.name).toBe('48211.bscase');

  await pick('Bundle actions', 'Delete…');
  await button('Cancel').click();
  expect(await app.call('listBundles', {})).toHaveLength(2);
  await pick('Bundle actions', 'Delete…');
  await button('Delete').click();
  await expect(rows).toHaveText([/quiet/]);

  await drop(app, exported.path, 'monday');
  await page.getByRole('tab', { name: 'Notes' }).click();
  await expect(part('Notes')).toContainText('moved on Sunday');
});

test('offers to rebuild a damaged library', async ({ app }) => {
  await app.import(writeBundle(app, 'monday', pullFailure(12, 'harbor.example.net')));
  await app.stop();
  writeFileSync(join(app.library, 'library.db'), 'not a database '.repeat(100));
  await app.start();
  const { page, button, openLibrary } = controlsOf(app);
  await expect(page.getByRole('navigation')).toContainText('on the Library page');
  await openLibrary();
  await expect(button('Rebuild the library')).toBeVisible();
  await review(app, 'damaged');
  await button('Rebuild the library').click();
  await expect(page.getByRole('alertdialog')).toContainText(/could not be recovered: cases, notes.*old index is kept/);
  await review(app, 'rebuilt');
  await button('Done').click();
  await expect(page.getByRole('table', { name: 'Bundles' })).toContainText('harbor.example.net');
});
