import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { list } from 'tar';
import { expect, it } from 'vitest';
import { filesBelow, oneRule, openLibrary, pullFailure, RULE, tempFolder } from '../../../support/library.ts';

const FILES = {
  'kubelet.log': pullFailure('harbor.example.net'),
  'copy/kubelet.log': pullFailure('harbor.example.net'),
  'wide é.log': Buffer.from(`\ufeff${pullFailure('wide.example.net')}`, 'utf16le'),
  'cut.log.gz': gzipSync(Array.from({ length: 3000 }, (_, n) => `INFO line ${n}\n`).join('')).subarray(0, 3000),
  'core.bin': Buffer.alloc(5000),
  'empty.txt': '',
};

async function exported() {
  const home = openLibrary();
  const { add, call } = home;
  const bundle = await add(FILES, { caseId: '48211' });
  await add({ 'late.log': 'INFO arrived late\n' }, { addTo: bundle, name: 'late' });
  const second = await add({ 'k.log': pullFailure('second.example.net') }, { caseId: '48211' });
  await add({ 'k.log': 'INFO someone else entirely\n' }, { caseId: '1' });
  await call('saveCase', { id: '48211', customer: 'Example Freight', resolution: 'Trusted the CA' });
  await call('addNote', { bundle, text: 'from the first machine' });
  await call('pinLine', { bundle, file: 'late.log', line: 1, comment: 'late' });
  // Pinning it again keeps its comment.
  await call('pinLine', { bundle, file: 'late.log', line: 1 });
  await call('setVerdict', { bundle: second, about: RULE, verdict: 'confirmed' });
  const file = join(tempFolder(), '48211.bscase');
  expect(await call('exportCase', { what: { caseId: '48211' }, destination: file })).toEqual({ bundles: 2 });
  return { home, bundle, second, file };
}

function edited(file: string, edit: (tar: string) => string) {
  writeFileSync(file, gzipSync(Buffer.from(edit(gunzipSync(readFileSync(file)).toString('latin1')), 'latin1')));
}

it('moves a case whole, and analyses it again on arrival', async () => {
  const { home, bundle, second, file } = await exported();
  const away = openLibrary({ knowledge: oneRule('elsewhere') });
  expect(await away.open(file)).toMatchObject({ status: 'done', bundle: second, known: false });

  expect(await away.call('listCases', {})).toEqual(
    (await home.call('listCases', {})).filter(({ id }) => id === '48211'),
  );
  for (const id of [bundle, second]) {
    const report = await home.call('getDiagnosis', { bundle: id });
    expect(await away.call('getDiagnosis', { bundle: id })).toEqual({ ...report, rulesVersion: 'elsewhere' });
    expect(await away.call('getAnnotations', { bundle: id })).toEqual(
      await home.call('getAnnotations', { bundle: id }),
    );
  }
  expect((await away.call('getDiagnosis', { bundle })).bundle.complete).toBe(false);
  expect(Buffer.concat([...away.context.store(bundle).rawChunks('bundle/wide é.log')])).toEqual(FILES['wide é.log']);
});

it('is an ordinary tgz with no database, and nothing of another case', async () => {
  const { file } = await exported();
  const names: string[] = [];
  await list({ file, strict: true, onReadEntry: ({ path }) => names.push(path) });
  expect(names.filter((name) => !/^[0-9a-f]{12}\/(\d+|sha256)$/.test(name))).toEqual(['bundlescope-case.json']);
  expect(gunzipSync(readFileSync(file)).toString('latin1')).not.toMatch(/SQLite format|someone else/);
  expect(filesBelow(dirname(file))).toEqual(['48211.bscase']);
});

it('merges with what the library has, and takes late files back', async () => {
  const { home, bundle, file } = await exported();
  const away = openLibrary();
  await away.open(file);
  await away.call('addNote', { bundle, text: 'from the second machine' });
  await away.call('saveCase', { id: '48211', resolution: 'Restarted containerd' });
  await away.add({ 'later.log': pullFailure('later.example.net') }, { addTo: bundle, name: 'later' });
  await away.call('exportCase', { what: { bundle }, destination: file });

  for (let time = 0; time < 2; time++) expect(await home.open(file)).toMatchObject({ bundle, known: true });
  expect((await home.call('getAnnotations', { bundle })).notes.map(({ text }) => text)).toEqual([
    'from the first machine',
    'from the second machine',
  ]);
  expect((await home.call('queryLibrary', { caseId: '48211' })).bundles[0]!.resolution).toBe(
    'Trusted the CA\n\nRestarted containerd',
  );
  expect((await home.call('getDiagnosis', { bundle })).findings).toHaveLength(3);
});

it.each<[string, (file: string) => void, RegExp]>([
  ['truncated', (file) => writeFileSync(file, readFileSync(file).subarray(0, 3000)), /damaged or truncated/],
  ['changed', (file) => edited(file, (tar) => tar.replace('ERROR failed', 'ERROR foiled')), /damaged or truncated/],
  ['newer', (file) => edited(file, (tar) => tar.replace('"format": 1', '"format": 3')), /use a newer Bundlescope/],
  [
    'with a path for an id',
    (file) => edited(file, (tar) => tar.replace(/"id": "\w{12}"/, '"id": "../../../abc"')),
    /is damaged: the id of bundle 1 is not valid/,
  ],
])('refuses a file that is %s, and creates no library', async (_, harm, message) => {
  const { file } = await exported();
  harm(file);
  const away = openLibrary();
  expect(await away.open(file)).toMatchObject({ status: 'failed', error: expect.stringMatching(message) });
  expect(existsSync(away.folder)).toBe(false);
});

it('keeps to the limits', async () => {
  const { file } = await exported();
  const job = await openLibrary({ limits: { expandedBytes: 1000 } }).open(file);
  expect(job).toMatchObject({ status: 'failed', error: expect.stringContaining('limit expandedBytes') });
});
