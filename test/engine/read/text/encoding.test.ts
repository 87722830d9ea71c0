import { join } from 'node:path';
import { expect, test } from 'vitest';
import { analyzeFiles } from '../../../support/analyze.ts';
import { FORMAT_1, openWithoutRules, thawLibrary } from '../../../support/format-1.ts';
import { pullFailure } from '../../../support/library.ts';
import { analyzeWith } from '../../../support/rules.ts';

/** Curly quotes and accents, as Notepad's "ANSI" saves them. */
const windows1252 = (text: string) => Buffer.from(text.replaceAll('“', '\x93').replaceAll('”', '\x94'), 'latin1');

test('Windows-1252 gives the same findings, and a cited line that lost a letter is told', async () => {
  const line = pullFailure('harbor.example.net').trimEnd();
  const clean = await analyzeFiles({ 'a.log': `${line} in Köln\n` });
  const saved = await analyzeFiles({ 'a.log': windows1252(`${line} in Köln\n`) });
  expect(saved.findings.map(({ id }) => id)).toEqual([clean.findings[0].id]);
  expect(saved.notices).toMatchObject([{ code: 'ambiguous', file: 'a.log', text: expect.stringContaining('UTF-8') }]);
  expect([saved.bundle.complete, clean.notices]).toEqual([true, []]);
  expect((await analyzeFiles({ 'a.log': windows1252(`Grüße\n\n${line}\n`) })).notices).toEqual([]);
});

test('a value that lost a letter goes into no command', async () => {
  const rule = {
    match: [{ all: ['no such folder'], pattern: 'no such folder (?<folder>\\S+)' }],
    steps: [{ text: 'Create it.', command: 'govc folder.create {{folder}}', runOn: 'a jump host', risk: 'changes' }],
  };
  const commandFor = async (bytes: Buffer) => JSON.stringify((await analyzeWith([rule], { 'a.log': bytes })).findings);
  expect(await commandFor(Buffer.from('ERROR no such folder Köln\n'))).toContain("folder.create 'Köln'");
  expect(await commandFor(windows1252('ERROR no such folder Köln\n'))).toContain("folder.create '<folder>'");
});

test.each([
  'ERROR login failed: password: “plum kettle zebra”',
  'ERROR login failed: password=“plüm kettle zebra” user=a',
  'ERROR login failed, the password is “kettle zebra”',
  'ERROR login failed, the password is “kettle café” for all',
  'ERROR login failed: password=“kettle Fuß” user=a',
])('a secret between curly quotes stays masked in Windows-1252: %s', async (line) => {
  const text = JSON.stringify(await analyzeFiles({ 'a.log': windows1252(`${line}\n`) }));
  expect(text).toContain('login failed');
  expect(text).not.toMatch(/kettle|zebra/);
});

test('UTF-16 with no byte order mark is named, with the cure', async () => {
  const { notices, bundle } = await analyzeFiles({
    'a.log': 'a line\n',
    'b.log': Buffer.from(pullFailure('harbor.example.net'), 'utf16le'),
  });
  expect(notices).toMatchObject([{ file: 'b.log', text: expect.stringMatching(/no byte order mark.*UTF-8/) }]);
  expect(bundle.complete).toBe(false);
});

test('a page is read in the encoding that it states', async () => {
  const line = pullFailure('harbor.example.net').trimEnd();
  const page = `<html><head><meta charset="windows-1252"></head><body><pre>${line} in Köln</pre></body></html>`;
  const { findings, notices } = await analyzeFiles({ 'ticket.html': windows1252(page) });
  expect([JSON.stringify(findings).includes('in Köln'), notices]).toEqual([true, []]);
});

const bundle = '4f30f1fea386';
const LOGS = ['big-endian', 'cr', 'little-endian', 'windows-1252'].map((name) => `saved/${name}.log`);

async function expectLinesKept({ call }: ReturnType<typeof openWithoutRules>) {
  const files = await call('listFiles', { bundle });
  expect(Object.fromEntries(files.map(({ path, lines }) => [path, lines]))).toEqual({
    ...Object.fromEntries(LOGS.map((file) => [file, 3])),
    'saved/core.bin': 0,
  });
  const { pins } = await call('getAnnotations', { bundle });
  expect(pins.map(({ file }) => file).sort()).toEqual(LOGS);
  for (const { file, line, text } of pins)
    expect(await call('readLines', { bundle, file, lines: [line] })).toMatchObject([{ text }]);
}

test('a bundle of format 1 keeps its line numbers in every encoding, also when it is stored again', async () => {
  const engine = openWithoutRules(thawLibrary('encodings/library'));
  await expectLinesKept(engine);
  await engine.add({ 'a.log': 'a late line\n' }, { name: 'late', addTo: bundle });
  const removal = await engine.call('removeLateFile', { bundle, name: 'late' });
  expect(await engine.ended(removal)).toMatchObject({ status: 'done' });
  await expectLinesKept(engine);
});

test('so does a case file of format 1', async () => {
  const engine = openWithoutRules();
  expect(await engine.open(join(FORMAT_1, 'encodings/52004.bscase'))).toMatchObject({ status: 'done', bundle });
  await expectLinesKept(engine);
});

test('a binary file that can hold no log leaves a bundle of format 1 complete in a new analysis', async () => {
  const engine = openWithoutRules(thawLibrary('encodings/library'));
  expect(await engine.ended(await engine.call('startReanalysis', { bundle }))).toMatchObject({ status: 'done' });
  expect(await engine.call('getDiagnosis', { bundle })).toMatchObject({
    bundle: { complete: true },
    skipped: [{ file: 'saved/core.bin' }],
  });
});
