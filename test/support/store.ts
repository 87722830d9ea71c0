import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { DEFAULT_LIMITS } from '../../engine/model/index.ts';
import { Examiner } from '../../engine/pipeline/examine.ts';
import { ingest } from '../../engine/pipeline/ingest.ts';
import { inputsOf } from '../../engine/pipeline/scratch.ts';
import { BundleStore } from '../../engine/store/store.ts';

/** A bundle that has been read but not diagnosed. Its store lasts until the test ends. */
export async function examineFiles(files: Record<string, string | Uint8Array>) {
  const spoolDir = await mkdtemp(join(tmpdir(), 'bundlescope-'));
  const options = { limits: DEFAULT_LIMITS, workerFile: null, spoolDir };
  const store = BundleStore.create(join(spoolDir, 'bundle.db'));
  const examiner = new Examiner(store, [], options);
  onTestFinished(async () => {
    await examiner.close();
    store.close();
    await rm(spoolDir, { recursive: true, force: true });
  });
  await ingest(inputsOf(files), store, options);
  return { store, ...(await examiner.examine()) };
}
