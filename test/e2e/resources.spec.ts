import { join } from 'node:path';
import { writeFolder } from '../support/archives.ts';
import { CLUSTER } from '../support/cluster-dump.ts';
import { expect, test } from './support/fixtures.ts';

test('tables, details and the ownership tree lead to where health breaks', async ({ app, folder }) => {
  const { page } = app;
  await app.import(writeFolder(join(folder, 'b'), CLUSTER));
  await page.getByRole('tab', { name: 'Resources' }).click();
  const table = page.getByRole('grid', { name: 'Pod resources' });
  const [rows, detail] = [table.getByRole('row'), page.locator('.resources-detail')];
  await expect(rows).toHaveText([/Name/, /CrashLoopBackOff/, /Running/]);
  await table.getByRole('button', { name: 'Restarts' }).press('Enter');
  await expect(rows).toHaveText([/Name/, /Running/, /CrashLoopBackOff/]);
  await page.getByRole('textbox', { name: 'Filter resources' }).fill('crash');
  await expect(rows).toHaveCount(2);

  await table.press('ArrowDown');
  await expect(detail).toContainText('app is <b>down</b>');
  await app.expectAccessible();
  await page.keyboard.press('Enter');
  await page.keyboard.press('ArrowRight');
  await expect(detail).toContainText(/DB_PASSWORD\s*value: '\[masked\]'/);
  await app.expectAccessible();
  await page.keyboard.press('ArrowRight');
  await expect(detail).toContainText('Back-off restarting failed container');
  await page.keyboard.press('ArrowRight');
  await detail.getByRole('button', { name: 'app / 0.log' }).press('Enter');
  await expect(page.getByRole('option', { selected: true })).toContainText('handled request 1');
  await page.getByRole('button', { name: 'Back' }).click();

  await detail.getByRole('tab', { name: 'Overview' }).click();
  await detail.getByRole('button', { name: 'web', exact: true }).click();
  await detail.getByRole('tab', { name: 'Other copies' }).click();
  await expect(detail.getByRole('cell')).toHaveText(['spec.replicas', '1', '2']);
  await detail.getByRole('button', { name: 'Open its source in Files' }).click();
  await expect(page.getByRole('option', { selected: true })).toContainText('apiVersion: apps/v1');
  await page.getByRole('button', { name: 'Back' }).click();

  await page.getByRole('listbox', { name: 'Kinds' }).press('Home');
  const tree = page.getByRole('tree', { name: 'Ownership' });
  await expect(tree.getByRole('treeitem').filter({ hasText: 'Fails here' })).toHaveText([/Pod.*b2c4d.*CrashLoop/]);
  await tree.press('End');
  await expect(page.getByText('Cluster retail is not in the bundle')).toBeVisible();
  for (const key of ['ArrowRight', 'ArrowDown', 'ArrowRight', 'ArrowDown']) await page.keyboard.press(key);
  await expect(detail.getByRole('heading', { level: 2 })).toHaveText('Node worker-1');
  await page.getByRole('textbox', { name: 'Filter resources' }).fill('a1b2c');
  await expect(tree.getByRole('treeitem')).toHaveText([/Deployment/, /ReplicaSet/, /a1b2c/]);
  await app.expectAccessible();
});
