import { readFileSync } from 'node:fs';
import type { Locator, Page } from '@playwright/test';
import { writeClusters } from '../engine/report/clusters.ts';
import { expect, SAMPLE_BUNDLE, test } from './support/fixtures.ts';

const REFUSAL =
  'error: clusters.cluster.x-k8s.io "freight" could not be patched: admission webhook "capi.mutating.tanzukubernetescluster.run.tanzu.vmware.com" denied the request: Cluster and variable validation failed: [spec.topology.variables[ntp]: Invalid value: "{}": variable is not defined]\n';

async function tabTo(page: Page, target: Locator) {
  await target.waitFor();
  for (let presses = 0; presses < 60; presses++) {
    if (await target.evaluate((element) => element === document.activeElement)) return;
    await page.keyboard.press('Tab');
  }
  throw new Error('The Tab key does not reach it.');
}

test('the main path works by keyboard alone', async ({ app }) => {
  const { page } = app;
  await tabTo(page, page.getByRole('button', { name: 'Try a sample bundle' }));
  await page.keyboard.press('Enter');
  await tabTo(page, page.getByRole('tree', { name: 'Findings' }));
  const [{ id: bundle }] = await app.call('listBundles', {});
  const [first, second] = (await app.call('getDiagnosis', { bundle })).findings;
  const title = page.getByRole('heading', { level: 2 });
  await expect(title).toHaveText(first.title);
  await page.keyboard.press('ArrowDown');
  await expect(title).toHaveText(second.title);
  await page.keyboard.press('ArrowUp');
  await page.keyboard.press('Enter');

  const { line } = first.evidence[0];
  await page.keyboard.press('Tab');
  await tabTo(page, page.getByRole('button', { name: `:${line}` }).first());
  await page.keyboard.press('Enter');
  await expect(page.getByRole('list', { name: `Lines around line ${line}` })).toBeVisible();
  await app.expectAccessible();

  await tabTo(page, page.getByRole('button', { name: 'Open in Files' }).first());
  await page.keyboard.press('Enter');
  await expect(page.getByRole('listbox', { name: 'Lines' })).toBeFocused();
  await expect(page.getByRole('option', { selected: true })).toHaveAccessibleName(new RegExp(`^Evidence ${line} `));
  await page.keyboard.press(process.platform === 'darwin' ? 'Meta+[' : 'Alt+ArrowLeft');

  await tabTo(page, page.getByRole('button', { name: 'Copy', exact: true }).first());
  await page.keyboard.press('Enter');
  await expect.poll(() => app.clipboard()).toBe(first.steps[0].command);
});

test('placeholders are filled once, a route is chosen, and a risky step warns before it is copied', async ({ app }) => {
  const { page } = app;
  await page.getByRole('button', { name: 'Paste text' }).click();
  await page.getByRole('dialog').getByRole('textbox').first().fill(REFUSAL);
  await app.expectAccessible();
  await page.getByRole('button', { name: 'Analyse' }).click();

  const fix = page.getByRole('region', { name: 'Fix' });
  await fix.getByRole('textbox', { name: 'namespace' }).fill('a b; reboot');
  await expect(fix).not.toContainText('<namespace>');
  expect(await fix.locator('pre', { hasText: "'a b; reboot'" }).count()).toBeGreaterThan(2);

  await fix.getByText('Change only the class', { exact: true }).click();
  await expect(fix).not.toContainText('<version>');
  await fix.getByRole('textbox', { name: 'class' }).fill('generic-v9');
  const risky = fix.getByRole('listitem').filter({ hasText: 'Disruptive' });
  await expect(risky).toContainText('generic-v9');
  const command = await risky.locator('pre').textContent();
  const warning = page.getByRole('alertdialog');

  await risky.getByRole('button', { name: 'Copy' }).click();
  await expect(warning).toContainText('restarts or replaces');
  await app.expectAccessible();
  await warning.getByRole('button', { name: 'Cancel' }).click();
  expect(await app.clipboard()).not.toBe(command);
  await risky.getByRole('button', { name: 'Copy' }).click();
  await warning.getByRole('button', { name: 'Copy command' }).click();
  await expect.poll(() => app.clipboard()).toBe(command);

  const { path } = await app.saving(() => fix.getByRole('button', { name: 'Save as runbook' }).click());
  expect(readFileSync(path, 'utf8')).toContain(`\n${command}\n`);
  expect(readFileSync(path, 'utf8')).not.toContain('<version>');
});

test('the complaint ranks first, and what is unexplained or not checked can be followed up', async ({ app }) => {
  const { page } = app;
  const bundle = await app.import(SAMPLE_BUNDLE);
  const { unexplained, notChecked } = await app.call('getDiagnosis', { bundle });
  const title = page.getByRole('heading', { level: 2 });
  await expect(title).toContainText('Node pool');
  await page.getByRole('textbox', { name: 'Focus on the reported problem' }).fill('label-printer');
  await expect(title).toContainText('label-printer');
  await page.getByRole('textbox', { name: 'Focus on the reported problem' }).fill('zebra');
  await expect(page.getByRole('status').filter({ hasText: 'Nothing matches' })).toBeVisible();
  await expect(page.getByText('Search the files for “zebra”')).toBeVisible();
  await expect(title).toContainText('Node pool');
  await app.expectAccessible();
  await page.getByRole('button', { name: 'Clear the focus' }).click();
  await expect(title).toContainText('Node pool');

  await page.getByRole('treeitem', { name: 'Not checked' }).click();
  await page.getByRole('button', { name: 'Copy as one script' }).click();
  await expect.poll(() => app.clipboard()).toContain(notChecked[0].collect);
  expect(await app.clipboard()).toContain(notChecked.at(-1)!.collect);
  await app.expectAccessible();

  await page.getByRole('treeitem', { name: 'Unexplained' }).click();
  await page.getByRole('treeitem', { name: unexplained[0].text }).first().click();
  await expect(page.getByRole('region', { name: 'Message' })).toContainText(unexplained[0].text);
  await app.expectAccessible();
});

test('the overview leads from what is broken to its cause, whose chain opens each line', async ({ app }) => {
  const { page } = app;
  const bundle = await app.import(writeClusters(app.folder));
  const [{ title, chain, stateEvidence }] = (await app.call('getDiagnosis', { bundle })).findings;
  await page.getByRole('treeitem', { name: 'Overview' }).click();
  const state = page.getByRole('region', { name: 'State at collection' });
  await expect(state).toContainText(/Cluster east.*k3s.*Pods ready or completed1 of 2.*Cluster west.*2 of 2/);
  const current = page.getByRole('list', { name: 'Lines around line' }).locator('[aria-current="true"]');

  await state.getByRole('button', { name: 'Pod mill/grinder' }).click();
  await expect(current).toContainText('ImagePullBackOff');
  await app.expectAccessible();
  await state.getByText(title).click();
  await expect(page.getByRole('heading', { level: 2 })).toHaveText(title);

  const steps = page.getByRole('region', { name: 'From cause to impact' }).getByRole('button');
  await expect(steps).toHaveCount(chain!.length);
  await steps.last().click();
  await expect(current).toContainText(chain!.at(-1)!.evidence.text);
  await page.getByRole('region', { name: 'Why' }).getByRole('button').click();
  await expect(current.first()).toContainText(stateEvidence!.text);
  await app.expectAccessible();
});
