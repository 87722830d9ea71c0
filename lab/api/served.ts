import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Report } from '../../engine/model/index.ts';
import { must, run, type Exit } from '../shell.ts';

const CLI = fileURLToPath(new URL('../../dist/cli.js', import.meta.url));

/** Runs the words of a command line, which may be quoted. */
export type Kubectl = (command: string) => Promise<Exit>;

/** It knows only this kubeconfig, and has a home of its own. */
export function kubectlOn(programs: string, kubeconfig: string, scratch: string): Kubectl {
  const home = mkdtempSync(join(scratch, 'home-'));
  const env = { PATH: `${programs}:/usr/bin:/bin`, HOME: home, KUBECONFIG: kubeconfig, TZ: 'UTC', GOGC: '800' };
  return (command) => run(['bash', '-c', `timeout 60 kubectl ${command}`], { env, cwd: home });
}

/** Imports a folder with the built command line, and serves it for as long as the work takes. */
export async function whileServed<Result>(
  bundle: string,
  { programs, scratch }: { programs: string; scratch: string },
  work: (kubectl: Kubectl) => Promise<Result>,
): Promise<Result> {
  const folder = mkdtempSync(join(scratch, 'served-'));
  const [report, kubeconfig] = [join(folder, 'report.json'), join(folder, 'kubeconfig')];
  const cli = [CLI, '--library', join(folder, 'library')];
  await must([process.execPath, ...cli, 'analyze', bundle, '--fail-on', 'never', '--output', report]);
  const { id } = (JSON.parse(readFileSync(report, 'utf8')) as Report).bundle;
  const server = spawn(process.execPath, [...cli, 'api', id, '--kubeconfig', kubeconfig]);
  let errors = '';
  server.stderr.on('data', (data: Buffer) => (errors += data.toString()));
  const closed = once(server, 'close');
  await Promise.race([once(server.stdout, 'data'), closed]);
  if (server.exitCode !== null) throw new Error(`bundlescope api ended with ${server.exitCode}:\n${errors}`);
  try {
    return await work(kubectlOn(programs, kubeconfig, scratch));
  } finally {
    server.kill();
    await closed;
  }
}
