import { spawnSync } from 'node:child_process';
import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { ROOT, sampleArchive } from '../e2e/support/paths.ts';
import { post, startServer } from '../support/serve.ts';

export function run([file, ...args]: string[], options: { cwd?: string; env?: NodeJS.ProcessEnv } = {}, exit = 0) {
  const env = { ...process.env, ...options.env };
  const { status, stdout, stderr, error } = spawnSync(file!, args, { ...options, env, encoding: 'utf8' });
  expect(status, `${[file, ...args].join(' ')}\n${error?.message ?? stderr}`).toBe(exit);
  return stdout;
}

/** `analyze` and `serve` each find the sample's root cause, with its evidence and a command. */
export async function expectMainJob(bundlescope: string[], folder: string, env: NodeJS.ProcessEnv) {
  const archive = await sampleArchive(folder);
  const analyze = [...bundlescope, 'analyze', archive, '--format', 'json', '--library', join(folder, 'analyzed')];
  const [headline] = JSON.parse(run(analyze, { cwd: folder, env }, 1)).findings;
  expect(headline.state).toBe('active');
  expect(headline.evidence[0].line).toBeGreaterThan(0);
  expect(headline.steps.some((step: { command?: string }) => step.command)).toBe(true);

  // 7-Zip runs from files of its own, which must have been shipped.
  const packed = join(folder, 'logs.7z');
  await writeFile(packed, await readFile(join(ROOT, 'fixtures/archives/solid.7z')));
  const unpacked = run([...bundlescope, 'analyze', packed, '--no-save', '--format', 'json'], { cwd: folder, env });
  expect(JSON.parse(unpacked).bundle).toMatchObject({ files: 4, complete: true });

  const server = await startServer([...bundlescope, 'serve', '--library', join(folder, 'served')], env, folder);
  try {
    const script = /<script[^>]* src="([^"]+)"/.exec(await (await fetch(server.url)).text())![1]!;
    expect((await fetch(new URL(script, server.url))).status).toBe(200);

    const call = (method: string, input: object) => post(server.url, 'call', { method, input });
    const id = await post(server.url, 'upload/start', {});
    await post(server.url, `upload/file?id=${id}&path=support-bundle.tgz`, await readFile(archive));
    await call('startImport', { source: { type: 'paths', paths: await post(server.url, 'upload/finish', { id }) } });
    await call('startImport', { source: { type: 'sample' } });
    await expect.poll(() => call('listImports', {})).toMatchObject([{ status: 'done' }, { status: 'done' }]);
    for (const { bundle } of await call('listImports', {})) {
      expect((await call('getDiagnosis', { bundle })).findings[0].title).toBe(headline.title);
    }
  } finally {
    await server.stop();
  }
}
