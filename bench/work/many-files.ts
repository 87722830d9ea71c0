import { createWriteStream, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { createGzip } from 'node:zlib';
import { type Bench, megabytes, ratioRow, row, seconds } from '../bench.ts';
import type { Truth } from '../bundle/generate.ts';
import { type File, nodeArchives, smallLogs, tarOf } from '../bundle/many-files.ts';
import { median, run } from '../measure.ts';
import { builtInLiterals } from '../rules.ts';
import { unpackAll } from '../unpack-all.ts';
import { analyzeChecked, type Bundle, cachedBundle, emptied } from '../workspace.ts';

interface Shape {
  name: string;
  count: number;
  files: (count: number, truth: Truth) => Iterable<File>;
}

const SHAPES: Shape[] = [
  { name: 'small logs', count: 10_000, files: smallLogs },
  { name: 'nested node archives', count: 50, files: nodeArchives },
];

function bundleOf(cache: string, { name, files }: Shape, count: number): Promise<Bundle> {
  return cachedBundle(join(cache, `${name.replaceAll(' ', '-')}-${count}.tgz`), async (file) => {
    const truth: Truth = { bytes: 0, files: 0, planted: [], matchingLines: 0 };
    await pipeline(tarOf(files(count, truth)), createGzip({ level: 4 }), createWriteStream(file));
    return truth;
  });
}

export default async function measure({ at, cache, runs, tenfold }: Bench): Promise<void> {
  writeFileSync(at('literals'), (await builtInLiterals()).join('\n'));
  for (const shape of SHAPES) {
    const bundle = await bundleOf(cache, shape, shape.count);
    const [ours, baseline]: [number[], number[]] = [[], []];
    for (let turn = 0; turn < runs; turn++) {
      const unpacking = unpackAll(bundle.file, at('unpacked'));
      baseline.push(unpacking + run('rg', ['-F', '-f', at('literals'), at('unpacked')], at('matches')).seconds);
      // Otherwise the next run would pay for writing these files out.
      run('sync', []);
      ours.push(analyzeChecked(emptied(at('library')), bundle).seconds);
    }
    const name = `${shape.count.toLocaleString('en')} ${shape.name} (${megabytes(bundle.truth.bytes)})`;
    ratioRow(`${name}, against unpacking all levels then \`rg -F -f\``, median(ours), median(baseline), 2);
    if (!tenfold) continue;
    const larger = analyzeChecked(emptied(at('library')), await bundleOf(cache, shape, 10 * shape.count));
    const detail = `${seconds(larger.seconds)}, ${megabytes(larger.peakBytes)}`;
    row('Ten times as many: time', larger.seconds / median(ours), 12, '×', detail);
  }
}
