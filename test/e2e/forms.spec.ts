import type { Locator } from '@playwright/test';
import { controlsOf, pullFailure } from './support/controls.ts';
import { expect, test } from './support/fixtures.ts';

/** As a hand does it: the first click's work may be done before the second. */
const doubleClick = (control: Locator) => control.dblclick({ delay: 80 });
/** Before the page can draw again. */
const submitTwice = (field: Locator) =>
  field.evaluate((element) => {
    for (const _ of [1, 2])
      element.dispatchEvent(new KeyboardEvent('keydown', { key: 'Enter', ctrlKey: true, bubbles: true }));
  });

test('a double click or a repeated key does a thing once', async ({ app }) => {
  const { page, button, field, part, heading, show } = controlsOf(app);
  const bundle = await show('monday');

  await doubleClick(button('Confirm'));
  await doubleClick(button('Pin this line'));
  await field('New note').fill('First.');
  await doubleClick(button('Add note'));
  await expect(field('New note')).toHaveValue('');
  await field('New note').fill('Second.');
  await submitTwice(field('New note'));
  await expect(part('Your verdict and notes')).toContainText('Second.');
  expect(await app.call('getAnnotations', { bundle })).toMatchObject({
    notes: [{ text: 'First.' }, { text: 'Second.' }],
    pins: [{ line: 1 }],
    verdicts: [{ verdict: 'confirmed' }],
  });

  await doubleClick(button('Make a rule from this'));
  await expect(page.getByText(/The rule is valid/)).toBeVisible();
  await expect(page.locator('.modal')).toHaveCount(1);
  await doubleClick(button('Save rule'));
  await button('Later').click();
  await expect(page.locator('.modal')).toHaveCount(0);
  expect((await app.call('listRules', {})).rules.filter(({ pack }) => pack)).toHaveLength(1);

  await app.menu('paste-text');
  await page.getByRole('dialog').getByRole('textbox').first().fill(pullFailure('pasted.example.net'));
  await submitTwice(page.getByRole('dialog').getByRole('textbox').first());
  await expect(heading).toHaveText(/^Paste: /);
  await expect.poll(() => app.call('listImports', {})).toEqual([]);
  expect(await page.getByText(/in the library\./).count()).toBe(0);

  // Stepping still counts every click.
  await page.getByRole('tab', { name: 'Files' }).click();
  await doubleClick(button('Back'));
  await expect(heading).toHaveText('monday');
});

test('typed text outlasts Escape, Close, a click outside and navigation', async ({ app }) => {
  const { page, button, field, show, pick, review } = controlsOf(app);
  await show('monday');
  const forms: [() => Promise<unknown>, string][] = [
    [() => button('Add to case').click(), 'Case notes'],
    [() => button('Dismiss…').click(), 'Why is it wrong or not relevant?'],
    [() => pick('Time zone and year…'), 'Year'],
    [() => app.menu('paste-text'), 'Log lines, kubectl output or a terminal session'],
    [() => button('Make a rule from this').click(), 'The rule, in YAML'],
    [() => button('Report').click(), 'Hide a term of your own'],
  ];
  for (const [open, label] of forms) {
    await open();
    await field(label).press('Escape');
    await expect(page.locator('.modal')).toHaveCount(0);

    await open();
    await field(label).fill('half a thought');
    await page.mouse.click(2, 2);
    await app.menu('back');
    await field(label).press('Escape');
    if (label === 'Case notes') await review('discard');
    await button('Keep editing').click();
    if (label === 'The rule, in YAML') await expect(field(label)).toHaveText('half a thought');
    else await expect(field(label)).toHaveValue('half a thought');
    await button(label === 'The rule, in YAML' ? 'Cancel' : 'Close').click();
    await button('Discard').click();
    await expect(page.locator('.modal')).toHaveCount(0);
  }

  await field('New note').fill('half a note');
  await field('New note').press('Escape');
  await app.menu('back');
  await app.menu('forward');
  await expect(field('New note')).toHaveValue('half a note');
});
