// Breaks throw-away clusters, and cures them with the steps that Bundlescope prints. See docs/lab.md.
import { spawn } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Command, Option } from 'commander';
import { install } from './cluster/start.ts';
import { type Cluster, stopCluster } from './cluster/state.ts';
import known from './cured.json';
import { CACHE } from './programs.ts';
import { keepBundle, prune, record } from './record.ts';
import { runFaults } from './run.ts';
import { tableOf } from './table.ts';
import { collect } from './trial/collect.ts';
import { alarmsIn, diagnose } from './trial/diagnose.ts';
import { type Fault, FORMS, readFaults } from './trial/fault.ts';
import { openSite } from './trial/site.ts';
import { isCured } from './trial/trial.ts';

const CLUSTERS = join(CACHE, 'clusters');
const OUTPUT = fileURLToPath(new URL('../test-results/lab', import.meta.url));
const KEPT = 'kept';

const program = new Command('npm run lab --')
  .argument('[name...]', 'faults or areas to run; by default all')
  .addOption(new Option('--clusters <count>', 'the most to run at once').choices(['1', '2', '3', '4']).default('4'))
  .option('--keep', 'leave the clusters running, and use those that were left')
  .option('--stop', 'remove the clusters that were left running')
  .option('--record', 'write lab/cured.json and the bundles in fixtures/lab')
  .option('--prune', 'take the faults whose files are gone out of lab/cured.json and fixtures/lab')
  .option('--list', 'list the faults')
  .parse();
const options = program.opts<{
  clusters: string;
  keep?: true;
  stop?: true;
  record?: true;
  prune?: true;
  list?: true;
}>();

function allFaults(): Fault[] {
  try {
    return readFaults();
  } catch (error) {
    return program.error((error as Error).message);
  }
}

function chosen(all: Fault[], names: string[]): Fault[] {
  const isNamed = (fault: Fault, name: string): boolean =>
    [fault.name, fault.area, `${fault.area}/${fault.name}`].includes(name);
  for (const name of names)
    if (!all.some((fault) => isNamed(fault, name))) program.error(`No fault or area is named ${name}. Try --list.`);
  return all.filter((fault) => names.length === 0 || names.some((name) => isNamed(fault, name)));
}

/** Sees to it that the clusters go even if this process is killed. Gives a function that removes them now. */
function reap(folders: string[]): () => Promise<unknown> {
  const script = fileURLToPath(new URL('cluster/reaper.ts', import.meta.url));
  const reaper = spawn(process.execPath, [...process.execArgv, script, ...folders], {
    detached: true,
    stdio: ['pipe', 'ignore', 'inherit'],
  });
  return () => (reaper.stdin.end(), once(reaper, 'exit'));
}

/** Collects the whole healthy cluster in each form. Gives what was wrongly found in it. */
async function checkHealthy(cluster: Cluster): Promise<string[]> {
  const scope = { namespace: 'shop', clusterKinds: [], alone: true, typed: [] };
  const site = await openSite(cluster, scope);
  await site.perform(['helm install web /srv/chart --wait']);
  const noise = [];
  for (const form of FORMS) {
    const folder = join(OUTPUT, `healthy-${form}`);
    await collect({ ...site, since: new Date(0) }, { ...scope, form }, folder);
    noise.push(
      ...alarmsIn(await diagnose(folder)).map(({ rule }) => `The healthy cluster, as ${form}, gives ${rule}.`),
    );
    if (options.record) await keepBundle(folder, `healthy-${form}`);
  }
  await site.clear();
  return noise;
}

async function runLab(faults: Fault[]): Promise<boolean> {
  const layers = await install();
  const run = options.keep ? KEPT : randomBytes(3).toString('hex');
  const count = Math.min(Number(options.clusters), 1 + Math.floor(faults.filter(({ alone }) => alone).length / 3));
  const clusters = Array.from({ length: count }, (_, index) => join(CLUSTERS, `${run}-${index + 1}`));
  const removeClusters = options.keep ? undefined : reap(clusters);
  try {
    const noise: string[] = [];
    const first = async (cluster: Cluster): Promise<void> => {
      if (program.args.length === 0) noise.push(...(await checkHealthy(cluster)));
    };
    const results = await runFaults(faults, { clusters, layers, output: OUTPUT, first });
    const lost = results.filter((result) => !isCured(result) && result.fault.name in known.faults);
    const losses = lost.map(({ fault }) => `${fault.name} is in the record as cured, but was not cured now.`);
    console.log([tableOf(results), ...noise, ...losses, `The bundles, reports and steps are in ${OUTPUT}.`].join('\n'));
    if (options.record) await record(results, OUTPUT);
    return noise.length === 0 && lost.length === 0;
  } finally {
    await removeClusters?.();
  }
}

const existing = allFaults();
const faults = chosen(existing, program.args);
if (options.list) {
  for (const { area, name, title } of faults) console.log(`${area}/${name}: ${title}`);
} else if (options.prune) {
  for (const file of prune(existing)) console.log(`Removed fixtures/lab/${file}`);
} else if (process.getuid?.() !== 0) {
  program.error('The lab makes namespaces and cgroups, so it must run as root.');
} else if (options.stop) {
  const kept = existsSync(CLUSTERS) ? readdirSync(CLUSTERS).filter((name) => name.startsWith(KEPT)) : [];
  await Promise.all(kept.map((name) => stopCluster(join(CLUSTERS, name))));
} else {
  process.exitCode = (await runLab(faults)) ? 0 : 1;
}
