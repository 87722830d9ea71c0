// Runs every kubectl command that the rules' examples render against a real API server. See docs/lab.md.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'vite';
import { compileRules } from '../../build/rules-plugin.ts';
import { compileWasm } from '../../build/wasm-plugin.ts';
import { checkInIsolation } from '../isolate.ts';
import { drain } from '../shell.ts';
import { startBench } from './bench.ts';
import { checkTheCheck } from './known-mistakes.ts';
import type * as Render from './render.ts';
import { checkSeeds } from './seeds.ts';
import { faultsOfStep, usesKubectl } from './verdict.ts';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));
const SERVERS = 2;

/** An argument is a folder of rules, or the start of their ids. */
function selection(args: string[]): (id: string) => boolean {
  const [folders, prefixes] = [true, false].map((is) => args.filter((arg) => arg.startsWith('analyzers/') === is));
  const sources = (folders ?? []).flatMap((folder) =>
    readdirSync(join(ROOT, folder), { recursive: true, encoding: 'utf8' })
      .filter((file) => /\.(?:ts|yaml)$/.test(file))
      .map((file) => readFileSync(join(ROOT, folder, file), 'utf8')),
  );
  const ids = new Set(sources.flatMap((text) => [...text.matchAll(/^ *id: '?([\w/-]+)/gm)].map(([, id]) => id)));
  return (id) => args.length === 0 || ids.has(id) || (prefixes ?? []).some((prefix) => id.startsWith(prefix));
}

/** Builds render.ts as the product is built, inside the project so that it finds SQLite. */
async function loadRenderer(): Promise<typeof Render> {
  const outDir = join(ROOT, 'test-results/lab-commands');
  await build({
    configFile: false,
    root: ROOT,
    logLevel: 'error',
    plugins: [compileRules(), compileWasm()],
    build: { ssr: 'lab/commands/render.ts', ssrEmitAssets: true, outDir },
  });
  return import(join(outDir, 'render.js'));
}

async function check(programs: string, scratch: string, args: string[]): Promise<string[]> {
  const starting = Array.from({ length: SERVERS }, (_, index) =>
    startBench(programs, join(scratch, `${index}`), 6443 + 10 * index),
  );
  const module = await loadRenderer();
  const uses = (await module.renderExamples(selection(args))).flatMap(({ rule, findings, objects }) =>
    findings.flatMap(({ steps }) => steps.filter(usesKubectl).map((step) => ({ rule, step, objects }))),
  );
  // Of the examples that render the same command, that with the most objects is taken.
  const queue = [
    ...new Map(uses.sort((a, b) => a.objects.length - b.objects.length).map((use) => [use.step.command, use])).values(),
  ];
  const count = queue.length;
  if (count === 0) return ['No rule that was named has a kubectl command.'];

  const benches = await Promise.all(starting);
  const failures: string[] = [];
  await Promise.all(
    benches.map(async (bench, index) => {
      if (args.length === 0)
        failures.push(...(await (index === 0 ? checkTheCheck(bench) : checkSeeds(bench, module.render))));
      await drain(queue, 1, async ({ rule, step, objects }) => {
        const faults = await faultsOfStep(bench, step, objects);
        if (faults.length > 0)
          failures.push(`${rule}\n  $ ${step.command}\n${faults.join('\n').slice(0, 600).replace(/^/gm, '  ')}`);
      });
    }),
  );
  console.log(`${count} distinct commands were run.`);
  return failures.sort();
}

await checkInIsolation((programs, scratch) => check(programs, scratch, process.argv.slice(2)));
