import { describe, expect, test } from 'vitest';
import type { ComparedFinding, Comparison } from '../../../../engine/api/index.ts';
import type { Knowledge } from '../../../../engine/rules/knowledge.ts';
import { knowledge } from '../../../support/analyze.ts';
import { list, meta, node } from '../../../support/cluster.ts';
import { editAnalysis } from '../../../support/edit-analysis.ts';
import { thawLibrary } from '../../../support/format-1.ts';
import { type Files, openLibrary } from '../../../support/library.ts';
import { knowledgeOf } from '../../../support/rules.ts';

const JAMMED = { id: 'test/jammed', match: [{ all: 'widget jammed badly' }], about: 'none' };
const JAM = 'ERROR widget jammed badly';

/** A node's journal on a day in May, which ends with these words. */
const journal = (host: string, day: number, text = 'all is well') => ({
  [`${host}/kubelet.log`]: [1, 2, 3]
    .map((n) => `2026-05-0${day}T08:00:0${n}+00:00 ${host} kubelet[7]: ${text}\n`)
    .join(''),
});

const crashing = (name: string, exitCode: number | null, spec: object = {}, kind = 'ReplicaSet') => ({
  metadata: meta(name, { ownerReferences: [{ kind, name: name.replace(/-\w+$/, '') }] }),
  spec: { nodeName: 'n1', containers: [{ name: 'main', image: 'web:1' }], ...spec },
  status: {
    phase: 'Running',
    containerStatuses: [
      exitCode === null
        ? { name: 'main', ready: true, restartCount: 0, state: { running: {} } }
        : {
            name: 'main',
            ready: false,
            restartCount: 9,
            state: { waiting: { reason: 'CrashLoopBackOff' } },
            lastState: { terminated: { exitCode, reason: 'Error' } },
          },
    ],
  },
});
const pods = (...items: object[]) => ({ 'pods.txt': list('Pod', ...items) });
const nodes = (...items: object[]) => ({ 'nodes.txt': list('Node', ...items) });

/** One line for each finding, or for all that fare alike: where it is listed, and what became of its objects. */
function linesOf({ findings }: Comparison) {
  const line = (where: string, { objects }: ComparedFinding) =>
    [
      where,
      ...Object.entries(objects).flatMap(([fate, all]) => (all.length > 0 ? `${fate} ${all.join('+')}` : [])),
    ].join(', ');
  const lines = [
    ...findings.gone.map((it) => line(it.basis === 'unchecked' ? 'unchecked' : 'gone', it)),
    ...(['changed', 'still', 'new'] as const).flatMap((where) => findings[where].map((it) => line(where, it))),
  ];
  return [...new Set(lines)];
}

async function compare(first: Files, second: Files, rules: Knowledge = knowledge) {
  const { add, call } = openLibrary({ knowledge: rules });
  const [before, after] = [await add(first, { name: 'monday' }), await add(second, { name: 'tuesday' })];
  return call('compareBundles', { before, after });
}

describe('a failure in a log', () => {
  const before = { ...journal('wk-1', 2, JAM), ...journal('wk-2', 2) };
  test.each([
    ['its node logs on without it', journal('wk-1', 3), ['gone, recovered Node wk-1']],
    ['only another node was collected', journal('wk-2', 3), ['unchecked, unchecked Node wk-1']],
    ['its log is an older one', { ...journal('wk-1', 1), ...journal('wk-2', 3) }, ['unchecked, unchecked Node wk-1']],
    ['it goes on', journal('wk-1', 3, JAM), ['still, remaining Node wk-1']],
    ['another node has it', journal('wk-2', 3, JAM), ['unchecked, unchecked Node wk-1', 'new, added Node wk-2']],
    [
      'it moved to another node, and the old lines are still in the log',
      {
        'wk-1/kubelet.log': [journal('wk-1', 2, JAM), journal('wk-1', 3)].flatMap(Object.values).join(''),
        ...journal('wk-2', 3, JAM),
      },
      ['gone, recovered Node wk-1', 'new, added Node wk-2'],
    ],
  ])('when %s', async (_, after, expected) => {
    expect(linesOf(await compare(before, after, knowledgeOf(JAMMED)))).toEqual(expected);
  });

  test('of several nodes, each is told', async () => {
    const first = { ...journal('wk-1', 2, JAM), ...journal('wk-2', 2, JAM), ...journal('wk-3', 2, JAM) };
    const second = { ...journal('wk-1', 3, JAM), ...journal('wk-2', 3), ...journal('wk-4', 3, JAM) };
    expect(linesOf(await compare(first, second, knowledgeOf(JAMMED)))).toEqual([
      'still, remaining Node wk-1, added Node wk-4, unchecked Node wk-3, recovered Node wk-2',
    ]);
  });

  test('a node that the evidence had no room for must be collected too', async () => {
    const hosts = Array.from({ length: 14 }, (_, index) => `wk-${index + 10}`);
    const all = (day: number, names: string[], text?: string) =>
      Object.assign({}, ...names.map((it) => journal(it, day, text)));
    for (const missing of ['wk-10', 'wk-23']) {
      const later = all(
        3,
        hosts.filter((it) => it !== missing),
      );
      const [gone] = (await compare(all(2, hosts, JAM), later, knowledgeOf(JAMMED))).findings.gone;
      expect(gone).toMatchObject({
        basis: 'unchecked',
        doubt: `The later bundle has no kubelet log of Node ${missing}.`,
      });
      expect(gone?.objects.recovered).toHaveLength(13);
    }
  });

  test('a log with no known writer is known by its folder', async () => {
    const log = (day: number, text: string) => `2026-05-0${day}T08:00:00Z ${text}\n`;
    const basis = async (folder: string) =>
      (await compare({ 'east/app.log': log(2, JAM) }, { [`${folder}/app.log`]: log(3, 'fine') }, knowledgeOf(JAMMED)))
        .findings.gone[0]?.basis;
    expect([await basis('east'), await basis('west')]).toEqual(['absent', 'unchecked']);
  });

  test('what the earlier bundle could not have shown may not be new', async () => {
    const { findings } = await compare(journal('wk-1', 2), journal('wk-2', 3, JAM), knowledgeOf(JAMMED));
    expect(findings.new[0]?.doubt).toBe('The earlier bundle has no kubelet log of Node wk-2, so it may not be new.');
  });
});

describe('a failing object', () => {
  const [OLD, NEW] = ['web-7d9f8b6c5d-b2c4d', 'web-5f6b7c8d9b-x7k2p'];
  test.each([
    ['its replacement fails alike', pods(crashing(NEW, 1)), [`still, remaining Pod ns/${NEW}`]],
    ['its replacement is well', pods(crashing(NEW, null)), [`gone, recovered Pod ns/${OLD}`]],
    [
      'it fails for another reason',
      pods(crashing(OLD, 2)),
      [`changed, changed Pod ns/${OLD}`, `new, added Pod ns/${OLD}`],
    ],
    ['a whole list lacks it', pods(crashing('db-0', null)), [`gone, removed Pod ns/${OLD}`]],
    [
      'only another pod was collected',
      { 'db.json': JSON.stringify({ apiVersion: 'v1', kind: 'Pod', ...crashing('db-0', null) }) },
      [`unchecked, unchecked Pod ns/${OLD}`],
    ],
  ])('when %s', async (_, after, expected) => {
    expect(linesOf(await compare(pods(crashing(OLD, 1)), after))).toEqual(expected);
  });

  test('a crash with another error in its log has changed, and one whose log was not collected has not', async () => {
    const crashed = (error?: string) => ({
      ...pods(crashing(OLD, 1)),
      ...(error ? { [`ns/${OLD}/main.log`]: `FATAL ${error}\n` } : { 'note.txt': 'No logs.\n' }),
    });
    const first = crashed('the ledger has no column for postcodes');
    const other = await compare(first, crashed('the licence has run out'));
    expect(other.findings).toMatchObject({
      still: [],
      gone: [],
      changed: { 0: { title: expect.stringContaining('postcodes') } },
    });
    expect(linesOf(await compare(first, crashed()))).toEqual([`still, remaining Pod ns/${OLD}`]);
  });

  test('an object in a namespace that was not collected is not listed as removed', async () => {
    const service = (name: string, namespace: string) =>
      `apiVersion: v1\nkind: Service\nmetadata: {name: ${name}, namespace: ${namespace}}\n---\n`;
    const { resources } = await compare(
      { 'all.yaml': service('a', 'shop') + service('b', 'shop') + service('c', 'post') },
      { 'all.yaml': service('a', 'shop') },
    );
    expect(resources).toMatchObject([{ name: 'b', change: 'removed' }]);
  });

  test('the pod of a DaemonSet on another node is another pod', async () => {
    const agents = (first: number | null, second: number | null) =>
      pods(
        crashing('agent-b2c4d', first, {}, 'DaemonSet'),
        crashing('agent-x7k2p', second, { nodeName: 'n2' }, 'DaemonSet'),
      );
    expect(linesOf(await compare(agents(1, null), agents(null, 1)))).toEqual([
      'gone, recovered Pod ns/agent-b2c4d',
      'new, added Pod ns/agent-x7k2p',
    ]);
  });

  test('another node that is not ready is new, and a second one is added', async () => {
    const state = (...ready: boolean[]) => nodes(...ready.map((it, index) => node(`n${index + 1}`, it)));
    expect(linesOf(await compare(state(false, true), state(true, false)))).toEqual([
      'gone, recovered Node n1',
      'new, added Node n2',
    ]);
    expect(linesOf(await compare(state(false, true), state(false, false)))).toEqual([
      'still, remaining Node n1, added Node n2',
    ]);
  });

  test.each([true, false])('a namesake in another cluster tells nothing', async (ready) => {
    const cluster = (uid: string, isReady: boolean) => ({
      ...nodes(node('n1', isReady)),
      'ns.yaml': `apiVersion: v1\nkind: Namespace\nmetadata: {name: kube-system, uid: ${uid}}\n`,
    });
    const comparison = await compare(cluster('aaaa', false), cluster('bbbb', ready));
    expect(linesOf(comparison)).toEqual(['unchecked, unchecked Node n1', ...(ready ? [] : ['new, added Node n1'])]);
    expect(comparison.cautions).toContain('The two seem to be from different clusters.');
  });
});

describe('with other rules on one side', () => {
  async function across(second: Files, side: 'before' | 'after', change: object) {
    const { add, call, folder } = openLibrary({ knowledge: knowledgeOf(JAMMED) });
    const ids = { before: await add(journal('wk-1', 2, JAM)), after: await add(second) };
    editAnalysis(folder, ids[side], (analysis) => {
      analysis.rulesVersion = 'earlier';
      for (const finding of analysis.findings) Object.assign(finding, change);
    });
    return linesOf(await call('compareBundles', ids));
  }

  test('a finding is known again under another id, title and rule', async () => {
    const change = { id: 'other', title: 'The widget is stuck', rule: 'test/stuck' };
    expect(await across(journal('wk-1', 3, JAM), 'before', change)).toEqual(['still, remaining Node wk-1']);
  });

  test('it is gone only if the later analysis is known to have had its rule', async () => {
    expect(await across(journal('wk-1', 3), 'before', {})).toEqual(['gone, recovered Node wk-1']);
    expect(await across(journal('wk-1', 3), 'before', { rule: 'test/stuck' })).toEqual([
      'unchecked, unchecked Node wk-1',
    ]);
    expect(await across(journal('wk-1', 3), 'after', {})).toEqual(['unchecked, unchecked Node wk-1']);
  });

  test('two judgements of one moment are no recovery', async () => {
    const { add, call, folder } = openLibrary({ knowledge });
    const [before, after] = [await add(nodes(node('n1', false))), await add(nodes(node('n1', true)))];
    editAnalysis(folder, before, (analysis) => (analysis.rulesVersion = 'earlier'));
    expect(linesOf(await call('compareBundles', { before, after }))).toEqual(['unchecked, unchecked Node n1']);
  });

  test('nothing is gone between a bundle of the first release and the same files today', async () => {
    const { call, add, context } = openLibrary({ knowledge, libraryDir: thawLibrary('annotated/library') });
    const [{ id: old }] = await call('listBundles', {});
    const files = context
      .store(old)
      .files()
      .map(({ path }) => [path.replace(/^[^/]+\//, ''), Buffer.concat([...context.store(old).rawChunks(path)])]);
    const fresh = await add({ ...Object.fromEntries(files), 'note.txt': 'Collected again.\n' });
    for (const [before, after] of [
      [old, fresh],
      [fresh, old],
    ]) {
      const lines = linesOf(await call('compareBundles', { before, after }));
      expect(lines.filter((it) => /recovered|removed|^gone/.test(it))).toEqual([]);
      expect(lines.filter((it) => it.startsWith('still')).length).toBeGreaterThan(0);
    }
  });
});
