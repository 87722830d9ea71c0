import { mkdtemp } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { type Analysis, DEFAULT_LIMITS } from '../model/index.ts';
import type { Knowledge } from '../rules/knowledge.ts';
import { BundleStore } from '../store/store.ts';
import { removePatiently } from '../system/busy-files.ts';
import type { Input } from '../unpack/entry.ts';
import { analyzeStore } from './analyze.ts';
import { ingest } from './ingest.ts';
import type { PipelineOptions } from './options.ts';

export function inputsOf(files: Record<string, string | Uint8Array>): Input[] {
  return Object.entries(files).map(([name, content]) => ({ type: 'stream', name, bytes: [Buffer.from(content)] }));
}

/** Both phases on a store that is thrown away. */
export async function analyzeInScratch(
  inputs: Input[],
  knowledge: Knowledge,
  given: Partial<PipelineOptions> = {},
): Promise<Analysis> {
  const spoolDir = await mkdtemp(join(tmpdir(), 'bundlescope-'));
  const options = { limits: DEFAULT_LIMITS, workerFile: null, spoolDir, ...given };
  const store = BundleStore.create(join(spoolDir, 'bundle.db'));
  try {
    return await analyzeStore(store, knowledge, options, (filling) => ingest(inputs, store, filling));
  } finally {
    store.close();
    removePatiently(spoolDir);
  }
}
