import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, expect, it, onTestFinished, vi } from 'vitest';
import type { Knowledge } from '../../../engine/rules/knowledge.ts';
import { startEngine } from '../../../engine/service/index.ts';
import { oneRule, pullFailure, SAMPLE, tempFolder, writeTree } from '../../support/library.ts';

afterEach(() => void vi.unstubAllEnvs());

function start(libraryDir = join(tempFolder(), 'library')) {
  const loadKnowledge = vi.fn<() => Promise<Knowledge>>(async () => oneRule());
  const engine = startEngine({ libraryDir, workerFile: null, sampleDir: SAMPLE }, loadKnowledge);
  onTestFinished(() => engine.close());
  return { engine, libraryDir, loadKnowledge };
}

async function* pasted() {
  yield Buffer.from(pullFailure('harbor.example.net'));
}
const request = () =>
  ({
    inputs: [{ type: 'stream', name: 'stdin', bytes: pasted() }],
    settings: {},
    report: { format: 'text', redact: 'secrets' },
  }) as const;

it('gives a host the calls and nothing of what is behind them', () => {
  expect(Object.keys(start().engine).sort()).toEqual(['call', 'close', 'explainFault', 'local']);
});

it('answers no local method through the call that pages reach', async () => {
  const { engine } = start();
  const areas = readdirSync('engine/service/handlers/local');
  const handlers = await Promise.all(
    areas.map((file) => import(`../../../engine/service/handlers/local/${file.replace('.ts', '')}.ts`)),
  );
  const methods = handlers.flatMap((area) => Object.keys(area.default()));
  expect(methods).toContain('serveKubeApi');
  for (const method of methods)
    await expect.soft(engine.call(method as 'listBundles', {})).rejects.toThrow(`There is no method "${method}".`);
});

it('analyses a stream, and searches it later without loading the rules', async () => {
  const first = start();
  const { bundle, text, ...facts } = await first.engine.local('analyze', request());
  expect(text).toContain('harbor.example.net');
  expect(facts).toMatchObject({ known: false, complete: true, activeSeverities: ['error'] });

  const { engine, loadKnowledge } = start(first.libraryDir);
  expect(await engine.local('chooseBundle', {})).toMatchObject({ id: bundle, amongOthers: false });
  const counts = await engine.local('countAll', { bundle, query: { text: 'x509' }, by: 'file' });
  expect(counts.rows).toHaveLength(1);
  expect(loadKnowledge).not.toHaveBeenCalled();
});

it("cancels a window's method by the caller's signal, and logs no fault for it", async () => {
  const logs = join(tempFolder(), 'logs');
  vi.stubEnv('BUNDLESCOPE_LOGS', logs);
  const { engine } = start();
  const { bundle } = await engine.local('analyze', request());
  const destination = join(tempFolder(), 'a.bscase');
  const watch = { signal: AbortSignal.abort() };
  const paths = [writeTree({ 'a.md': '# Title\n' })];
  const cancelled = { name: 'AbortError' };
  await expect(engine.call('exportCase', { what: { bundle }, destination }, watch)).rejects.toMatchObject(cancelled);
  await expect(engine.call('addArticles', { paths }, watch)).rejects.toMatchObject(cancelled);
  expect([existsSync(destination), existsSync(logs)]).toEqual([false, false]);
});

it('opens nothing after it has closed', async () => {
  const { engine, libraryDir } = start();
  const late = engine.local('analyze', request());
  await engine.close();
  for (const answer of [() => late, () => engine.call('listBundles', {}), () => engine.local('chooseBundle', {})])
    await expect(answer()).rejects.toThrow('Bundlescope is closing.');
  expect(existsSync(libraryDir)).toBe(false);
});
