import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { onTestFinished } from 'vitest';
import { builtInKnowledge } from '../../compose.ts';
import type { ImportJob } from '../../engine/api/index.ts';
import { createKnowledge } from '../../engine/rules/knowledge.ts';
import { createEngine, type EngineOptions } from '../../engine/service/engine.ts';

export { filesBelow, filesHolding, pullFailure } from './files.ts';

export const SAMPLE = fileURLToPath(new URL('../../fixtures/sample-bundle', import.meta.url));
export const RULE = 'kubernetes/registry-not-trusted';

export type Files = Record<string, string | Uint8Array>;

/** Just RULE, so that these tests do not change with the other rules. */
export function oneRule(version = 'v1') {
  const { rules, playbooks } = builtInKnowledge();
  return createKnowledge(
    rules.filter(({ id }) => id === RULE),
    version,
    playbooks,
  );
}

export function tempFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'library-test-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export function writeTree(files: Files, name = 'bundle') {
  const root = join(tempFolder(), name);
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), content);
  }
  return root;
}

/** Every file below a folder, by its path from there. */
/** An engine on a library of its own, closed when the test ends. */
export function openLibrary(options: Partial<EngineOptions> = {}) {
  const folder = options.libraryDir ?? join(tempFolder(), 'library');
  const engine = createEngine({
    knowledge: oneRule(),
    workerFile: null,
    sampleDir: SAMPLE,
    ...options,
    libraryDir: folder,
  });
  onTestFinished(() => engine.close());
  const { call } = engine;

  async function ended({ id }: ImportJob) {
    for (;;) {
      const job = (await call('listImports', {})).find((it) => it.id === id)!;
      if (job.status !== 'queued' && job.status !== 'running') return job;
      await delay(5);
    }
  }
  async function open(path: string, more: { caseId?: string; addTo?: string } = {}) {
    return ended(await call('startImport', { source: { type: 'paths', paths: [path] }, ...more }));
  }
  /** Imports a folder of these files, and gives the bundle's id. */
  async function add(files: Files, { name, ...more }: { name?: string; caseId?: string; addTo?: string } = {}) {
    const job = await open(writeTree(files, name), more);
    if (job.status !== 'done') throw new Error(JSON.stringify(job));
    return job.bundle;
  }
  return { ...engine, folder, ended, open, add };
}
