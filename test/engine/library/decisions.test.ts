import { describe, expect, test } from 'vitest';
import { builtInKnowledge } from '../../../compose.ts';
import { MemberReader } from '../../../engine/cases/case-file/members.ts';
import { analysisOf } from '../../../engine/library/bundles.ts';
import { overlay } from '../../../engine/library/decisions/overlay.ts';
import { MANIFEST_NAME } from '../../../engine/pipeline/leave-out-cases.ts';
import { type Claim, engineOf, idOf, storedWith } from '../../support/carry-over.ts';
import { done, type Engine, exportOf, fileOf } from '../../support/late-files.ts';
import { filesHolding, openLibrary, pullFailure, SAMPLE } from '../../support/library.ts';
import { analysis, brokenObject, chainStep, clusterState, finding, FORMATS } from '../report/analysis.ts';
import { schemaFaults } from '../report/schema.ts';

const FILES = { 'kubelet.log': `${pullFailure('a.example.net')}2026-04-12T08:16:00Z INFO idle timeout is now 30s\n` };
const WORDS = {
  title: 'The proxy drops long connections',
  cause: 'Somebody shortened its patience.',
  impact: 'No parcel left the depot.',
  steps: [{ text: 'Ask the network team.' }, { text: 'Restart the agent.', command: 'systemctl restart agent' }],
};

const flat = (text) => text.replace(/\s+/g, ' ');
const headlineOf = async ({ call }: Engine, bundle) =>
  (await call('listBundles', {})).find(({ id }) => id === bundle)!.headline?.title;
const report = async ({ call }: Engine, bundle, format, more = {}) =>
  (await call('getReport', { bundle, format, redact: 'secrets', ...more })).text;
const ownOf = async ({ call }: Engine, bundle) => (await call('getDecisions', { bundle })).ownFindings;
const notesOf = async ({ call }: Engine, bundle) =>
  (await call('getAnnotations', { bundle })).notes.map((it) => it.text);

async function concluded(words = {}) {
  const engine = openLibrary();
  const bundle = await engine.add(FILES, { caseId: '1' });
  const ranked = await headlineOf(engine, bundle);
  await engine.call('pinLine', { bundle, file: 'kubelet.log', line: 2, comment: 'Here it changed.' });
  const { id } = await engine.call('addOwnFinding', { bundle, ...WORDS, ...words });
  return { engine, bundle, id, ranked };
}

describe('a finding of the engineer’s own', () => {
  test('leads every format, the library’s row and its search, and leaves the stored analysis alone', async () => {
    const { engine, bundle, id, ranked } = await concluded();
    for (const format of FORMATS.filter((it) => it !== 'json')) {
      const text = flat(await report(engine, bundle, format, { focus: { text: 'registry' } }));
      expect(text.indexOf(WORDS.title)).toBeGreaterThan(0);
      expect(text.indexOf(WORDS.title)).toBeLessThan(text.indexOf('a.example.net'));
      expect(text).toMatch(/engineer’s step, not checked/);
      const once = [WORDS.cause, WORDS.impact, 'idle timeout is now', 'Ask the network'];
      if (format !== 'summary') once.push('Here it changed.', 'systemctl restart agent');
      expect([format, ...once.filter((words) => text.split(words).length !== 2)]).toEqual([format]);
    }
    const json = JSON.parse(await report(engine, bundle, 'json'));
    expect(schemaFaults(json)).toEqual([]);
    expect(json.findings[0]).toMatchObject({
      id,
      engineer: { wrote: true, headline: true },
      evidence: [{ file: 'bundle/kubelet.log', line: 2 }],
      steps: [{ unchecked: true, risk: 'changes' }, { command: 'systemctl restart agent' }],
    });
    expect(await headlineOf(engine, bundle)).toBe(WORDS.title);
    for (const text of ['patience', 'depot', 'systemctl'])
      expect((await engine.call('searchLibrary', { text })).hits).toMatchObject([{ kind: 'finding', ref: id }]);
    expect(analysisOf(engine.context.library, bundle).findings.map(({ title }) => title)).toEqual([ranked]);
  });

  test('is one problem with a finding whose line it cites', async () => {
    const { engine, bundle, id } = await concluded();
    expect(await report(engine, bundle, 'markdown')).toContain('1 other problem');
    await engine.call('changeOwnFinding', { bundle, finding: id, lines: [{ file: 'kubelet.log', line: 1 }] });
    expect(await report(engine, bundle, 'markdown')).not.toContain('other problem');
  });

  test('can be edited, and deleted without its notes', async () => {
    const { engine, bundle, id, ranked } = await concluded();
    const lines = [{ file: 'kubelet.log', line: 1 }];
    await engine.call('changeOwnFinding', { bundle, finding: id.slice(0, 6), title: 'Another\ntitle', lines });
    expect(await ownOf(engine, bundle)).toMatchObject([{ ...WORDS, title: 'Another title', lines: [{ line: 1 }] }]);
    expect(await headlineOf(engine, bundle)).toBe('Another title');
    await engine.call('addNote', { bundle, about: id, text: 'Told them.' });
    expect((await engine.call('getAnnotations', { bundle })).notes[0]).not.toHaveProperty('writtenOn');

    await engine.call('removeOwnFinding', { bundle, finding: id });
    expect(await engine.call('getDecisions', { bundle })).toEqual({ ownFindings: [], decisions: [] });
    expect(await headlineOf(engine, bundle)).toBe(ranked);
    expect((await engine.call('searchLibrary', { text: 'patience' })).hits).toEqual([]);
    expect((await engine.call('getAnnotations', { bundle })).notes).toMatchObject([
      { about: null, text: 'Told them.' },
    ]);
  });

  test('gives way while it is dismissed', async () => {
    const { engine, bundle, id, ranked } = await concluded();
    await engine.call('setVerdict', { bundle, about: id, verdict: 'dismissed', reason: 'It was not that.' });
    expect(await headlineOf(engine, bundle)).toBe(ranked);
    expect(await report(engine, bundle, 'summary')).not.toContain(WORDS.title);
    await expect(engine.call('setHeadline', { bundle, finding: id })).rejects.toThrow('is dismissed');
    await engine.call('setVerdict', { bundle, about: id, verdict: null });
    expect(await headlineOf(engine, bundle)).toBe(WORDS.title);
  });

  test('is refused in plain words where it lacks a part, and a rule’s finding cannot be edited', async () => {
    const engine = openLibrary();
    const bundle = await engine.add(FILES);
    const add = (words) => engine.call('addOwnFinding', { bundle, ...WORDS, ...words });
    const lines = [{ file: 'kubelet.log', line: 2 }];
    await expect(add({})).rejects.toThrow('pin one first');
    await expect(add({ lines, title: ' \x1b[2J' })).rejects.toThrow('needs a title');
    await expect(add({ lines, steps: [{ text: '', command: 'reboot' }] })).rejects.toThrow(
      'Each step needs a description',
    );
    await expect(add({ lines: [{ file: 'kubelet.log', line: 9 }] })).rejects.toThrow('no line 9');
    const [{ id }] = (await engine.call('getDiagnosis', { bundle })).findings;
    await expect(engine.call('removeOwnFinding', { bundle, finding: id })).rejects.toThrow('A rule made that');
    await expect(engine.call('setDetached', { bundle, finding: id, detached: true })).rejects.toThrow('not a symptom');
    expect(await engine.call('getDecisions', { bundle })).toEqual({ ownFindings: [], decisions: [] });
  });

  test('is masked like all else, with placeholders in its commands', async () => {
    const told = 'password=MadeUp1234x on gate.woodgrove.net 10.40.0.7 for Northwind';
    const steps = [
      { text: told, command: 'ssh root@10.40.0.7 "login --password=MadeUp1234x https://gate.woodgrove.net"' },
      { text: 'Ping it.', command: 'ping `echo 10.40.0.7`' },
    ];
    const { engine, bundle } = await concluded({ title: told, cause: told, impact: told, steps });
    const hiding = { redact: 'identifiers', terms: ['Northwind'] };
    for (const format of FORMATS) {
      expect(await report(engine, bundle, format)).not.toContain('MadeUp');
      expect(await report(engine, bundle, format, hiding)).not.toMatch(/MadeUp|woodgrove|10\.40|Northwind/);
    }
    const [first, second] = JSON.parse(await report(engine, bundle, 'json', hiding)).findings[0].steps;
    expect(first.command).toMatch(/^ssh root@'<ip-\d>' "login --password=<secret> https:\/\/<host-\d>"$/);
    expect(first.placeholders).toHaveLength(3);
    expect([second.command, second.text]).toEqual([undefined, expect.stringContaining('left out')]);
  });

  test('is what another case is shown of this one, but matches only a finding of its title', async () => {
    const { engine, bundle, id } = await concluded();
    const later = await engine.add({ 'kubelet.log': pullFailure('b.example.net') }, { caseId: '2' });
    const lines = [{ file: 'kubelet.log', line: 1 }];
    const own = await engine.call('addOwnFinding', { bundle: later, ...WORDS, title: 'Something else', lines });
    const seen = () => engine.call('getSeenBefore', { bundle: later });
    const conclusion = { bundle, ref: id, title: WORDS.title, cause: WORDS.cause };
    expect(Object.values(await seen())).toMatchObject([[{ caseId: '1', conclusion }]]);
    await engine.call('changeOwnFinding', { bundle: later, finding: own.id, title: WORDS.title.toUpperCase() });
    expect((await seen())[own.id]).toMatchObject([{ ref: id, exact: true }]);
  });

  test('outlasts late files, their removal and a rebuild, and goes with its bundle', async () => {
    const { engine, bundle, id } = await concluded();
    done(await engine.open(fileOf('late.log', 'the gate was shut\n'), { addTo: bundle }));
    await engine.call('changeOwnFinding', { bundle, finding: id, lines: [{ file: 'late.log', line: 1 }] });
    done(await engine.ended(await engine.call('removeLateFile', { bundle, name: 'late.log' })));
    expect((await engine.call('rebuildLibrary', {})).losses).toEqual([]);
    expect(await headlineOf(engine, bundle)).toBe(WORDS.title);
    expect((await engine.call('getDiagnosis', { bundle })).findings[0].evidence).toMatchObject([
      { file: 'late.log:1 (removed from the bundle)', line: 0, text: 'the gate was shut' },
    ]);
    expect(await report(engine, bundle, 'html', { context: { lines: 2 } })).toContain('the gate was shut');
    await engine.call('deleteBundles', { bundles: [bundle] });
    expect(filesHolding(engine.folder, 'patience')).toEqual([]);
  });
});

describe('a chosen headline', () => {
  const node = (name) => ({ kind: 'Node', name });
  const worst: Claim = { rule: 'test/a', key: ['a'], title: 'A fails', about: [node('a')], cites: ['east:1'] };
  const over: Claim = {
    ...worst,
    rule: 'test/b',
    title: 'B failed',
    about: [node('b')],
    cites: ['east:2'],
    state: 'resolved',
  };

  test('follows its finding to another id, lapses aloud when it is gone, and returns with it', async () => {
    const stored = await storedWith([worst, over]);
    const { bundle } = stored;
    const headline = () => headlineOf(stored.engine(), bundle);
    await stored.engine().call('setHeadline', { bundle, finding: idOf(over) });
    expect(await stored.text()).toMatch(/CONCLUSION B failed .* engineer chose this.* IMPACT It was already resolved/);

    await stored.reanalyse([worst, { ...over, key: ['renamed'] }]);
    expect(await headline()).toBe('B failed');
    await stored.reanalyse([worst, { ...over, key: ['wider'], title: 'B and C failed', about: ['b', 'c'].map(node) }]);
    expect(await headline()).toBe('B and C failed');

    await stored.engine().close();
    const engine = engineOf([worst, { ...over, rule: 'test/other' }], { libraryDir: stored.engine().folder });
    const { remarks } = done(await engine.ended(await engine.call('startReanalysis', { bundle })));
    expect(remarks.join()).toContain('"B failed", which you made the headline, is no longer found');
    expect(await headlineOf(engine, bundle)).toBe('A fails');
    expect(flat(await report(engine, bundle, 'text'))).toMatch(
      /had chosen another conclusion.*APPENDIX.*made “B failed” the/,
    );
    expect(schemaFaults(JSON.parse(await report(engine, bundle, 'json')))).toEqual([]);
    await engine.close();

    await stored.reanalyse([worst, over]);
    expect(await headline()).toBe('B failed');
    await stored.engine().call('setHeadline', { bundle, finding: null });
    expect(await headline()).toBe('A fails');
  });

  test('is still listed, to be taken back, when a rebuild has lost all trace of its finding', async () => {
    const stored = await storedWith([worst, over]);
    const { bundle } = stored;
    await stored.engine().call('setHeadline', { bundle, finding: idOf(over) });
    stored.engine().context.library.db.exec('DELETE FROM analyses');
    await stored.engine().close();
    const { call } = engineOf([worst], { libraryDir: stored.engine().folder });
    expect((await call('rebuildLibrary', {})).losses.join()).toContain('which you made the headline, is no longer');
    expect((await call('getDecisions', { bundle })).decisions).toMatchObject([{ writtenOn: { title: null } }]);
  });

  test('reaches a library whose rules give its finding another id', async () => {
    const stored = await storedWith([worst, over]);
    await stored.engine().call('setHeadline', { bundle: stored.bundle, finding: idOf(over) });
    const [other, file] = [engineOf([worst, { ...over, key: ['elsewhere'] }]), await stored.export()];
    for (const _ of [1, 2]) done(await other.open(file));
    expect(await headlineOf(other, stored.bundle)).toBe('B failed');
    expect(await notesOf(other, stored.bundle)).toEqual([]);
  });
});

describe('a detached symptom', () => {
  test('stands as a cause of its own, through a new analysis and an export, until it is put back', async () => {
    const engine = openLibrary({ knowledge: builtInKnowledge() });
    const { bundle } = done(await engine.open(SAMPLE));
    const before = await engine.call('getDiagnosis', { bundle });
    const { id, causedBy } = before.findings.find((it) => it.causedBy !== null && it.state === 'active')!;
    const now = async (from = engine) =>
      (await from.call('getDiagnosis', { bundle })).findings.find((it) => it.id === id);
    await engine.call('setDetached', { bundle, finding: id, detached: true });
    done(await engine.ended(await engine.call('startReanalysis', { bundle })));
    expect(await now()).toMatchObject({ causedBy: null, engineer: { detachedFrom: causedBy } });
    expect(flat(await report(engine, bundle, 'markdown'))).toContain('a separate problem');
    expect(await report(engine, bundle, 'json', { redact: 'identifiers' })).not.toContain(causedBy);
    const other = openLibrary({ knowledge: builtInKnowledge() });
    done(await other.open(await exportOf(engine, { bundle })));
    expect((await now(other))!.causedBy).toBeNull();

    await engine.call('setDetached', { bundle, finding: id, detached: false });
    expect(await engine.call('getDiagnosis', { bundle })).toEqual(before);
    await engine.call('setHeadline', { bundle, finding: id });
    expect((await engine.call('getDiagnosis', { bundle })).findings[0]).toMatchObject({ id, causedBy: null });
    await engine.call('setHeadline', { bundle, finding: null });
    expect(await engine.call('getDiagnosis', { bundle })).toEqual(before);
  });

  test('takes its objects out of its former cause’s chain and harm', () => {
    const labels = ['Node a', 'Service shop/db', 'Pod shop/web-0', 'StatefulSet shop/web', 'Ingress shop/door'];
    const findings = [
      finding('node', { about: [{ kind: 'Node', name: 'a' }], chain: labels.map((it) => chainStep(it, null, 'Down')) }),
      finding('pod', { causedBy: 'node', about: [{ kind: 'Pod', namespace: 'shop', name: 'web-0' }] }),
    ];
    const stateAtCollection = [clusterState(labels.map((it) => brokenObject(it, { finding: 'node' })))];
    const decisions = [{ kind: 'detached' as const, about: 'pod', createdAt: '' }];
    const result = overlay(analysis({ findings, stateAtCollection }), { ownFindings: [], decisions });
    expect(result.findings.find(({ id }) => id === 'node')!.chain!.map((it) => it.object)).toEqual(labels.slice(0, 2));
    expect(result.stateAtCollection![0].broken.objects.map((it) => it.finding).join()).toBe('node,node,pod,pod,pod');
  });
});

describe('an exported case', () => {
  async function formatOf(file: string) {
    const reader = new MemberReader(file);
    return JSON.parse(await reader.text(MANIFEST_NAME).finally(() => reader.close())).format;
  }
  async function shared() {
    const { engine: ours, bundle, id, ranked } = await concluded();
    const theirs = openLibrary();
    const send = async (from: Engine, to: Engine) =>
      done(await to.open(await exportOf(from, { bundle }))).remarks ?? [];
    const edit = (engine: Engine, title: string) => engine.call('changeOwnFinding', { bundle, finding: id, title });
    await send(ours, theirs);
    return { ours, theirs, bundle, id, ranked, send, edit };
  }

  test('carries the conclusion, in a format that the first release refuses, and only then', async () => {
    const { ours, theirs, bundle, id } = await shared();
    expect(await theirs.call('getDecisions', { bundle })).toEqual(await ours.call('getDecisions', { bundle }));
    expect(await headlineOf(theirs, bundle)).toBe(WORDS.title);
    expect(await formatOf(await exportOf(ours, { bundle }))).toBe(2);
    await ours.call('removeOwnFinding', { bundle, finding: id });
    expect(await formatOf(await exportOf(ours, { bundle }))).toBe(1);
  });

  test('brings the later version of a finding, and keeps both where both sides edited it', async () => {
    const { ours, theirs, bundle, send, edit } = await shared();
    await edit(theirs, 'Second');
    await send(ours, theirs);
    expect(await send(theirs, ours)).toEqual([]);
    expect([await headlineOf(ours, bundle), await headlineOf(theirs, bundle)]).toEqual(['Second', 'Second']);

    await Promise.all([edit(ours, 'Ours'), edit(theirs, 'Theirs')]);
    expect((await send(theirs, ours)).join()).toContain('edited both here and in the file');
    expect(await send(theirs, ours)).toEqual([]);
    await send(ours, theirs);
    for (const engine of [ours, theirs]) {
      expect(await headlineOf(engine, bundle)).toBe('Ours');
      expect(await notesOf(engine, bundle)).toEqual([expect.stringMatching(/Theirs.*patience.*systemctl/s)]);
    }
  });

  test('changes the headline only for one that was chosen in its place', async () => {
    const { ours, theirs, bundle, id, ranked, send } = await shared();
    await theirs.call('setHeadline', { bundle, finding: 'kubernetes/registry-not-trusted' });
    expect((await send(theirs, ours)).join()).toContain('chosen in place of yours');
    expect(await headlineOf(ours, bundle)).toBe(ranked);

    await ours.call('setHeadline', { bundle, finding: id });
    await theirs.call('addOwnFinding', { bundle, ...WORDS, title: 'Theirs' });
    for (const _ of [1, 2]) expect((await send(theirs, ours)).join()).toContain('keeps your headline');
    expect(await headlineOf(ours, bundle)).toBe(WORDS.title);
    expect(await ownOf(ours, bundle)).toHaveLength(2);
    expect(await notesOf(ours, bundle)).toEqual(['In an imported case this was the headline.']);
  });

  test('does not bring back what was deleted here, unless it has changed since', async () => {
    const { ours, theirs, bundle, id, ranked, send, edit } = await shared();
    await ours.call('removeOwnFinding', { bundle, finding: id });
    expect((await send(theirs, ours)).join()).toContain(`not imported: the finding "${WORDS.title}"`);
    expect(await headlineOf(ours, bundle)).toBe(ranked);
    await edit(theirs, 'Better');
    await send(theirs, ours);
    expect(await ownOf(ours, bundle)).toMatchObject([{ title: 'Better' }]);
  });
});
