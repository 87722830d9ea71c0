import { join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import type { Progress } from '../../../../engine/api/index.ts';
import { addArticles } from '../../../../engine/articles/add.ts';
import { type Job, runJob } from '../../../../engine/cases/imports/job.ts';
import { SideThread } from '../../../../engine/service/side-thread.ts';
import { knowledge } from '../../../support/analyze.ts';
import { filesBelow, openLibrary, writeTree } from '../../../support/library.ts';
import { timedLog } from '../../../support/timed-log.ts';

const SIDE_THREAD = fileURLToPath(new URL('../../../../dist/side-thread.js', import.meta.url));
const ANALYSIS = [
  'reading',
  'placing',
  'surveying',
  'scanning',
  'matching',
  'diagnosing',
  'linking',
  'articles',
  'saving',
];
const FAILURE = 'Failed to pull image "a.example/web": x509: certificate signed by unknown authority';

const event = (index: number) => ({
  apiVersion: 'v1',
  kind: 'Event',
  metadata: { name: `web-${index}.1`, namespace: 'shop' },
  involvedObject: { kind: 'Pod', name: `web-${index}`, namespace: 'shop' },
  type: 'Warning',
  reason: 'Failed',
  message: FAILURE,
});
const items = Array.from({ length: 1600 }, (_, index) => event(index));
const OBJECTS = { 'events.json': JSON.stringify({ apiVersion: 'v1', kind: 'List', items }, null, 2) };
const LOGS = { 'kubelet.log': `${timedLog(2000)}${FAILURE}\n` };
const sourceOf = (files: Record<string, string>) => ({ type: 'paths' as const, paths: [writeTree(files)] });

async function withArticle() {
  const engine = openLibrary({ knowledge });
  const text = `# Images cannot be pulled\n\nThe kubelet logs this:\n\n\`\`\`\n${FAILURE}\n\`\`\`\n\nAdd the CA.\n`;
  await addArticles(engine.context, [writeTree({ 'pull.md': text })], {});
  async function run(job: Job, cancelAt?: string) {
    const [abort, told] = [new AbortController(), [] as Progress[]];
    const onProgress = (progress: Progress) => {
      told.push(progress);
      if (progress.stage === cancelAt) abort.abort();
    };
    const ending = await runJob(engine.context, job, { signal: abort.signal, onProgress });
    const fractions = told.map(({ fraction }) => fraction ?? 0);
    expect(fractions).toEqual(fractions.toSorted((a, b) => a - b));
    expect(fractions.at(-1)).toBeLessThan(1);
    return { ending, told, stages: [...new Set(told.map(({ stage }) => stage))] };
  }
  return { ...engine, run };
}

test.each([
  ['logs', LOGS],
  ['objects', OBJECTS],
])('an import of %s, a new analysis and a late file tell of each stage, and the bar only rises', async (_, files) => {
  const { run } = await withArticle();
  const { ending, stages } = await run({ type: 'open', source: sourceOf(files) });
  expect(stages).toEqual(['storing', ...ANALYSIS]);
  const { bundle } = ending as { bundle: string };
  expect((await run({ type: 'reanalyze', bundle })).stages).toEqual(ANALYSIS);
  const source = sourceOf({ 'late.log': timedLog(9) });
  expect((await run({ type: 'add', bundle, source })).stages).toEqual(['storing', ...ANALYSIS]);
});

test('the bar moves within one long list', async () => {
  const { told } = await (await withArticle()).run({ type: 'open', source: sourceOf(OBJECTS) });
  for (const within of ['reading', 'matching'])
    expect(new Set(told.filter(({ stage }) => stage === within).map((it) => it.fraction)).size).toBeGreaterThan(3);
});

test('cancelling in any stage stores nothing', async () => {
  const { run, call, folder } = await withArticle();
  for (const stage of ['storing', ...ANALYSIS]) {
    const { ending, stages } = await run({ type: 'open', source: sourceOf(LOGS) }, stage);
    expect([ending.status, stages.at(-1)]).toEqual(['cancelled', stage]);
  }
  expect(await call('listBundles', {})).toEqual([]);
  expect(filesBelow(join(folder, 'incoming'))).toEqual([]);
});

test('on its own thread, an import goes on while this one is blocked, and its stages arrive', async () => {
  const { folder, call } = openLibrary();
  const thread = new SideThread(SIDE_THREAD, { libraryDir: folder, workerFile: null, sampleDir: '' });
  const stages = new Set<string>();
  const watch = { signal: new AbortController().signal, onProgress: ({ stage }: Progress) => void stages.add(stage) };
  const ending = thread.run({ type: 'open', source: sourceOf(OBJECTS) }, watch);
  await setImmediate();
  const pause = new Int32Array(new SharedArrayBuffer(4));
  for (let turn = 0; turn < 3000 && filesBelow(join(folder, 'bundles')).length === 0; turn++)
    Atomics.wait(pause, 0, 0, 20);
  expect(filesBelow(join(folder, 'bundles'))).toHaveLength(1);
  expect(await ending).toMatchObject({ status: 'done' });
  expect([...stages]).toEqual(['storing', ...ANALYSIS.filter((it) => it !== 'articles')]);

  const abort = new AbortController();
  const cancelled = thread.run({ type: 'open', source: sourceOf(LOGS) }, { ...watch, signal: abort.signal });
  abort.abort();
  expect(await cancelled).toEqual({ status: 'cancelled' });
  await thread.close();
  expect(await call('listBundles', {})).toHaveLength(1);
});

test('a thread that dies fails its import, and the next import gets a new one', async () => {
  const sideThreadFile = join(writeTree({ 'dies.cjs': 'throw new Error("no memory");' }), 'dies.cjs');
  const { open } = openLibrary({ sideThreadFile });
  for (const _ of [1, 2])
    expect(await open(writeTree(LOGS))).toMatchObject({
      status: 'failed',
      error: expect.stringContaining('no memory'),
    });
});
