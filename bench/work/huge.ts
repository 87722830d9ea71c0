import { existsSync, linkSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { stringify } from 'yaml';
import type { Report } from '../../engine/model/index.ts';
import { type Bench, row, seconds } from '../bench.ts';
import { DOCUMENTS, NEIGHBOUR, OTHERS, PLANTED_RULE, type Shape, writeHuge } from '../bundle/huge.ts';
import { bundlescope, bundlescopeUnderCap } from '../measure.ts';
import { emptied } from '../workspace.ts';

const CAP = 1000;
const TOGETHER = [
  'crd.yaml',
  'secret.yaml',
  'terraform.tfstate',
  'text.json',
  'line.log',
  'json-line.log',
  'described.txt',
];

/** Puts the shapes' files in one folder, and gives the line of the fault in each. They are kept for the next run. */
function gather(cache: string, shapes: Shape[], folder: string): Map<string, number> {
  writeHuge(emptied(folder), [], 1);
  const lineIn = (shape: Shape): [string, number] => {
    const file = join(cache, 'huge', shape.file);
    if (!existsSync(`${file}.line`))
      writeFileSync(`${file}.line`, String(writeHuge(join(cache, 'huge'), [shape], 1)[shape.file]));
    linkSync(file, join(folder, shape.file));
    return [shape.file, Number(readFileSync(`${file}.line`, 'utf8'))];
  };
  return new Map(shapes.map(lineIn));
}

function faultsOf({ findings, notices, bundle }: Report, shapes: Shape[], planted: Map<string, number>): string[] {
  const evidence = findings.filter(({ rule }) => rule === PLANTED_RULE.id).flatMap((finding) => finding.evidence);
  const faults = shapes.flatMap(({ file, limit, hidesFault }) => {
    const own = notices.filter((notice) => basename(notice.file ?? '') === file);
    const isFound = evidence.some((it) => basename(it.file) === file && it.line === planted.get(file));
    const isTold = limit ? own.some(({ text }) => limit.test(text)) && !bundle.complete : own.length === 0;
    return [
      ...(isFound || hidesFault ? [] : [`${file}: not found`]),
      ...(isTold ? [] : [`${file}: ${JSON.stringify(own)}`]),
    ];
  });
  if (!findings.some(({ rule }) => rule === NEIGHBOUR.rule)) faults.push('the neighbour was not diagnosed');
  const objects = shapes.length === 1 ? shapes[0]?.objects?.(1) : undefined;
  return objects === undefined || objects === bundle.objects ? faults : [...faults, `${bundle.objects} objects`];
}

/** A run counts only if it finds the fault in each huge file and in their neighbour, and names each limit that is passed. */
function measureOne({ at, cache }: Bench, work: string, shapes: Shape[], mustMegabytes: number): void {
  const folder = join(cache, 'huge-bundle');
  const planted = gather(cache, shapes, folder);
  bundlescope(emptied(at('library')), 'rules', 'install', at('pack'), '--yes');
  const analyze = mustMegabytes === CAP ? bundlescopeUnderCap : bundlescope;
  const result = analyze(at('library'), 'analyze', folder, '--format', 'json', '--fail-on', 'never');
  const faults = faultsOf(JSON.parse(result.stdout) as Report, shapes, planted);
  if (faults.length > 0) throw new Error(`Wrong result for ${work}: ${faults.join('; ')}`);
  row(`Peak memory for ${work}`, result.peakBytes / 1e6, mustMegabytes, ' MB', seconds(result.seconds));
}

export default async function measure(bench: Bench): Promise<void> {
  writeFileSync(
    join(emptied(bench.at('pack')), 'pack.yaml'),
    stringify({ format: 1, name: 'bench', version: '1.0.0' }),
  );
  writeFileSync(join(bench.at('pack'), 'planted.yaml'), stringify(PLANTED_RULE));
  for (const [name, shape] of Object.entries(DOCUMENTS)) measureOne(bench, `60 MB of ${name}`, [shape], 600);

  for (const [name, shape] of Object.entries(OTHERS)) measureOne(bench, name, [shape], CAP);
  const together = Object.values({ ...DOCUMENTS, ...OTHERS }).filter(({ file }) => TOGETHER.includes(file));
  measureOne(bench, `${together.length} of these together`, together, CAP);
}
