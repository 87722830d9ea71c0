import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { tgz, writeFolder } from '../support/archives.ts';
import { timedLog } from '../support/timed-log.ts';
import { expect, test } from './support/fixtures.ts';

test('the first screen offers the sample, and the window goes back and forward', async ({ app }) => {
  const { page } = app;
  const heading = page.getByRole('heading', { level: 1 });
  await expect(heading).toHaveText('Drop a support bundle');
  await app.expectAccessible();
  await page.getByRole('button', { name: 'Try a sample bundle' }).click();
  await expect(heading).toHaveText('sample-bundle');
  await expect(page).toHaveTitle('sample-bundle – Bundlescope');

  await page.getByRole('tab', { name: 'Files' }).click();
  await app.menu('back');
  await expect(page.getByRole('tab', { selected: true })).toHaveText('Diagnosis');
  await page.getByRole('button', { name: 'Forward' }).click();
  await expect(page.getByRole('tab', { selected: true })).toHaveText('Files');

  await page.keyboard.press('?');
  await expect(page.getByRole('dialog', { name: 'Keyboard shortcuts' })).toContainText('Go to file');
  await app.expectAccessible();
  await page.keyboard.press('Escape');

  const handle = () => app.page.getByRole('separator', { name: 'Resize the sidebar' });
  await handle().press('ArrowRight');
  const width = await handle().getAttribute('aria-valuenow');
  expect(Number(width)).toBe(248);
  await app.restart();
  await expect(handle()).toHaveAttribute('aria-valuenow', width!);
});

test('drops wait their turn, show their progress and can be cancelled', async ({ app, folder }) => {
  const { page } = app;
  // So many that the import is far from its end when Cancel is clicked.
  const log = timedLog(1_500_000);
  const large = writeFolder(join(folder, 'large'), {
    'huge.log': log,
    '1.huge.log': `1\n${log}`,
    '2.huge.log': `2\n${log}`,
  });
  const small = writeFolder(join(folder, 'small'), { 'a.log': timedLog(5) });
  await app.drop(large);
  const imports = page.getByRole('region', { name: 'Imports' });
  await expect(imports).toContainText(/MB of [\d.]+ MB.*huge\.log/);
  await app.drop(small);
  await expect(imports).toContainText('smallWaiting');
  await imports.getByRole('button', { name: 'Cancel large' }).click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('small');
  await expect(imports).toBeHidden();
  expect((await app.call('listBundles', {})).map(({ name }) => name)).toEqual(['small']);
});

test('an input that is truncated says so, and one that is empty is refused', async ({ app, folder }) => {
  const { page } = app;
  const [cut, empty] = [join(folder, 'cut.tgz'), join(folder, 'empty.log')];
  const whole = tgz({ 'a.log': timedLog(5), 'b.log': timedLog(5000) });
  writeFileSync(cut, whole.subarray(0, whole.length / 2));
  writeFileSync(empty, '');

  await app.open(empty);
  await expect(page.getByRole('alert')).toContainText('empty.log was not imported.');
  await app.expectAccessible();
  await page.getByRole('button', { name: 'Dismiss' }).click();
  await expect(page.getByRole('alert')).toBeHidden();

  await app.open(cut);
  await expect(page.getByRole('note').first()).toContainText('This bundle is incomplete.');
  await page.getByRole('tab', { name: 'Search' }).click();
  await page.getByRole('button', { name: 'See what is missing' }).click();
  await expect(page.getByRole('heading', { level: 2 })).toHaveText(
    'No known failure found, but little could be checked',
  );
  await expect(page.getByRole('region', { name: 'Problems while reading' })).toContainText('cut.tgz');
  await app.expectAccessible();
});
