// Runs the Linux archive that `npm run package` made. It needs root, and a network namespace with only loopback.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import {
  chmodSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { networkInterfaces, tmpdir } from 'node:os';
import { join } from 'node:path';
import { DesktopApp } from '../e2e/support/desktop-app.ts';
import { expect, running, sampleArchive, test } from '../e2e/support/fixtures.ts';
import { doMainJob } from '../e2e/support/main-job.ts';
import { ROOT } from '../e2e/support/paths.ts';
import { expectMainJob, run } from './command-line.ts';

const RELEASE = join(ROOT, 'release');
let home: string;
let appDir: string;
/** Runs a command with an empty folder mounted over the checkout, and no Node on PATH. */
let apart: string;

test.beforeAll(() => {
  expect(Object.keys(networkInterfaces()), 'the only network is loopback').toEqual(['lo']);
  home = mkdtempSync(join(tmpdir(), 'bundlescope packaged-'));
  chmodSync(home, 0o755);
  const archive = readdirSync(RELEASE).find((name) => name.endsWith('.tar.gz'))!;
  run(['tar', '-xzf', join(RELEASE, archive), '-C', home]);
  appDir = join(home, archive.replace('.tar.gz', ''));

  const tools = join(home, 'tools');
  mkdirSync(tools);
  for (const tool of ['dirname', 'readlink', 'ls', 'setpriv', 'strace']) {
    symlinkSync(run(['sh', '-c', `command -v ${tool}`]).trim(), join(tools, tool));
  }
  apart = script(
    'apart',
    `cd /\nexec unshare --mount sh -c 'mount -t tmpfs none "$0" && PATH="${tools}" exec "$@"' '${ROOT}' "$@"`,
  );
  expect(run([apart, 'ls', '-A', ROOT])).toBe('');
  run([apart, 'node', '--version'], {}, 127);
});

test.afterAll(() => rmSync(home, { recursive: true, force: true }));

function script(name: string, text: string) {
  writeFileSync(join(home, name), `#!/bin/sh\n${text}\n`, { mode: 0o755 });
  return join(home, name);
}

test('it comes with checksums, licences and a bill of materials', () => {
  expect(run(['sha256sum', '--check', 'SHA256SUMS'], { cwd: RELEASE })).toMatch(/\.tar\.gz: OK\n.*\.cdx\.json: OK/);
  for (const file of ['LICENSE.txt', 'LICENSES.chromium.html', 'CHANGELOG.md', 'docs/install.md']) {
    expect(existsSync(join(appDir, file)), file).toBe(true);
  }
  const { bomFormat, components } = JSON.parse(readFileSync(join(appDir, 'bundlescope.cdx.json'), 'utf8'));
  const names = components.map(({ name }: { name: string }) => name);
  expect(bomFormat).toBe('CycloneDX');
  expect(names).toEqual(
    expect.arrayContaining([
      'electron',
      'sqlite',
      'better-sqlite3',
      'react',
      'commander',
      '7z-wasm',
      '@fontsource-variable/inter',
    ]),
  );
  expect(names).not.toContain('vitest');
  const notices = readFileSync(join(appDir, 'THIRD-PARTY-NOTICES.txt'), 'utf8');
  for (const { name, version } of components) expect(notices).toContain(`\n${name} ${version} (`);
});

test('the launcher does the main job with no Node, also through a link', async ({ folder }) => {
  symlinkSync(join(appDir, 'bin/bundlescope'), join(folder, 'bundlescope'));
  await expectMainJob([apart, join(folder, 'bundlescope')], folder, {});
});

test('the window does the main job', async ({ folder }) => {
  const executablePath = script('window', `exec '${apart}' '${join(appDir, 'bundlescope')}' "$@"`);
  class PackagedApp extends DesktopApp {
    override command(paths?: string[]) {
      return { executablePath, args: super.command(paths).args.slice(1) };
    }
  }
  await running(new PackagedApp(folder, join(folder, 'library')), doMainJob);
});

const traced = (log: string) => [
  'strace',
  '-f',
  '--seccomp-bpf',
  '-o',
  log,
  '-e',
  'trace=connect,sendto,sendmsg,sendmmsg',
];
const internetCalls = (log: string) =>
  readFileSync(log, 'utf8')
    .split('\n')
    .filter((line) => line.includes('AF_INET'));

test('the trace of system calls shows a request when there is one', ({ folder }) => {
  const log = join(folder, 'trace');
  const request =
    'const s = net.createServer().listen(0, "127.0.0.1", () => net.connect(s.address().port, "127.0.0.1", process.exit))';
  run([...traced(log), process.execPath, '-e', request]);
  expect(internetCalls(log)).not.toEqual([]);
});

test('the command line makes no request', async ({ folder }) => {
  const log = join(folder, 'trace');
  const archive = await sampleArchive(folder);
  run(
    [apart, ...traced(log), join(appDir, 'bin/bundlescope'), 'analyze', archive, '--no-save', '--format', 'html'],
    {},
    1,
  );
  expect(internetCalls(log)).toEqual([]);
});

test('the window makes no request, and Chromium wants to make none', async ({ folder }) => {
  const [log, netLog] = [join(folder, 'trace'), join(folder, 'net.json')];
  const library = `--library=${join(folder, 'library')}`;
  const window = [join(appDir, 'bundlescope'), '--no-sandbox', `--user-data-dir=${folder}`, library];
  const tracer = spawn(apart, [...traced(log), ...window, `--log-net-log=${netLog}`, await sampleArchive(folder)], {
    stdio: 'ignore',
  });
  const ended = once(tracer, 'close');
  try {
    await expect.poll(() => run([join(appDir, 'bin/bundlescope'), 'list', library])).toContain('support-bundle.tgz');
    // Chromium begins some of its background work only once it has been idle for a while.
    await new Promise((resolve) => setTimeout(resolve, 10_000));
  } finally {
    process.kill(Number.parseInt(readFileSync(`/proc/${tracer.pid}/task/${tracer.pid}/children`, 'utf8')));
    await ended;
  }
  expect(internetCalls(log)).toEqual([]);
  const events = readFileSync(netLog, 'utf8').split('"events":')[1]!;
  expect(events.match(/"(url|host)":"[^"]*"/g)).toBeNull();
});

test('a user who is not root gets the window with its sandbox on', async ({ folder }) => {
  chmodSync(folder, 0o777);
  const env = {
    ...process.env,
    HOME: folder,
    XAUTHORITY: join(folder, 'xauthority'),
    XDG_CONFIG_HOME: folder,
    XDG_DATA_HOME: folder,
  };
  writeFileSync(env.XAUTHORITY, readFileSync(process.env.XAUTHORITY!));
  const bundlescope = ['setpriv', '--reuid=65534', '--regid=65534', '--clear-groups', join(appDir, 'bin/bundlescope')];
  const launcher = spawn(apart, [...bundlescope, 'open', await sampleArchive(folder)], { env, stdio: 'ignore' });
  const ended = once(launcher, 'close');
  try {
    await expect.poll(() => run([apart, ...bundlescope, 'list'], { env })).toContain('support-bundle.tgz');
    const window = readFileSync(`/proc/${launcher.pid}/task/${launcher.pid}/children`, 'utf8').trim();
    expect(window, 'the window is running, not the loopback host').not.toBe('');
    expect(readFileSync(`/proc/${window}/cmdline`, 'utf8')).not.toContain('--no-sandbox');
  } finally {
    launcher.kill();
  }
  expect(await ended).toEqual([0, null]);
});
