import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { writeFolder } from '../support/archives.ts';
import { CLUSTER } from '../support/cluster-dump.ts';
import { clientOf } from '../support/kube-api.ts';
import { type App, expect, test } from './support/fixtures.ts';

async function servesAndStops(app: App) {
  const { page } = app;
  await app.import(writeFolder(join(app.folder, 'b'), CLUSTER));
  const serve = async () => {
    await page.getByRole('button', { name: 'kubectl', exact: true }).click();
    const line = await page.locator('.kubectl-line').innerText();
    await expect.poll(() => app.clipboard()).toBe(line);
    return line.replace('export KUBECONFIG=', '');
  };
  const file = await serve();
  expect(await clientOf(file).names('/api/v1/pods')).toHaveLength(2);
  await app.expectAccessible();
  for (const scheme of ['light', 'dark'] as const)
    await app.screenshot(test.info().outputPath(`${scheme}.png`), { scheme });

  await page.getByRole('button', { name: 'Stop serving' }).click();
  await expect(page.locator('.kubectl-line')).toHaveCount(0);
  expect(existsSync(file)).toBe(false);

  const second = await serve();
  await app.restart();
  expect(existsSync(second)).toBe(false);
}

test('the window serves a bundle to kubectl until it is stopped or closed', ({ app }) => servesAndStops(app));
test('so does the page in a browser', ({ browserApp }) => servesAndStops(browserApp));
