import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { z } from 'zod';
import { readYaml } from '../../engine/rules/parse.ts';

export interface Source {
  /** Such as `analyzers/etcd/no-space.yaml`. */
  file: string;
  text: string;
}

/** Separators and line ends are levelled, so that every system builds the same version. */
export function sourcesIn(folder: string): Source[] {
  return readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((file) => /\.(?:ts|ya?ml)$/.test(file))
    .map((file) => file.replaceAll('\\', '/'))
    .sort()
    .map((file) => ({
      file: `analyzers/${file}`,
      text: readFileSync(join(folder, file), 'utf8').replaceAll('\r\n', '\n'),
    }));
}

export function parseSource<Value>({ file, text }: Source, schema: z.ZodType<Value>): Value {
  const reading = readYaml(text, schema);
  if (!reading.problems) return reading.value;
  throw new Error(reading.problems.map((problem) => `${file}:${problem.line}: ${problem.text}`).join('\n'));
}
