import { copyFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { extractText } from 'unpdf';
import { renderReport } from '../../engine/report/render.ts';
import { toReport } from '../../engine/report/report.ts';
import { analysis } from '../engine/report/analysis.ts';
import { strainingReports } from '../engine/report/pages.ts';
import { controlsOf } from './support/controls.ts';
import { type App, expect, SAMPLE_BUNDLE, test } from './support/fixtures.ts';

const TITLE = 'The pool was added from an old template';
const FOUR_PARTS = /CONCLUSION.*IMPACT.*PROOF.*FIX/s;

async function pagesOf(pdf: Buffer) {
  const { text } = await extractText(new Uint8Array(pdf));
  // Spaced capitals may be read as single letters.
  return text.map((page) => page.replace(/(?<=\b[A-Z]) (?=[A-Z]\b)/g, ''));
}

async function choosePdf({ page }: App) {
  await page.getByRole('button', { name: 'Report', exact: true }).click();
  const dialog = page.getByRole('dialog', { name: 'Report' });
  await dialog.getByText('PDF', { exact: true }).click();
  return dialog;
}

test('the engineer detaches, chooses, writes, and saves a PDF that leads with it', async ({ app }) => {
  const { page, button, field, part, openLibrary } = controlsOf(app);
  const review = async (name: string) => {
    await app.expectAccessible();
    for (const scheme of process.env.SCREENSHOTS ? (['dark', 'light'] as const) : [])
      await app.screenshot(join(process.env.SCREENSHOTS!, `${name}-${scheme}.png`), { scheme, height: 800 });
  };
  const bundle = await app.import(SAMPLE_BUNDLE);
  const { findings } = await app.call('getDiagnosis', { bundle });
  const symptom = findings.find(({ causedBy }) => causedBy !== null)!;
  const [list, details] = [
    page.getByRole('tree', { name: 'Findings' }),
    page.getByRole('article', { name: 'Details' }),
  ];
  const row = (title: string) => list.getByRole('treeitem').filter({ hasText: title });

  await row(symptom.title).click();
  await button('Detach from its cause').click();
  await expect(row(symptom.title)).toHaveAttribute('aria-level', '2');
  await review('detached');
  await button('Put it back under its cause').click();
  await expect(row(symptom.title)).toHaveAttribute('aria-level', '3');
  await button('Make it the headline').click();
  await expect(list.getByRole('treeitem').nth(2)).toContainText(symptom.title);
  await button('Undo the headline').click();
  await expect(list).not.toContainText('Your conclusion');

  await button('Write a finding…').click();
  await expect(page.getByRole('dialog', { name: 'Pin a line first' })).toBeVisible();
  await button('Done').click();
  await row(findings[0]!.title).click();
  for (const index of [0, 1]) {
    await button('Pin this line').nth(index).click();
    await expect(button('Pin this line').nth(index)).toHaveAttribute('aria-pressed', 'true');
  }
  await button('Write a finding…').click();
  await field('Title').fill('A first try');
  await field('Cause').fill(
    'The template still spells pool names with capitals.\nEvery pool made from it fails alike.',
  );
  await field('Impact').fill('The night batch had no nodes.');
  await field('Step 1').fill('Correct the template in Git.');
  await button('Add a step').click();
  await field('Step 2').fill('Apply it on the Supervisor.');
  await field('Command of step 2').fill('kubectl apply -f dispatch.yaml');
  await review('write');
  await button('Save').click();
  await expect(details).toContainText('Bundlescope has not checked them');
  await button('Edit…').click();
  await field('Title').fill(TITLE);
  await button('Save').click();
  await expect(details.getByRole('heading', { name: TITLE })).toBeVisible();
  await review('own');

  const dialog = await choosePdf(app);
  await review('report');
  const { path, name } = await app.saving(() => dialog.getByRole('button', { name: 'Save…' }).click());
  await expect(page.getByText('The report was saved.')).toBeVisible();
  if (process.env.SCREENSHOTS) copyFileSync(path, join(process.env.SCREENSHOTS, name));
  expect(name).toBe('diagnosis-sample-bundle.pdf');
  const [first, second] = await pagesOf(readFileSync(path));
  expect(first).toMatch(FOUR_PARTS);
  expect(first).toMatch(new RegExp(`${TITLE}.*night batch.*Batch-Workers.*not checked.*kubectl apply`, 's'));
  expect(second).toMatch(/^2 \/ \d+\nAppendix/);
  expect(await app.electron.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows().length)).toBe(1);
  await page.keyboard.press('Escape');

  await page.getByRole('tab', { name: 'Notes' }).click();
  await expect(part('Your conclusion')).toContainText(TITLE);
  await review('notes');
  await openLibrary();
  await expect(page.getByRole('table', { name: 'Bundles' })).toContainText(TITLE);
  await review('library');
  await page.getByRole('table', { name: 'Bundles' }).getByText('sample-bundle').click();
  await button('Delete…').click();
  await button('Delete').click();
  await expect(details.getByRole('heading', { name: findings[0]!.title })).toBeVisible();
});

test('a browser prints the report alone, and is itself again afterwards', async ({ browserApp: app }) => {
  const { page } = app;
  await app.import(SAMPLE_BUNDLE);
  const dialog = await choosePdf(app);
  const asked = await page.evaluateHandle(() => {
    const state = { titles: [] as string[] };
    window.print = () => void state.titles.push(document.title);
    return state;
  });
  await app.setColorScheme('dark');
  await dialog.getByRole('button', { name: 'Print to PDF…' }).click();
  await expect.poll(() => asked.evaluate(({ titles }) => titles)).toEqual(['diagnosis-sample-bundle']);
  const pdf = await page.pdf({
    format: 'Letter',
    path: process.env.SCREENSHOTS && join(process.env.SCREENSHOTS, 'browser.pdf'),
  });
  const [first, second, ...rest] = await pagesOf(pdf);
  expect(first).toMatch(FOUR_PARTS);
  expect(second).toMatch(/^2 \/ \d+\nAppendix/);
  expect([first, second, ...rest].join()).not.toContain('Copy summary');
  expect(rest.at(-1)).toContain('Recognised secrets are masked');
  await expect(page.locator('.printed-report')).toHaveCount(0);
});

test('the first page fits A4 and Letter, however much there is to say', async ({ browserApp }) => {
  const [pixels, width, height] = [96 / 25.4, 210 - 32, 279.4 - 34];
  const page = await browserApp.page.context().newPage();
  await page.setViewportSize({ width: Math.floor(width * pixels), height: 600 });
  await page.emulateMedia({ media: 'print' });
  const shares: number[] = [];
  for (const { change, casework } of fc.sample(strainingReports, { seed: 7, numRuns: 60 })) {
    await page.setContent(renderReport({ ...toReport(analysis(change)), ...casework }, { format: 'html' }));
    shares.push((await page.locator('.first').boundingBox())!.height / (height * pixels));
  }
  expect(Math.max(...shares)).toBeLessThan(1);
  expect(Math.max(...shares), 'some come near to filling it').toBeGreaterThan(0.8);
});
