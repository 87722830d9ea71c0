import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { importBundle } from '../../../engine/cases/imports/import-bundle.ts';
import { createEngine } from '../../../engine/service/engine.ts';
import { knowledge } from '../../support/analyze.ts';
import { bare } from '../redact/planted.ts';
import { FORMATS } from './analysis.ts';
import { BARE_SECRET, PROXY_PASSWORD, writeBundle } from './bundle.ts';
import { schemaFaults } from './schema.ts';

let folder, engine, bundle, harbor, mirror;

const context = { lines: 2 };
const open = () =>
  createEngine({ libraryDir: join(folder, 'library'), knowledge, workerFile: null, sampleDir: folder });
const store = (name, caseId) =>
  importBundle(
    engine.context,
    [{ type: 'path', path: writeBundle(folder, name) }],
    { caseId },
    ({ analysis }) => analysis,
  );
const write = (format, options = {}) => engine.call('getReport', { bundle, format, redact: 'secrets', ...options });
const read = async (options) => JSON.parse((await write('json', options)).text);

beforeEach(async () => {
  folder = mkdtempSync(join(tmpdir(), 'bundlescope-report-'));
  engine = open();
  const { findings, ...analysis } = await store('site-bundle', '48211');
  bundle = analysis.bundle.id;
  [harbor, mirror] = ['harbor', 'mirror'].map((name) => findings.find(({ title }) => title.includes(name)).id);
});

afterEach(async () => {
  await engine.close();
  rmSync(folder, { recursive: true, force: true });
});

async function annotate(extra = '') {
  await engine.call('saveCase', {
    id: '48211',
    customer: 'Woodgrove Bank',
    notes: `Began on Tuesday. ${extra}`,
    resolution: `Trusted the CA. ${extra}`,
  });
  await engine.call('addNote', { bundle, text: `Taken after the reboot. ${extra}` });
  await engine.call('addNote', { bundle, about: harbor, text: `The CA was renewed. ${extra}` });
  await engine.call('setVerdict', { bundle, about: harbor, verdict: 'confirmed', reason: `Seen with curl. ${extra}` });
  await engine.call('pinLine', {
    bundle,
    file: (await read()).findings[0].evidence[0].file,
    line: 1,
    comment: `The restart. ${extra}`,
  });
}

test.each(['html', 'markdown', 'text'])('the %s report holds the case and the engineer’s work', async (format) => {
  await annotate();
  const { text } = await write(format);
  const { sha256 } = (await read()).bundle;
  const parts = [
    '48211',
    'Woodgrove Bank',
    sha256,
    knowledge.version,
    'Began on Tuesday',
    'Trusted the CA',
    'Taken after the reboot',
    'The CA was renewed',
    'Confirmed by the engineer: Seen with curl',
    'The restart',
    'starting site-bundle',
  ];
  expect(parts.filter((part) => !text.includes(part))).toEqual([]);
});

test('a report with every part fits the published schema', async () => {
  await annotate();
  for (const redact of ['secrets', 'identifiers']) expect(schemaFaults(await read({ redact }))).toEqual([]);
});

test('no format shows a secret from a line of context, a note, a verdict or the case', async () => {
  await annotate(`They sent password=Typed9InNote and ${BARE_SECRET}.`);
  for (const format of FORMATS)
    expect(bare((await write(format, { context })).text)).not.toMatch(
      new RegExp(`${PROXY_PASSWORD}|${BARE_SECRET}|Typed9InNote`),
    );
  const { text, masked } = await write('markdown', { context });
  expect(text).toContain('retrying as puller with [masked]');
  expect(masked).toContainEqual(
    expect.objectContaining({ kind: 'secret', original: null, shownAs: 'http://puller:[masked]' }),
  );
});

test('a finding that is dismissed or not picked is left out, with its notes', async () => {
  await engine.call('addNote', { bundle, about: mirror, text: 'An aside.' });
  expect(await read({ findings: [harbor] })).toMatchObject({ findings: [{ id: harbor }], notes: [] });

  await engine.call('setVerdict', { bundle, about: mirror, verdict: 'dismissed', reason: 'It is retired.' });
  expect((await write('html')).findings).not.toContain(mirror);
  expect((await write('text')).text).toContain('1 finding left out');
  expect((await write('text', { findings: [mirror, harbor] })).text).toMatch(
    /harbor.*DISMISSED.*mirror.*It is retired/s,
  );
  await expect(write('text', { findings: ['none'] })).rejects.toThrow('has no finding none');
});

test('a report carries nothing of another case that had the same findings', async () => {
  await store('earlier-bundle', '47930');
  await engine.call('saveCase', { id: '47930', customer: 'Other Customer', resolution: 'Private remedy' });
  expect(JSON.stringify(await engine.call('getSeenBefore', { bundle }))).toContain('Private remedy');
  for (const format of FORMATS)
    expect((await write(format)).text).not.toMatch(/47930|Other Customer|Private remedy|earlier/);
});

test('a pseudonym stays the same in another bundle and after a restart, and its original is only in the preview', async () => {
  const pseudonymOf = ({ masked }) => masked.find(({ original }) => original === 'mirror.woodgrove.net').shownAs;
  const first = await write('html', { redact: 'identifiers' });
  expect(first.text).not.toMatch(/woodgrove|10\.40/);

  await engine.close();
  engine = open();
  const other = (await store('later-bundle')).bundle.id;
  const second = await write('text', { bundle: other, redact: 'identifiers', findings: [mirror] });
  expect(pseudonymOf(second)).toBe(pseudonymOf(first));
  expect(second.text).toContain(pseudonymOf(first));
});

test('the library’s terms are hidden in every report, and in its file name', async () => {
  await annotate();
  expect(await engine.call('setRedactionTerms', { terms: [' woodgrove ', 'site'] })).toEqual(['woodgrove', 'site']);
  for (const format of FORMATS) expect((await write(format)).text).not.toMatch(/woodgrove/i);
  expect((await write('markdown')).fileName).toBe('diagnosis-48211-term-2-bundle.md');
  await expect(engine.call('setRedactionTerms', { terms: ['a'] })).rejects.toThrow('2 to 200 characters');
});

test('a report holds no line that it does not cite, until the engineer adds it', async () => {
  const { file, line } = (await read()).findings.find(({ id }) => id === mirror).evidence[0];
  await engine.call('pinLine', { bundle, file, line: 1 });
  for (const format of FORMATS) expect((await write(format)).text).not.toMatch(/using proxy|retrying as/);
  expect((await read()).context).toEqual([]);

  const one = { lines: 1, around: [{ file, line }] };
  for (const format of FORMATS.filter((it) => it !== 'summary')) {
    const { text } = await write(format, { context: one });
    expect([text.includes('retrying as'), text.includes('using proxy')]).toEqual([true, false]);
    expect((await write(format, { context: one, findings: [harbor] })).text).not.toContain('retrying as');
    expect((await write(format, { context: { lines: 1 }, findings: [] })).text).toContain('using proxy');
  }
});

test('with identifiers hidden, notes and verdicts follow their finding to its number, and the window keeps the ids', async () => {
  await annotate(`See ${mirror}.`);
  const { text, findings } = await write('json', { redact: 'identifiers' });
  expect(findings).toEqual(expect.arrayContaining([harbor, mirror]));
  for (const id of findings) expect(text).not.toContain(id);
  const report = JSON.parse(text);
  const numberOf = (id) => report.findings[findings.indexOf(id)].id;
  expect(report.verdicts).toMatchObject([{ about: numberOf(harbor) }]);
  expect(report.notes).toContainEqual({
    about: numberOf(harbor),
    text: `The CA was renewed. See ${numberOf(mirror)}.`,
  });
});
