import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { LabRecord } from '../engine/rules/lab-cures.ts';
import { KUBERNETES } from './programs.ts';
import { must } from './shell.ts';
import { type Fault, FORMS, readFaults } from './trial/fault.ts';
import { isCured, type Result } from './trial/trial.ts';

const CORPUS = fileURLToPath(new URL('../fixtures/lab', import.meta.url));
const RECORD = fileURLToPath(new URL('cured.json', import.meta.url));

const readRecord = (file: string): LabRecord => JSON.parse(readFileSync(file, 'utf8')) as LabRecord;

function writeRecord(file: string, { cluster, faults }: LabRecord, existing: Fault[]): void {
  const entries = existing.flatMap(({ name }) => (faults[name] ? [[name, faults[name]] as const] : []));
  writeFileSync(file, `${JSON.stringify({ cluster, faults: Object.fromEntries(entries) }, null, 2)}\n`);
}

/** The files of the corpus whose fault is gone. */
export function strayBundles(existing: Fault[], corpus = CORPUS): string[] {
  const names = new Set([...existing.map(({ name }) => name), ...FORMS.map((form) => `healthy-${form}`)]);
  return readdirSync(corpus).filter(
    (file) => file.endsWith('.tgz') && !names.has(file.replace(/(?:\.cured)?\.tgz$/, '')),
  );
}

function removeStrays(existing: Fault[], corpus: string): string[] {
  const strays = strayBundles(existing, corpus);
  for (const name of strays) rmSync(join(corpus, name));
  return strays;
}

/** Takes the faults that are gone out of the record and the corpus. Gives the bundles that it removed. */
export function prune(existing: Fault[], { file, corpus } = { file: RECORD, corpus: CORPUS }): string[] {
  writeRecord(file, readRecord(file), existing);
  return removeStrays(existing, corpus);
}

/** Puts a bundle into the corpus. */
export async function keepBundle(folder: string, name: string): Promise<void> {
  mkdirSync(CORPUS, { recursive: true });
  const plain = ['--sort=name', '--owner=0', '--group=0', '--numeric-owner'];
  await must(['tar', '-czf', join(CORPUS, `${name}.tgz`), ...plain, '-C', dirname(folder), basename(folder)]);
}

/** Writes down which faults were cured, and keeps their bundles. Faults that were not run keep their entries. */
export async function record(results: Result[], output: string): Promise<void> {
  const { faults } = readRecord(RECORD);
  for (const result of results) {
    const { fault, route, passed } = result;
    const { name, rule, title } = fault;
    if (isCured(result)) faults[name] = { rule, title, route };
    else delete faults[name];
    rmSync(join(CORPUS, `${name}.cured.tgz`), { force: true });
    if (isCured(result)) await keepBundle(join(output, name, 'cured'), `${name}.cured`);
    if (passed.includes('headline')) await keepBundle(join(output, name, 'broken'), name);
  }
  const existing = readFaults();
  writeRecord(RECORD, { cluster: `kubeadm ${KUBERNETES}`, faults }, existing);
  removeStrays(existing, CORPUS);
}
