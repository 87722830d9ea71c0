import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Report } from '../../engine/model/index.ts';
import { type Bench, ratioRow, row } from '../bench.ts';
import { type ClusterRecipe, type ClusterTruth, writeCluster } from '../bundle/cluster.ts';
import { bundlescope, median, type Run, run } from '../measure.ts';
import { emptied } from '../workspace.ts';

const PODS = 5000;
const SHAPES: Record<string, Omit<ClusterRecipe, 'pods'>> = {
  'JSON, events by time': { format: 'json', eventOrder: 'time' },
  'JSON, events by name': { format: 'json', eventOrder: 'name' },
  'YAML, events by time': { format: 'yaml', eventOrder: 'time' },
  'JSON, with nodes, workloads and Services': { format: 'json', eventOrder: 'time', isWhole: true },
};

/** Kept for the next run. */
function clusterIn(cache: string, recipe: ClusterRecipe): { file: string; truth: ClusterTruth } {
  const name = `cluster-${Object.values(recipe).join('-')}`;
  const file = join(cache, `${name}.tgz`);
  if (!existsSync(`${file}.json`)) {
    console.error(`Generating ${file}`);
    mkdirSync(cache, { recursive: true });
    const truth = writeCluster(join(cache, name), recipe);
    run('tar', ['czf', file, '-C', cache, name]);
    rmSync(join(cache, name), { recursive: true });
    writeFileSync(`${file}.json`, JSON.stringify(truth));
  }
  return { file, truth: JSON.parse(readFileSync(`${file}.json`, 'utf8')) as ClusterTruth };
}

/** A time counts only if every object was read, the pods are counted right, and a finding names each failing workload. */
function analyzeCluster({ at, cache }: Bench, recipe: ClusterRecipe): Run {
  const { file, truth } = clusterIn(cache, recipe);
  const result = bundlescope(emptied(at('library')), 'analyze', file, '--format', 'json', '--fail-on', 'never');
  const { bundle, notices, findings, stateAtCollection } = JSON.parse(result.stdout) as Report;
  const pods = stateAtCollection?.[0]?.ready.find(({ of }) => of === 'pods');
  const names = findings.filter(({ state }) => state === 'active').flatMap((it) => [it.subject, ...it.affected]);
  const named = new Set(names.flatMap((it) => it.match(/team-\d+\/[a-z]+-\d+/g) ?? []));
  const missed = truth.failingWorkloads.filter((it) => !named.delete(it));
  const isCounted = bundle.objects === truth.objects && pods?.ready === truth.pods - truth.failingPods;
  if (!isCounted || missed.length > 0 || named.size > 0 || notices.length > 0)
    throw new Error(`Wrong result for ${file}: ${JSON.stringify({ pods, missed, wrong: [...named], notices })}`);
  return result;
}

function unpackAndParse({ at, cache }: Bench, recipe: ClusterRecipe): number {
  const { file } = clusterIn(cache, { ...recipe, format: 'json' });
  const tar = run('tar', ['xzf', file, '-C', emptied(at('unpacked')), '--strip-components=1']);
  const jq = run('jq', ['empty', ...readdirSync(at('unpacked')).map((name) => join(at('unpacked'), name))]);
  emptied(at('unpacked'));
  return tar.seconds + jq.seconds;
}

export default async function measure(bench: Bench): Promise<void> {
  for (const [name, shape] of Object.entries(SHAPES)) {
    const recipe = { pods: PODS, ...shape };
    const turns = Array.from({ length: bench.runs }, () => ({
      baseline: unpackAndParse(bench, recipe),
      ...analyzeCluster(bench, recipe),
    }));
    const of = (figure: 'baseline' | 'seconds' | 'peakBytes'): number => median(turns.map((it) => it[figure]));
    ratioRow(
      `5,000 pods and 20,000 events as ${name}, against \`tar xzf\` then \`jq\``,
      of('seconds'),
      of('baseline'),
      2,
    );
    row('Its peak memory', of('peakBytes') / 1e6, 500, ' MB');
    if (!bench.tenfold) continue;
    const larger = analyzeCluster(bench, { ...recipe, pods: 10 * PODS });
    ratioRow('Ten times that', larger.seconds, of('seconds'), 12);
    row('Its peak memory', larger.peakBytes / 1e6, 1000, ' MB');
  }
}
