import { expect, test } from 'vitest';
import { type Finding, rank } from '../../../engine/model/index.ts';
import { analyzeWith, atMinute, knowledgeOf, logOf, podOf } from '../../support/rules.ts';

const UNREADY = { id: 'test/unready', symptom: true, resources: [{ kind: 'Pod', failing: true, when: 'true' }] };
const JAMMED = { id: 'test/jammed', match: [{ all: 'widget jammed badly' }] };
const jam = (pod: string) => `"widget jammed badly" pod="ns/${pod}"\n`;
const story = (findings: Finding[]) =>
  findings.map(({ rule, causedBy }) => `${causedBy ? '> ' : ''}${rule.slice(5)}`).join(' ');

async function storyOf(rules: object[], files: Record<string, string>) {
  return story((await analyzeWith(rules, files)).findings);
}

test('a symptom folds under a cause about the same object, and not under one about another', async () => {
  const pod = podOf('web', { ready: false });
  expect(await storyOf([UNREADY, JAMMED], { 'pod.json': pod, 'a.log': jam('web') })).toBe('jammed > unready');
  expect(await storyOf([UNREADY, JAMMED], { 'pod.json': pod, 'a.log': jam('other') })).toBe('unready jammed');
});

test('a symptom stays a root while one of its members is unexplained', async () => {
  const pods = `${podOf('web', { ready: false })}\n${podOf('db', { ready: false })}`;
  expect(await storyOf([UNREADY, JAMMED], { 'pods.json': pods, 'a.log': jam('web') })).not.toContain('>');
  expect(await storyOf([UNREADY, JAMMED], { 'pods.json': pods, 'a.log': jam('web') + jam('db') })).toBe(
    'jammed > unready',
  );
});

test('neither a possible nor a resolved cause absorbs an active symptom', async () => {
  const pod = podOf('web', { ready: false });
  expect(
    await storyOf([UNREADY, { ...JAMMED, confidence: 'possible' }], { 'pod.json': pod, 'a.log': jam('web') }),
  ).toBe('unready jammed');
  const past = logOf(300, (minute) => (minute === 0 ? jam('web').trim() : 'all is well'));
  expect(await storyOf([UNREADY, JAMMED], { 'pod.json': pod, 'a.log': past })).toBe('unready jammed');
});

test('a chain through a node is one story, and two hundred pods are one finding', async () => {
  const node = {
    apiVersion: 'v1',
    kind: 'Node',
    metadata: { name: 'n1' },
    status: { conditions: [{ type: 'Ready', status: 'False', message: 'widget jammed badly' }] },
  };
  const down = {
    id: 'test/down',
    symptom: true,
    explains: ['test/unready'],
    resources: [{ kind: 'Node', failing: true, when: 'true' }],
  };
  const pods = Array.from({ length: 200 }, (_, index) => podOf(`web-${index}`, { ready: false })).join('\n');
  const { findings } = await analyzeWith([UNREADY, down, JAMMED], {
    'node.json': JSON.stringify(node),
    'pods.json': pods,
  });
  expect(story(findings)).toBe('jammed > down > unready');
  expect(findings[2].affected).toHaveLength(200);
});

test('a cause that reaches the cluster needs no shared object', async () => {
  const wide = { ...JAMMED, about: 'none', reach: 'cluster', explains: ['test/unready'] };
  expect(await storyOf([UNREADY, wide], { 'pod.json': podOf('web', { ready: false }), 'a.log': jam('other') })).toBe(
    'jammed > unready',
  );
});

test('rules that explain each other do not load', () => {
  expect(() =>
    knowledgeOf({ ...JAMMED, explains: ['test/unready'] }, { ...UNREADY, explains: ['test/jammed'] }),
  ).toThrow('cycle');
});

test('the complaint, as words or a time, ranks first what bears on it', async () => {
  const leak = { id: 'test/leak', title: 'Valves leak', severity: 'warning', match: [{ all: 'valve is leaking' }] };
  const log = logOf(100, (minute) => (minute > 95 ? 'valve is leaking' : 'widget jammed badly'));
  const { findings } = await analyzeWith([JAMMED, leak], { 'a.log': log });
  expect(story(findings)).toBe('jammed leak');
  expect(story(rank(findings, { text: 'the leaking valve' }))).toBe('leak jammed');
  expect(story(rank(findings, { since: Date.parse(atMinute(90)) }))).toBe('leak jammed');
});

test('what no rule knows is unexplained: the new first, the constant last', async () => {
  const textAt = (minute: number) =>
    minute > 290 ? `ERROR spool ${minute} is stuck` : minute % 2 ? 'ERROR cache is cold' : 'ERROR widget jammed badly';
  const { unexplained } = await analyzeWith([JAMMED], { 'a.log': logOf(300, textAt) });
  expect(unexplained.map(({ pattern, count }) => [pattern.replace('ERROR ', ''), count])).toEqual([
    ['spool <*> is stuck', 9],
    ['cache is cold', 145],
  ]);
});

test('what the bundle lacks is listed only for products seen in it', async () => {
  const needs = [{ kind: 'Node', missing: 'Nodes', collect: 'kubectl get nodes' }];
  const rules = [
    { ...JAMMED, id: 'kubernetes/a', needs },
    { ...JAMMED, id: 'bosh/b', needs: [{ ...needs[0], kind: 'Manifest' }] },
  ];
  const { notChecked, coverage } = await analyzeWith(rules, { 'pod.json': podOf('web') });
  expect(notChecked).toEqual([{ rule: 'kubernetes/a', missing: 'Nodes', collect: 'kubectl get nodes' }]);
  expect(coverage).toEqual({ applicable: 0, total: 1 });
});

test('many findings of one rule under one cause become one', async () => {
  const names = ['ash', 'birch', 'cedar', 'larch'];
  const files = {
    'pods.json': names.map((name) => podOf(name, { ready: false })).join('\n'),
    'a.log': names.map(jam).join(''),
  };
  const { findings } = await analyzeWith([{ ...UNREADY, key: ['Pod.name'] }, JAMMED], files);
  expect(story(findings)).toBe('jammed > unready');
  expect(findings[1]).toMatchObject({ title: 'It fails, and 3 more like it', occurrences: 4 });
  expect(findings[1].affected.toSorted()).toEqual(names.map((name) => `Pod ns/${name}`));
});

test('a rule for messages has no input in a bundle of objects alone', async () => {
  const rules = [
    { ...JAMMED, id: 'kubernetes/a' },
    { ...UNREADY, id: 'kubernetes/b' },
  ];
  const applicableIn = async (more: object) =>
    (await analyzeWith(rules, { 'pod.json': podOf('web'), ...more })).coverage.applicable;
  expect([await applicableIn({}), await applicableIn({ 'a.log': logOf(3, () => 'all is well') })]).toEqual([1, 2]);
});

test('what a fallback matches but does not report stays unexplained', async () => {
  const shy = { ...JAMMED, fallback: true, atLeast: { count: 5 } };
  const { findings, unexplained } = await analyzeWith([shy], { 'a.log': 'ERROR widget jammed badly\n' });
  expect([findings.length, unexplained.length]).toEqual([0, 1]);
});
