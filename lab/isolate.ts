import { spawnSync } from 'node:child_process';
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { CACHE, controlPlanePrograms } from './programs.ts';
import { must } from './shell.ts';

export function exitWith(failures: string[]): never {
  console.log([...failures, `${failures.length} failed.`].join('\n\n'));
  process.exit(failures.length === 0 ? 0 : 1);
}

/**
 * Starts this program again as pid 1 of namespaces that have only loopback, and runs there a check that gives its
 * failures. When it ends, so do the servers that it started, and the files in `scratch`.
 */
export async function checkInIsolation(check: (programs: string, scratch: string) => Promise<string[]>): Promise<void> {
  if (process.getuid?.() !== 0) throw new Error('The check makes namespaces, so it must run as root.');
  const programs = await controlPlanePrograms();
  if (process.pid === 1) {
    const scratch = join(CACHE, 'scratch');
    mkdirSync(scratch, { recursive: true });
    await must(['mount', '-t', 'tmpfs', '-o', 'mode=755', 'tmpfs', scratch]);
    await must(['ip', 'link', 'set', 'lo', 'up']);
    process.env.TMPDIR = scratch;
    exitWith(await check(programs, scratch));
  }
  const isolate = ['--pdeathsig=KILL', 'unshare', '--net', '--pid', '--fork', '--kill-child', '--mount-proc'];
  const again = [process.execPath, ...process.execArgv, ...process.argv.slice(1)];
  process.exitCode = spawnSync('setpriv', [...isolate, ...again], { stdio: 'inherit' }).status ?? 1;
}
