import { join } from 'node:path';
import { writeFolder } from '../support/archives.ts';
import { manyPatterns } from '../support/many.ts';
import { controlsOf } from './support/controls.ts';
import { expect, test } from './support/fixtures.ts';

test('closing and quitting ask before typed text is lost', async ({ app }) => {
  const { page, button, field, show, openLibrary, review } = controlsOf(app);
  const question = page.getByRole('alertdialog', { name: 'Close Bundlescope?' });
  await show('monday');
  await app.menu('paste-text');
  await page.getByRole('dialog').getByRole('textbox').first().pressSequentially('half a paste');
  await app.electron.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0]!.close());
  await expect(question).toContainText('half a paste');
  await button('Keep editing').click();
  await expect(page.getByRole('dialog').getByRole('textbox').first()).toHaveValue('half a paste');
  await button('Cancel').click();

  await field('New note').fill('half a note');
  await openLibrary();
  await app.electron.evaluate((electron) => electron.app.quit());
  await expect(question).toContainText('half a note');
  await expect(question).not.toContainText('half a paste');
  await review('closing');
  const closed = app.electron.waitForEvent('close');
  await button('Discard and close')
    .press('Enter')
    .catch(() => {});
  await closed;
});

test('a pattern that only a complaint finds takes a note, and nothing is asked once that is saved', async ({ app }) => {
  const { page, button, field } = controlsOf(app);
  await app.import(writeFolder(join(app.folder, 'mill'), { 'a.log': manyPatterns(90) }));
  await field('Focus on the reported problem').fill('hopper');
  await page.getByRole('treeitem', { name: /hopper is empty/ }).click();
  await field('New note').fill('filled it');
  await button('Add note').click();
  await expect(field('New note')).toHaveValue('');
  await page.getByRole('tab', { name: 'Notes' }).click();
  await expect(button(/hopper is empty/)).toBeVisible();

  const closed = app.electron.waitForEvent('close');
  await app.electron.evaluate((electron) => electron.app.quit()).catch(() => {});
  await closed;
});
