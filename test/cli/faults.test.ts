import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { commandLine } from '../support/cli.ts';
import { filesBelow, filesHolding, openLibrary, pullFailure, writeTree } from '../support/library.ts';

const FAILURE = pullFailure('harbor.example.net');
const noise = (lines: number) =>
  Array.from({ length: lines }, (_, n) => `INFO request ${Math.sin(n)} served\n`).join('');

/** Dies by SIGKILL just before the nth step that changes the disk, or between two rows of the commit. */
const KILLER = `
  const fs = require('fs');
  let left = Number(process.env.KILL_AT);
  for (const name of ['mkdirSync', 'writeFileSync', 'chmodSync', 'fsyncSync', 'renameSync', 'rmSync']) {
    const real = fs[name];
    fs[name] = (...args) => (--left === 0 && process.kill(process.pid, 'SIGKILL'), real(...args));
  }
  const { stringify } = JSON;
  JSON.stringify = (...args) => (args[0]?.coverage && --left === 0 && process.kill(process.pid, 'SIGKILL'), stringify(...args));
  require('module').syncBuiltinESMExports();`;

/** Starts on the library as the next run would, and checks that it is whole with nothing left over. */
async function wholeLibrary(libraryDir: string) {
  const { call, close, context } = openLibrary({ libraryDir });
  const bundles = await call('listBundles', {});
  for (const { id, files, damage } of bundles) {
    const store = context.store(id);
    expect([damage, store.files().length, store.db.pragma('integrity_check', { simple: true })]).toEqual([
      null,
      files,
      'ok',
    ]);
  }
  expect(await call('findLibraryDamage', {})).toBeNull();
  await close();
  const others = filesBelow(libraryDir).filter((path) => !/^(library|backups\/library-.*)\.db$/.test(path));
  expect(others.map((path) => path.replace(/-\w+\.db$/, '')).sort()).toEqual(
    bundles.map(({ id }) => `bundles/${id}`).sort(),
  );
  return bundles;
}

/** Runs a command again and again, killing it one step later each time, until it gets through. */
async function killAtEachStep(
  prepare: (library: string) => Promise<string[]>,
  check: (library: string) => Promise<unknown>,
) {
  const outcomes: unknown[] = [];
  for (let step = 1; ; step++) {
    const { run, home, library } = commandLine();
    writeFileSync(join(home, 'killer.cjs'), KILLER);
    const launch = {
      input: FAILURE,
      env: { KILL_AT: String(step) },
      via: [process.execPath, '-r', join(home, 'killer.cjs')],
    };
    const { signal } = await run(await prepare(library), launch);
    const outcome = await check(library);
    if (signal === null) return outcomes;
    outcomes.push(outcome);
  }
}

async function withOneBundle(libraryDir: string) {
  const { add, close } = openLibrary({ libraryDir });
  const id = await add({ 'first.log': 'ERROR zqxjword\n' });
  await close();
  return id;
}

/** Starts an import and waits until part of it is on disk. It goes on for as long as its input stays open. */
async function midImport({ start }: ReturnType<typeof commandLine>, folder: string, ...flags: string[]) {
  const started = start(['analyze', '-', ...flags], { input: null });
  await new Promise((resolve) => started.child.stdin.write(noise(100_000), resolve));
  expect(filesBelow(folder).filter((path) => path.endsWith('bundle.db'))).toHaveLength(1);
  return started;
}

// Windows has neither these signals nor ulimit.
describe.skipIf(process.platform === 'win32')('faults', { timeout: 300_000 }, () => {
  it('kill -9 at each step of a first import leaves all of the bundle or none', async () => {
    const counts = await killAtEachStep(
      async () => ['analyze', '-'],
      async (library) => (await wholeLibrary(library)).length,
    );
    expect(counts.join('')).toMatch(/^0{8,}1+$/);
  });

  it('kill -9 at each step of adding a file leaves the old bundle or the new', async () => {
    const counts = await killAtEachStep(
      async (library) => ['add', await withOneBundle(library), '-'],
      async (library) => (await wholeLibrary(library))[0]!.files,
    );
    expect(counts.join('')).toMatch(/^1{6,}2+$/);
  });

  it('kill -9 during a deletion is finished by the next start', async () => {
    const left = await killAtEachStep(
      async (libraryDir) => {
        const id = await withOneBundle(libraryDir);
        const { call, close } = openLibrary({ libraryDir });
        await call('rebuildLibrary', {});
        await close();
        return ['delete', id, '--yes'];
      },
      async (library) => {
        const leftOver = [...(await wholeLibrary(library)), ...filesHolding(library, 'zqxj')];
        return `${leftOver.length} left, ${filesBelow(join(library, 'backups')).length} backup`;
      },
    );
    expect(left.length).toBeGreaterThan(3);
    expect(new Set(left)).toEqual(new Set(['0 left, 1 backup']));
  });

  it('kill -9 in the middle of the input leaves nothing after the next start, saved or not', async () => {
    const cli = commandLine();
    for (const [folder, flags] of [
      [cli.library, []],
      [cli.tmp, ['--no-save']],
    ] as const) {
      const { child, result } = await midImport(cli, folder, ...flags);
      child.kill('SIGKILL');
      await result;
    }
    await cli.run(['analyze', '-', '--no-save'], { input: FAILURE });
    expect([filesBelow(cli.library), filesBelow(cli.tmp)]).toEqual([[], []]);
  });

  it.each([
    ['SIGINT', 130],
    ['SIGTERM', 143],
  ] as const)('%s cancels and cleans up', async (signal, code) => {
    const cli = commandLine();
    const { child, result } = await midImport(cli, cli.library);
    child.kill(signal);
    expect(await result).toMatchObject({ code, stdout: '', stderr: 'Cancelled.\n' });
    expect(existsSync(cli.library)).toBe(false);
  });

  it('another process neither waits for an import nor sweeps it away', async () => {
    const cli = commandLine();
    const { child, result } = await midImport(cli, cli.library);
    expect((await cli.run(['analyze', '-'], { input: FAILURE })).code).toBe(1);
    child.stdin.end();
    expect(await result).toMatchObject({ code: 0, stderr: '' });
    expect(await wholeLibrary(cli.library)).toHaveLength(2);
  });

  it('several processes create the library and import at once, also the same bundle', async () => {
    const { run, library } = commandLine();
    const results = await Promise.all(
      ['a', 'a', 'b', 'c', 'c'].map((word) => run(['analyze', '-', '--case', '1'], { input: `INFO ${word}\n` })),
    );
    expect(results.map(({ code, stderr }) => `${code}${stderr}`)).toEqual(['0', '0', '0', '0', '0']);
    expect(await wholeLibrary(library)).toHaveLength(3);
  });

  const withRoomFor = (kib: number) => ['bash', '-c', `ulimit -f ${kib}; exec "$0" "$@"`, process.execPath];

  it.each([1, 400, 1500])('a disk that is full after %i KiB of a bundle leaves the library as it was', async (kib) => {
    const { run, library } = commandLine();
    await withOneBundle(library);
    const before = [filesBelow(library), readFileSync(join(library, 'library.db'))];
    const result = await run(['analyze', writeTree({ 'big.log': noise(150_000) })], { via: withRoomFor(kib) });
    expect(result).toMatchObject({
      code: 2,
      stderr: expect.stringMatching(/^bundlescope: There is not enough space [^\n]*\n$/),
    });
    expect([filesBelow(library), readFileSync(join(library, 'library.db'))]).toEqual(before);
  });

  it('a disk that is full at the commit leaves no half bundle', async () => {
    const { run, library } = commandLine();
    const { add, call, close } = openLibrary({ libraryDir: library });
    const bundle = await add({ 'first.log': 'INFO fine\n' });
    for (let note = 0; note < 12; note++) await call('addNote', { bundle, text: 'n '.repeat(45_000) });
    await close();
    const size = readFileSync(join(library, 'library.db')).length;
    const input = Array.from({ length: 40 }, (_, n) => pullFailure(`r${n}.example.net`)).join('');
    const result = await run(['analyze', '-'], { input, via: withRoomFor(size / 1024) });
    expect(result).toMatchObject({ code: 2, stderr: expect.stringContaining('There is not enough space') });
    expect(await wholeLibrary(library)).toHaveLength(1);
  });
});
