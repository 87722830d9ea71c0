import { describe, expect, test } from 'vitest';
import { brokenObject, chainStep, cite, clusterState, finding, FORMATS, write } from './analysis.ts';

const FOR_PEOPLE = FORMATS.filter((format) => format !== 'json');
const inOrder = (...parts) => new RegExp(parts.join('.*'), 'is');
const words = async (...request: Parameters<typeof write>) =>
  (await write(...request)).replace(/<style>.*<\/style>|<\/?[a-z][^>]*>|\\/gs, '').replace(/\s+/g, ' ');

const chain = [
  chainStep('Node quarry-7', null, 'NotReady', cite('Ready False', 'node.txt')),
  chainStep('Pod mill/sieve', 'runs on', 'Unknown', cite('Status: Unknown', 'pod.txt')),
];
const story = {
  findings: [finding('a'), finding('b', { chain, stateEvidence: cite('Ready False', 'reason.txt'), priority: 1 })],
  stateAtCollection: [
    clusterState([
      brokenObject('Node quarry-8', { state: 'NotReady', finding: 'b' }),
      brokenObject('Unit kubelet', { host: 'quarry-9', state: 'Inactive', finding: 'a' }),
    ]),
  ],
};

describe.each(FOR_PEOPLE)('%s', (format) => {
  test('gives the state before the first finding, and then its chain', async () => {
    expect(await words(story, format)).toMatch(
      inOrder(
        'Cluster harbour',
        'kubeadm, Kubernetes v1.30.4',
        'collected 2026-03-04 11:45',
        '2 of 3 nodes ready',
        '2 broken objects',
        'Node quarry-8',
        'Unit kubelet on quarry-9',
        'Not listed: Secret',
        'Title of b',
        'Node quarry-7',
        'NotReady',
        'Pod mill/sieve',
        'runs on',
        'Unknown',
      ),
    );
  });

  test('says that a bundle has no state, but not of an analysis that never looked', async () => {
    expect(await words({ stateAtCollection: [] }, format)).toContain('has no state');
    expect(await words({ findings: [finding('a')] }, format)).not.toMatch(/no state|State at collection/i);
  });

  test('says that nothing reports a failure only where something could have', async () => {
    const said = (change) => words({ stateAtCollection: [clusterState([], change)] }, format);
    expect(await said({})).toContain('No object in the bundle reports a failure');
    for (const ready of [[], [{ of: 'pods', ready: 0, unknown: 4, total: 4 }]])
      expect(await said({ ready })).toContain('does not show what is running');
  });

  test('gives the exact count of a list that it cuts', async () => {
    const objects = Array.from({ length: 50 }, (_, index) => brokenObject(`Pod p${index}`));
    const stateAtCollection = [clusterState([], { broken: { count: 1234, objects } })];
    expect(await words({ stateAtCollection }, format)).toContain('1,234 broken objects');
  });
});

test.each(['text', 'markdown', 'html'])(
  '%s cites each line, and numbers the finding of what is broken',
  async (format) => {
    expect(await words(story, format)).toMatch(
      inOrder(
        'nodes.yaml:12',
        'quarry-8',
        'finding 1',
        'quarry-9',
        'finding 2',
        'reason.txt:12',
        'node.txt:12',
        'pod.txt:12',
      ),
    );
    expect(await words(story, format)).toContain('state.txt:12');
  },
);

test.each(FORMATS)('%s hides the nodes in a chain and in the state', async (format) => {
  const text = await write(story, format, { redact: 'identifiers' });
  expect(text).not.toContain('quarry');
  for (const number of [1, 2, 3]) expect(text).toContain(`[host-${number}`);
});

test('a term leaves the times, ids and fixed words of the state alone', async () => {
  const stateAtCollection = [clusterState([brokenObject('Pod x', { finding: 'f2026' })])];
  const change = { findings: [finding('f2026')], stateAtCollection };
  const options = { terms: ['2026', 'nodes', 'cluster', 'nothing'], focus: { text: 'title' } };
  const report = JSON.parse(await write(change, 'json', options));
  expect(report.focus.findings).toEqual(['f2026']);
  expect(report.stateAtCollection).toMatchObject([
    {
      type: 'cluster',
      collectedAt: '2026-03-04T11:45:00.000Z',
      ready: [{ of: 'nodes' }],
      broken: { objects: [{ finding: 'f2026', evidence: { time: '2026-03-04T09:02:00.000Z' } }] },
      notListed: [{ listed: 'nothing' }],
    },
  ]);
});

test('what is broken does not lead to a finding that was left out', async () => {
  const { stateAtCollection } = JSON.parse(await write(story, 'json', { picked: ['a'] }));
  expect(stateAtCollection[0].broken.objects.map((it) => it.finding)).toEqual([null, 'a']);
});
