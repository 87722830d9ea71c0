import { writeFileSync } from 'node:fs';
import { type Bench, megabytes, ratioRow, row, seconds } from '../bench.ts';
import { bundlescope, median, type Run, run } from '../measure.ts';
import { builtInLiterals, writePack } from '../rules.ts';
import { analyzeChecked, bundleIn, emptied, sizeOf } from '../workspace.ts';

const EXTRA_RULES = 2000;

export default async function measure({ at, cache, bytes, runs, tenfold }: Bench): Promise<void> {
  const mixed = await bundleIn(cache, { shape: 'mixed', bytes });
  const matching = await bundleIn(cache, { shape: 'matching', bytes });
  const larger = tenfold ? await bundleIn(cache, { shape: 'mixed', bytes: 10 * bytes }) : undefined;
  const literals = await builtInLiterals();
  writeFileSync(at('literals'), literals.join('\n'));
  writePack(at('pack'), EXTRA_RULES, literals);

  // Taken in turns, so that a slow spell of the machine falls on all of them alike.
  const taken: Record<'tar' | 'rg' | 'ours' | 'packed', Run[]> = { tar: [], rg: [], ours: [], packed: [] };
  for (let turn = 0; turn < runs; turn++) {
    taken.tar.push(run('tar', ['xzf', mixed.file, '-C', emptied(at('unpacked'))]));
    taken.rg.push(run('rg', ['-F', '-f', at('literals'), at('unpacked')], at('matches')));
    // Otherwise the next run would pay for writing these files out.
    run('sync', []);
    taken.ours.push(analyzeChecked(emptied(at('library')), mixed));
    bundlescope(emptied(at('packed')), 'rules', 'install', at('pack'), '--yes');
    taken.packed.push(analyzeChecked(at('packed'), mixed));
  }
  const timeOf = (name: keyof typeof taken): number => median(taken[name].map((it) => it.seconds));
  const [time, peak] = [timeOf('ours'), median(taken.ours.map(({ peakBytes }) => peakBytes))];
  const against = (work: string, other: Run, mustTime: number, mustMemory: number): void => {
    row(`${work}: time`, other.seconds / time, mustTime, '×', seconds(other.seconds));
    row(`${work}: memory`, other.peakBytes / peak, mustMemory, '×', megabytes(other.peakBytes));
  };

  const name = `${megabytes(mixed.truth.bytes)} of logs`;
  ratioRow(`${name}, against \`tar xzf\` then \`rg -F -f\``, time, timeOf('tar') + timeOf('rg'), 1.1);
  row('Its peak memory', peak / 1e6, 400, ' MB');
  row('Stored size against unpacked size', sizeOf(at('library')) / mixed.truth.bytes, 0.5, '×');
  ratioRow(`With ${EXTRA_RULES} more rules`, timeOf('packed'), time, 1.2);
  for (const folder of ['unpacked', 'packed']) emptied(at(folder));

  against('A log whose every line matches', analyzeChecked(emptied(at('library')), matching), 3, 1);
  if (larger) against('Ten times the size', analyzeChecked(emptied(at('library')), larger), 11, 1.5);
}
