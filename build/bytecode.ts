import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** Has a Node or an Electron do the usual jobs once, and leave in `dist` the bytecode that `hosting/load.ts` reads. */
export function makeBytecode(runtime: string, dist: string): void {
  const folder = mkdtempSync(join(tmpdir(), 'bundlescope-bytecode-'));
  const keep = join(folder, 'keep.cjs');
  const run = (...args: string[]): unknown =>
    execFileSync(runtime, ['--require', keep, join(dist, 'cli.js'), '--library', join(folder, 'library'), ...args], {
      // V8 refuses bytecode that was made under other flags.
      env: { ...process.env, ELECTRON_RUN_AS_NODE: '1', NODE_OPTIONS: '' },
      stdio: ['ignore', 'ignore', 'pipe'],
    });
  try {
    writeFileSync(keep, `process.on('exit', require(${JSON.stringify(join(dist, 'load.js'))}).keepBytecode);`);
    run('analyze', join(dist, 'sample-bundle'), '--fail-on', 'never');
    run('list');
    run('find', 'pool');
    run('search', 'error');
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
