import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { platformsToFit } from '../../../engine/diagnose/platforms.ts';
import { parseSettings } from '../../../engine/layout/settings.ts';
import { type Platform, PLATFORM_IDS } from '../../../engine/model/index.ts';
import { inCluster } from '../../../engine/rules/playbooks/clusters.ts';
import { shortNamesOf } from '../../../engine/rules/playbooks/labels.ts';
import { candidatesOf } from '../../../engine/rules/playbooks/routes.ts';
import { analyzeFiles, knowledge } from '../../support/analyze.ts';
import { list, node } from '../../support/cluster.ts';
import { openLibrary, tempFolder } from '../../support/library.ts';

const KUBEADM_ONLY = knowledge.rules.find(({ id }) => id === 'kubernetes/proxy-setting-suspect')!;
const [{ text: KUBEADM_LINE = '' } = {}] = KUBEADM_ONLY.examples.matches;
const nodesOf = (name: string) => ({ [`${name}/nodes.txt`]: list('Node', node(`${name}-1`, false)) });

async function stored(files: Record<string, string>) {
  const library = openLibrary({ knowledge });
  const bundle = await library.add(files);
  const set = async (platform: string) => {
    await library.ended(await library.call('changeBundleSettings', { bundle, platform }));
    return library.call('getDiagnosis', { bundle });
  };
  return { library, bundle, set };
}

describe('a failure of another platform', () => {
  test.each<[Platform[], Platform, 'set' | 'told', Platform[]]>([
    [['kubeadm'], 'vks', 'set', ['vks']],
    [['kubeadm', 'supervisor'], 'rke2', 'set', []],
    [['kubeadm', 'supervisor'], 'rke2', 'told', []],
    [['rke2', 'k3s'], 'kubeadm', 'told', []],
    [['other'], 'talos', 'told', []],
    [['cluster-api'], 'supervisor', 'told', ['vks']],
    [['supervisor'], 'vks', 'set', ['supervisor']],
    [['cluster-api', 'supervisor'], 'kind', 'set', ['cluster-api', 'tkg', 'cse']],
    [['vks', 'supervisor'], 'kubeadm', 'told', ['vks', 'supervisor']],
    [['vks', 'supervisor'], 'kubeadm', 'set', []],
    [['tkgi', 'other'], 'kubeadm', 'told', ['tkgi', 'other']],
    [['tkgi', 'other'], 'rke2', 'set', []],
  ])('of %j, on %s as %s, has the steps of %j', (platforms, own, how, fitted) =>
    expect(platformsToFit(candidatesOf(platforms), own, how === 'set')).toEqual(fitted),
  );

  test('has no command until the platform is corrected', async () => {
    const { set } = await stored({ 'init.log': KUBEADM_LINE });
    const [withheld] = (await set('rke2')).findings;
    expect(withheld).toMatchObject({
      rule: KUBEADM_ONLY.id,
      platform: 'RKE2',
      steps: [{ text: expect.stringContaining('is RKE2') }],
    });
    expect(withheld?.steps.map(({ command }) => command)).toEqual([undefined]);
    expect((await set('kubeadm')).findings[0]?.steps[0]?.command).toContain('NO_PROXY');
  });
});

describe('the state at collection names the platform of the steps', () => {
  const NODES = { 'nodes.txt': list('Node', node('n1', false)) };

  test.each([
    ['a path', { 'var/vcap/sys/log/kubelet/kubelet.stderr.log': 'well' }],
    ["a finding's line", { 'a.log': 'container runtime is down: /var/vcap/sys/run/containerd', b: '1', c: '2' }],
  ])('where %s tells it', async (_, files) => {
    const { stateAtCollection, findings } = await analyzeFiles({ ...NODES, ...files });
    expect(findings.map(({ platform }) => platform)).toContain('TKGI');
    expect(stateAtCollection?.[0]?.platform).toEqual({ id: 'tkgi', name: 'TKGI', from: 'files' });
  });

  test('where the user set it, and so do the commands that collect more', async () => {
    const { set } = await stored(NODES);
    const { stateAtCollection, notChecked } = await set('tkgi');
    expect(stateAtCollection?.[0]?.platform).toEqual({ id: 'tkgi', name: 'TKGI', from: 'user' });
    const commands = notChecked.map(({ collect }) => collect).join('\n');
    expect(commands).toContain('cp /var/vcap/sys/log/kubelet/');
    expect(commands).not.toMatch(/journalctl|component=/);
    const managed = (await set('managed')).notChecked.find(({ missing }) => missing === "etcd's log");
    expect(managed?.collect).toMatch(/^# No command collects this[^\n]*$/);
  });
});

describe('in a bundle of two clusters', () => {
  const TWO = { ...nodesOf('east'), ...nodesOf('west') };
  const platformsOf = ({ findings }) => Object.fromEntries(findings.map((it) => [it.cluster, it.platform]));

  test('one is corrected alone, and stays so in a case file', async () => {
    const { library, bundle, set } = await stored(TWO);
    await set('k3s');
    const diagnosis = await set('east=tkgi');
    expect(platformsOf(diagnosis)).toEqual({ east: 'TKGI', west: 'k3s' });
    for (const { cluster, steps } of diagnosis.findings)
      for (const { runOn } of steps) expect(runOn).toMatch(new RegExp(`(cluster|for) ${cluster}\\)?$`));
    expect(diagnosis.notChecked.find(({ missing }) => missing === "The kubelet's log")?.collect).toMatch(
      /^# TKGI\ncp .*\n# k3s\njournalctl/,
    );

    const destination = join(tempFolder(), 'a.bscase');
    await library.call('exportCase', { what: { bundle }, destination });
    const away = openLibrary({ knowledge });
    await away.open(destination);
    expect(platformsOf(await away.call('getDiagnosis', { bundle }))).toEqual({ east: 'TKGI', west: 'k3s' });

    expect(platformsOf(await set('east=auto'))).toEqual({ east: 'k3s', west: 'k3s' });
    await set('west=rke2');
    expect(platformsOf(await set('auto'))).toEqual({ east: null, west: null });
  });

  test('a name that is neither is refused', async () => {
    const { library, bundle } = await stored(TWO);
    const job = await library.call('changeBundleSettings', { bundle, platform: 'north=k3s' });
    expect(JSON.stringify(await library.ended(job).catch(String))).toContain('it has east, west');
    expect((await library.call('getDiagnosis', { bundle })).bundle).not.toHaveProperty('clusterPlatforms');
    expect(() => parseSettings({ platform: '=k3s' })).toThrow(/names no cluster/);
  });

  test.each([
    ['management-cluster', true, false, '(cluster X)'],
    ['supervisor', false, false, '(the one that manages X)'],
    ['workload-cluster', false, false, '(cluster X)'],
    ['workload-control-plane-node', true, false, '(the affected cluster, not X, which manages it)'],
    ['node', true, true, '(the affected cluster, not X, which manages it)'],
    ['node', true, false, '(cluster X)'],
    ['registry', true, true, '(for X)'],
  ])('the place %s says which it is in (manages: %s, of a guest: %s)', (place, manages, mayBeOfGuest, said) =>
    expect(inCluster(place, 'there', { manages, mayBeOfGuest }).replace(/{{.*}}/, 'X')).toBe(`there ${said}`),
  );
});

test.each<[Platform[], boolean, string]>([
  [['rke2', 'k3s'], true, 'RKE2, k3s'],
  [candidatesOf(['cluster-api']), true, 'Cluster API, TKG, VKS, CSE'],
  [candidatesOf(['kubeadm', 'supervisor']), true, 'any built with kubeadm, Supervisor'],
  [PLATFORM_IDS.filter((it) => it !== 'talos' && it !== 'tkgi'), false, 'Any platform but TKGI, Talos'],
  [['kubeadm', 'kind', 'openshift', 'k3s', 'managed', 'other'], true, 'Any other platform'],
])('a route for %j has a short name', (platforms, isRestNamed, name) =>
  expect(shortNamesOf(platforms, PLATFORM_IDS, isRestNamed)).toBe(name),
);
