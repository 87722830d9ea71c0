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

test('the usual commands run from the bytecode of the build, and load only what they need', () => {
  const { run } = watched();
  const PARTS = {
    rules: 'function builtInKnowledge(',
    'rule compiler': 'function compileRule(',
    pipeline: 'function analyzeStore(',
    validation: '$ZodError',
  };
  const partsOf = (...args: string[]) => {
    const { loaded } = run(join(ROOT, 'dist'), ...args);
    expect(new Set(Object.values(loaded))).toEqual(new Set([true]));
    const code = Object.keys(loaded)
      .map((file) => readFileSync(join(ROOT, 'dist', file === 'cli-main.js' ? '' : 'chunks', file), 'utf8'))
      .join('');
    return Object.entries(PARTS).flatMap(([part, mark]) => (code.includes(mark) ? part : []));
  };
  expect(partsOf('analyze', SAMPLE)).toEqual(['rules', 'rule compiler', 'pipeline']);
  expect(partsOf('list')).toEqual(['rules', 'rule compiler']);
  expect(partsOf('find', 'pool')).toEqual(['rules', 'rule compiler', 'validation']);
  expect(partsOf('search', 'error')).toEqual([]);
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
