import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import type { LibraryQuery } from '../../../../engine/api/index.ts';
import { createKnowledge } from '../../../../engine/rules/knowledge.ts';
import { filesBelow, oneRule, openLibrary, pullFailure, RULE } from '../../../support/library.ts';

const ODD_ERROR = '2026-04-12T08:15:03Z ERROR the flux capacitor is misaligned\n';
const node = (heartbeat: string) => `apiVersion: v1
kind: Node
metadata: {name: worker-alpha-7}
status:
  conditions: [{type: Ready, status: "True", lastHeartbeatTime: "${heartbeat}"}]
  nodeInfo: {kubeletVersion: v1.31.2}
`;

async function threeBundles() {
  const library = openLibrary();
  const { add, call } = library;
  const a = await add({ 'k.log': pullFailure('harbor.example.net') + ODD_ERROR }, { name: 'a', caseId: '10' });
  const b = await add({ 'nodes.yaml': node('2025-01-05T10:00:00Z') }, { name: 'b', caseId: '9' });
  const c = await add({ 'k.log': '2026-06-01T00:00:00Z INFO all is well\n' }, { name: 'c' });
  await call('saveCase', { id: '10', customer: 'Alpine Rail', resolution: 'Gave the nodes the new authority' });
  await call('saveCase', { id: '9', customer: 'Baltic Ferries', notes: 'Waiting for a maintenance window' });
  return { ...library, a, b, c };
}

it('filters and sorts the library', async () => {
  const { call } = await threeBundles();
  const expected: [LibraryQuery, string][] = [
    [{}, 'cba'],
    [{ reverse: true }, 'abc'],
    [{ sort: 'collected' }, 'cab'],
    [{ sort: 'case' }, 'bac'],
    [{ sort: 'customer' }, 'abc'],
    [{ sort: 'rule' }, 'acb'],
    [{ caseId: '9' }, 'b'],
    [{ customer: 'alpine' }, 'a'],
    [{ rule: RULE }, 'a'],
    [{ product: 'kubernetes', caseId: '9' }, 'b'],
    [{ product: 'bosh' }, ''],
    [{ resolved: false }, 'cb'],
    [{ outOfDate: true }, ''],
    [{ from: Date.parse('2026-01-01'), to: Date.parse('2026-05-01') }, 'a'],
  ];
  for (const [query, names] of expected) {
    expect([query, (await call('queryLibrary', query)).bundles.map(({ name }) => name).join('')]).toEqual([
      query,
      names,
    ]);
  }
  expect(await call('queryLibrary', { caseId: '9' })).toMatchObject({ total: 3, rules: [RULE] });
});

describe('searching the library', () => {
  it('finds findings, patterns, resource names, notes and cases, and follows edits', async () => {
    const { call, a, b, c } = await threeBundles();
    const find = async (text: string) => (await call('searchLibrary', { text })).hits;
    const { id } = await call('addNote', { bundle: c, text: 'Überprüft after the reboot' });
    expect((await find('HARBOR.example trust'))[0]).toMatchObject({
      kind: 'finding',
      bundle: a,
      caseId: '10',
      bundleName: 'a',
    });
    expect(await find('flux capac')).toMatchObject([{ kind: 'pattern', bundle: a }]);
    expect(await find('alpha-7')).toMatchObject([{ kind: 'resource', bundle: b, title: 'Node worker-alpha-7' }]);
    expect(await find('maintenance')).toMatchObject([
      { kind: 'case', caseId: '9', excerpt: 'Waiting for a maintenance window' },
    ]);
    expect(await find('überprüft')).toMatchObject([{ kind: 'note', bundle: c }]);

    await call('changeNote', { bundle: c, id, text: 'replaced' });
    await call('deleteCase', { id: '9' });
    expect([await find('reboot'), await find('maintenance')]).toEqual([[], []]);
    expect(await find('replaced')).toHaveLength(1);
    expect((await call('queryLibrary', {})).bundles[1]).toMatchObject({ id: b, caseId: null });
  });

  it('takes any text as words, never as syntax', async () => {
    const { call } = await threeBundles();
    const part = fc.oneof(
      fc.constantFrom('"', '*', ' NOT ', ' OR ', 'kind:', '(', '^', '\0', '\u0301'),
      fc.string({ unit: 'binary' }),
    );
    const property = fc.asyncProperty(fc.array(part, { maxLength: 6 }), async (parts) => {
      expect((await call('searchLibrary', { text: parts.join('') })).more).toBe(false);
    });
    await fc.assert(property, { seed: 7, numRuns: 300 });
  });
});

it('says where a finding or pattern was seen before, but never in a report', async () => {
  const { add, call, a } = await threeBundles();
  await call('setVerdict', { bundle: a, about: RULE, verdict: 'confirmed' });
  const text = pullFailure('harbor.example.net') + pullFailure('quay.example.org') + ODD_ERROR;
  const bundle = await add({ 'k.log': text }, { caseId: '11' });
  await add({ 'same-case.log': text }, { caseId: '11' });
  const { findings, unexplained } = await call('getDiagnosis', { bundle });
  const idOf = (word: string) => findings.find(({ title }) => title.includes(word))!.id;
  const earlier = { caseId: '10', customer: 'Alpine Rail', resolution: 'Gave the nodes the new authority', bundle: a };

  expect(await call('getSeenBefore', { bundle })).toMatchObject({
    [idOf('harbor')]: [{ ...earlier, exact: true, verdict: 'confirmed' }],
    [idOf('quay')]: [{ ...earlier, exact: false }],
    [unexplained[0]!.id]: [{ ...earlier, exact: true, title: null }],
  });
  for (const format of ['json', 'html', 'markdown', 'text', 'summary'] as const) {
    expect((await call('getReport', { bundle, format, redact: 'secrets' })).text).not.toMatch(/Alpine|new authority/);
  }
});

it('recalls a mere symptom only on the same subject', async () => {
  const knowledge = createKnowledge(
    oneRule().rules.map((rule) => ({ ...rule, symptom: true })),
    'v1',
    oneRule().playbooks,
  );
  const { add, call } = openLibrary({ knowledge });
  await add({ 'k.log': pullFailure('a.example.net') }, { caseId: '1' });
  const bundle = await add({ 'k.log': pullFailure('a.example.net') + pullFailure('b.example.net') });
  expect(Object.values(await call('getSeenBefore', { bundle }))).toMatchObject([[{ exact: true }]]);
});

it('refuses annotations that point at nothing, and a dismissal without a reason', async () => {
  const { call, a, b } = await threeBundles();
  const { id } = await call('addNote', { bundle: a, text: 'mine' });
  await expect(call('setVerdict', { bundle: a, about: RULE, verdict: 'dismissed', reason: ' ' })).rejects.toThrow(
    /needs a reason/,
  );
  await expect(call('addNote', { bundle: a, about: 'zz', text: 'x' })).rejects.toThrow(/no finding or pattern "zz"/);
  await expect(call('addNote', { bundle: a, text: '\n' })).rejects.toThrow(/needs some text/);
  await expect(call('changeNote', { bundle: b, id, text: null })).rejects.toThrow(/has no note/);
  await expect(call('pinLine', { bundle: a, file: 'k.log', line: 3 })).rejects.toThrow(/no line 3/);
  await expect(call('saveCase', { id: 'a\nb' })).rejects.toThrow(/one line/);
});

describe('analysing again', () => {
  it('marks what is out of date, needs no original, and keeps notes, pins and verdicts', async () => {
    const { call: old, close, folder, a } = await threeBundles();
    await old('addNote', { bundle: a, about: RULE, text: 'seen on two nodes' });
    await old('pinLine', { bundle: a, file: 'k.log', line: 2, comment: 'odd' });
    await old('setVerdict', { bundle: a, about: RULE, verdict: 'dismissed', reason: 'a lab registry' });
    const annotations = await old('getAnnotations', { bundle: a });
    await close();

    const { call, ended } = openLibrary({ libraryDir: folder, knowledge: oneRule('v2') });
    expect((await call('queryLibrary', {})).outOfDate).toBe(3);
    expect(await ended(await call('startReanalysis', { bundle: a }))).toMatchObject({ status: 'done', bundle: a });
    expect((await call('queryLibrary', { outOfDate: false })).bundles).toMatchObject([{ id: a, caseId: '10' }]);
    expect(await call('getAnnotations', { bundle: a })).toEqual(annotations);
    expect((await call('getDiagnosis', { bundle: a })).findings[0]!.id).toBe(annotations.verdicts[0]!.about);
    expect((await call('searchLibrary', { text: 'two nodes' })).hits).toHaveLength(1);
    expect(filesBelow(folder)).toHaveLength(4);
  });

  it('adds a late file under the same id, which dropping the original again does not undo', async () => {
    const { add, call } = openLibrary();
    const original = { 'k.log': ODD_ERROR };
    const bundle = await add(original);
    await call('getExcerpt', { bundle, file: 'bundle/k.log', line: 1, around: 0 });
    expect(await add({ 'k.log': pullFailure('late.example.net') }, { name: 'late', addTo: bundle })).toBe(bundle);
    await expect(add({ 'blank.log': '\n' }, { addTo: bundle })).rejects.toThrow(/is empty/);
    expect(await add(original)).toBe(bundle);

    expect(await call('listBundles', {})).toMatchObject([
      { id: bundle, name: 'bundle', files: 2, headline: { rule: RULE } },
    ]);
    expect((await call('getExcerpt', { bundle, file: 'late/k.log', line: 1, around: 0 })).lines[0]).toContain(
      'late.example',
    );
  });
});
