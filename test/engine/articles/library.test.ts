import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { addArticles } from '../../../engine/articles/add.ts';
import { tgz, zip } from '../../support/archives.ts';
import { asText, asWord, LEDGER, logged, MESSAGE } from '../../support/articles.ts';
import { type Files, openLibrary, tempFolder, writeTree } from '../../support/library.ts';

function library() {
  const engine = openLibrary();
  const { call } = engine;
  const addPaths = (...paths: string[]) => call('addArticles', { paths });
  return {
    ...engine,
    addPaths,
    addFiles: (files: Files, name = 'kb') => addPaths(writeTree(files, name)),
    listed: async (text?: string) => (await call('listArticles', { text })).articles,
    matched: async () =>
      (await call('getDiagnosis', { bundle: await engine.add({ 'a.log': logged(MESSAGE) }) })).articles,
  };
}
const other = (n: number, more = {}) =>
  asText({ title: `Stale stamps, part ${n}`, quote: logged('cannot seal shard eu-7: quorum stamp is stale'), ...more });

test('folders and archives are read, and each file that can match nothing is listed with the reason', async () => {
  const { addFiles, listed } = library();
  const result = await addFiles({
    'all.zip': zip({ 'ledger.docx': asWord(), 'more.tgz': tgz({ 'one.txt': other(1) }) }),
    'cut.pdf': '%PDF-1.4\n',
    'menu.txt': 'Lunch on Friday\n\nSoup.',
    'page_files/app.html': '<p>Frame</p>',
    'shot.png': 'picture',
  });
  expect(result).toMatchObject({
    added: 3,
    passedOver: 2,
    problems: [{ file: 'kb/cut.pdf' }, { file: 'kb/menu.txt' }],
  });
  expect((await listed()).map(({ source, problem }) => [source, problem])).toEqual([
    ['kb/cut.pdf', expect.stringContaining('damaged')],
    ['kb/menu.txt', 'It quotes no message.'],
    ['kb/all.zip/more.tgz/one.txt', null],
    ['kb/all.zip/ledger.docx', null],
  ]);
});

test('an article that is added again replaces itself and keeps its key, however it comes', async () => {
  const { addPaths, addFiles, listed, matched } = library();
  const folder = writeTree({ 'db/ledger.txt': asText() }, 'kb');
  await addPaths(folder);
  const [{ key }] = await listed();
  expect(await addPaths(folder)).toMatchObject({ added: 0, replaced: 0, unchanged: 1 });
  writeFileSync(join(folder, 'db/ledger.txt'), asText({ title: 'A new title' }));
  expect(await addPaths(join(folder, 'db/ledger.txt'))).toMatchObject({ added: 0, replaced: 1 });
  expect(await addFiles({ 'db/ledger.txt': asText({ title: 'A new title', id: '427001' }) })).toMatchObject({
    replaced: 1,
  });
  expect(await addFiles({ 'saved.txt': asText({ id: '427001', cause: 'A later cause.' }) })).toMatchObject({
    replaced: 1,
    remarks: [expect.stringContaining('A new title')],
  });
  expect(await matched()).toMatchObject([{ key, cause: [{ text: 'A later cause.' }] }]);
  expect(await listed()).toHaveLength(1);
});

test('different articles do not replace each other, nor a damaged file a whole one', async () => {
  const { addPaths, addFiles, listed } = library();
  await addFiles({ 'notes.txt': other(1) }, 'ticket-1');
  await addFiles({ 'notes.txt': other(1, { cause: 'Another cause.' }) }, 'ticket-2');
  await addFiles({ 'a.txt': `Case: 77\n${other(2)}` });
  await addFiles({ 'b.txt': `Case: 77\n${other(3)}` });
  const folder = writeTree({ 'ledger.docx': asWord() });
  await addPaths(folder);
  writeFileSync(join(folder, 'ledger.docx'), 'cut');
  expect((await addPaths(folder)).problems).toMatchObject([{ reason: expect.stringContaining('is kept') }]);
  expect((await listed()).map(({ problem }) => problem)).toEqual(Array(5).fill(null));
});

test('a change to the articles marks stored bundles, until they are reanalysed', async () => {
  const { call, add, addFiles, ended } = library();
  const bundle = await add({ 'a.log': logged(MESSAGE) });
  const state = async () => [
    (await call('listBundles', {}))[0].outOfDate,
    (await call('getDiagnosis', { bundle })).articles.length,
  ];
  await addFiles({ 'menu.txt': 'Lunch on Friday' });
  expect(await state()).toEqual([false, 0]);
  await addFiles({ 'ledger.txt': asText() });
  expect(await state()).toEqual([true, 0]);
  await ended(await call('startReanalysis', { bundle }));
  await addFiles({ 'ledger.txt': asText() });
  expect(await state()).toEqual([false, 1]);
  await call('removeArticles', { articles: ['ledger.txt'] });
  expect(await state()).toEqual([true, 1]);
  await ended(await call('startReanalysis', { bundle }));
  expect(await state()).toEqual([false, 0]);
});

test("the library's search covers them, until they are removed", async () => {
  const { call, addFiles, listed } = library();
  await addFiles({ 'ledger.txt': asText({ id: '427001' }), 'one.txt': other(1) });
  const [{ key }] = await listed('427001 checks');
  expect((await call('searchLibrary', { text: 'checksum trailer' })).hits).toMatchObject([
    { kind: 'article', ref: key, bundle: null, title: LEDGER.title },
  ]);
  await expect(call('removeArticles', { articles: [key, 'nothing'] })).rejects.toThrow('no article "nothing"');
  expect(await call('removeArticles', { articles: [key.slice(0, 6)] })).toEqual({ removed: 1 });
  expect([(await call('searchLibrary', { text: 'checksum' })).hits, (await listed()).length]).toEqual([[], 1]);
});

async function exported(from: ReturnType<typeof library>) {
  const destination = join(tempFolder(), 'team.bsarticles');
  await from.call('exportArticles', { destination });
  return destination;
}

test('an export carries them to another library, and a later one replaces them there', async () => {
  const [office, site] = [library(), library()];
  const folder = writeTree({ 'ledger.txt': asText(), 'one.txt': other(1) }, 'kb');
  await office.addPaths(folder);
  expect(await site.addPaths(await exported(office))).toMatchObject({ added: 2, problems: [] });
  expect(await site.matched()).toEqual(await office.matched());
  writeFileSync(join(folder, 'ledger.txt'), asText({ title: 'A new title' }));
  await office.addPaths(folder);
  expect(await site.addPaths(await exported(office))).toMatchObject({ added: 0, replaced: 1, unchanged: 1 });
});

test('a cut export gives what is whole and says what is lost, and a newer one is refused', async () => {
  const office = library();
  await office.addFiles({ 'ledger.txt': asText(), 'one.txt': other(1) });
  const text = gunzipSync(readFileSync(await exported(office))).toString();
  const adding = (content: string) => library().addFiles({ 'team.bsarticles': gzipSync(content) });
  expect(await adding(text.slice(0, -50))).toMatchObject({
    added: 1,
    problems: [{ reason: expect.stringContaining('1 of its 2 articles') }],
  });
  expect(await adding(text.replace(':1,', ':2,'))).toMatchObject({
    added: 0,
    problems: [{ reason: expect.stringContaining('newer') }],
  });
});

test('what was read before a cancellation is kept and matched', async () => {
  const { context, listed, matched } = library();
  const abort = new AbortController();
  const paths = [writeTree({ 'a.txt': asText(), 'b.txt': other(1) })];
  await expect(addArticles(context, paths, { signal: abort.signal, onProgress: () => abort.abort() })).rejects.toThrow(
    'aborted',
  );
  expect([(await listed()).length, (await matched()).length]).toEqual([1, 1]);
});

test.each(['format = NULL, sieve = NULL', 'format = 99'])(
  'they are matched though their index has %s',
  async (change) => {
    const { context, addFiles, matched } = library();
    await addFiles({ 'ledger.txt': asText() });
    context.library.db.exec(`UPDATE article_index SET ${change}`);
    expect(await matched()).toHaveLength(1);
  },
);

test('rebuilding the library keeps them', async () => {
  const { call, addFiles, listed, matched } = library();
  await addFiles({ 'ledger.txt': asText() });
  const before = [await listed('checksum'), await matched()];
  expect(await call('rebuildLibrary', {})).toMatchObject({ losses: [] });
  expect(await call('listBundles', {})).toMatchObject([{ outOfDate: false }]);
  expect([await listed('checksum'), await matched()]).toEqual(before);
});
