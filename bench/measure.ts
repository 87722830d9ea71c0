import { type ChildProcessByStdio, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, openSync } from 'node:fs';
import { dirname } from 'node:path';
import type { Readable } from 'node:stream';
import { fileURLToPath } from 'node:url';
import { makeBytecode } from '../build/bytecode.ts';

const CLI = fileURLToPath(new URL('../dist/cli.js', import.meta.url));
/** Loaded first into the measured process. */
const TELL_PEAK = new URL('tell-peak.js', import.meta.url).href;

/** Makes Electron run a script as Node does, which is how the shipped command line starts. */
const ENV = { ...process.env, ELECTRON_RUN_AS_NODE: '1' };

let runtime = process.execPath;

export interface Run {
  seconds: number;
  stdout: string;
  peakBytes: number;
}

/** With `outputFile`, nothing waits for this process to take the output in, which would add to a baseline's time. */
export function run(program: string, args: string[], outputFile?: string): Run {
  const output = outputFile === undefined ? 'pipe' : openSync(outputFile, 'w');
  const started = performance.now();
  const result = spawnSync(program, args, {
    encoding: 'utf8',
    env: ENV,
    maxBuffer: 2 ** 29,
    stdio: ['ignore', output, 'pipe', 'pipe'],
  });
  const seconds = (performance.now() - started) / 1000;
  if (output !== 'pipe') closeSync(output);
  if (result.status !== 0) throw new Error(`${program} failed: ${result.error?.message ?? result.stderr}`);
  return { seconds, stdout: result.stdout, peakBytes: Number(result.output[3]) * 1024 };
}

/** Chooses the Node or Electron that runs the measured program, and gives its name. */
export function chooseRuntime(program: string): string {
  runtime = program;
  // As packaging does for the Electron that ships.
  if (program !== process.execPath) makeBytecode(program, dirname(CLI));
  const { node, electron } = JSON.parse(
    run(program, ['-p', 'JSON.stringify(process.versions)']).stdout,
  ) as NodeJS.ProcessVersions;
  return electron ? `Electron ${electron} (Node ${node})` : `Node ${node}`;
}

export function bundlescope(library: string, ...args: string[]): Run {
  return run(runtime, ['--import', TELL_PEAK, CLI, '--library', library, ...args]);
}

/** The same, with the heap that Node gives itself in a container of 1 GB. */
export function bundlescopeUnderCap(library: string, ...args: string[]): Run {
  return run(runtime, ['--max-old-space-size=512', '--import', TELL_PEAK, CLI, '--library', library, ...args]);
}

export function startBundlescope(library: string, ...args: string[]): ChildProcessByStdio<null, Readable, null> {
  return spawn(runtime, [CLI, '--library', library, ...args], { env: ENV, stdio: ['ignore', 'pipe', 'ignore'] });
}

/** The seconds until the command first prints anything. */
export async function timeToOutput(library: string, ...args: string[]): Promise<number> {
  const started = performance.now();
  const child = startBundlescope(library, ...args);
  let seconds: number | undefined;
  child.stdout.on('data', () => (seconds ??= (performance.now() - started) / 1000));
  await once(child, 'close');
  if (seconds === undefined) throw new Error(`${args.join(' ')} printed nothing`);
  return seconds;
}

export async function timeOf(work: () => unknown): Promise<number> {
  const started = performance.now();
  await work();
  return (performance.now() - started) / 1000;
}

export function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1] ?? NaN;
}

export async function medianOf(runs: number, measure: () => number | Promise<number>): Promise<number> {
  const values: number[] = [];
  while (values.length < runs) values.push(await measure());
  return median(values);
}
