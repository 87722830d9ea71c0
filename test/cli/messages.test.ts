import { mkdirSync, readdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { afterEach, describe, expect, it, onTestFinished, vi } from 'vitest';
import { startLoopback } from '../../cli/loopback/server.ts';
import { textMember } from '../../engine/cases/case-file/members.ts';
import { explainFault } from '../../engine/library/faults.ts';
import { messageOf } from '../../engine/model/index.ts';
import { commandLine } from '../support/cli.ts';
import { fileOf } from '../support/late-files.ts';
import { openLibrary, tempFolder, writeTree } from '../support/library.ts';
import { post } from '../support/serve.ts';

/** What Node, SQLite, zod and V8 say, and the names of working files. */
const RAW =
  /\bE[A-Z]{4,}\b|SQLITE|[Ss]qlite|Unexpected|Invalid |Too (big|small)|received|undefined|\[object|\.partial|incoming|bundlescope-(serve|[\da-f]{16})|\w\.\d+\.\w/;

function expectPlain(message: unknown, expected: RegExp) {
  expect.soft(message).toMatch(expected);
  expect.soft(message).not.toMatch(RAW);
}
const refusalOf = (answer: Promise<unknown>) => answer.then(() => 'It was not refused.', messageOf);
const caseFile = (manifest: unknown) =>
  gzipSync(Buffer.concat([...textMember('bundlescope-case.json', JSON.stringify(manifest))]));

afterEach(() => void vi.unstubAllEnvs());

it('says in words what is wrong with an input', async () => {
  const { call, add } = openLibrary();
  const bundle = await add({ 'a.log': 'one\n' });
  for (const [method, input, message] of [
    [
      'addNote',
      { bundle, text: 'x'.repeat(100_001) },
      /^The text cannot be used: expected at most 100,000 characters\.$/,
    ],
    ['pinLine', { bundle, file: 'a.log', line: 1.5 }, /^The line cannot be used: expected an integer\.$/],
    ['getDiagnosis', { bundle: '' }, /^The bundle cannot be used: expected some text\.$/],
    ['getDiagnosis', null, /^The request cannot be used: expected keys with values\.$/],
    ['setBundleCase', { bundle }, /^The case id cannot be used: expected text, but it is missing\.$/],
    ['getReport', { bundle, format: 'doc', redact: 'secrets' }, /^The format cannot be used: expected one of "/],
    ['startImport', { source: { type: 'paths', paths: [] } }, /^The paths of source .* at least 1 item\.$/],
  ] as const)
    expect.soft(await refusalOf(call(method, input as never))).toMatch(message);
});

it('says what is wrong with a case file, a pack and the settings', async () => {
  const { call, open, folder } = openLibrary();
  const failure = async (path: string) => ((await open(path)) as { error?: string }).error;
  expectPlain(await failure(fileOf('a.bscase', caseFile([]))), /^a\.bscase is damaged: the case is not valid/);
  expectPlain(
    await failure(fileOf('a.bscase', caseFile({ format: 1, case: null, bundles: [{}] }))),
    /the id of bundle 1/,
  );

  const rule =
    'format: 1\nid: team:a/b\ntitle: ""\nmatch: 7\nsteps: []\nreferences: [{ title: a, url: b }]\nexamples: 3\n';
  const path = writeTree({ 'pack.yaml': 'format: 1\nname: team\nversion: 1.0.0\n', 'r.yaml': rule });
  const { problems } = (await call('previewPack', { path }))!;
  expect(problems.length).toBeGreaterThan(4);
  // A rule's author knows its keys by their paths.
  for (const { text } of problems) expectPlain(text.replace(/^\S+: /, ''), /^expected /);

  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, 'settings.json'), '{limits');
  expectPlain(
    await failure(fileOf('a.log', 'one\n')),
    /settings\.json cannot be used: it is not valid JSON; it must look/,
  );
});

it('names the file that cannot be written, and leaves nothing beside it', async () => {
  const { call, add } = openLibrary();
  const bundle = await add({ 'a.log': 'one\n' });
  const root = writeTree({ file: 'x', 'folder/kept': 'x' });
  for (const [name, why] of [
    ['absent/out', 'its folder does not exist'],
    ['file/out', 'its folder does not exist'],
    ['folder', 'it is a folder'],
    ['x'.repeat(300), 'its name is too long'],
  ] as const) {
    const destination = join(root, name);
    for (const writing of [
      () => call('exportCase', { what: { bundle }, destination }),
      () => call('saveFile', { bundle, file: 'bundle/a.log', destination }),
    ])
      expect(await refusalOf(writing())).toBe(`${destination} cannot be written: ${why}.`);
  }
  expect(readdirSync(root).sort()).toEqual(['file', 'folder']);
});

it.each(['ENOSPC', 'EACCES', 'EIO', 'ENOTDIR', 'ENOENT', 'EMFILE'])(
  'names the library, not its working file, for %s',
  (code) => {
    const { context, folder } = openLibrary();
    const path = join(folder, 'incoming/bundlescope-0123456789abcdef/bundle.db');
    const error = Object.assign(new Error(`${code}: open '${path}'`), { code, path, syscall: 'open' });
    const explained = messageOf(explainFault(context.library, error));
    expect(explained).toContain(`the library in ${folder}`);
    expect(explained).not.toMatch(RAW);
  },
);

it('names an upload as the user knows it', async () => {
  const { call, ended } = openLibrary();
  const tmp = tempFolder();
  const rendererDir = tempFolder();
  for (const name of ['TMPDIR', 'TEMP']) vi.stubEnv(name, tmp);
  const loopback = await startLoopback({ call, rendererDir, port: 0 });
  onTestFinished(() => loopback.close());
  const ask = (method: string, input: object) => post(loopback.url, 'call', { method, input });
  async function upload(path: string, content: string) {
    const id = await post(loopback.url, 'upload/start', {});
    await post(loopback.url, `upload/file?${new URLSearchParams({ id, path })}`, Buffer.from(content));
    return post(loopback.url, 'upload/finish', { id });
  }

  await ended(await ask('startImport', { source: { type: 'paths', paths: await upload('empty "1".log', '') } }));
  expect(await ask('listImports', {})).toMatchObject([{ error: 'empty "1".log is empty.' }]);
  const source = { type: 'paths', paths: await upload('a.log', 'one\n') };
  expectPlain(await refusalOf(ask('previewPack', { path: `${source.paths[0]}.gone` })), /^a\.log\.gone does not exist/);
  expectPlain(await refusalOf(ask('startImport', { source, addTo: 'absent' })), /no bundle/);
  await expect.poll(() => readdirSync(tmp, { recursive: true })).toHaveLength(1);
  expectPlain(await refusalOf(post(loopback.url, 'call', Buffer.from('{'))), /it is not JSON/);
  expectPlain(await refusalOf(post(loopback.url, 'call', {})), /^The method cannot be used: expected text/);
});

describe.skipIf(process.platform === 'win32')('the command line', () => {
  it('refuses bad paths, folders and flags in one plain sentence', async () => {
    const { run, home } = commandLine();
    writeFileSync(join(home, 'a.log'), 'one\n');
    symlinkSync('loop', join(home, 'loop'));
    mkdirSync(join(home, 'odd/library.db'), { recursive: true });
    const absent = { TMPDIR: join(home, 'a.log/tmp') };
    for (const [args, message, env] of [
      [['analyze', 'loop'], /loop cannot be read: its links form a loop/],
      [['analyze', 'a.log', '--output', 'loop/x'], /loop\/x cannot be written: its links form a loop/],
      [['analyze', 'a.log', '--library', 'a.log'], /A file blocks the path to the library in/],
      [['analyze', 'a.log', '--library', 'loop'], /its links form a loop/],
      [['analyze', 'a.log', '--library', 'odd'], /the library in .*odd/],
      [['analyze', 'a.log', '--no-save'], /The temporary folder .* set TMPDIR/, absent],
      [['serve'], /The temporary folder .* set TMPDIR/, absent],
      [['rules', 'install', 'loop', '--yes'], /its links form a loop/],
      [['serve', '--port', 'abc'], /^bundlescope: --port 'abc' is invalid\. It must be/],
      [['pin', 'add', 'a', 'a.log:0'], /^bundlescope: The place 'a\.log:0' is invalid\. Write it as/],
      [['find', 'x'.repeat(1001)], /expected at most 1,000 characters/],
    ] as const) {
      const { code, stderr } = await run([...args], { env });
      expect.soft(code, args.join(' ')).toBe(2);
      expectPlain(stderr, message);
    }
  });
});
