import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { importBundle } from '../../../../engine/cases/imports/import-bundle.ts';
import { reanalyzeBundle } from '../../../../engine/cases/imports/late-files.ts';
import { bundleFile, findBundle } from '../../../../engine/library/bundles.ts';
import { tgz } from '../../../support/archives.ts';
import { contentOf, done, type Engine, fileOf, noise } from '../../../support/late-files.ts';
import { oneRule, openLibrary, pullFailure, writeTree } from '../../../support/library.ts';

const FILES = { 'a.log': pullFailure('a.example.net'), 'd/b.log': noise(3000), empty: '' };

/** Tells what an import did from the progress that it reported. */
async function drop({ context }: Engine, paths: string[], more = {}) {
  const steps = new Set<string>();
  const onProgress = ({ stage, fraction }) => steps.add(stage === 'storing' && fraction === null ? 'hash' : 'import');
  const inputs = paths.map((path) => ({ type: 'path' as const, path }));
  return importBundle(context, inputs, { onProgress, ...more }, ({ analysis, store, known }) => ({
    analysis: JSON.parse(JSON.stringify(analysis)),
    paths: store.files().map(({ path }) => path),
    known,
    steps: [...steps],
  }));
}

describe.each([
  ['a file', () => [fileOf('b.tgz', tgz(FILES))]],
  ['a cut file', () => [fileOf('b.tgz', tgz(FILES).subarray(0, 5000))]],
  ['several files', () => [fileOf('a.log', FILES['a.log']), fileOf('b.log', FILES['d/b.log'])]],
  ['a folder', () => [writeTree(FILES)]],
])('%s', (_, make) => {
  it('is read once the first time, and only hashed the next, with the same result', async () => {
    const engine = openLibrary();
    await drop(engine, [writeTree({ 'other.log': 'INFO quiet\n' })]);
    const first = await drop(engine, make());
    expect(first).toMatchObject({ known: false, steps: ['import'] });
    expect(await drop(engine, make().reverse())).toEqual({ ...first, known: true, steps: ['hash'] });
  });
});

it('a drop on the window files the stored bundle under its case, and keeps its name and late files', async () => {
  const engine = openLibrary();
  const { bundle } = done(await engine.open(fileOf('b.tgz', tgz(FILES))));
  await engine.open(fileOf('late.log', 'INFO late\n'), { addTo: bundle });
  const { file } = findBundle(engine.context.library, bundle);
  const copy = fileOf('b (1).tgz', tgz(FILES));
  expect(await engine.open(copy, { caseId: '77' })).toMatchObject({ bundle, known: true });
  expect(findBundle(engine.context.library, bundle)).toMatchObject({ file, caseId: '77' });
  expect(await drop(engine, [copy])).toMatchObject({
    steps: ['hash'],
    paths: ['b.tgz/a.log', 'b.tgz/d/b.log', 'b.tgz/empty', 'late.log'],
  });
});

it('other content of the same size is a new bundle', async () => {
  const engine = openLibrary();
  await drop(engine, [fileOf('a.log', pullFailure('a.example.net'))]);
  const other = await drop(engine, [fileOf('a.log', pullFailure('b.example.net'))]);
  expect(other).toMatchObject({ known: false, steps: ['hash', 'import'] });
  expect(other.analysis.findings[0].title).toContain('b.example.net');
});

it('other rules, limits or settings have it analysed again', async () => {
  const paths = [writeTree(FILES)];
  const engine = openLibrary();
  const libraryDir = engine.folder;
  const { id } = (await drop(engine, paths)).analysis.bundle;
  const limited = openLibrary({ libraryDir, limits: { documentBytes: 10 } });
  for (const other of [openLibrary({ libraryDir, knowledge: oneRule('v2') }), limited, engine]) {
    expect((await drop(other, paths)).steps).toEqual(['import']);
    expect((await drop(other, paths)).steps).toEqual(['hash']);
  }
  const settings = { zone: 'Asia/Kolkata' };
  expect((await drop(engine, paths, { settings })).steps).toEqual(['import']);
  expect((await drop(engine, paths, { settings })).steps).toEqual(['hash']);
  await reanalyzeBundle(engine.context, id, [], {});
  expect((await drop(engine, paths)).steps).toEqual(['hash']);
  await reanalyzeBundle(limited.context, id, [], {});
  expect((await drop(engine, paths)).steps).toEqual(['import']);
});

it('a change to any byte of the stored file is repaired, though nothing has noticed it', async () => {
  const engine = openLibrary();
  const root = writeTree(FILES);
  const { id } = (await drop(engine, [root])).analysis.bundle;
  const { library } = engine.context;
  const content = contentOf(engine, id);
  const property = fc.asyncProperty(fc.nat(), async (at) => {
    engine.context.closeStore(id);
    const { file } = findBundle(library, id);
    const bytes = readFileSync(bundleFile(library, { file }));
    // Past the header, whose version a newer release may have raised.
    bytes[100 + (at % (bytes.length - 100))]! ^= 0x40;
    writeFileSync(join(library.paths.bundles, file), bytes);
    expect((await drop(engine, [root])).steps).toEqual(['hash', 'import']);
    expect(findBundle(library, id).file).not.toBe(file);
    expect(contentOf(engine, id)).toEqual(content);
  });
  await fc.assert(property, { seed: 17, numRuns: 6 });
});
