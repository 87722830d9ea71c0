import { type Bench, ratioRow } from '../bench.ts';
import { bundlescope, medianOf, run, timeToOutput } from '../measure.ts';
import { analyzeChecked, bundleIn, emptied } from '../workspace.ts';

export default async function measure({ at, cache, bytes, runs }: Bench): Promise<void> {
  const mixed = await bundleIn(cache, { shape: 'mixed', bytes });
  run('tar', ['xzf', mixed.file, '-C', emptied(at('unpacked'))]);
  analyzeChecked(emptied(at('library')), mixed);
  run('sync', []);

  const rare = mixed.truth.planted.at(-1)?.registry ?? '';
  const search = await medianOf(runs, () => bundlescope(at('library'), 'search', rare).seconds);
  const grep = await medianOf(runs, () => run('rg', ['-F', rare, at('unpacked')]).seconds);
  ratioRow('`search` for a rare literal, against `rg` on the unpacked files', search, grep, 2);
  const early = mixed.truth.planted[0]?.registry ?? '';
  const firstHit = await medianOf(runs, () => timeToOutput(at('library'), 'search', early));
  ratioRow('A hit early in the bundle is printed, against the whole search', firstHit, search, 1);
}
