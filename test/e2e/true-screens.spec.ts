import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { list, meta, node } from '../support/cluster.ts';
import { type App, expect, test } from './support/fixtures.ts';
import { manyAlerts, manyPatterns } from '../support/many.ts';

const REFUSAL =
  'error: clusters.cluster.x-k8s.io "freight" could not be patched: admission webhook "capi.mutating.tanzukubernetescluster.run.tanzu.vmware.com" denied the request: Cluster and variable validation failed: [spec.topology.variables[ntp]: Invalid value: "{}": variable is not defined]\n';

async function open(app: App, name: string, files: Record<string, string | Uint8Array>) {
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(app.folder, name, path)), { recursive: true });
    writeFileSync(join(app.folder, name, path), content);
  }
  const id = await app.import(join(app.folder, name));
  await expect(app.page.getByRole('heading', { level: 1, name })).toBeVisible();
  return id;
}

async function review(app: App, name: string) {
  await app.expectAccessible();
  if (process.env.SCREENSHOTS) await app.screenshot(join(process.env.SCREENSHOTS, `${name}.png`));
}

test('a cut list shows its total, and the complaint reaches beyond it', async ({ app }) => {
  const { page } = app;
  // The log goes on without them, so none of the errors is a finding.
  const log = `${manyPatterns(470)}\n2027-01-01T00:00:00Z INFO all parts are straight\n`;
  await open(app, 'many', { 'a.log': log, 'alerts.json': manyAlerts(61) });
  const details = page.getByRole('article', { name: 'Details' });
  await expect(details).toContainText('No rule explains 470 error patterns');
  const unexplained = page.getByRole('treeitem', { name: /^Unexplained/i });
  await expect(unexplained).toContainText('25 of 470');
  await page.getByRole('textbox', { name: 'Focus on the reported problem' }).fill('hopper');
  await expect(details.getByRole('region', { name: 'Message' })).toContainText('the hopper is empty');
  await review(app, 'complaint');
  await unexplained.click();
  await page.getByRole('treeitem', { name: /^Alerts 61/i }).click();
  await expect(details.getByRole('heading', { level: 3 }).first()).toHaveText('StoreDown');
});

test('a dismissed cause heads nothing, and its symptom does not take its place', async ({ app }) => {
  const { page } = app;
  const status = { name: 'main', ready: false, restartCount: 9, state: { waiting: { reason: 'CrashLoopBackOff' } } };
  const pod = { metadata: meta('web-0'), status: { phase: 'Running', containerStatuses: [status] } };
  const bundle = await open(app, 'crash', { 'pods.txt': list('Pod', pod) });
  const [cause, symptom] = (await app.call('getDiagnosis', { bundle })).findings;
  expect(symptom.causedBy).toBe(cause.id);
  const entry = page.getByRole('navigation').getByRole('button', { name: /crash/ });
  await expect(entry).toContainText(cause.title);
  await page.getByRole('button', { name: 'Dismiss…' }).click();
  await page.getByRole('dialog').getByRole('textbox').fill('A drill');
  await page.getByRole('dialog').getByRole('button', { name: 'Dismiss' }).click();
  await expect(page.getByRole('button', { name: 'Undo verdict' })).toBeVisible();
  await expect(entry).toContainText('1 finding dismissed');
  await expect(page.getByRole('treeitem', { name: /^Root causes/i })).toHaveCount(0);

  await page.getByRole('navigation').getByRole('button', { name: 'Library', exact: true }).click();
  await expect(page.getByRole('table', { name: 'Bundles' })).toContainText('1 finding dismissed');
  await entry.click();
  await expect(page.getByRole('heading', { level: 2 })).toContainText('No root cause remains');
  await review(app, 'dismissed');
});

test('a cut bundle does not read like a whole one', async ({ app }) => {
  const { page } = app;
  const packed = gzipSync(Array.from({ length: 5000 }, (_, index) => `INFO step ${index * 7919} done\n`).join(''));
  await open(app, 'cut', { 'a.log': 'INFO fine\n', 'b.log.gz': packed.subarray(0, packed.length / 2) });
  await expect(page.getByRole('navigation').getByRole('button', { name: /^cut/ })).toContainText('Incomplete');
  await page.getByRole('navigation').getByRole('button', { name: 'Library', exact: true }).click();
  await expect(page.getByRole('table', { name: 'Bundles' })).toContainText('Nothing found in the part that was read');
  await expect(page.getByText('No known failure found')).toHaveCount(0);
  await review(app, 'incomplete');
});

test('a value loses its stray spaces in the command that is shown, copied and saved', async ({ app }) => {
  const { page } = app;
  await open(app, 'refusal', { 'error.txt': REFUSAL });
  const fix = page.getByRole('region', { name: 'Fix' });
  const field = fix.getByRole('textbox', { name: 'namespace' });
  await field.fill('\u00a0\t shop\u200b ');
  const step = fix.locator('.step-command', { hasText: '-n shop' }).first();
  const shown = (await step.locator('pre').textContent())!;
  await step.getByRole('button', { name: 'Copy' }).click();
  await expect.poll(() => app.clipboard()).toBe(shown);
  const { path } = await app.saving(() => fix.getByRole('button', { name: 'Save as runbook' }).click());
  expect(readFileSync(path, 'utf8')).toContain(`\n${shown}\n`);

  await field.fill(' \u00a0\u200b');
  await expect(fix).toContainText('<namespace>');
  await expect(fix).not.toContainText('cannot be put into the command');
});

test('a condition with only a phase is shown', async ({ app }) => {
  const { page } = app;
  const conditions =
    '[{phase: Pending, message: waiting for gas}, {phase: Failed, reason: NoGas, message: the valve is shut}]';
  await open(app, 'kiln', {
    'kiln.yaml': `apiVersion: pottery.example.com/v1\nkind: Kiln\nmetadata: {name: east}\nstatus: {conditions: ${conditions}}\n`,
  });
  await page.getByRole('tab', { name: 'Resources' }).click();
  await page.getByRole('main').getByText('east', { exact: true }).click();
  await expect(page.getByRole('region', { name: 'Conditions' })).toContainText(
    /Phase is Failed.*valve is shut.*Phase was Pending/,
  );
  await review(app, 'conditions');
});

test('Compare tells of each node, and calls nothing gone that was not collected', async ({ app }) => {
  const { page } = app;
  const log = (host: string, day: number, text: string) => ({
    [`${host}/kubelet.log`]: `2026-05-0${day}T12:59:00+00:00 ${host} kubelet[7]: ${text}\n`,
  });
  const pull = 'failed to pull image "harbor.example.net/shop/web:1": x509: certificate signed by unknown authority';
  const nodes = (...ready: boolean[]) => ({
    'nodes.txt': list('Node', ...ready.map((it, at) => node(`n${at + 1}`, it))),
  });
  const first = await open(app, 'monday', { ...nodes(false, false, true), ...log('n3', 6, pull) });
  const second = await open(app, 'tuesday', { ...nodes(false, true, false), ...log('n2', 7, 'all is well') });
  for (const bundle of [first, second]) await app.call('setBundleCase', { bundle, caseId: '1' });
  await page.getByRole('tab', { name: 'Compare' }).click();
  const part = (name: string) => page.getByRole('main').getByRole('region', { name, exact: true });
  await expect(part('Still there')).toContainText(/Still failing: Node n1.*Newly failing: Node n3.*Recovered: Node n2/);
  await expect(part('Not checked')).toContainText('The later bundle has no kubelet log of Node n3.');
  await expect(part('Gone')).toHaveCount(0);
  await review(app, 'compare');
});
