import { readFile, stat } from 'node:fs/promises';
import { compileRule } from '../rules/compile.ts';
import { createKnowledge, type Knowledge } from '../rules/knowledge.ts';
import { PACK_BOUNDS, packOf } from '../rules/packs/bounds.ts';
import type { Pack } from '../rules/packs/installed.ts';
import { notAPack, type PackProblem, readPack, readPackRule } from '../rules/packs/read.ts';
import { exampleCount, testRule } from './author.ts';

export interface PackTest {
  rules: number;
  examples: number;
  /** Mistakes in the files. While there are any, no example is run. */
  problems: PackProblem[];
  /** Of all problems, where only the first are listed. */
  problemCount: number;
  failures: PackProblem[];
}

type Tested = { pack?: Pick<Pack, 'rules' | 'files'>; problems?: PackProblem[]; problemCount?: number };

async function readTested(path: string, { playbooks }: Knowledge, signal: AbortSignal): Promise<Tested> {
  const reading = await readPack(path, playbooks, signal);
  if (reading) return reading;
  const stats = await stat(path);
  if (!stats.isFile() || !/\.ya?ml$/.test(path)) throw notAPack(path);
  const yaml = stats.size > PACK_BOUNDS.fileBytes ? null : await readFile(path, 'utf8');
  const { rule, problems } = readPackRule(yaml, playbooks);
  if (!rule) return { problems: problems.map((it) => ({ file: path, ...it })) };
  return { pack: { rules: [rule], files: [{ id: rule.id, path, yaml: yaml ?? '' }] } };
}

/** Runs the examples of a pack, or of one rule's file. It uses no library, so it gives the same on every machine. */
export async function testPath(path: string, builtIn: Knowledge, signal: AbortSignal): Promise<PackTest> {
  const {
    pack: { rules, files } = { rules: [], files: [] },
    problems = [],
    problemCount = problems.length,
  } = await readTested(path, builtIn, signal);
  const all = createKnowledge(
    [...builtIn.rules, ...rules.map((it) => compileRule(it, packOf(it.id) ?? ''))],
    '',
    builtIn.playbooks,
  );
  const failures: PackProblem[] = [];
  for (const [index, rule] of rules.entries()) {
    const { path: file = '', yaml = '' } = files[index] ?? {};
    for (const failure of await testRule(rule, yaml, all, signal)) failures.push({ file, ...failure });
  }
  const examples = rules.reduce((sum, rule) => sum + exampleCount(rule), 0);
  return { rules: rules.length, examples, problems, problemCount, failures };
}
