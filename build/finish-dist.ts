import { chmod, cp, writeFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import type { Rolldown } from 'vite';
import { makeBytecode } from './bytecode.ts';
import { describePackage, distinct, packageFolderOf, renderNotices } from './third-party.ts';

const starterOf = (main: string): string => `require('./load.js').load(require.resolve('./${main}'));\n`;

/** Adds to dist/ what the bundler does not make. */
export async function finishDist(root: string, outputs: Rolldown.RolldownOutput[]): Promise<void> {
  const dist = join(root, 'dist');
  await writeFile(join(dist, 'package.json'), JSON.stringify({ type: 'commonjs' }));
  await writeFile(join(dist, 'cli.js'), `#!/usr/bin/env node\n${starterOf('cli-main.js')}`);
  await writeFile(join(dist, 'worker.js'), starterOf('worker-main.js'));
  await writeFile(join(dist, 'side-thread.js'), starterOf('side-thread-main.js'));
  await chmod(join(dist, 'cli.js'), 0o755);
  await cp(join(root, 'fixtures/sample-bundle'), join(dist, 'sample-bundle'), { recursive: true });
  await cp(join(root, 'build/icon.png'), join(dist, 'electron/icon.png'));
  const sevenZip = join(root, 'node_modules/7z-wasm');
  for (const file of ['7zz.umd.js', '7zz.wasm']) await cp(join(sevenZip, file), join(dist, '7-zip', file));

  // Taken from what the bundler emitted, so a new library or font cannot go without its notice.
  const sources = outputs
    .flatMap(({ output }) => output)
    .flatMap((file) =>
      file.type === 'chunk' ? file.moduleIds : file.originalFileNames.map((name) => resolve(root, 'renderer', name)),
    );
  const folders = new Set(sources.flatMap((source) => packageFolderOf(source) ?? []));
  const bundled = distinct([...folders, sevenZip].map(describePackage));
  await writeFile(join(dist, 'third-party.json'), JSON.stringify(bundled));
  await writeFile(join(dist, 'THIRD-PARTY-NOTICES.txt'), renderNotices(bundled));
  makeBytecode(process.execPath, dist);
}
