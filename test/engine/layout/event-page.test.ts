import { expect, test } from 'vitest';
import { analyzeFiles } from '../../support/analyze.ts';

const FAILURE = 'dial tcp 10.0.0.5:6443: connect: connection refused';
const FILES = {
  'gather/cluster-scoped-resources/core/nodes/cp-1.yaml':
    'apiVersion: v1\nkind: Node\nmetadata:\n  name: cp-1\n  uid: a\n',
  'gather/event-filter.html': `<tr>\n<td>${FAILURE}</td>\n</tr>\n`,
};
const event = (name, lastTimestamp, message) => ({
  apiVersion: 'v1',
  kind: 'Event',
  metadata: { name, namespace: 'shop', uid: name },
  type: 'Warning',
  lastTimestamp,
  message,
});
const unreachableIn = async (files) =>
  (await analyzeFiles(files)).findings.find(({ rule }) => rule === 'kubernetes/api-server-unreachable');

test("a must-gather's page of events does not keep an old failure active", async () => {
  const items = [event('old', '2031-05-06T04:00:00Z', FAILURE), event('new', '2031-05-06T09:00:00Z', 'Scaled up')];
  const events = { 'gather/namespaces/shop/core/events.yaml': JSON.stringify({ kind: 'List', items }, null, 1) };
  expect(await unreachableIn({ ...FILES, ...events })).toMatchObject({ state: 'resolved', occurrences: 1 });
});

test('it is read where the events are not there', async () => {
  expect(await unreachableIn(FILES)).toMatchObject({ evidence: [{ file: 'gather/event-filter.html' }] });
});
