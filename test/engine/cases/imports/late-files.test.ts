import { cpSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { gunzipSync, gzipSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { bundleFile, findBundle } from '../../../../engine/library/bundles.ts';
import { DEFAULT_LIMITS } from '../../../../engine/model/index.ts';
import { ingestEntries } from '../../../../engine/pipeline/ingest.ts';
import { BundleStore } from '../../../../engine/store/store.ts';
import { tgz, zip } from '../../../support/archives.ts';
import { FORMAT_1, FROZEN_BUNDLE, openWithoutRules, thawLibrary } from '../../../support/format-1.ts';
import { contentOf, done, type Engine, fileOf, lateNames, noise, tamper } from '../../../support/late-files.ts';
import { filesHolding, openLibrary, pullFailure, RULE, tempFolder, writeTree } from '../../../support/library.ts';

const FILES = { 'a.log': pullFailure('a.example.net'), 'b.log': noise(3000), 'c.log': pullFailure('c.example.net') };
const cutOf = (whole: Buffer, share = 0.5) => whole.subarray(0, whole.length * share);
const under = (root: string) =>
  Object.fromEntries(Object.entries(FILES).map(([path, text]) => [`${root}/${path}`, text]));

async function stateOf({ call }: Engine, bundle: string) {
  const { bundle: summary, findings } = await call('getDiagnosis', { bundle });
  return { complete: summary.complete, occurrences: findings.map(({ occurrences }) => occurrences) };
}

describe('a late file', () => {
  it('is stored once, under whatever name it comes again', async () => {
    const engine = openLibrary();
    const original = writeTree({ 'k.log': 'INFO quiet\n' });
    const { bundle } = done(await engine.open(original));
    const add = async (path: string) => done(await engine.open(path, { addTo: bundle })).remarks;
    expect(await add(fileOf('late.log', FILES['a.log']))).toEqual([]);
    for (const again of [fileOf('late.log', FILES['a.log']), fileOf('late (1).log', FILES['a.log']), original])
      expect(await add(again)).toEqual([expect.stringContaining('was not added again')]);
    expect(await add(fileOf('late.log', FILES['c.log']))).toEqual([]);
    expect(await add(fileOf('late.log', FILES['c.log']))).toHaveLength(1);

    expect(await lateNames(engine, bundle)).toEqual(['late.log', 'late.log (2)']);
    expect(await stateOf(engine, bundle)).toEqual({ complete: true, occurrences: [1, 1] });
  });

  it('can be removed, which leaves the bundle as it was and keeps all that was written', async () => {
    const engine = openLibrary();
    const { add, call, ended, folder } = engine;
    const bundle = await add({ 'k.log': 'INFO quiet\n' });
    await add({ 'other.log': 'INFO stays\n' }, { addTo: bundle, name: 'other' });
    const before = await call('getDiagnosis', { bundle });
    await add({ 'k.log': `${FILES['a.log']}ERROR zqxjword went wrong\n` }, { addTo: bundle });
    await call('pinLine', { bundle, file: 'k.log', line: 1 });
    await call('pinLine', { bundle, file: 'k.log (2)', line: 1, comment: 'the first refusal' });
    await call('addNote', { bundle, about: RULE, text: 'on the finding' });

    const remove = async (name: string) => ended(await call('removeLateFile', { bundle, name }));
    expect(await remove('bundle')).toMatchObject({ status: 'failed', error: expect.stringContaining('no late file') });
    expect(done(await remove('bundle (2)')).remarks).toEqual([
      expect.stringMatching(/a\.example\.net" is no longer found/),
      'The pinned line bundle/k.log (2):1 is kept as a note.',
    ]);
    expect(await call('getDiagnosis', { bundle })).toEqual(before);
    expect(await call('getAnnotations', { bundle })).toMatchObject({
      pins: [{ file: 'bundle/k.log' }],
      notes: [{ text: 'on the finding' }, { text: expect.stringMatching(/the first refusal.*x509/s) }],
    });
    expect(filesHolding(folder, 'qxj')).toEqual([]);
  });
});

describe('a whole copy', () => {
  const [tar, zipped] = [tgz(FILES), zip(FILES)];
  const plain = gunzipSync(tar);
  const third = Math.ceil(plain.length / 3);
  it.each([
    ['of a tgz', 'b.tgz', cutOf(tar), 'b.tgz', tar],
    ['under another name', 'b.tgz', cutOf(tar), 'b (1).tgz', tar],
    ['of a zip', 'b.zip', cutOf(zipped), 'b.zip', zipped],
  ])('%s takes the place of the cut one', async (_, name, cut, lateName, whole) => {
    const engine = openLibrary();
    const { bundle } = done(await engine.open(fileOf(name, cut)));
    await engine.call('pinLine', { bundle, file: 'b.log', line: 7 });
    const add = async (content: Buffer) =>
      done(await engine.open(fileOf(lateName, content), { addTo: bundle })).remarks;

    await add(cutOf(whole, 0.8));
    expect(await stateOf(engine, bundle)).toEqual({ complete: false, occurrences: [1] });
    expect(await add(whole)).toEqual([`${lateName} replaced the incomplete ${name}.`]);
    for (const again of [whole, cutOf(whole, 0.3)])
      expect(await add(again)).toEqual([expect.stringContaining('not added')]);

    expect(await stateOf(engine, bundle)).toEqual({ complete: true, occurrences: [1, 1] });
    expect(contentOf(engine, bundle)).toEqual(under(name));
    expect((await engine.call('getAnnotations', { bundle })).pins).toMatchObject([{ file: `${name}/b.log`, line: 7 }]);
  });

  it.each([
    ['a log', 'k.log.gz', [FILES['a.log'], FILES['b.log'], FILES['c.log']], 'k.log.gz (after gap 1)'],
    ['a tar', 'b.tgz', [0, 1, 2].map((at) => plain.subarray(at * third, (at + 1) * third)), 'b.tgz/(after gap 1)'],
  ])('of %s takes the place of what was read after a gap', async (_, name, parts, afterGap) => {
    const engine = openLibrary();
    const members = parts.map((part) => gzipSync(part));
    const { bundle } = done(await engine.open(fileOf(name, Buffer.concat(members.with(1, Buffer.from('junk'))))));
    expect(await stateOf(engine, bundle)).toEqual({ complete: false, occurrences: [1, 1] });
    await engine.call('pinLine', { bundle, file: afterGap, line: 1, comment: 'seen after the gap' });
    await engine.open(fileOf('other.log', 'INFO other\n'), { addTo: bundle });
    expect(Object.keys(contentOf(engine, bundle))).toContain(afterGap);

    await engine.open(fileOf(name, Buffer.concat(members)), { addTo: bundle });
    expect(await stateOf(engine, bundle)).toEqual({ complete: true, occurrences: [1, 1] });
    expect(Object.keys(contentOf(engine, bundle))).not.toContain(afterGap);
    expect(await engine.call('getAnnotations', { bundle })).toMatchObject({
      pins: [],
      notes: [{ text: expect.stringContaining('seen after the gap') }],
    });
  });

  it('of one inner archive or log mends just that', async () => {
    const engine = openLibrary();
    const log = gzipSync(noise(2000));
    const bundle = await engine.add({ 'nodes/n1.tgz': cutOf(tar), 'old.log.gz': cutOf(log), 'z.log': 'INFO z\n' });
    await engine.open(fileOf('n1.tgz', tar), { addTo: bundle });
    expect((await stateOf(engine, bundle)).complete).toBe(false);
    await engine.add({ 'old.log.gz': log, 'new.log': 'INFO new\n' }, { addTo: bundle, name: 'resent' });
    expect(await stateOf(engine, bundle)).toEqual({ complete: true, occurrences: [1, 1] });
    expect(contentOf(engine, bundle)).toEqual({
      ...under('bundle/nodes/n1.tgz'),
      'bundle/old.log.gz': noise(2000),
      'bundle/z.log': 'INFO z\n',
      'resent/new.log': 'INFO new\n',
    });
  });

  it('of another archive with the same names replaces nothing', async () => {
    const engine = openLibrary();
    const { bundle } = done(await engine.open(fileOf('b.tgz', cutOf(tar))));
    await engine.open(fileOf('b.tgz', tgz({ ...FILES, 'a.log': pullFailure('other.example.net') })), { addTo: bundle });
    expect(await stateOf(engine, bundle)).toEqual({ complete: false, occurrences: [1, 1, 1] });
  });
});

describe('a bundle that has no record of its parts', () => {
  it('loses its doubles at the next analysis, and its pins move to the copy that stays', async () => {
    const engine = openLibrary();
    const { bundle } = done(await engine.open(fileOf('b.tgz', cutOf(tgz(FILES)))));
    // The paths and inputs that adding the whole archive, and then one log twice, used to leave.
    const late = [
      ['b.tgz/a.log (2)', FILES['a.log']],
      ['b.tgz/b.log (2)', FILES['b.log']],
      ['b.tgz/c.log', FILES['c.log']],
      ['late.log', 'INFO late\n'],
      ['late.log (2)', 'INFO late\n'],
    ];
    const { library } = engine.context;
    const store = BundleStore.open(bundleFile(library, findBundle(library, bundle)));
    const { inputs, notices } = store.intake;
    const entries = late.map(([path, text]) => ({ type: 'file', path, chunks: Readable.from([Buffer.from(text!)]) }));
    await ingestEntries(Readable.from(entries), store, {
      limits: DEFAULT_LIMITS,
      spoolDir: tempFolder(),
      workerFile: null,
    });
    const inputOf = (name: string, digit: string) => ({ name, sha256: digit.repeat(64) });
    const added = [inputOf('b.tgz', '1'), inputOf('late.log', '2'), inputOf('late.log', '2')];
    store.intake = { inputs: [...inputs, ...added], notices, skipped: [] };
    store.close();
    for (const file of ['a.log (2)', 'late.log (2)']) await engine.call('pinLine', { bundle, file, line: 1 });

    done(await engine.ended(await engine.call('startReanalysis', { bundle })));
    expect(contentOf(engine, bundle)).toEqual({ ...under('b.tgz'), 'late.log': 'INFO late\n' });
    expect(await stateOf(engine, bundle)).toEqual({ complete: true, occurrences: [1, 1] });
    expect(await lateNames(engine, bundle)).toEqual(['late.log']);
    const { pins } = await engine.call('getAnnotations', { bundle });
    expect(pins.map(({ file }) => file)).toEqual(['b.tgz/a.log', 'late.log']);
  });

  it('is repaired from the original under another name, on its old paths', async () => {
    const engine = openWithoutRules(thawLibrary());
    const { library } = engine.context;
    const before = contentOf(engine, FROZEN_BUNDLE);
    engine.context.closeStore(FROZEN_BUNDLE);
    rmSync(bundleFile(library, findBundle(library, FROZEN_BUNDLE)));
    const renamed = join(tempFolder(), 'renamed');
    cpSync(join(FORMAT_1, 'input/ledger'), renamed, { recursive: true });
    expect(done(await engine.open(renamed))).toMatchObject({ bundle: FROZEN_BUNDLE, known: true });
    expect(contentOf(engine, FROZEN_BUNDLE)).toEqual(before);
  });
});

describe('a repair', () => {
  async function withLateFiles() {
    const engine = openLibrary();
    const original = fileOf('b.tgz', tgz(FILES));
    const { bundle } = done(await engine.open(original));
    const late = { 'one.log': 'INFO one\n', 'long.log': noise(9000) };
    for (const [name, text] of Object.entries(late)) await engine.open(fileOf(name, text), { addTo: bundle });
    await engine.call('addNote', { bundle, text: 'kept' });
    return { engine, original, bundle, late, whole: contentOf(engine, bundle) };
  }
  const lastBlock = (path: string) =>
    `(SELECT max(b.id) FROM blocks b JOIN files f ON f.id = b.file WHERE path = '${path}')`;

  it.each([
    ['fails its checksum', `UPDATE blocks SET checksum = 1 WHERE id = ${lastBlock('b.tgz/a.log')}`],
    ['has lost a block', `DELETE FROM blocks WHERE id = ${lastBlock('b.tgz/a.log')}`],
  ])('of an original that %s keeps late files and notes', async (_, harm) => {
    const { engine, original, bundle, whole } = await withLateFiles();
    tamper(engine, bundle, (db) => db.exec(harm));
    await expect(engine.call('getExcerpt', { bundle, file: 'b.tgz/a.log', line: 1, around: 0 })).rejects.toThrow(
      /: import the original again, which repairs it and keeps your notes/,
    );
    expect(done(await engine.open(original)).remarks).toEqual([expect.stringContaining('is repaired')]);
    expect(contentOf(engine, bundle)).toEqual(whole);
    expect((await stateOf(engine, bundle)).complete).toBe(true);
    expect((await engine.call('getAnnotations', { bundle })).notes).toHaveLength(1);
  });

  it('keeps the sound start of a damaged late file, names it, and takes it again', async () => {
    const { engine, original, bundle, late, whole } = await withLateFiles();
    tamper(engine, bundle, (db) => db.exec(`UPDATE blocks SET checksum = 1 WHERE id = ${lastBlock('long.log')}`));
    expect(done(await engine.open(original)).remarks[1]).toMatch(/^The end of long\.log was lost/);
    const kept = contentOf(engine, bundle);
    expect([kept['one.log'], kept['long.log']!.slice(0, 500_000)]).toEqual([
      late['one.log'],
      late['long.log'].slice(0, 500_000),
    ]);
    expect((await stateOf(engine, bundle)).complete).toBe(false);

    await engine.open(fileOf('long.log', late['long.log']), { addTo: bundle });
    expect(contentOf(engine, bundle)).toEqual(whole);
    expect((await stateOf(engine, bundle)).complete).toBe(true);
  });

  it('names the late files of a file that is gone, each of which can be added again or given up', async () => {
    const { engine, original, bundle, late } = await withLateFiles();
    const { library } = engine.context;
    engine.context.closeStore(bundle);
    rmSync(bundleFile(library, findBundle(library, bundle)));
    expect(done(await engine.open(original)).remarks.slice(1)).toEqual([
      expect.stringMatching(/^one\.log was lost/),
      expect.stringMatching(/^long\.log was lost/),
    ]);
    await engine.open(fileOf('one.log', late['one.log']), { addTo: bundle });
    done(await engine.ended(await engine.call('removeLateFile', { bundle, name: 'long.log' })));
    expect(contentOf(engine, bundle)).toEqual({ ...under('b.tgz'), 'one.log': late['one.log'] });
    expect((await stateOf(engine, bundle)).complete).toBe(true);
  });
});
