import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Report } from '../engine/model/index.ts';
import { generateBundle, type Recipe, type Truth } from './bundle/generate.ts';
import { bundlescope, type Run } from './measure.ts';

const PLANTED_RULE = 'kubernetes/registry-not-trusted';

export interface Bundle {
  file: string;
  truth: Truth;
}

/** Generating takes far longer than analysing, so a bundle is kept for the next run. */
export async function cachedBundle(file: string, generate: (file: string) => Promise<Truth>): Promise<Bundle> {
  if (!existsSync(`${file}.json`)) {
    console.error(`Generating ${file}`);
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(`${file}.json`, JSON.stringify(await generate(file)));
  }
  return { file, truth: JSON.parse(readFileSync(`${file}.json`, 'utf8')) as Truth };
}

export function bundleIn(cache: string, recipe: Recipe): Promise<Bundle> {
  return cachedBundle(join(cache, `${recipe.shape}-${recipe.bytes / 1e6}.tgz`), (file) => generateBundle(file, recipe));
}

export function emptied(folder: string): string {
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  return folder;
}

export function sizeOf(folder: string): number {
  const files = readdirSync(folder, { recursive: true, encoding: 'utf8' }).map((file) => statSync(join(folder, file)));
  return files.reduce((sum, file) => sum + (file.isFile() ? file.size : 0), 0);
}

/** A time counts only if the run found every planted failure at its line, and counted them exactly. */
export function analyzeChecked(library: string, { file, truth }: Bundle): Run {
  const result = bundlescope(library, 'analyze', file, '--format', 'json', '--fail-on', 'never');
  const { findings, bundle, notices } = JSON.parse(result.stdout) as Report;
  const found = findings.filter(({ rule }) => rule === PLANTED_RULE);
  const evidence = found.flatMap((finding) => finding.evidence);
  const missed = truth.planted.filter(
    (planted) => !evidence.some((seen) => seen.file.endsWith(planted.file) && seen.line === planted.line),
  );
  const count = found.reduce((sum, { occurrences }) => sum + occurrences, 0);
  if (missed.length > 0 || count !== truth.matchingLines || bundle.bytes !== truth.bytes || notices.length > 0) {
    throw new Error(
      `Wrong result for ${file}: ${JSON.stringify({ missed, count, expected: truth.matchingLines, notices })}`,
    );
  }
  return result;
}
