import { describe, expect, it } from 'vitest';
import { builtInKnowledge } from '../../../../compose.ts';
import type { Unexplained } from '../../../../engine/model/index.ts';
import { type Claim, engineOf, idOf, storedWith } from '../../../support/carry-over.ts';
import { done, fileOf } from '../../../support/late-files.ts';
import { oneRule, openLibrary, pullFailure } from '../../../support/library.ts';
import { knowledgeOf } from '../../../support/rules.ts';

const jammed = [1, 2, 3, 4].map((n) => `2026-04-12T08:15:0${n}Z ERROR the gate ${n} is jammed\n`).join('');

/** A note and a verdict on a pattern as another release formed it: other id, other text, these of the lines. */
async function onFormerPattern(log: string, lines: number[], knowledge = oneRule()) {
  const { add, call, ended, context } = openLibrary({ knowledge });
  const bundle = await add({ 'app.log': log });
  const analysis = context.analysis(bundle);
  const evidence = lines.map((line) => ({ file: 'bundle/app.log', line, text: '[masked otherwise]', time: null }));
  const former: Unexplained = {
    id: '0123456789abc',
    pattern: 'formed otherwise',
    count: 2,
    firstSeen: null,
    lastSeen: null,
    evidence,
  };
  context.library.write((db) => {
    db.prepare('UPDATE analyses SET json = ?').run(
      JSON.stringify({ ...analysis, findings: [], unexplained: [former] }),
    );
    db.prepare('INSERT INTO patterns VALUES (?, ?)').run(bundle, former.id);
  });
  await call('addNote', { bundle, about: former.id, text: 'oiled it' });
  await call('setVerdict', { bundle, about: former.id, verdict: 'dismissed', reason: 'harmless' });
  const { remarks } = done(await ended(await call('startReanalysis', { bundle })));
  const { notes, verdicts } = await call('getAnnotations', { bundle });
  return { analysis, remarks, written: [...notes, ...verdicts] };
}
const both = (expected: object) => [expected, expected];

describe('a note and a verdict on a pattern that is formed anew', () => {
  it('move to the pattern that has the same lines', async () => {
    const { analysis, remarks, written } = await onFormerPattern(jammed, [1, 4]);
    expect([remarks, written]).toMatchObject([[], both({ about: analysis.unexplained[0]!.id })]);
  });

  it('are shown on a wider pattern, even if it quotes none of their lines', async () => {
    const { analysis, written } = await onFormerPattern(jammed, [2, 3]);
    expect(written).toMatchObject(
      both({ writtenOn: { title: 'formed otherwise', successors: [analysis.unexplained[0]!.id] } }),
    );
  });

  it('are shown on each part of a pattern that was split', async () => {
    const { analysis, written } = await onFormerPattern(`${jammed}2026-04-12T08:16:00Z ERROR no oil is left\n`, [1, 5]);
    expect(analysis.unexplained).toHaveLength(2);
    expect(written).toMatchObject(both({ writtenOn: { successors: analysis.unexplained.map(({ id }) => id) } }));
  });

  it('are shown on the finding of a rule that now matches it, whichever lines that cites', async () => {
    const { analysis, written } = await onFormerPattern(pullFailure('a.example.net').repeat(40), [20, 21]);
    expect(written).toMatchObject(both({ writtenOn: { successors: [analysis.findings[0]!.id] } }));
  });

  it('are named at once where their lines are no errors any more', async () => {
    const { remarks, written } = await onFormerPattern(`INFO fine\n${jammed}`, [1], knowledgeOf());
    expect(remarks).toEqual([expect.stringMatching(/^"formed otherwise" is no longer listed.* is kept/)]);
    expect(written).toMatchObject(both({ writtenOn: { successors: [] } }));
  });
});

it('keeps a pattern with a note in the list, though a late file brings more telling ones', async () => {
  const { add, open, call, ended } = openLibrary();
  const bundle = await add({ 'app.log': '2026-04-12T08:15:01Z WARN the gate is slow\n' });
  const [pattern] = (await call('getDiagnosis', { bundle })).unexplained;
  await call('addNote', { bundle, about: pattern!.id, text: 'oiled it' });
  const words = ['north', 'south', 'east', 'west', 'inner', 'outer'];
  const errors = words.flatMap((a) => words.map((b) => `2026-04-12T08:15:02Z ERROR the ${a} ${b} pump failed\n`));
  const { remarks } = done(await open(fileOf('late.log', errors.join('').repeat(3)), { addTo: bundle }));
  expect(remarks ?? []).toEqual([]);
  expect((await call('getDiagnosis', { bundle })).unexplained.at(-1)).toMatchObject({ id: pattern!.id });

  await ended(await call('removeLateFile', { bundle, name: 'late.log' }));
  expect((await call('getAnnotations', { bundle })).notes[0]).not.toHaveProperty('writtenOn');
});

it('follows a pod of which a late file tells more', async () => {
  const { open, call } = openLibrary({ knowledge: builtInKnowledge() });
  const name = 'web-6c8d7f9b54-k2x7q';
  const { bundle } = done(
    await open(
      fileOf(
        'pods.txt',
        `NAME                   READY   STATUS             RESTARTS   AGE\n${name}   0/1     CrashLoopBackOff   9          1h\n`,
      ),
    ),
  );
  const [before] = (await call('getDiagnosis', { bundle })).findings;
  await call('addNote', { bundle, about: before!.id, text: 'since Monday' });
  await call('setVerdict', { bundle, about: before!.id, verdict: 'confirmed' });

  const status = {
    name: 'web',
    ready: false,
    restartCount: 9,
    state: { waiting: { reason: 'CrashLoopBackOff' } },
    lastState: { terminated: { reason: 'OOMKilled', exitCode: 137 } },
  };
  const pod = {
    apiVersion: 'v1',
    kind: 'Pod',
    metadata: { name, namespace: 'shop' },
    spec: { containers: [{ name: 'web', resources: { limits: { memory: '64Mi' } } }] },
    status: { phase: 'Running', containerStatuses: [status] },
  };
  expect(done(await open(fileOf('pod.json', JSON.stringify(pod, null, 2)), { addTo: bundle })).remarks).toEqual([]);

  const ids = (await call('getDiagnosis', { bundle })).findings.map(({ id }) => id);
  expect(ids).not.toContain(before!.id);
  const { notes, verdicts } = await call('getAnnotations', { bundle });
  const homes = [...notes, ...verdicts].map(({ about, writtenOn }) => (writtenOn ? writtenOn.successors[0] : about));
  expect(homes.map((id) => ids.includes(id!))).toEqual([true, true]);
});

it("does not take a case file's verdict for one on a finding that has the same id but more objects", async () => {
  const pod = (name: string) => ({ kind: 'Pod', namespace: 'ns', name });
  const web: Claim = { rule: 'test/crash', key: ['web'], title: 'It crashes', about: [pod('web')], cites: ['east:1'] };
  const stored = await storedWith([web]);
  await stored.judge(web, 'dismissed', 'only a trial');
  const file = await stored.export();
  const { open, call } = engineOf([{ ...web, about: [pod('web'), pod('db')], cites: ['east:1', 'east:2'] }]);
  for (let round = 0; round < 2; round++) {
    await open(file);
    expect(await call('getAnnotations', { bundle: stored.bundle })).toMatchObject({
      notes: [],
      verdicts: [{ reason: 'only a trial', writtenOn: { title: web.title, successors: [idOf(web)] } }],
    });
  }
});
