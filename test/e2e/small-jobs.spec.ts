import { join } from 'node:path';
import { writeFolder } from '../support/archives.ts';
import { controlsOf, pullFailure } from './support/controls.ts';
import { expect, test } from './support/fixtures.ts';

test('a paste is named and renamed, and text that is added to it says what changed', async ({ app }) => {
  const { page, button, field, heading, part, pick, review } = controlsOf(app);
  const text = field('Log lines, kubectl output or a terminal session');
  await button('Paste text').click();
  await text.fill('INFO all is well\n');
  await field('Name (optional)').fill('From the call');
  await review('paste');
  await field('Name (optional)').press('Enter');
  await expect(heading).toHaveText('From the call');

  await page.keyboard.press('F2');
  await expect(field('Name')).toBeFocused();
  await page.keyboard.type('Before the upgrade');
  await review('rename');
  await page.keyboard.press('Enter');
  await expect(heading).toHaveText('Before the upgrade');
  await expect(page.getByRole('navigation', { name: 'Library' })).toContainText('Before the upgrade');

  const add = async (lines: string) => {
    await pick('Add pasted text…');
    await text.fill(lines);
    await button('Analyse').click();
  };
  await add(pullFailure('a.example.net') + pullFailure('b.example.net'));
  await expect(part('Imports')).toContainText(
    /The pasted text was added to Before the upgrade\.Headline.*\(there was none\)New/,
  );
  await part('Imports').getByRole('definition').last().getByText('b.example.net').click();
  await expect(page.getByRole('heading', { level: 2, name: /b\.example\.net/ })).toBeVisible();
  await review('changes');
  await add('INFO still well\n');
  await expect(part('Imports')).toContainText('No finding changed.');
  await expect(heading).toHaveText('Before the upgrade');
});

test("each field for a time takes the log's own spelling", async ({ app }) => {
  const { page, field } = controlsOf(app);
  const log = [1, 2, 3, 4].map((n) => `E0312 10:15:0${n}.123456       1 main.go:7] step ${n} failed\n`).join('');
  const bundle = await app.import(writeFolder(join(app.folder, 'b'), { 'kubelet.log': log }));
  await app.call('changeBundleSettings', { bundle, zone: '+02:00', year: '2025' });
  await expect(page.getByText('Zone set to +02:00')).toBeVisible();
  const enter = async (name: string, text: string) => {
    await field(name).fill(text);
    await field(name).press('Enter');
  };

  await enter('Focus on the reported problem', 'step since Mar 12 10:15:03');
  await expect(field('Focus on the reported problem')).toHaveValue('step since 2025-03-12 08:15:03');
  await page.getByRole('tab', { name: 'Files' }).click();
  await page.getByRole('main').getByText('kubelet.log').last().click();
  for (const [text, step] of [
    ['E0312 10:15:03.123456', 3],
    ['10:15:02', 2],
    [`${Date.UTC(2025, 2, 12, 8, 15, 4) / 1000}`, 4],
  ] as const) {
    await enter('Go to line or time', text);
    await expect(page.getByRole('option', { selected: true }).filter({ hasText: `step ${step}` })).toBeVisible();
  }
  await page.getByRole('tab', { name: 'Search' }).click();
  await field('Search this bundle').fill('step');
  await enter('From (UTC)', log.split('\n')[2]!);
  await expect(field('From (UTC)')).toHaveValue('2025-03-12 08:15:03.123');
  await expect(page.getByText('2 lines in 1 file')).toBeVisible();
  await page.getByRole('tab', { name: 'Timeline' }).click();
  await enter('From (UTC)', 'Mar 12 10:15:02');
  await expect(field('From (UTC)')).toHaveValue('2025-03-12 08:15:02');
});
