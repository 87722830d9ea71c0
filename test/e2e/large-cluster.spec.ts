import { join } from 'node:path';
import { writeCluster } from '../../bench/bundle/cluster.ts';
import { controlsOf } from './support/controls.ts';
import { expect, test } from './support/fixtures.ts';

const PODS = 2000;

test('of a large cluster, the window gets and draws only what is in view', async ({ app, folder }) => {
  const { page, button, field } = controlsOf(app);
  writeCluster(join(folder, 'large'), { pods: PODS, format: 'json', eventOrder: 'time' });
  const bundle = await app.import(join(folder, 'large'));
  await page.getByRole('tab', { name: 'Resources' }).click();
  const table = page.getByRole('grid', { name: 'Pod resources' });
  const rows = table.getByRole('row');
  await expect(table).toHaveAttribute('aria-rowcount', `${PODS + 1}`);
  expect(await rows.count()).toBeLessThan(80);
  expect(JSON.stringify(await app.call('listResources', { bundle, kind: 'Pod' })).length).toBeLessThan(100_000);

  await table.getByRole('button', { name: 'Name', exact: true }).click();
  const names = await app.call('listResources', { bundle, kind: 'Pod', sort: { by: 'name', descending: true } });
  const last = 'result' in names ? names.result.rows[0]!.name : '';
  await table.press('End');
  await expect(table.getByRole('row', { selected: true })).toContainText(last);
  await expect(table.getByRole('row', { selected: true })).toHaveAttribute('aria-rowindex', `${PODS + 1}`);
  await field('Filter resources').fill(last);
  await expect(rows).toHaveText([/Name/, new RegExp(last)]);

  await button('Report').click();
  const dialog = page.getByRole('dialog');
  // The window's policy refuses a style attribute, by which the report draws how many pods are ready.
  await expect(dialog.locator('i.failing').first()).toHaveAttribute('style', /width/);
  expect(await dialog.getByRole('region', { name: 'Findings' }).getByRole('checkbox').count()).toBeLessThan(42);
  await dialog.getByText('Hide addresses, host names').click();
  await expect(dialog.getByRole('region', { name: 'What was masked' })).toContainText(/\[(?:ip|host)-1\]/);
});
