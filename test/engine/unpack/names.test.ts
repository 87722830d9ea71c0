import { join } from 'node:path';
import { crc32 } from 'node:zlib';
import fc from 'fast-check';
import iconv from 'iconv-lite';
import { expect, test } from 'vitest';
import { tar, TAR_END, tarEntry, writeFolder, zip } from '../../support/archives.ts';
import { at, collect, fixture, scratch, stream } from './collect.ts';

const read = (bytes: Buffer) => collect(stream('a', bytes));
const namesOf = ({ files }: { files: object }) => Object.keys(files).map((path) => path.slice(2));
const filesCalled = (names: string[]) => names.map((name): [string, string] => [name, 'x']);

test('zips that Info-ZIP made of names in code pages', async () => {
  const result = await read(fixture('code-pages.tgz'));
  expect(namesOf(result).sort()).toEqual([
    '437.zip/Größe.log',
    '866.zip/Журналы/узел 1.log',
    '932.zip/ログ/表示.log',
    '936.zip/日志/节点.log',
    '936.zip/目录.log',
  ]);
  expect(result.problems).toEqual([437, 866, 932, 936].map((page) => `ambiguous a/${page}.zip`));
});

test.each([
  [437, 'résumé/été.log'],
  [437, 'Übersicht.txt'],
  [850, 'configuração/nó.log'],
  [866, 'логи\\ошибка.log'],
  [932, 'ソフト\\障害ログ.txt'],
  [932, 'kubeletログ.txt'],
  [936, '集群日志\\kubelet.log'],
  [949, '새 폴더\\로그.txt'],
  [950, '新增資料夾\\節點.log'],
  [1251, 'журнал ошибок.log'],
  [1252, 'Prüfung/café.log'],
])('code page %d: %s, with and without the directory', async (page, name) => {
  const bytes = zip({ [name]: 'x' }, { nameOf: (path) => ({ name: iconv.encode(path, `cp${page}`) }) });
  for (const result of [await read(bytes), await read(bytes.subarray(0, -30))]) {
    expect(namesOf(result)).toEqual([name.replaceAll('\\', '/')]);
    expect(result.notices[0]).toMatchObject({ code: 'ambiguous', text: expect.stringContaining(name) });
  }
});

test('the Unicode path field settles a name, unless the name was changed since', async () => {
  const withField = (checked: string) =>
    zip(
      { '한국어.log': 'x' },
      {
        nameOf(path) {
          const extra = Buffer.concat([Buffer.from('757000000100000000', 'hex'), Buffer.from(path)]);
          extra.writeUInt16LE(extra.length - 4, 2);
          extra.writeUInt32LE(crc32(checked), 5);
          return { name: Buffer.from('___.log'), extra };
        },
      },
    );
  expect(await read(withField('___.log'))).toMatchObject({ files: { 'a/한국어.log': 'x' }, notices: [] });
  expect(namesOf(await read(withField('___.log').subarray(0, -30)))).toEqual(['한국어.log']);
  expect(namesOf(await read(withField('old.log')))).toEqual(['___.log']);
});

test('UTF-8 that is not marked, as from macOS, is no guess', async () => {
  const result = await read(zip({ 'é日本.log': 'x' }, { nameOf: (path) => ({ name: Buffer.from(path) }) }));
  expect(result).toMatchObject({ files: { 'a/é日本.log': 'x' }, notices: [] });
});

test.each([
  [437, 'Größe.log'],
  [866, 'логи/ошибка.log'],
  // The second name is valid UTF-8 by chance.
  [936, '集群日志.log', '目录.log'],
])('a zip from macOS that was added to on Windows, in code page %d', async (page, ...added) => {
  const names = ['Übersicht.log', 'узел.log', '日本.log', ...added];
  const nameOf = (path: string) =>
    added.includes(path) ? { name: iconv.encode(path, `cp${page}`), system: 0 } : { name: Buffer.from(path) };
  expect(namesOf(await read(zip(filesCalled(names), { nameOf })))).toEqual(names);
});

test('whatever bytes the names have, every file is read', async () => {
  const name = fc.uint8Array({ min: 0x5c, minLength: 1, maxLength: 6 }).map((it) => Buffer.from(it).toString('hex'));
  const property = fc.asyncProperty(fc.uniqueArray(name, { minLength: 1 }), async (names) => {
    const nameOf = (hex: string) => ({ name: Buffer.from(`${hex}2e6c`, 'hex') });
    const { files } = await read(zip(Object.fromEntries(names.map((it) => [it, it])), { nameOf }));
    expect(Object.values(files).sort()).toEqual(names.toSorted());
  });
  await fc.assert(property, { seed: 7, numRuns: 100 });
});

test('a backslash parts folders only where Windows wrote it', async () => {
  const literal = [
    'units/pods-a\\x2db.mount',
    'caf\\xc3\\xa9\\x2d1.service',
    'logs/CORP\\ann.log',
    'logs/CORP/ann.log',
  ];
  expect(namesOf(await read(tar(filesCalled(literal))))).toEqual(literal);
  const folder = writeFolder(join(scratch(), 'a'), Object.fromEntries(filesCalled(literal)));
  expect(namesOf(await collect(at(folder))).sort()).toEqual(literal.toSorted());
  const windows = filesCalled(['node\\x64\\k.log', './node\\x86\\k.log']);
  for (const pack of [tar, zip])
    expect(namesOf(await read(pack(windows)))).toEqual(['node/x64/k.log', 'node/x86/k.log']);
  expect(namesOf(await read(zip(filesCalled(['u\\a\\x2db.mount']))))).toEqual(['u/a\\x2db.mount']);
});

test('folders whose names are in a code page stay apart, in a tar and in a zip', async () => {
  const names = ['прод/pods.txt', 'тест/pods.txt'];
  const nameOf = (path: string) => ({ name: iconv.encode(path, 'cp1251') });
  const entries = names.flatMap((name) => [tarEntry('', nameOf(name).name, { type: 'L' }), tarEntry('cut', 'x')]);
  for (const bytes of [Buffer.concat([...entries, TAR_END]), zip(filesCalled(names), { nameOf })]) {
    const parts = namesOf(await read(bytes)).map((name) => name.split('/'));
    expect(parts.map(([, file]) => file)).toEqual(['pods.txt', 'pods.txt']);
  }
});

test.each([
  [932, 'ソフト障害'],
  [936, '集群日志'],
  [949, '클러스터'],
  [437, 'Größe'],
])('code page %d: one folder above many plain names', async (page, folder) => {
  const names = ['kubelet.log', 'pods.yaml', 'etcd/current.log', 'events.txt'].map((name) => `${folder}/${name}`);
  const bytes = zip(filesCalled(names), { nameOf: (path) => ({ name: iconv.encode(path, `cp${page}`) }) });
  expect(namesOf(await read(bytes))).toEqual(names);
});
