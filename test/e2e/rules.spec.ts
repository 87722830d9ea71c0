import { createHash } from 'node:crypto';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { DesktopApp } from './support/desktop-app.ts';
import { type App, expect, running, test } from './support/fixtures.ts';

const failure = (shard: string) =>
  [1, 2, 3]
    .map(
      (n) =>
        `2026-04-12T08:15:0${n}Z WARN ledger shard "${shard}" refused the seal: quorum stamp is stale token=Zq8vTn41xLw0pR\n`,
    )
    .join('');

function writeFolder({ folder }: App, name: string, files: Record<string, string>) {
  const root = join(folder, name);
  mkdirSync(root);
  for (const [file, text] of Object.entries(files)) writeFileSync(join(root, file), text);
  return root;
}

const button = ({ page }: App, name: string | RegExp) => page.getByRole('button', { name, exact: true });
const openRules = ({ page }: App) =>
  page.getByRole('navigation').getByRole('button', { name: 'Rules', exact: true }).click();

/** Checks accessibility, and keeps pictures in the folder that SCREENSHOTS names. */
async function review(app: App, name: string) {
  await app.expectAccessible();
  const folder = process.env.SCREENSHOTS;
  if (!folder) return;
  await app.screenshot(join(folder, `${name}-large.png`), { width: 1920, height: 1080, scheme: 'dark' });
  await app.screenshot(join(folder, `${name}.png`));
}

async function makeRule(app: App) {
  const { page } = app;
  await app.import(writeFolder(app, 'quiet', { 'ledger.log': '2026-04-12T08:15:01Z INFO ledger took the seal\n' }));
  await app.import(writeFolder(app, 'today', { 'ledger.log': failure('eu-7') }));
  await page.getByRole('navigation').getByText('today', { exact: true }).click();
  await page
    .getByRole('main')
    .getByText(/ledger shard "eu-7"/)
    .first()
    .click();
  await page.getByRole('region', { name: 'Do you know what causes it?' }).getByRole('button').click();

  const editor = page.getByRole('textbox', { name: 'The rule, in YAML' });
  await expect(page.getByText('The rule is valid, and its 2 examples pass.')).toBeVisible();
  await expect(page.getByRole('region', { name: 'In this bundle' })).toContainText('3 matches');
  await expect(editor).toBeFocused();
  // Only the lines in view are in the page.
  const textOf = async () => {
    await editor.press('ControlOrMeta+a');
    await editor.press('ControlOrMeta+c');
    return app.clipboard();
  };
  const replaceWith = async (text: string) => {
    await editor.press('ControlOrMeta+a');
    await page.keyboard.insertText(text);
  };
  const draft = await textOf();
  expect(draft).toContain('(?<shard>');
  expect(draft).not.toContain('Zq8vTn41xLw0pR');

  await replaceWith(draft.replace('severity: warning', 'severity: fatal'));
  await expect(page.getByRole('dialog').getByRole('listitem')).toContainText('severity: expected one of');
  await expect(button(app, 'Save rule')).toBeDisabled();
  await button(app, /^Line \d+$/).click();
  await page.keyboard.type('severity: critical');
  expect(await textOf()).toBe(draft.replace('severity: warning', 'severity: critical'));

  await replaceWith('a:\n  b: 1');
  await page.keyboard.press('Enter');
  await page.keyboard.type('c: 2');
  expect(await textOf()).toBe('a:\n  b: 1\n  c: 2');
  await page.keyboard.press('Delete');
  await expect(editor).toHaveText('');
  await page.keyboard.press('ControlOrMeta+z');
  await expect(editor).toContainText('c: 2');
  await expect(editor).toHaveAttribute('aria-invalid', 'true');
  for (const [away, back] of [
    ['Tab', 'Shift+Tab'],
    ['Shift+Tab', 'Tab'],
  ] as const) {
    await page.keyboard.press(away);
    await expect(editor).not.toBeFocused();
    await page.keyboard.press(back);
    await expect(editor).toBeFocused();
  }

  await replaceWith(
    draft
      .replace(/^title: .*/m, 'title: Shard {{shard}} has a stale stamp')
      .replace('severity: warning', 'severity: x'),
  );
  await expect(button(app, /^Line \d+$/)).toBeVisible();
  await review(app, 'mistake');
  await replaceWith(draft.replace(/^title: .*/m, 'title: Shard {{shard}} has a stale stamp'));
  await expect(page.getByRole('region', { name: 'In this bundle' })).toContainText('Shard eu-7 has a stale stamp');
  await button(app, 'Try on the whole library').click();
  await expect(page.getByText('Would fire in 1 of 2 bundles', { exact: true })).toBeVisible();
  await review(app, 'editor');
  await button(app, 'Save rule').click();
  await page.getByRole('alertdialog', { name: 'The rule was saved' }).getByRole('button', { name: 'Close' }).click();
}

test('makes a rule from an unknown failure, and diagnoses an older bundle in another library with it', async ({
  app,
  folder,
}) => {
  test.slow();
  await makeRule(app);
  await openRules(app);
  const { path, name } = await app.saving(() => button(app, /^Export team-/).click());
  expect(name).toMatch(/^team-\w+-1\.tgz$/);
  await expect(app.page.getByRole('heading', { name: 'Shard <shard> has a stale stamp' })).toBeVisible();
  await review(app, 'rules');

  const site = join(folder, 'site');
  mkdirSync(site);
  await running(new DesktopApp(site, join(site, 'library')), async (other) => {
    const { page } = other;
    await other.import(writeFolder(other, 'last-month', { 'ledger.log': failure('us-2') }));
    await expect(page.getByRole('heading', { level: 1, name: 'last-month' })).toBeVisible();
    await expect(page.getByText('has a stale stamp')).toHaveCount(0);
    await other.drop(path);
    await expect(page.getByRole('dialog')).toContainText(createHash('sha256').update(readFileSync(path)).digest('hex'));
    await page.getByRole('dialog').getByText('Shard <shard> has a stale stamp').click();
    await review(other, 'install');
    await button(other, 'Install').click();
    await button(other, 'Reanalyse 1 bundle').click();
    await expect(page.getByRole('heading', { name: 'Shard us-2 has a stale stamp' })).toBeVisible();
    await expect(page.getByText(/^From the pack team-/)).toBeVisible();
    await button(other, 'Why did this rule fire?').click();
    await expect(page.getByRole('dialog')).toContainText('The rule fires, with 1 finding.');
    await review(other, 'explain');
    await button(other, 'Done').click();

    await openRules(other);
    await button(other, /^Remove team-/).click();
    await button(other, 'Remove').click();
    await expect(page.getByRole('alertdialog', { name: /was removed/ })).toBeVisible();
    expect((await other.call('listRules', {})).packs).toEqual([]);
  });
});

test('searches the rules, explains one, switches it off, and refuses a faulty pack', async ({ app }) => {
  test.slow();
  const { page } = app;
  await app.import(
    writeFolder(app, 'today', { 'kubelet.log': 'ERROR call failed: x509: certificate signed by unknown authority\n' }),
  );
  await openRules(app);
  await page.getByRole('textbox', { name: 'Search the rules' }).fill('kubernetes/registry-not-trusted');
  await expect(page.getByRole('listbox', { name: 'Rules' }).getByRole('option')).toHaveCount(1);
  await button(app, /Bundle to explain it in/).click();
  await page.getByRole('option', { name: 'today' }).click();
  await expect(page.getByText('The rule does not fire.')).toBeVisible();
  await page.getByText('Use this rule').click();
  await expect(page.getByRole('listbox', { name: 'Rules' })).toContainText('Disabled');
  expect((await app.call('queryLibrary', {})).outOfDate).toBe(1);
  await page.getByText('Use this rule').click();
  await page.getByRole('textbox', { name: 'Search the rules' }).fill('x509');
  await review(app, 'built-in');

  await app.drop(
    writeFolder(app, 'pack', {
      'pack.yaml': 'format: 1\nname: team\nversion: 1.0.0\n',
      'a.yaml': 'format: 1\nid: Bad\n',
    }),
  );
  await expect(page.getByRole('dialog')).toContainText('a.yaml:2 id: expected an id');
  await review(app, 'faulty');
});
