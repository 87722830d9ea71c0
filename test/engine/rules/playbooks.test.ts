import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { stringify } from 'yaml';
import { readKnowledge } from '../../../build/knowledge/read.ts';
import { analyzeInScratch, inputsOf } from '../../../engine/pipeline/scratch.ts';
import { compileRule } from '../../../engine/rules/compile.ts';
import { createKnowledge } from '../../../engine/rules/knowledge.ts';
import { tempFolder } from '../../support/library.ts';
import { ruleText } from '../../support/rules.ts';

const RESTART = {
  about: 'Restarts a service.',
  takes: ['unit'],
  optional: ['node'],
  text: 'Restart {{unit}}.',
  runOn: 'node',
  risk: 'disruptive',
  variants: [
    { on: ['kubeadm', 'other'], command: 'systemctl restart {{unit}}' },
    { on: ['tkgi'], command: 'monit restart {{unit}}' },
    { on: ['vks'], text: 'Replace the node.', byHand: 'nodes are not edited.' },
  ],
};
const SHARED = {
  'shared/places.yaml': { cluster: 'the cluster', node: { other: 'node {{node|or:x}}', tkgi: 'VM {{node|or:x}}' } },
  'shared/playbooks/restart.yaml': RESTART,
};
const MATCH = [{ all: 'paper is jammed', capture: 'on (?<host>\\S+) in (?<service>\\w+)' }];
const LINE = 'paper is jammed on n1 in printd';
const look = (command: string, more = {}) => ({ text: 'Look.', command, runOn: 'cluster', risk: 'read-only', ...more });
const restart = { use: 'restart', with: { unit: 'service', node: 'host' } };

function read(rule: object, more: Record<string, object> = {}) {
  const folder = tempFolder();
  const files = Object.entries({ ...SHARED, ...more }).map(([file, data]) => [file, stringify(data)]);
  for (const [file, text] of [...files, ['test/rule.yaml', ruleText({ match: MATCH, ...rule })]]) {
    mkdirSync(dirname(join(folder, file!)), { recursive: true });
    writeFileSync(join(folder, file!), text!);
  }
  return readKnowledge(folder);
}

async function stepsOf(rule: object, files: Record<string, string>, more?: Record<string, object>) {
  const { rules, playbooks } = read(rule, more);
  const knowledge = createKnowledge([compileRule(rules[0]!, null)], '', playbooks);
  const { findings, notices } = await analyzeInScratch(inputsOf(files), knowledge);
  expect(notices).toEqual([]);
  return findings[0]!.steps;
}

const nodeWith = (metadata: object) =>
  JSON.stringify({
    apiVersion: 'v1',
    kind: 'Node',
    metadata: { name: 'other', ...metadata },
    status: { nodeInfo: {} },
  });
const CAPI_NODE = nodeWith({ annotations: { 'cluster.x-k8s.io/machine': 'm' } });

describe('a playbook', () => {
  test.each([
    ['its nodes', { 'a.log': LINE, 'n.json': nodeWith({ labels: { 'pks-system/cluster.name': 'c' } }) }],
    ["the evidence's path", { 'var/vcap/sys/log/kubelet/kubelet.log': LINE }],
    ["the evidence's text", { 'a.log': `${LINE} at /var/vcap/data/kubelet` }],
    ['another path', { 'a.log': LINE, 'var/vcap/sys/log/containerd/containerd.log': 'well' }],
  ])('gives only the variant of the platform that %s show', async (_, files) => {
    expect(await stepsOf({ steps: [restart] }, files)).toMatchObject([
      { text: 'Restart printd.', command: 'monit restart printd', runOn: 'VM n1', route: null },
    ]);
  });

  test("falls back on the platform's base, unless a more exact sign has a variant", async () => {
    const files = { 'a.log': LINE, 'n.json': CAPI_NODE };
    expect(await stepsOf({ steps: [restart] }, files)).toMatchObject([{ command: 'systemctl restart printd' }]);
    const [step] = await stepsOf({ steps: [restart] }, { ...files, 'logs/vmware-system-auth/a.log': 'well' });
    expect([step?.text, step?.command]).toEqual([
      'Replace the node. No command does this: nodes are not edited.',
      undefined,
    ]);
  });

  test('gives routes while the platform is unknown, and shares the other steps', async () => {
    const steps = await stepsOf(
      { platforms: ['tkg', 'cse', 'tkgi'], steps: [look('a'), restart, look('b')] },
      { 'a.log': LINE },
    );
    expect(steps.map(({ route, command }) => [route, command])).toEqual([
      [null, 'a'],
      ['TKG, CSE', 'systemctl restart printd'],
      ['TKGI', 'monit restart printd'],
      [null, 'b'],
    ]);
  });

  test("splits only those of the rule's own routes that differ", async () => {
    const own = [look('a', { route: 'Fix' }), { ...restart, route: 'Fix' }, look('b', { route: 'Wait' })];
    const steps = await stepsOf({ platforms: ['tkg', 'tkgi'], steps: own }, { 'a.log': LINE });
    expect(steps.map(({ route, command }) => [route, command])).toEqual([
      ['Fix (TKG)', 'a'],
      ['Fix (TKGI)', 'a'],
      ['Fix (TKG)', 'systemctl restart printd'],
      ['Fix (TKGI)', 'monit restart printd'],
      ['Wait', 'b'],
    ]);
  });

  test("passes values through another playbook, and keeps a fixed one apart from the rule's of that name", async () => {
    const twice = {
      about: 'Restarts two.',
      takes: ['service', 'second'],
      steps: [
        { use: 'restart', with: { unit: 'service' } },
        { use: 'restart', with: { unit: 'second' }, text: 'Then go on.' },
      ],
    };
    const use = { use: 'twice', values: { service: "it's" }, with: { second: 'service' } };
    const files = { 'a.log': LINE, 'n.json': CAPI_NODE };
    expect(await stepsOf({ steps: [use] }, files, { 'shared/playbooks/twice.yaml': twice })).toMatchObject([
      { command: String.raw`systemctl restart 'it'\''s'` },
      { command: 'systemctl restart printd', text: 'Then go on. Restart printd.' },
    ]);
  });

  test('keeps a step to the platforms that it names', async () => {
    const own = [look('a', { onlyOn: ['kubeadm'] }), look('b', { notOn: ['kubeadm'] }), look('c', { onlyOn: ['vks'] })];
    expect(await stepsOf({ steps: own }, { 'a.log': LINE, 'n.json': CAPI_NODE })).toMatchObject([{ command: 'a' }]);
  });

  test.each([
    [{ use: 'restrat' }, /rule.yaml:\d+: steps.0.use: there is no playbook "restrat"/],
    [{ use: 'restart' }, /nothing provides the value "unit"/],
    [{ ...restart, values: { colour: 'red' } }, /accepts no value "colour"; expected unit, node/],
    [{ ...restart, command: 'true' }, /steps.0.command: expected no such key beside "use"/],
  ])('refuses the use %j', (step, error) => expect(() => read({ steps: [step] })).toThrow(error));

  test.each([
    [{ variants: RESTART.variants.slice(1) }, /restart.yaml: expected a variant on "other"/],
    [{ takes: [] }, /restart.yaml: nothing provides the value "unit"/],
    [{ runOn: 'moon' }, /there is no place "moon"/],
    [{ variants: [{ on: ['other'], use: 'restart' }] }, /uses itself/],
  ])('is refused with %j', (keys, error) =>
    expect(() => read({}, { 'shared/playbooks/restart.yaml': { ...RESTART, ...keys } })).toThrow(error),
  );
});

test('a folder gives its rules a place, lists, and only the values that they use', () => {
  const outer = { lists: { jammed: ['paper is jammed', 'paper is stuck'] }, defaults: { pod: ['Pod.name'] } };
  const inner = { runOn: 'cluster', defaults: { node: ['origin.node'] }, ask: ['file', 'unit'] };
  const steps = [
    { text: 'Look.', command: 'cat {{file}}', risk: 'read-only' },
    { use: 'restart', values: { unit: 'a' } },
  ];
  const { rules } = read(
    { match: [{ any: ['$jammed', 'out of paper'] }], steps },
    { '_folder.yaml': outer, 'test/_folder.yaml': inner },
  );
  expect(rules).toMatchObject([
    {
      match: [{ any: ['paper is jammed', 'paper is stuck', 'out of paper'] }],
      steps: [{ runOn: 'cluster' }, { use: 'restart' }],
    },
  ]);
  expect([rules[0]?.defaults, rules[0]?.ask]).toEqual([{ node: ['origin.node'] }, ['file', 'unit']]);
});
