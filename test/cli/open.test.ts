import { spawnSync } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { afterEach, beforeEach, describe, expect, it } from 'vitest';
import { post, startServer } from '../support/serve.ts';

const CLI = [process.execPath, resolve('dist/cli.js')];
let folder: string;
let env: NodeJS.ProcessEnv;

beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), 'open-'));
  env = {
    BUNDLESCOPE_LIBRARY: join(folder, 'library'),
    TMPDIR: folder,
    ELECTRON_OVERRIDE_DIST_PATH: folder,
    DISPLAY: ':0',
  };
});
afterEach(() => rmSync(folder, { recursive: true }));

const run = (...args: string[]) =>
  spawnSync(CLI[0]!, [CLI[1]!, ...args], { env: { ...process.env, ...env }, cwd: folder, encoding: 'utf8' });
/** The real Electron is driven in test/e2e; this one only fails or records. */
const writeElectron = (script: string) =>
  writeFileSync(join(folder, 'electron'), `#!/bin/sh\n${script}\n`, { mode: 0o755 });
const spools = () => readdirSync(folder).filter((name) => name.startsWith('bundlescope-serve-'));

describe.runIf(process.platform === 'linux')('open', () => {
  it('serves when there is no display, imports its paths, and stops cleanly', async () => {
    const server = await startServer([...CLI, 'open', 'fixtures/sample-bundle'], {
      ...env,
      DISPLAY: '',
      WAYLAND_DISPLAY: '',
    });
    const bundles = () => post(server.url, 'call', { method: 'listBundles', input: {} });
    await expect.poll(bundles, { timeout: 60_000 }).toMatchObject([{ name: 'sample-bundle' }]);
    expect(await server.stop('SIGINT')).toEqual({ code: 0, stderr: expect.stringContaining('there is no display') });
    expect(spools()).toEqual([]);
  });

  it('serves when Electron is missing, and downloads none', async () => {
    const { stderr } = await (await startServer(CLI, env)).stop();
    expect(stderr).toMatch(
      /^Serving instead of the window, because Electron is not installed\.\nOpen this address.*\n$/,
    );
  });

  it('serves when Electron cannot start, and says why', async () => {
    writeElectron('echo "[1:FATAL:sandbox.cc] No usable sandbox!" >&2; exit 1');
    const { stderr } = await (await startServer(CLI, env)).stop();
    expect(stderr).toContain('Electron could not start (No usable sandbox!)');
  });

  it('gives the window the global options and whole paths, and turns the sandbox off only for root', () => {
    writeElectron('printf "%s\\n" "$@" > arguments');
    writeFileSync(join(folder, '--odd name'), 'text');
    expect(run('--library', 'other', '--limit', 'nestingDepth=9', 'open', '--', '--odd name').status).toBe(0);
    expect(readFileSync(join(folder, 'arguments'), 'utf8').trim().split('\n')).toEqual([
      resolve('dist/electron/main.js'),
      ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
      '--library=other',
      '--limit=nestingDepth=9',
      join(folder, '--odd name'),
    ]);
  });

  it('reports a window that dies after it was up', () => {
    writeElectron('echo "Bundlescope is ready."; exit 9');
    expect(run()).toMatchObject({ status: 2, stderr: 'bundlescope: The window closed unexpectedly (exit 9).\n' });
  });

  it('does not take a rule pack for a bundle when it serves', () => {
    expect(run('open', resolve('fixtures/format-1/ledger-1.0.0.tgz'))).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('is a rule pack: use "bundlescope rules install"'),
    });
  });

  it('refuses a missing path in one sentence', () => {
    expect(run('open', 'gone.tgz')).toMatchObject({
      status: 2,
      stderr: 'bundlescope: Cannot read gone.tgz: it does not exist.\n',
    });
  });
});

describe('serve', () => {
  it('refuses a port that is not one', () => {
    expect(run('serve', '--port', '70000')).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('from 0 to 65535'),
    });
  });

  it('sweeps up after a server that was killed, but not after one that runs', async () => {
    const running = await startServer([...CLI, 'serve'], env);
    const kept = spools();
    await (await startServer([...CLI, 'serve'], env)).stop('SIGKILL');
    expect(spools()).toHaveLength(2);
    await (await startServer([...CLI, 'serve'], env)).stop();
    expect(spools()).toEqual(kept);
    await running.stop();
  });
});
