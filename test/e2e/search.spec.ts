import { join } from 'node:path';
import { writeFolder } from '../support/archives.ts';
import { timedLog } from '../support/timed-log.ts';
import { expect, test } from './support/fixtures.ts';

test('results are grouped, counted and filtered, and lead to their line', async ({ app, folder }) => {
  const { page } = app;
  const files = {
    'api.log': timedLog(120, { 7: 'request <b>bold</b> password=Tr0ub4dor-and-3' }),
    'db.log': timedLog(60),
  };
  await app.import(writeFolder(join(folder, 'b'), files));
  await page.getByRole('tab', { name: 'Search' }).click();
  const [text, status] = [page.getByRole('textbox', { name: 'Search this bundle' }), page.locator('.search-status')];
  await text.fill('REQUEST');
  await text.press('Enter');
  await expect(status).toHaveText('180 lines in 2 files');
  await expect(page.getByRole('treeitem', { name: 'api.log' })).toContainText('120');
  await expect(page.getByRole('treeitem', { name: '<b>bold</b>' })).toContainText('password=[masked]');
  await page.getByRole('treeitem', { name: 'Show 110 more' }).click();
  await page.getByRole('treeitem', { name: 'request 12' }).first().click();
  await expect(page.getByRole('list', { name: 'Lines around line 12' })).toBeVisible();
  await app.expectAccessible();

  await page.keyboard.press('Enter');
  await expect(page.getByRole('option', { selected: true })).toContainText('request 12');
  await page.getByRole('button', { name: 'Back' }).click();
  await expect(page.getByRole('treeitem', { selected: true })).toContainText('request 12');

  await page.getByRole('textbox', { name: 'Paths' }).fill('!db');
  await page.getByRole('textbox', { name: 'From (UTC)' }).fill('09:01');
  await page.getByRole('button', { name: 'Level' }).click();
  await page.getByRole('option', { name: 'Errors', exact: true }).click();
  await expect(status).toHaveText('1 line in 1 file · from 4 Mar 2026 09:01:00 UTC');
  await page.getByRole('button', { name: 'Context' }).click();
  await page.getByRole('option', { name: '1 line around' }).click();
  await expect(page.getByRole('treeitem').last()).toContainText(/request 99.*request 100.*request 101/);

  await page.getByRole('button', { name: 'Match case' }).click();
  await expect(page.getByText('No line matches')).toBeVisible();
  await text.fill('(');
  await page.getByRole('button', { name: 'Regular expression' }).click();
  await expect(page.getByRole('alert')).toContainText('not a valid regular expression');
  await app.expectAccessible();
});

test('a pattern that never ends can be cancelled, and the next search works', async ({ app, folder }) => {
  const { page } = app;
  await app.import(writeFolder(join(folder, 'b'), { 'a.txt': `${'a'.repeat(80)}!\n` }));
  await page.getByRole('tab', { name: 'Search' }).click();
  const [text, status] = [page.getByRole('textbox', { name: 'Search this bundle' }), page.locator('.search-status')];
  await page.getByRole('button', { name: /Count$/ }).click();
  await page.getByRole('option', { name: 'Count by file' }).click();
  await text.fill('^(?=a)(a+)+$');
  await page.getByRole('button', { name: 'Regular expression' }).click();
  await page.getByRole('button', { name: 'Cancel' }).click();
  await expect(status).toContainText('stopped');
  await expect(page.getByRole('region', { name: 'Counts' })).toContainText('stopped');
  await text.fill('a!$');
  await text.press('Enter');
  await expect(status).toHaveText('1 line in 1 file');
});
