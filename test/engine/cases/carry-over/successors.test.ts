import { describe, expect, it } from 'vitest';
import { recallTraces } from '../../../../engine/cases/case-file/recall.ts';
import { findingId } from '../../../../engine/diagnose/build-finding.ts';
import { memberOf } from '../../../../engine/library/trace.ts';
import { type Claim, engineOf, idOf, storedWith } from '../../../support/carry-over.ts';
import { commandLine } from '../../../support/cli.ts';
import { filesHolding } from '../../../support/library.ts';

const pod = (name: string, cluster?: string) => ({
  kind: 'Pod',
  namespace: 'ns',
  name: `${name}-6c8d7f9b54-k2x7q`,
  cluster,
});
const crash = (name: string, ...cites: string[]): Claim => ({
  rule: 'test/crash',
  key: ['', 'ns', name],
  title: `${name} keeps crashing`,
  about: [pod(name)],
  cites,
});
const inCluster = (cluster: string, name: string, line: number): Claim => ({
  ...crash(name, `${cluster}:${line}`),
  key: [cluster, 'ns', name],
  about: [pod(name, cluster)],
});
const check = (name: string, ...cites: string[]): Claim => ({
  rule: 'test/probe',
  key: ['', 'ns', name],
  title: `The probe of ${name} asks the wrong port`,
  about: [{ kind: 'Deployment', namespace: 'ns', name }],
  cites,
});
const WEB = crash('web', 'east:1');
const API = crash('web-api', 'east:2');
const onEarlier = (old: Claim, ...now: Claim[]) => ({
  about: idOf(old),
  writtenOn: { rule: old.rule, title: old.title, successors: now.map(idOf) },
});

async function annotated(claims: Claim[]) {
  const stored = await storedWith(claims);
  await stored.note(claims[0]!, 'since Monday');
  await stored.judge(claims[0]!, 'dismissed', 'only a trial');
  return stored;
}

describe('a finding whose key gains a cluster', () => {
  it('keeps its notes and verdict, which its namesake in another cluster does not get', async () => {
    const stored = await annotated([WEB]);
    const [east, west] = [inCluster('east', 'web', 1), inCluster('west', 'web', 1)];
    await stored.reanalyse([east, west]);
    const { notes, verdicts } = await stored.annotations();
    expect([...notes, ...verdicts].map(({ about, writtenOn }) => [about, writtenOn])).toEqual([
      [idOf(east), undefined],
      [idOf(east), undefined],
    ]);
    expect((await stored.json()).findings).toMatchObject([{ id: idOf(west) }]);
    await stored.judge(east, null);
    expect((await stored.engine().call('searchLibrary', { text: 'trial' })).hits).toEqual([]);
  });

  it('is split: each part shows them, and neither is dismissed', async () => {
    const both = crash('web', 'east:1', 'west:1');
    const stored = await annotated([both]);
    const parts = [inCluster('east', 'web', 1), inCluster('west', 'web', 1)];
    await stored.reanalyse(parts);
    const { findings, notes, verdicts } = await stored.json();
    expect([findings.length, verdicts]).toEqual([2, []]);
    for (const part of parts) {
      expect(notes.filter(({ about }) => about === idOf(part))).toMatchObject([
        { text: 'only a trial', verdict: 'dismissed', writtenOn: { title: both.title } },
        { text: 'since Monday' },
      ]);
    }
    expect((await stored.json([idOf(parts[1]!)])).notes.map(({ about }) => about)).toEqual([
      idOf(parts[1]!),
      idOf(parts[1]!),
    ]);
  });

  it('is still seen before, on the same subject and with its verdict', async () => {
    const stored = await annotated([WEB]);
    await stored.engine().close();
    const now = inCluster('east', 'web', 1);
    const { add, call } = engineOf([now], { libraryDir: stored.engine().folder });
    const bundle = await add({ 'other.log': 'a line\n' }, { caseId: '2' });
    expect(await call('getSeenBefore', { bundle })).toMatchObject({
      [idOf(now)]: [{ caseId: '1', ref: idOf(WEB), exact: true, verdict: 'dismissed' }],
    });
  });
});

describe('a finding that is replaced', () => {
  it.each([['east:1'], ['east:7'], ['west:7']])(
    'by a check of its workload that cites %s lends it no verdict',
    async (line) => {
      const stored = await annotated([WEB]);
      const now = check('web', line);
      await stored.reanalyse([now, check('web-api', 'east:8')]);
      expect(await stored.annotations()).toMatchObject({
        notes: [onEarlier(WEB, now)],
        verdicts: [onEarlier(WEB, now)],
      });
      for (const format of ['text', 'markdown', 'html'] as const) {
        const text = await stored.text(format);
        expect(text).toContain(
          'dismissed the earlier “web keeps crashing” (not a verdict on this finding): only a trial',
        );
        expect(text).toContain('note on the earlier “web keeps crashing”: since Monday');
        expect(text).not.toContain('Dismissed');
      }
      await stored.judge(now, 'confirmed', 'the port is wrong');
      expect(await stored.text()).toMatch(/Confirmed by the engineer: the port is wrong.*only a trial/);
    },
  );

  it('by its own rule, in other words and with another subject, lends no verdict either', async () => {
    const stored = await annotated([WEB]);
    const now = { ...check('web', 'east:1'), rule: WEB.rule, key: ['port'] };
    await stored.reanalyse([now]);
    expect((await stored.annotations()).verdicts).toMatchObject([onEarlier(WEB, now)]);
  });

  it.each<[string, Claim]>([
    ['of another rule', check('web', 'east:5')],
    ['of its own rule', { ...WEB, key: ['sidecar'], title: 'The sidecar keeps crashing', cites: ['east:5'] }],
  ])('is not replaced by a finding %s that stood beside it', async (_, other) => {
    const stored = await annotated([WEB, other]);
    await stored.reanalyse([{ ...other, key: ['east', ...other.key] }]);
    expect((await stored.annotations()).notes).toMatchObject([onEarlier(WEB)]);
  });

  it('is not replaced by its rule’s finding on another object that cites the same line', async () => {
    const stored = await annotated([WEB]);
    await stored.reanalyse([crash('db', 'east:1')]);
    expect((await stored.annotations()).notes).toMatchObject([onEarlier(WEB)]);
  });
});

describe('findings that become one', () => {
  const all = { ...WEB, about: [pod('web'), pod('web-api')], cites: ['east:1', 'east:2'] };

  it.each([
    ['a new id', { ...all, key: ['all'] }],
    ['the id of the first', all],
  ])('under %s keep both verdicts in sight, and get each back when they part', async (_, joined) => {
    const stored = await annotated([WEB, API]);
    await stored.judge(API, 'confirmed', 'seen it crash');
    for (let round = 0; round < 2; round++) {
      await stored.reanalyse([joined]);
      const { findings, verdicts, notes } = await stored.json();
      expect([findings.length, verdicts]).toEqual([1, []]);
      expect(notes).toMatchObject([
        { about: idOf(joined), verdict: 'dismissed', writtenOn: { title: WEB.title } },
        { about: idOf(joined), verdict: 'confirmed', writtenOn: { title: API.title } },
        { about: idOf(joined), text: 'since Monday' },
      ]);
    }
    await stored.reanalyse([WEB, API]);
    expect((await stored.json([idOf(WEB), idOf(API)])).verdicts).toEqual([
      { about: idOf(WEB), verdict: 'dismissed', reason: 'only a trial' },
      { about: idOf(API), verdict: 'confirmed', reason: 'seen it crash' },
    ]);
  });

  it('are followed, member by member, when they are no longer gathered', async () => {
    const gathered = { ...all, key: ['cause'] };
    const stored = await annotated([gathered]);
    const now = [WEB, check('web-api', 'east:6')];
    await stored.reanalyse([...now, crash('db', 'east:3')]);
    const [note] = (await stored.annotations()).notes;
    expect(note?.writtenOn?.successors.sort()).toEqual(now.map(idOf).sort());
  });

  it.each<[string, Claim]>([
    ['gets another cause', { ...all, key: ['another cause'] }],
    ['is led by another member', { ...API, key: ['another cause'], about: all.about.toReversed(), cites: all.cites }],
    ['is over', { ...all, state: 'resolved' }],
    ['gains an object that had no finding', { ...all, about: [...all.about, pod('db')] }],
  ])('keep their verdict when the one %s', async (_, now) => {
    const stored = await annotated([all]);
    await stored.reanalyse([now]);
    expect((await stored.json([idOf(now)])).verdicts).toMatchObject([{ about: idOf(now), verdict: 'dismissed' }]);
  });
});

describe('a finding that is no longer made', () => {
  it('is named in reports and in history, outlives a rebuild, and gets all back on its return', async () => {
    const stored = await annotated([WEB]);
    await stored.reanalyse([]);
    await stored.reanalyse([API]);
    await stored.engine().call('rebuildLibrary', {});
    for (const format of ['text', 'markdown', 'html'] as const)
      expect(await stored.text(format)).toMatch(
        /dismissed “web keeps crashing”, which is no longer found: only a trial.*since Monday/,
      );
    expect(await commandLine().ok('history', stored.bundle, '--library', stored.engine().folder)).toContain(
      `No longer found\n  ${idOf(WEB)}  web keeps crashing\n    dismissed: only a trial\n    note 1: since Monday`,
    );
    const back = inCluster('east', 'web', 1);
    await stored.reanalyse([back]);
    expect(await stored.json([idOf(back)])).toMatchObject({
      notes: [{ about: idOf(back), text: 'since Monday' }],
      verdicts: [{ about: idOf(back) }],
    });
  });

  it('leaves nothing behind when its bundle is deleted', async () => {
    const stored = await annotated([WEB]);
    await stored.reanalyse([]);
    const { call, folder } = stored.engine();
    expect(filesHolding(folder, WEB.title)).toEqual(['library.db']);
    await call('deleteBundles', { bundles: [stored.bundle] });
    expect(filesHolding(folder, WEB.title)).toEqual([]);
  });
});

it.each([1, 2])('takes a note on a pattern to the finding that now cites its line %i', async (line) => {
  const stored = await storedWith([]);
  const [pattern] = (await stored.json()).unexplained;
  await stored.note(pattern!.id, 'oiled it');
  const now = check('gate', `log:${line}`);
  await stored.reanalyse([now, WEB]);
  expect((await stored.json()).notes).toEqual([
    { about: idOf(now), text: 'oiled it', writtenOn: { rule: null, title: pattern!.pattern } },
  ]);
});

describe('a case file', () => {
  it('takes notes to the findings of other rules, with the titles of those that are gone, and only once', async () => {
    const [db, queue] = [crash('db', 'east:3'), crash('queue', 'east:4')];
    const stored = await annotated([WEB, API, db, queue]);
    for (const claim of [API, db, queue]) await stored.note(claim, 'the same words');
    await stored.reanalyse([WEB, API, db]);
    const file = await stored.export();
    const [renamed, replaced] = [inCluster('east', 'web', 1), check('web-api', 'east:2')];
    const { open, call } = engineOf([renamed, replaced]);
    for (let round = 0; round < 2; round++) {
      await open(file);
      expect(await call('getAnnotations', { bundle: stored.bundle })).toMatchObject({
        notes: [{ about: idOf(renamed) }, onEarlier(API, replaced), onEarlier(db), onEarlier(queue)],
        verdicts: [{ about: idOf(renamed) }],
      });
    }
  });

  it('that has only ids gives up the rule and object of each, or nothing', async () => {
    const stored = await storedWith([inCluster('east', 'web', 1), inCluster('west', 'web', 1), check('db', 'east:3')]);
    const { context } = stored.engine();
    const ids = [idOf(WEB), idOf(crash('db')), findingId('test/crash', ['', 'ns', 'unheard-of'])];
    const traces = recallTraces(ids, context.analysis(stored.bundle), context.knowledge().rules);
    expect(traces).toMatchObject([
      { id: ids[0], title: `${WEB.title} (west)`, lines: [{ line: 1 }, { line: 1 }] },
      { id: ids[1], title: 'test/crash on ns/db', objects: [{ name: 'db' }], lines: [] },
    ]);
  });
});

it.each([
  ['Pod', 'web-api-6c8d7f9b54-k2x7q', 'web-api'],
  ['Pod', 'agent-k2x7q', 'agent'],
  ['Pod', 'db-0', 'db'],
  ['Pod', 'backup-29123460-k2x7q', 'backup'],
  ['Pod', 'web-admin', 'web-admin'],
  ['ReplicaSet', 'web-6c8d7f9b54', 'web'],
  ['Job', 'backup-29123460', 'backup'],
  ['Deployment', 'web-2', 'web-2'],
  ['Node', 'worker-1', 'worker-1'],
])('knows %s %s as part of %s', (kind, name, whole) => {
  expect(memberOf({ kind, name }).name).toBe(whole);
});
