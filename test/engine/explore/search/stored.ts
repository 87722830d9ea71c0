import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import type { FileHits, SearchCursor, SearchRequest } from '../../../../engine/api/index.ts';
import { searchSlice } from '../../../../engine/explore/search/search.ts';
import { DEFAULT_LIMITS } from '../../../../engine/model/index.ts';
import { analyzeStore } from '../../../../engine/pipeline/analyze.ts';
import { ingest } from '../../../../engine/pipeline/ingest.ts';
import { inputsOf } from '../../../../engine/pipeline/scratch.ts';
import { BundleStore } from '../../../../engine/store/store.ts';
import { knowledge } from '../../../support/analyze.ts';

/** An analysed store that lasts for one test. Its blocks are small, so that every test crosses their edges. */
export async function stored(files: Record<string, string | Uint8Array>, blockBytes = 512) {
  const spoolDir = mkdtempSync(join(tmpdir(), 'bundlescope-browse-'));
  const store = BundleStore.create(join(spoolDir, 'bundle.db'));
  onTestFinished(() => {
    store.close();
    rmSync(spoolDir, { recursive: true });
  });
  const options = { limits: DEFAULT_LIMITS, workerFile: null, spoolDir, blockBytes };
  await ingest(inputsOf(files), store, options);
  await analyzeStore(store, knowledge, options);
  return store;
}

/** A whole search in the shortest slices, so that the cursor is used at every block. */
export async function search(store: BundleStore, request: SearchRequest) {
  const found: FileHits[] = [];
  const fractions: number[] = [];
  let cursor: SearchCursor | undefined;
  do {
    const page = await searchSlice(store, { ...request, cursor }, undefined, 0);
    found.push(...page.files);
    fractions.push(page.fraction);
    cursor = page.cursor ?? undefined;
  } while (cursor);
  const hits = found.flatMap(({ file, hits: own }) => own.map((hit) => ({ file, ...hit })));
  const count = found.reduce((sum, each) => sum + each.count, 0);
  return { hits, count, fractions, places: hits.map(({ file, line }) => `${file}:${line}`) };
}
