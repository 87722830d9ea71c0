import { mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { stringify } from 'yaml';
import { readKnowledge } from '../build/knowledge/read.ts';
import type { Analyzer, MessageMatcher } from '../engine/model/index.ts';
import { Random } from './random.ts';

const ANALYZERS = fileURLToPath(new URL('../analyzers', import.meta.url));

async function matchersIn(file: string): Promise<MessageMatcher[]> {
  if (!file.endsWith('.analyzer.ts')) return [];
  const { default: analyzer } = (await import(pathToFileURL(file).href)) as { default: Analyzer };
  return Object.values(analyzer.signals ?? {}).flatMap(({ match }) => match);
}

/** What someone would grep for to find the built-in rules' messages: the most telling literals of each. */
export async function builtInLiterals(): Promise<string[]> {
  const files = readdirSync(ANALYZERS, { recursive: true, encoding: 'utf8' }).sort();
  const ofCode = await Promise.all(files.map((file) => matchersIn(join(ANALYZERS, file))));
  const matchers = [...readKnowledge(ANALYZERS).rules.map(({ match = [] }) => match), ...ofCode].flat();
  const literals = matchers
    .filter((matcher) => matcher.in?.includes('log') ?? true)
    .flatMap(({ all, any = [] }) => all?.toSorted((a, b) => b.length - a.length).slice(0, 1) ?? any);
  return [...new Set(literals)].filter((literal) => !literal.includes('\n'));
}

/** A pack whose literals are made of the same words as real ones, so that they crowd the filter as real ones would. */
export function writePack(folder: string, count: number, literals: string[]): void {
  const random = new Random(8);
  const words = literals.join(' ').match(/[a-z]{3,}/g) ?? [];
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, 'pack.yaml'), stringify({ format: 1, name: 'bench', version: '1.0.0' }));
  for (let index = 0; index < count; index++) {
    const literal = Array.from({ length: 4 }, () => random.pick(words)).join(' ');
    const rule = {
      format: 1,
      id: `bench:bench/rule-${index}`,
      title: `Failure ${index} of {{name|or:something}}`,
      severity: 'error',
      match: [{ all: [literal], capture: String.raw`name="(?<name>[^"]+)"` }],
      key: ['name'],
      subject: '{{name|or:Something}}',
      cause: 'It failed.',
      steps: [{ text: 'Look at it.', command: 'kubectl get pod {{name}}', runOn: 'the cluster', risk: 'read-only' }],
      examples: { matches: [{ text: literal }], ignores: ['all is well'] },
    };
    writeFileSync(join(folder, `rule-${index}.yaml`), stringify(rule));
  }
}
