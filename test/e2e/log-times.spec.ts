import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { writeFolder } from '../support/archives.ts';
import { timedLog } from '../support/timed-log.ts';
import { expect, test } from './support/fixtures.ts';

const entriesOf = (page: Page) => page.getByRole('listbox', { name: 'Entries in time order' }).getByRole('option');
const timeFields = (page: Page) => ['From', 'To'].map((end) => page.getByRole('textbox', { name: `${end} (UTC)` }));
const NIGHT = ['03T22:59:59', '03T23:00:00', '04T00:30:00', '04T01:00:59', '04T01:01:00', '04T09:00:00']
  .map((time) => `2026-03-${time}.500Z INFO tick\n`)
  .join('');

test('a line that a journal and a syslog hold is listed once, in order, as exactly as it is known', async ({
  app,
  folder,
}) => {
  const { page } = app;
  const lines = [
    'Mar  4 09:00:05 node-1 kubelet[1]: E0304 09:00:05.617927 1 a.go:1] lease lost',
    'Mar  4 09:00:05 node-1 systemd[1]: Stopped kubelet',
    '',
  ].join('\n');
  const files = {
    'a-journal.txt': `-- Boot 1 --\n${lines}`,
    syslog: lines,
    'etcd.log': '2026-03-04T09:00:05.2Z ERROR disk stalled\n2026-03-04T09:10:00Z INFO done\n',
    'events.txt':
      'LAST SEEN   TYPE      REASON    OBJECT    MESSAGE\n5m          Warning   BackOff   pod/web   Back-off\n',
  };
  await app.import(writeFolder(join(folder, 'b'), files));
  await page.getByRole('tab', { name: 'Timeline' }).click();
  await expect(entriesOf(page)).toHaveText([
    /09:00:05\.2 UTC.*disk stalled/,
    /09:00:05\.617 UTC.*lease lost/,
    /09:00:05 UTC.*Stopped kubelet/,
    /09:05 UTC ≈.*5m before collection/,
    /09:10:00 UTC.*done/,
  ]);
  await expect(page.getByRole('option', { name: /^All sources \(4\): 2 errors/ })).toBeVisible();
  await page.getByRole('tab', { name: 'Patterns' }).click();
  await expect(page.getByText('2 patterns in 2 lines')).toBeVisible();

  await page.getByRole('tab', { name: 'Search' }).click();
  await page.getByRole('textbox', { name: 'Search this bundle' }).fill('Stopped');
  await page.keyboard.press('Enter');
  await page.getByRole('treeitem', { name: 'Stopped kubelet' }).last().click();
  await page.getByRole('button', { name: 'What else happened then?' }).click();
  await expect(page.locator('.entry-list [aria-selected=true]')).toContainText('Stopped kubelet');
});

test('the line that was asked about is listed, though time jumps back after it in a large log', async ({
  app,
  folder,
}) => {
  const { page } = app;
  await app.import(
    writeFolder(join(folder, 'b'), { 'all.log': timedLog(130_001, { 130_001: 'last words' }) + timedLog(130_000) }),
  );
  await page.getByRole('tab', { name: 'Search' }).click();
  await page.getByRole('textbox', { name: 'Search this bundle' }).fill('last words');
  await page.keyboard.press('Enter');
  await page.getByRole('treeitem', { name: 'last words' }).click();
  await page.getByRole('button', { name: 'What else happened then?' }).click();
  await expect(page.locator('.entry-list [aria-selected=true]')).toContainText('last words');
  await expect(page.locator('.timeline-status')).toContainText('31 of 601 entries');
});

test('a selected lane stays in view when it leaves the range', async ({ app, folder }) => {
  const { page } = app;
  await app.import(writeFolder(join(folder, 'b'), { 'long.log': timedLog(600), 'short.log': timedLog(20) }));
  await page.getByRole('tab', { name: 'Timeline' }).click();
  await page.getByRole('option', { name: /short\.log: / }).click();
  await timeFields(page)[0].fill('09:05');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('option', { name: /short\.log: silent/, selected: true })).toBeVisible();
  await expect(page.getByText(/Nothing from .*short\.log in this range/)).toBeVisible();
  await page.getByRole('button', { name: 'Show all sources' }).click();
  await expect(entriesOf(page).first()).toContainText('request 300');
});

test('a typed range goes over midnight, takes in its last minute or day, and never ends first', async ({
  app,
  folder,
}) => {
  const { page } = app;
  await app.import(writeFolder(join(folder, 'b'), { 'a.log': NIGHT }));
  const [from, to] = timeFields(page);
  const type = async (start: string, end: string) => {
    await from.fill(start);
    await to.fill(end);
    await to.press('Enter');
  };
  for (const [tab, status, unit] of [
    ['Search', '.search-status', 'lines'],
    ['Timeline', '.timeline-status', 'entries'],
  ]) {
    await page.getByRole('tab', { name: tab }).click();
    if (tab === 'Search') await page.getByRole('textbox', { name: 'Search this bundle' }).fill('tick');
    await type('23:00', '01:00');
    await expect(page.locator(status)).toContainText(`3 ${unit}`);
    await type('2026-03-04', '2026-03-04');
    await expect(page.locator(status)).toContainText(`4 ${unit}`);
    await type('10:00', '09:00');
    await expect(page.getByText('From is after To.')).toBeVisible();
  }
});

test('find and go to say what a level filter hides, and where a file ends', async ({ app, folder }) => {
  const { page } = app;
  const log = timedLog(400, { 7: 'needle', 50: 'broke\n\tat needle', 200: 'needle' }) + timedLog(30);
  const others = Array.from({ length: 210 }, (_, index) => [`more/${index}.txt`, `error ${index} x\n`]);
  await app.import(writeFolder(join(folder, 'b'), { 'api.log': log, ...Object.fromEntries(others) }));
  await page.getByRole('tab', { name: 'Files' }).click();
  await expect(page.getByRole('heading', { name: 'Most errors: 6 of 211 files with errors' })).toBeVisible();
  await page.keyboard.press('ControlOrMeta+P');
  const matching = page.getByRole('listbox', { name: 'Matching files' });
  await matching.press('End');
  await expect(matching.getByRole('option', { selected: true })).toHaveAttribute('data-index', '210');
  await page.getByRole('textbox', { name: 'File name' }).fill('api.log:999');
  await page.keyboard.press('Enter');
  await expect(page.getByText('Line 999 is not shown: the file ends at line 431.')).toBeVisible();

  const selected = page.getByRole('listbox', { name: 'Lines' }).getByRole('option', { selected: true });
  const goTo = async (text: string) => {
    await page.getByRole('textbox', { name: 'Go to line or time' }).fill(text);
    await page.keyboard.press('Enter');
  };
  await goTo('500');
  await expect(page.getByText('This file has lines 1 to 431.')).toBeVisible();
  await goTo('09:05:01');
  await expect(selected).toContainText('request 301');
  await goTo('10:00');
  await expect(page.getByText('No line is after that time.')).toBeVisible();
  await expect(selected).toContainText('request 400');

  await goTo('8');
  await page.getByRole('button', { name: 'Level' }).click();
  await page.getByRole('option', { name: 'Errors', exact: true }).click();
  await expect(page.getByText('Line 8 is not shown: the level filter hides it.')).toBeVisible();
  await page.getByRole('textbox', { name: 'Find in this file' }).fill('needle');
  await expect(page.getByRole('status').filter({ hasText: '1 line, 2 hidden' })).toBeVisible();
  await app.expectAccessible();
  await goTo('7');
  await expect(page.getByText('The level filter hid line 7, so it is off now.')).toBeVisible();
  await expect(selected).toHaveAccessibleName(/^7 .*needle/);
});

test('a line inside an event leads to that event', async ({ app, folder }) => {
  const { page } = app;
  const event = [
    'apiVersion: v1',
    'kind: Event',
    'metadata: { name: web.1, namespace: shop }',
    'involvedObject: { kind: Pod, name: web, namespace: shop }',
    'type: Warning',
    'reason: Failed',
    'lastTimestamp: "2026-03-04T09:00:50Z"',
    'message: \'Failed to pull image "harbor.example.net/web:1": x509: certificate signed by unknown authority\'',
  ];
  await app.import(writeFolder(join(folder, 'b'), { 'event.yaml': `${event.join('\n')}\n`, 'z.log': timedLog(60) }));
  await page.getByRole('button', { name: 'What else happened then?' }).first().click();
  await expect(page.locator('.entry-list [aria-selected=true]')).toContainText('Failed to pull image');
});
