import { spawnSync } from 'node:child_process';
import { cpSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { commandLine } from '../support/cli.ts';
import { SAMPLE } from '../support/library.ts';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));

/** Notes each file that is loaded, and whether V8 took its bytecode. */
const WATCHER = `
const vm = require('node:vm');
const loaded = {};
vm.Script = class extends vm.Script {
  constructor(code, options) {
    super(code, options);
    loaded[require('node:path').basename(options.filename)] = this.cachedDataRejected === false;
  }
};
process.on('exit', () => require('node:fs').writeFileSync(__dirname + '/loaded.json', JSON.stringify(loaded)));`;

function watched() {
  const { home } = commandLine();
  writeFileSync(join(home, 'watcher.cjs'), WATCHER);
  const run = (dist: string, ...args: string[]) => {
    const line = ['-r', join(home, 'watcher.cjs'), join(dist, 'cli.js'), '--library', join(home, 'library'), ...args];
    const { stdout } = spawnSync(process.execPath, line, {
      encoding: 'utf8',
      env: { ...process.env, NODE_OPTIONS: '' },
    });
    return { stdout, loaded: JSON.parse(readFileSync(join(home, 'loaded.json'), 'utf8')) as Record<string, boolean> };
  };
  return { home, run };
}

test('an analysis and a search run from the bytecode of the build, and a search loads no rule', () => {
  const { run } = watched();
  const analysis = run(join(ROOT, 'dist'), 'analyze', SAMPLE).loaded;
  const search = run(join(ROOT, 'dist'), 'search', 'error').loaded;
  for (const loaded of [analysis, search]) expect(new Set(Object.values(loaded))).toEqual(new Set([true]));
  const isOfRules = (file: string) => /^(?:engine|start-engine)-/.test(file);
  expect(Object.keys(analysis).some(isOfRules)).toBe(true);
  expect(Object.keys(search).filter(isOfRules)).toEqual([]);
});

test('a runtime that has no bytecode gives the same report', () => {
  const { home, run } = watched();
  cpSync(join(ROOT, 'dist'), join(home, 'dist'), { recursive: true });
  symlinkSync(join(ROOT, 'node_modules'), join(home, 'node_modules'), 'junction');
  rmSync(join(home, 'dist/bytecode'), { recursive: true });
  const [built, bare] = [ROOT, home].map((root) => run(join(root, 'dist'), 'analyze', SAMPLE, '--no-save'));
  expect(Object.values(bare!.loaded)).not.toContain(true);
  expect(bare!.stdout).toContain('ROOT CAUSES');
  expect(bare!.stdout).toBe(built!.stdout);
});
