import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Report } from '../../engine/model/index.ts';
import { type Bench, megabytes, ratioRow } from '../bench.ts';
import { bundlescope, median, run } from '../measure.ts';
import { builtInLiterals } from '../rules.ts';
import { TAR, unpackAll } from '../unpack-all.ts';
import { emptied } from '../workspace.ts';

const MUST = 2;
const WORK = 'Real bundles, against unpacking all levels then `rg -F -f`';

/** No truth comes with a real bundle. A time counts if all of it was read, no rule failed, and each run found the same. */
function checked(name: string, outputs: string[]): Report {
  const report = JSON.parse(outputs[0] ?? '') as Report;
  const { bundle, notices } = report;
  if (!bundle.complete || notices.some(({ code }) => code === 'rule-failed'))
    throw new Error(`Wrong result for ${name}: ${JSON.stringify(notices)}`);
  if (new Set(outputs).size > 1) throw new Error(`The runs on ${name} gave different reports.`);
  return report;
}

export default async function measure({ at, real, runs }: Bench): Promise<void> {
  if (real === undefined) return console.log(`| ${WORK} | not run: give \`--real FOLDER\` | ${MUST}× | not run |`);
  const names = readdirSync(real).filter((name) => TAR.test(name));
  if (names.length === 0) throw new Error(`There is no tar archive in ${real}.`);
  writeFileSync(at('literals'), (await builtInLiterals()).join('\n'));
  const total = { ours: 0, baseline: 0 };
  for (const name of names) {
    const file = join(real, name);
    const turns = Array.from({ length: runs }, () => {
      const unpacking = unpackAll(file, at('unpacked'));
      const baseline = unpacking + run('rg', ['-F', '-f', at('literals'), at('unpacked')], at('matches')).seconds;
      // Otherwise the next run would pay for writing these files out.
      run('sync', []);
      return {
        baseline,
        ...bundlescope(emptied(at('library')), 'analyze', file, '--format', 'json', '--fail-on', 'never'),
      };
    });
    const { bundle, findings } = checked(
      name,
      turns.map(({ stdout }) => stdout),
    );
    const [ours, baseline] = [median(turns.map((it) => it.seconds)), median(turns.map((it) => it.baseline))];
    ratioRow(
      `${name} (${megabytes(bundle.bytes)}, ${bundle.files} files, ${findings.length} findings)`,
      ours,
      baseline,
      MUST,
    );
    total.ours += ours;
    total.baseline += baseline;
  }
  ratioRow(`${WORK}: all ${names.length}`, total.ours, total.baseline, MUST);
}
