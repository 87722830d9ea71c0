import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { type Bench, megabytes, ratioRow } from '../bench.ts';
import { bundlescope, median, run } from '../measure.ts';
import { analyzeChecked, bundleIn, emptied } from '../workspace.ts';

export default async function measure({ at, cache, bytes, runs }: Bench): Promise<void> {
  const archive = await bundleIn(cache, { shape: 'mixed', bytes });
  const folder = emptied(at('unpacked'));
  run('tar', ['xzf', archive.file, '-C', folder]);
  const baselines = [
    ['tgz', archive, () => run('sha256sum', [archive.file])],
    [
      'folder',
      { ...archive, file: folder },
      () => run('find', [folder, '-type', 'f', '-exec', 'sha256sum', '{}', '+']),
    ],
  ] as const;

  for (const [kind, bundle, hash] of baselines) {
    const library = emptied(at('library'));
    const storedFiles = (): string => readdirSync(join(library, 'bundles')).join();
    analyzeChecked(library, bundle);
    const before = storedFiles();
    run('sync', []);
    // A command also pays for its start, which a drop on the window does not.
    const turns = Array.from({ length: runs }, () => ({
      hash: hash().seconds,
      start: bundlescope(library, 'list').seconds,
      again: analyzeChecked(library, bundle).seconds,
    }));
    if (storedFiles() !== before) throw new Error(`The ${kind} was stored anew.`);
    const timeOf = (name: keyof (typeof turns)[number]): number => median(turns.map((turn) => turn[name]));
    const work = `A stored ${kind} of ${megabytes(archive.truth.bytes)} of logs again`;
    ratioRow(`${work}, against \`sha256sum\``, timeOf('again'), timeOf('hash'), 1);
    ratioRow('The same, less the time of `list`', timeOf('again') - timeOf('start'), timeOf('hash'), 1);
  }
}
