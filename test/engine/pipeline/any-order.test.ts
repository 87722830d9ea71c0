import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import type { Truth } from '../../../bench/bundle/generate.ts';
import { type File, nodeArchives, smallLogs, tarOf } from '../../../bench/bundle/many-files.ts';
import { Random } from '../../../bench/random.ts';
import { builtInKnowledge } from '../../../compose.ts';
import { analyzeInScratch, inputsOf } from '../../../engine/pipeline/scratch.ts';

const WORKER = fileURLToPath(new URL('../../../dist/worker.js', import.meta.url));

function shuffled(files: File[]) {
  const random = new Random(3);
  const keys = new Map(files.map((file) => [file, random.below(2 ** 30)]));
  return files.toSorted((a, b) => keys.get(a)! - keys.get(b)!);
}

async function analysisOf(files: File[], workers: number) {
  const inputs = inputsOf({ 'bundle.tar': Buffer.concat([...tarOf(files)]) });
  const analysis = await analyzeInScratch(inputs, builtInKnowledge(), { workerFile: WORKER, workers });
  // These are of the archive's bytes.
  return { ...analysis, bundle: { ...analysis.bundle, id: '', sha256: '' } };
}

test.each([
  ['small logs', (truth: Truth) => smallLogs(900, truth)],
  ['node archives', (truth: Truth) => nodeArchives(5, truth)],
])(
  '%s give the same analysis with no, one and several workers, and in any order',
  async (_, make) => {
    const truth: Truth = { bytes: 0, files: 0, planted: [], matchingLines: 0 };
    const files = [...make(truth)];
    const inline = await analysisOf(files, 0);
    const planted = inline.findings.filter(({ rule }) => rule === 'kubernetes/registry-not-trusted');
    expect(planted.reduce((sum, { occurrences }) => sum + occurrences, 0)).toBe(truth.matchingLines);
    expect(inline.unexplained).toHaveLength(25);
    expect(await analysisOf(files.toReversed(), 1)).toEqual(inline);
    expect(await analysisOf(shuffled(files), 3)).toEqual(inline);
  },
  120_000,
);
