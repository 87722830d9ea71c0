import { join } from 'node:path';
import { writeFolder } from '../support/archives.ts';
import { HOST_FILES } from '../support/host-files.ts';
import { controlsOf } from './support/controls.ts';
import { expect, test } from './support/fixtures.ts';

test('a search is counted, a bar or a row narrows it, and a node leads to its host', async ({ app, folder }) => {
  const { page, button, field, part, review } = controlsOf(app);
  await app.import(writeFolder(join(folder, 'b'), HOST_FILES));
  await page.getByRole('tab', { name: 'Search' }).click();
  const status = page.locator('.search-status');
  const countBy = async (what: string) => {
    await button(/Count$/).click();
    await page.getByRole('option', { name: `Count by ${what}` }).click();
  };
  await field('Search this bundle').fill('Linux version|Killed process \\d+ \\((?<victim>\\w+)');
  await button('Regular expression').click();
  await countBy('hour');
  await button('4 Mar 2026 08:00 UTC: 3 lines').click();
  await expect(status).toHaveText('3 lines in 3 files');
  await page.keyboard.press('ArrowRight');
  await page.keyboard.press('Enter');
  await expect(status).toHaveText('12 lines in 3 files');
  await review('count-hours');

  await countBy('group victim');
  await expect(part('Counts').getByRole('row')).toHaveText([/Value/, /java6/, /etcd3/, /Nothing captured3/]);
  await page.getByRole('row', { name: 'java' }).click();
  await expect(status).toHaveText('6 lines in 3 files');
  await review('count-groups');
  await button(/Remove the filter: Hour/).click();
  await expect(status).toHaveText('8 lines in 4 files');

  await countBy('node');
  await button('Open the host worker-1').click();
  await expect(page.getByRole('heading', { level: 2 })).toHaveText('worker-1');
  await part('OOM kills: 3').getByRole('row', { name: 'java' }).getByRole('button', { name: '2', exact: true }).click();
  await expect(part('Lines for this value')).toContainText(/Killed process 2.*Also in.*Killed process 1/);
  await expect(page.getByRole('button', { pressed: true })).toBeInViewport();
  await review('host');
  await button('Open its Node').click();
  await button('Open this host').click();
  await button('All hosts').click();
  await expect(page.getByRole('row', { name: 'worker-2' }).getByText('not collected')).toHaveCount(5);
  await review('hosts');
  await page.getByRole('row', { name: 'worker-2' }).click();
  await expect(part('OOM kills')).toContainText('Not collected.');

  await page.getByRole('tab', { name: 'Diagnosis' }).click();
  await page.getByRole('treeitem', { name: 'worker-1 is low on memory' }).click();
  await part('Hosts').getByRole('button', { name: 'of worker-1' }).click();
  await expect(part('Boots: 2')).toBeVisible();
});
