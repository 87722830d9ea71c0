import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { picker, WRAPS } from '../engine/redact/credentials.ts';
import { type App, expect, test } from './support/fixtures.ts';

const PASSWORD = 'madeupword';
const KEY = picker(1)('A-Za-z0-9', 300);

async function importText(app: App, text: string) {
  const folder = join(app.folder, 'paste');
  mkdirSync(folder);
  writeFileSync(join(folder, 'terminal.txt'), text);
  await app.import(folder);
}

async function unfold(app: App, line: number) {
  await app.page
    .getByRole('button', { name: `:${line}` })
    .first()
    .click();
  const around = app.page.getByRole('list', { name: `Lines around line ${line}` });
  await expect(around).toContainText('[masked]');
  return around;
}

test('a password in a URL reaches neither the screen nor the saved runbook', async ({ app }) => {
  const { page } = app;
  await importText(
    app,
    `$ curl -sku svc:${PASSWORD} https://harbor.example.test/v2/\n` +
      `failed to pull image "shop/web:1.2": failed to do request: Head "https://svc:${PASSWORD}@harbor.example.test/v2/shop/web/manifests/1.2": x509: certificate signed by unknown authority\n`,
  );
  await expect(await unfold(app, 2)).toContainText('curl -sku svc:[masked] https://harbor.example.test');
  await expect(page.locator('body')).not.toContainText(PASSWORD);

  const { path } = await app.saving(() => page.getByRole('button', { name: 'Save as runbook' }).click());
  const runbook = readFileSync(path, 'utf8');
  expect(runbook).not.toContain(PASSWORD);
  const commands = runbook.split('\n').filter((line) => !line.startsWith('#'));
  expect(commands.join('\n')).toContain('https://harbor.example.test/v2/');
  expect(commands.join('\n')).not.toContain('[masked]');
});

test('unfolded evidence holds no piece of a key that a long paste wrapped', async ({ app }) => {
  const earlier = Array.from({ length: 400 }, (_, at) => `step ${at} is done`).join('\n');
  const refusal = `error: clusters.cluster.x-k8s.io "freight" could not be patched: admission webhook "capi.mutating.tanzukubernetescluster.run.tanzu.vmware.com" denied the request: Cluster and variable validation failed: [spec.topology.variables[clusterEncryptionConfigYaml]: Invalid value: "\\"${KEY}\\"": variable is not defined, spec.topology.variables[ntp]: Invalid value: "{}": variable is not defined]`;
  await importText(app, WRAPS['a terminal'](`${earlier}\n${refusal}\n`, 180));
  const [{ id: bundle }] = await app.call('listBundles', {});
  const [{ evidence }] = (await app.call('getDiagnosis', { bundle })).findings;
  await expect(await unfold(app, evidence[0].line)).toContainText('variable is not defined');
  const shown = (await app.page.locator('body').textContent()) ?? '';
  expect(KEY.match(/.{6}/g)?.filter((piece) => shown.includes(piece))).toEqual([]);
});
