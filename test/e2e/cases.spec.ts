import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { controlsOf, pullFailure } from './support/controls.ts';
import { expect, test } from './support/fixtures.ts';

test('joining a case shows its text and keeps it, also text that came meanwhile', async ({ app }) => {
  const { page, button, field, show, review } = controlsOf(app);
  await app.call('saveCase', { id: '48211', customer: 'Example Freight', notes: 'Theirs.' });
  await show('monday');
  await button('Add to case').click();
  await field('Customer').fill('Exmaple');
  await field('Case notes').fill('Mine.');
  await field('Resolution').fill('My fix.');
  await field('Case id').pressSequentially('48211');
  await expect(field('Case notes')).toHaveValue('Theirs.\n\nMine.');
  await review('join');

  await app.call('saveCase', { id: '48211', resolution: 'Their fix.' });
  await button('Save').click();
  await expect(page.getByRole('dialog')).toContainText('changed elsewhere while you edited it');
  await expect(field('Resolution')).toHaveValue('Their fix.\n\nMy fix.');
  await button('Save').click();
  await expect(button('Case 48211')).toBeVisible();
  expect(await app.call('listCases', {})).toMatchObject([
    { customer: 'Example Freight', notes: 'Theirs.\n\nMine.', resolution: 'Their fix.\n\nMy fix.' },
  ]);
});

test('correcting an id renames the case, and an id that exists offers a move or a merge', async ({ app }) => {
  const { page, button, field, show, review } = controlsOf(app);
  await app.call('saveCase', { id: '50000', customer: 'Example Freight', notes: 'Older.' });
  await show('monday');
  await button('Add to case').click();
  await field('Case id').fill('48121');
  await field('Case notes').fill('Hard won.');
  await button('Save').click();

  await button('Case 48121').click();
  await field('Case id').fill('48211');
  await expect(page.getByRole('radio', { name: 'Rename case 48121' })).toBeChecked();
  await button('Save').click();
  await button('Case 48211').click();
  expect(await app.call('listCases', {})).toMatchObject([{ id: '48211', notes: 'Hard won.' }, { id: '50000' }]);

  await field('Case id').fill('50000');
  await expect(page.getByRole('radio', { name: 'Move only this bundle' })).toBeChecked();
  await page.getByText('Merge case 48211 into it').click();
  await review('merge');
  await button('Merge').click();
  await expect(button('Case 50000')).toBeVisible();
  expect(await app.call('listCases', {})).toMatchObject([{ id: '50000', notes: 'Older.\n\nHard won.' }]);
});

test('a late file is stored once, and can be removed without losing what was written on it', async ({
  app,
  folder,
}) => {
  const { page, button, field, part, show, pick, review } = controlsOf(app);
  await show('quiet', '2026-04-12T08:00:00Z INFO all is well\n');
  const late = join(folder, 'late.log');
  writeFileSync(late, pullFailure('late.example.net'));
  await app.choosing([late], () => pick('Add late files…'));
  await expect(part('Imports')).toContainText('late.log was added to quiet.');
  await part('Imports').getByRole('button', { name: 'Dismiss' }).click();
  await button('Pin this line').click();
  await field('New note').fill('Not this customer.');
  await button('Add note').click();
  await app.choosing([late], () => pick('Add late files…'));
  await expect(part('Imports')).toContainText('late.log was not added again');
  await part('Imports').getByRole('button', { name: 'Dismiss' }).click();

  await pick('Remove a late file…');
  await review('late-files');
  await button('Remove late.log').click();
  await button('Remove').click();
  await expect(part('Imports')).toContainText(/late\.example\.net" is no longer found.*is kept as a note/);
  await page.getByRole('tab', { name: 'Notes' }).click();
  await expect(part('Notes')).toContainText(/No longer found.*Not this customer\..*Pinned at late\.log:1/s);
  await review('removed');
});

test('two case files in one drop stay two cases', async ({ app }) => {
  test.slow();
  const { show, pick, button, heading, openLibrary } = controlsOf(app);
  const files: string[] = [];
  for (const caseId of ['acme', 'globex']) {
    const bundle = await show(caseId);
    await app.call('setBundleCase', { bundle, caseId });
    await pick('Export bundle…');
    files.push((await app.saving(() => button('Export').click())).path);
    await app.call('deleteBundles', { bundles: [bundle] });
  }
  await openLibrary();
  await app.drop(...files);
  await expect(heading).toHaveText('globex', { timeout: 100_000 });
  expect(await app.call('listBundles', {})).toMatchObject([
    { name: 'globex', caseId: 'globex', files: 1 },
    { name: 'acme', caseId: 'acme', files: 1 },
  ]);
});
