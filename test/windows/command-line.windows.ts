// The built command line on Windows' Node, under Wine. Wine keeps Windows' rules for files that are open.
import { spawnSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { extract } from 'tar';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { openDatabase } from '../../engine/store/sqlite.ts';
import { zip } from '../support/archives.ts';
import { filesBelow, filesHolding, pullFailure } from '../support/files.ts';
import { post } from '../support/serve.ts';
import { APP, CLI, ROOT, Wine } from './wine.ts';

const wine = new Wine();
const CASES = 'C:\\Fälle 2026\\журнал (1)';
const HOST = 'zqxjhost.example.net';
const WINDOWS_EXCLUSIVE = 0x10000000;

beforeAll(() => wine.install());
afterAll(() => wine.remove());

function newLibrary(name: string) {
  const path = `C:\\Bibliothèque 日本\\${name}`;
  const command = (...args: string[]) => ['C:\\node.exe', CLI, '--library', path, ...args];
  const run = (...args: string[]) => wine.run(command(...args), { cwd: CASES });
  async function ok(...args: string[]) {
    const { code, stdout, stderr } = await run(...args);
    expect(code, `${args.join(' ')}\n${stderr}`).toBe(0);
    return stdout;
  }
  const analyze = async (...args: string[]) =>
    JSON.parse(await ok('analyze', ...args, '--format', 'json', '--fail-on', 'never'));
  const storedFiles = () => readdirSync(wine.unix(`${path}\\bundles`)).map((file) => `${path}\\bundles\\${file}`);
  return { path, folder: wine.unix(path), command, run, ok, analyze, storedFiles };
}

function onLinux(...args: string[]) {
  const command = [join(ROOT, 'dist/cli.js'), 'analyze', ...args, '--no-save', '--format', 'json'];
  const env = { ...process.env, BUNDLESCOPE_LIBRARY: join(wine.home, 'none') };
  return JSON.parse(spawnSync(process.execPath, command, { encoding: 'utf8', env, maxBuffer: 2 ** 26 }).stdout);
}

/** Another program, which opens a file so that nobody else can until `release` is called. */
async function lock(path: string) {
  const signal = `C:\\release-${Math.random()}`;
  const script = `fs.openSync(process.argv[1], ${WINDOWS_EXCLUSIVE}); console.log('locked');
    setInterval(() => fs.existsSync(process.argv[2]) && process.exit(), 50);`;
  const { firstLine, ended } = wine.start(['C:\\node.exe', '-e', script, path, signal]);
  await firstLine();
  async function release() {
    wine.write(signal, '');
    await ended();
  }
  onTestFinished(release);
  return release;
}

beforeAll(() => {
  cpSync(join(ROOT, 'fixtures/sample-bundle'), wine.unix(`${CASES}\\support bündle`), { recursive: true });
  wine.write(`${CASES}\\support bündle\\${'deep-folder-name\\'.repeat(18)}0.log`, 'Past 260 characters\n');
  wine.write(`${CASES}\\kubelet.log`, pullFailure(HOST));
  wine.write(`${CASES}\\late.LOG`, pullFailure('late.example.net'));
});

describe('analyze', () => {
  const { analyze, folder } = newLibrary('never made');

  test('gives the same report for a folder as on Linux', async () => {
    const report = await analyze(`${CASES}\\support bündle\\`, '--no-save');
    expect(report.findings.length).toBeGreaterThan(0);
    expect(report).toEqual(onLinux(wine.unix(`${CASES}\\support bündle`)));
    expect(existsSync(folder)).toBe(false);
  });

  test('gives the same report for archives, whatever names are in them', async () => {
    const inner = zip({ 'aux.log': pullFailure(HOST), 'a:b*?.log': 'x\n', 'A.log': '1\n', 'a.log': '2\n' });
    const path = wine.write(
      `${CASES}\\in\\архив.zip`,
      zip({ 'con/inner.zip': inner, 'x.7z': readFileSync(join(ROOT, 'fixtures/archives/solid.7z')) }),
    );
    const report = await analyze('.\\in\\архив.zip', '--no-save');
    expect(report.bundle).toMatchObject({ files: 8, complete: true });
    expect(report).toEqual(onLinux(wine.unix(path)));
  });

  test('finds the other pieces of a split archive', async () => {
    const whole = readFileSync(join(ROOT, 'fixtures/archives/solid.7z'));
    wine.write(`${CASES}\\in\\é.7z.001`, whole.subarray(0, 1000));
    const { bundle } = await analyze(wine.write(`${CASES}\\in\\é.7z.002`, whole.subarray(1000)), '--no-save');
    expect(bundle).toMatchObject({ files: 4, complete: true });
  });

  test('expands wildcards, and mends a folder that PowerShell passed with a quote', async () => {
    wine.write('C:\\my logs\\x.log', 'x\n');
    const { bundle } = await analyze(`${CASES}\\*.log`, 'C:\\my logs"', '--no-save');
    expect(bundle).toMatchObject({ name: 'kubelet.log and 2 more', files: 3 });
  });
});

test('a case from the first file to its deletion', async () => {
  const { ok, analyze, folder } = newLibrary('first');
  const { bundle, findings } = await analyze('kubelet.log', '--case', '48211');
  const { id } = bundle;
  expect(await ok('list')).toContain(findings[0].title.slice(0, 20));
  await ok('note', 'add', id, 'Größe geprüft');
  expect(await ok('add', id, 'lat?.log')).toContain('2 files');
  expect(await ok('search', HOST, id)).toContain('kubelet.log');
  await ok('report', id, '--format', 'html', '--output', '..\\Bericht für Köln.html');
  expect(readFileSync(wine.unix('C:\\Fälle 2026\\Bericht für Köln.html'), 'utf8')).toContain(HOST);
  await ok('export', '48211');

  const second = newLibrary('second');
  await second.ok('import', '*.bscase');
  expect(await second.ok('find', 'geprüft')).toContain(id);
  expect(await second.ok('show', id, '--fail-on', 'never')).toContain(HOST);

  await ok('delete', id, '--yes');
  expect(filesHolding(folder, 'qxj')).toEqual([]);
  expect(readdirSync(join(folder, 'bundles'))).toEqual([]);
});

test('articles and rule packs are read from folders', async () => {
  const { ok, analyze } = newLibrary('knowledge');
  const line = 'flux capacitor refused the handshake with the temporal relay';
  wine.write('C:\\KB é\\deep\\KB0012345.md', `# The relay fails\n\nThe log shows:\n\n\`\`\`\n${line}\n\`\`\`\n`);
  wine.write('C:\\relay.log', `E0312 09:00:00.000000 1 relay.go:1] ${line}\n`);
  await ok('articles', 'add', 'C:\\KB é\\*');
  expect(JSON.stringify(await analyze('C:\\relay.log'))).toContain('The relay fails');
  mkdirSync(wine.unix('C:\\pack é'));
  extract({ file: join(ROOT, 'fixtures/format-1/ledger-1.0.0.tgz'), cwd: wine.unix('C:\\pack é'), sync: true });
  await ok('rules', 'install', 'C:\\pack é\\ledger', '--yes');
});

test('a library of the first format is migrated', async () => {
  const { ok, path } = newLibrary('old');
  const frozen = join(ROOT, 'fixtures/format-1/library');
  for (const file of filesBelow(frozen))
    wine.write(`${path}\\${file.slice(0, -3)}`, gunzipSync(readFileSync(join(frozen, file))));
  expect(await ok('search', 'e', '--count')).toMatch(/:\d+/);
});

describe('while a window has the library and the bundle open', () => {
  const { ok, analyze, command, folder, storedFiles } = newLibrary('shared');
  let id: string;
  let call: (method: string, input: object) => ReturnType<typeof post>;
  const hold = () => call('listFiles', { bundle: id });

  beforeAll(async () => {
    id = (await analyze('kubelet.log')).bundle.id;
    const url = await wine.start(command('serve')).firstLine();
    call = (method, input) => post(url, 'call', { method, input });
  });

  test('add and reanalyze work, and the window sees the result', async () => {
    await hold();
    await ok('add', id, 'late.LOG');
    expect(JSON.stringify(await hold())).toContain('late.LOG');
    await ok('reanalyze', id);
    // The window has the file from before, which proves that Wine keeps the rule.
    expect(storedFiles()).toHaveLength(2);
  });

  test('rebuild works, and the window goes on with the new index', async () => {
    await call('addNote', { bundle: id, text: 'before' });
    expect(await ok('rebuild')).toContain('with 1 bundle');
    await call('addNote', { bundle: id, text: 'after' });
    expect((await call('getAnnotations', { bundle: id })).notes).toHaveLength(2);
  });

  test('rebuild mends an index whose header is lost', async () => {
    writeFileSync(join(folder, 'library.db'), Buffer.alloc(100, 0xab), { flag: 'r+' });
    await expect(call('listBundles', {})).rejects.toThrow(/damaged/);
    expect(await ok('rebuild')).toContain('with 1 bundle');
    expect(await call('listBundles', {})).toMatchObject([{ id }]);
  });

  test('delete leaves nothing of the content', async () => {
    await hold();
    await ok('delete', id, '--yes');
    expect(storedFiles().map((file) => readFileSync(wine.unix(file)).length)).toEqual([0]);
    expect(await call('listBundles', {})).toEqual([]);
    await ok('list');
    expect([storedFiles(), filesHolding(folder, 'qxj')]).toEqual([[], []]);
  });
});

describe("a scanner's lock", () => {
  const { ok, run, analyze, folder, storedFiles } = newLibrary('scanned');

  test('that ends is waited for', async () => {
    const { id } = (await analyze('kubelet.log')).bundle;
    const release = await lock(storedFiles()[0]!);
    const deleting = ok('delete', id, '--yes');
    const db = openDatabase(join(folder, 'library.db'), { readonly: true });
    await expect.poll(() => db.prepare('SELECT * FROM trash').all(), { timeout: 30_000 }).toHaveLength(1);
    db.close();
    await release();
    await deleting;
    expect(storedFiles()).toEqual([]);
  });

  test('that stays makes delete fail and name the file, which goes at the next start', async () => {
    const { id } = (await analyze('kubelet.log')).bundle;
    const [file] = storedFiles();
    const release = await lock(file!);
    expect(await run('delete', id, '--yes')).toEqual({
      code: 2,
      stdout: '',
      stderr: expect.stringContaining(`still in ${file}, because another program has it open`),
    });
    await release();
    await ok('list');
    expect(storedFiles()).toEqual([]);
  });

  test('on a file that is to be replaced is not blamed on permissions', async () => {
    const { id } = (await analyze('kubelet.log')).bundle;
    await lock(wine.write('C:\\open.bscase', 'old'));
    const { code, stderr } = await run('export', id, '--output', 'C:\\open.bscase');
    expect([code, stderr]).toEqual([2, expect.stringContaining('Another program has C:\\open.bscase open')]);
  });
});

describe('the launcher, under cmd', () => {
  const launcher = `"${APP}\\bin\\bundlescope.cmd"`;
  async function batch(line: string) {
    mkdirSync(wine.unix('C:\\work'), { recursive: true });
    wine.write('C:\\work\\k 1.log', pullFailure(HOST));
    wine.write('C:\\work\\as-electron.js', `process.versions.electron = '41.1.0';`);
    wine.write('C:\\work\\run.cmd', `@echo off\r\n${line}\r\n`);
    const env = { BUNDLESCOPE_LIBRARY: 'C:\\work\\library', NODE_OPTIONS: '--require C:/work/as-electron.js' };
    return wine.run(['cmd', '/c', 'C:\\work\\run.cmd'], { cwd: 'C:\\work', env });
  }

  test('passes arguments, standard input and the exit code', async () => {
    const found = { code: 1, stdout: expect.stringContaining(HOST) };
    expect(await batch(`${launcher} analyze "k *.log" --case 7`)).toMatchObject(found);
    expect(await batch(`${launcher} analyze - --no-save < "k 1.log"`)).toMatchObject(found);
    expect(await batch(`type "k 1.log" | "${APP}\\Bundlescope.exe" "${CLI}" analyze - --no-save`)).toMatchObject(found);
  });

  test('waits for no keyboard', async () => {
    const refused = (words: string) => ({ code: 2, stderr: expect.stringContaining(words) });
    expect(await batch(`${launcher} analyze - < NUL`)).toMatchObject(refused('pipe the text in'));
    expect(await batch(`${launcher} case delete 7 < NUL`)).toMatchObject(refused('add --yes'));
  });
});
