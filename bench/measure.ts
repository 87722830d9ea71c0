import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';

const CLI = fileURLToPath(new URL('../dist/cli.js', import.meta.url));
/** Loaded first into the measured process. The peak is the whole process's, so it covers every thread. */
const TELL_PEAK = `data:text/javascript,import{isMainThread}from'node:worker_threads';import{writeSync}from'node:fs';if(isMainThread)process.on('exit',()=>writeSync(3,String(process.resourceUsage().maxRSS)))`;

export interface Run {
  seconds: number;
  stdout: string;
  peakBytes: number;
}

export function run(program: string, args: string[], allowedCodes = [0]): Run {
  const started = performance.now();
  const result = spawnSync(program, args, {
    encoding: 'utf8',
    maxBuffer: 2 ** 29,
    stdio: ['ignore', 'pipe', 'pipe', 'pipe'],
  });
  const seconds = (performance.now() - started) / 1000;
  if (!allowedCodes.includes(result.status ?? -1))
    throw new Error(`${program} failed: ${result.error?.message ?? result.stderr}`);
  return { seconds, stdout: result.stdout, peakBytes: Number(result.output[3]) * 1024 };
}

export function bundlescope(library: string, ...args: string[]): Run {
  return run(process.execPath, ['--import', TELL_PEAK, CLI, '--library', library, ...args]);
}

/** The seconds until the command first prints anything. */
export async function timeToOutput(library: string, ...args: string[]): Promise<number> {
  const started = performance.now();
  const child = spawn(process.execPath, [CLI, '--library', library, ...args], { stdio: ['ignore', 'pipe', 'inherit'] });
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
