import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import {
  closeSync,
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  openSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, vi } from 'vitest';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));
export const APP = 'C:\\Program Files\\Bundlescope (x64)';
export const CLI = `${APP}\\resources\\app\\dist\\cli.js`;
const GUI_SUBSYSTEM = 2;

interface Options {
  cwd?: string;
  env?: NodeJS.ProcessEnv;
}

/** A Windows of its own, with the built program laid out as the portable app has it. */
export class Wine {
  readonly home = mkdtempSync(join(tmpdir(), 'bundlescope-wine-'));
  readonly #env = {
    PATH: process.env.PATH,
    HOME: this.home,
    LANG: 'C.UTF-8',
    WINEPREFIX: join(this.home, 'prefix'),
    // Errors stay on: when Wine cannot start a program, they are all that tells it from the program's own exit code 1.
    WINEDEBUG: '-all,err+all',
    // No .NET or browser is fetched, and no menu is written.
    WINEDLLOVERRIDES: 'mscoree,mshtml=;winemenubuilder.exe=d',
  };
  #runs = 0;

  async install() {
    const node = process.env.WINDOWS_NODE;
    if (!node || !existsSync(node))
      throw new Error('Set WINDOWS_NODE to a node.exe, 22.14 or later: see docs/install.md.');
    if (spawnSync('wine', ['--version']).status !== 0) throw new Error('Wine is not installed: see docs/install.md.');
    if (!existsSync(join(ROOT, 'dist/renderer'))) throw new Error('dist/ is not whole: run npm run build.');
    mkdirSync(this.#env.WINEPREFIX);
    // The server would otherwise stop after each command, and the next would wait for Windows to start.
    execFileSync('wineserver', ['-p600'], { env: this.#env, stdio: 'ignore' });
    const version = ['reg', 'add', 'HKCU\\Software\\Wine', '/v', 'Version', '/d', 'win10', '/f'];
    const { code, stderr } = await this.run(version, { cwd: '' });
    if (code !== 0) throw new Error(`Wine does not start: ${stderr}`);

    const app = this.unix(APP);
    cpSync(join(ROOT, 'dist'), join(app, 'resources/app/dist'), { recursive: true });
    for (const part of ['package.json', 'lib', 'prebuilds/win32-x64.node']) {
      const path = join('node_modules/better-sqlite3', part);
      cpSync(join(ROOT, path), join(app, 'resources/app', path), { recursive: true });
    }
    cpSync(join(ROOT, 'build/launchers/bundlescope.cmd'), join(app, 'bin/bundlescope.cmd'));
    cpSync(node, this.unix('C:\\node.exe'));
    // Electron's stand-in is Node marked as a windowed program, which is what decides how cmd and the console treat it.
    const program = readFileSync(node);
    program.writeUInt16LE(GUI_SUBSYSTEM, program.readUInt32LE(0x3c) + 92);
    writeFileSync(join(app, 'Bundlescope.exe'), program);
  }

  unix(path: string) {
    return join(this.#env.WINEPREFIX, 'drive_c', path.slice(3).replaceAll('\\', '/'));
  }

  write(path: string, content: string | Buffer) {
    mkdirSync(dirname(this.unix(path)), { recursive: true });
    writeFileSync(this.unix(path), content);
    return path;
  }

  /** Output goes to files, since Node cannot use a Unix pipe there. */
  start(command: string[], { cwd = 'C:\\', env }: Options = {}) {
    const files = ['out', 'err'].map((name) => join(this.home, `${this.#runs}.${name}`));
    this.#runs++;
    const descriptors = files.map((file) => openSync(file, 'w'));
    const child = spawn('wine', command, {
      cwd: cwd ? this.unix(cwd) : this.home,
      env: { ...this.#env, ...env },
      stdio: ['ignore', ...descriptors],
    });
    descriptors.forEach((descriptor) => closeSync(descriptor));
    const output = () => ({ stdout: readFileSync(files[0]!, 'utf8'), stderr: readFileSync(files[1]!, 'utf8') });
    const exited = once(child, 'exit');
    const ended = () => exited.then(([code]) => ({ code: code as number | null, ...output() }));
    async function firstLine() {
      await vi.waitFor(() => expect(output()).toMatchObject({ stdout: expect.stringContaining('\n') }), 30_000);
      return output().stdout.split('\n')[0]!;
    }
    return { ended, firstLine };
  }

  run(command: string[], options?: Options) {
    return this.start(command, options).ended();
  }

  remove() {
    for (const flag of ['-k', '-w']) spawnSync('wineserver', [flag], { env: this.#env });
    rmSync(this.home, { recursive: true, force: true });
  }
}
