import { mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { cpus, tmpdir, totalmem } from 'node:os';
import { basename, join } from 'node:path';
import { parseArgs } from 'node:util';
import type { Work } from './bench.ts';
import { chooseRuntime } from './measure.ts';

const WORKS = readdirSync(new URL('work', import.meta.url)).map((file) => basename(file, '.ts'));

const { values: flags, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    size: { type: 'string', default: '1000' },
    runs: { type: 'string', default: '5' },
    tenfold: { type: 'boolean', default: false },
    real: { type: 'string' },
    runtime: { type: 'string', default: process.execPath },
    cache: { type: 'string', default: join(tmpdir(), 'bundlescope-bench-bundles') },
  },
});
const [bytes, runs] = [Number(flags.size) * 1e6, Number(flags.runs)];
if (!(bytes >= 1e7 && runs >= 1)) throw new Error('--size must be 10 or more, and --runs 1 or more.');
const unknown = positionals.find((name) => !WORKS.includes(name));
if (unknown !== undefined) throw new Error(`There is no work named ${unknown}. Choose from ${WORKS.join(', ')}.`);

const machine = `${cpus().length} × ${cpus()[0]?.model}, ${(totalmem() / 2 ** 30).toFixed(0)} GiB`;
console.log(`${machine}, ${chooseRuntime(flags.runtime)}; medians of ${runs}\n`);
console.log('| Work | Measured | Target | |\n|---|---|---|---|');
for (const name of positionals.length > 0 ? positionals : WORKS) {
  const { default: work } = (await import(`./work/${name}.ts`)) as { default: Work };
  const folder = mkdtempSync(join(tmpdir(), 'bundlescope-bench-'));
  try {
    await work({
      cache: flags.cache,
      real: flags.real,
      runs,
      bytes,
      tenfold: flags.tenfold,
      at: (file) => join(folder, file),
    });
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
