import { fileURLToPath } from 'node:url';
import { describe, expect, test } from 'vitest';
import { analyzeWith, logOf, podOf } from '../../support/rules.ts';

const JAMMED = { match: [{ all: 'jammed badly', capture: String.raw`(?<part>\S+) jammed` }] };
const UNREADY = { id: 'test/unready', resources: [{ kind: 'Pod', failing: true, when: 'true' }] };
const WORKER = fileURLToPath(new URL('../../../dist/worker.js', import.meta.url));

test('one worker or many, and any block size, give the same analysis with exact counts', async () => {
  const files: Record<string, string> = {
    'pods.json': Array.from({ length: 30 }, (_, index) => podOf(`p${index}`, { ready: index % 3 > 0 })).join('\n'),
  };
  // More distinct objects than are kept apart, and more bytes than one worker is given at a time.
  const textAt = (log: number) => (minute: number) =>
    minute % 2 ? `"gear jammed badly" pod="other/p${minute}-${log}"` : `ERROR belt ${minute} slips ${'.'.repeat(900)}`;
  for (let log = 0; log < 6; log++) files[`logs/${log}.log`] = logOf(4000, textAt(log));
  const inline = await analyzeWith([JAMMED, UNREADY], files);
  expect(inline.findings.find(({ rule }) => rule === 'test/rule')?.occurrences).toBe(12_000);
  expect(inline.unexplained.map(({ count }) => count)).toEqual([12_000]);
  for (const options of [
    { workers: 1, blockBytes: 4096 },
    { workers: 4, blockBytes: 30_000 },
  ]) {
    expect(await analyzeWith([JAMMED, UNREADY], files, { workerFile: WORKER, ...options })).toEqual(inline);
  }
});

describe('what appears twice', () => {
  const uid = '7c1d3a52-0e4b-4f6a-8d21-5b9e6c7f8a90';
  const countOf = async (files: Record<string, string>) => (await analyzeWith([JAMMED], files)).findings[0].occurrences;

  test('a log is counted once, unless two pods wrote the same words', async () => {
    const log = 'gear jammed badly\n';
    expect(
      await countOf({
        [`var/log/pods/ns_web_${uid}/app/0.log`]: log,
        [`var/log/containers/web_ns_app-${'a'.repeat(64)}.log`]: log,
      }),
    ).toBe(1);
    expect(
      await countOf({ [`var/log/pods/ns_web_${uid}/app/0.log`]: log, [`var/log/pods/ns_db_${uid}/app/0.log`]: log }),
    ).toBe(2);
  });

  test('equal resources are one, and of differing ones the newer is judged', async () => {
    const versioned = (version: string, ready: boolean) =>
      podOf('web', { ready }).replace('"namespace"', `"resourceVersion":"${version}","namespace"`);
    const twice = await analyzeWith([UNREADY], {
      'a.json': versioned('7', false),
      'b.json': JSON.stringify(JSON.parse(versioned('7', false)), null, 2),
    });
    expect([twice.bundle.objects, twice.findings[0].occurrences]).toEqual([1, 1]);
    const changed = await analyzeWith([UNREADY], { 'a.json': versioned('10', true), 'b.json': versioned('9', false) });
    expect([changed.bundle.objects, changed.findings]).toEqual([1, []]);
  });

  test('the same name with another uid in another file is another object', async () => {
    const withUid = (id: string) => podOf('web').replace('"namespace"', `"uid":"${id}","namespace"`);
    expect(
      (await analyzeWith([], { 'east/pod.json': withUid('1'), 'west/pod.json': withUid('2') })).bundle.objects,
    ).toBe(2);
  });
});

test('a binary file is listed as skipped, and input with no text at all is refused', async () => {
  const binary = Buffer.from(Array.from({ length: 999 }, (_, index) => (index * 37) % 256));
  expect((await analyzeWith([], { core: binary, 'a.log': 'text\n' })).skipped.map(({ file }) => file)).toEqual([
    'core',
  ]);
  await expect(analyzeWith([], { core: binary })).rejects.toThrow('core contains no text to analyse: binary content');
  await expect(analyzeWith([], { 'blank.txt': ' \r\n\n' })).rejects.toThrow('blank.txt is empty.');
});

test('a secret in a captured value is masked in prose and withheld from commands', async () => {
  const rule = {
    ...JAMMED,
    cause: '{{part}}',
    steps: [{ text: 'Look.', command: 'curl {{part}}', runOn: 'here', risk: 'read-only' }],
  };
  const { findings } = await analyzeWith([rule], { 'a.log': 'https://bob:Zx81kQw7pL@mill.example jammed badly\n' });
  expect(JSON.stringify(findings)).not.toContain('Zx81kQw7pL');
  expect(findings[0].steps[0]).toMatchObject({ command: "curl '<part>'", placeholders: ['part'] });
});

test.each(['storing', 'reading', 'scanning'])('cancelling while %s ends the analysis and its workers', async (when) => {
  const cancel = new AbortController();
  // Late enough that the first files are being read while the last is stored.
  const onProgress = ({ stage, file }: { stage: string; file: string | null }) =>
    stage === when && (when !== 'storing' || file === '11.log') && cancel.abort();
  const files = Object.fromEntries(
    Array.from({ length: 12 }, (_, index) => [`${index}.log`, `${index} text\n`.repeat(300_000)]),
  );
  const ports = () => process.getActiveResourcesInfo().filter((it) => it === 'MessagePort').length;
  const before = ports();
  await expect(
    analyzeWith([JAMMED], files, { signal: cancel.signal, onProgress, workerFile: WORKER, workers: 2 }),
  ).rejects.toThrow('abort');
  await expect.poll(ports).toBe(before);
});
