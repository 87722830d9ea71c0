import { fileURLToPath } from 'node:url';
import { describe, expect, it, vi } from 'vitest';
import { DOCUMENTS, OTHERS, PLANTED, PLANTED_RULE } from '../../../bench/bundle/huge.ts';
import { Random } from '../../../bench/random.ts';
import { DEFAULT_LIMITS, LARGE_BYTES } from '../../../engine/model/index.ts';
import { WorkerPool } from '../../../engine/workers/pool.ts';
import { analyzeFiles } from '../../support/analyze.ts';
import { analyzeWith } from '../../support/rules.ts';

const WORKER = fileURLToPath(new URL('../../../dist/worker.js', import.meta.url));
const RULES = [{ ...PLANTED_RULE, id: 'test/planted' }, { match: [{ all: 'jammed badly' }] }];
const limitsWith = (limits) => ({ limits: { ...DEFAULT_LIMITS, ...limits } });

const textOf = (shape, share) => [...shape.text(new Random(17), share)].join('');
const plantedLine = (text) => text.slice(0, text.indexOf(PLANTED)).split('\n').length;

async function outcome(files, options) {
  const { findings, notices, bundle } = await analyzeWith(
    RULES,
    { ...files, 'near.log': 'gear jammed badly\n' },
    options,
  );
  expect(findings.map(({ rule }) => rule)).toContain('test/rule');
  const evidence = findings.filter(({ rule }) => rule === 'test/planted').flatMap((it) => it.evidence);
  return { cited: evidence.map(({ file, line }) => `${file}:${line}`), notices, ...bundle };
}

it.each(Object.entries(DOCUMENTS))('reads %s, and cites its last field', async (_, shape) => {
  const text = textOf(shape, 0.005);
  expect(await outcome({ [shape.file]: text })).toMatchObject({
    cited: [`${shape.file}:${plantedLine(text)}`],
    notices: [],
    objects: shape.objects(0.005),
  });
});

// A five-hundredth of each limit, for as much of each shape.
const SMALL = limitsWith({ lineBytes: 135_000, documentBytes: 135_000, documentNodes: 12_000, objects: 400 });
/** Its bound has no setting, and a test of its own. */
const UNSCALED = 'events.txt';

it.each(Object.entries(OTHERS).filter(([, { file }]) => file !== UNSCALED))(
  'diagnoses the rest beside %s',
  async (_, shape) => {
    const { file, limit, hidesFault } = shape;
    const text = textOf(shape, 0.002);
    const { cited, notices, complete } = await outcome({ [file]: text }, SMALL);
    expect(cited).toEqual(hidesFault ? [] : [`${file}:${plantedLine(text)}`]);
    expect(complete).toBe(!limit);
    expect(notices.some((it) => it.code === 'limit' && it.file === file && limit?.test(it.text))).toBe(Boolean(limit));
  },
);

describe('what is large enough to be read alone', () => {
  const share = (1.05 * LARGE_BYTES) / 60e6;
  const shapes = Object.values({ ...DOCUMENTS, ...OTHERS });
  const small = 'a note\n---\napiVersion: v1\nkind: Widget\nmetadata:\n  name: first\n---\ngear jammed badly\n---\n';

  it.each(['text.yaml', 'secret.yaml', 'item.yaml', 'text.json', 'json-line.log'])(
    'gives one result with any number of workers: %s',
    async (file) => {
      const text =
        small +
        textOf(
          shapes.find((it) => it.file === file),
          share,
        );
      const inline = await analyzeWith(RULES, { [file]: text });
      expect(
        inline.findings.map(({ rule, occurrences, evidence }) => `${rule} ${occurrences} ${evidence[0].line}`).sort(),
      ).toEqual([`test/planted 1 ${plantedLine(text)}`, 'test/rule 1 8']);
      expect(await analyzeWith(RULES, { [file]: text }, { workerFile: WORKER, workers: 2 })).toEqual(inline);
    },
    60_000,
  );

  it('hides what a rule takes from a secret in it', async () => {
    const filler = '    a line of no interest to anybody\n'.repeat(LARGE_BYTES / 60);
    const text = `kind: ConfigMap\nmetadata:\n  name: map\ndata:\n  mode: relaxed\n  file: |\n${filler}    password: made-up-9\n${filler}`;
    const values = { word: "capture(self.data.file, 'password: (?<word>.+)')", mode: 'self.data.mode' };
    const rule = { title: 'Uses {{word}} when {{mode}}', resources: [{ kind: 'ConfigMap', when: 'true', values }] };
    const { findings } = await analyzeWith([rule], { 'map.yaml': text });
    expect(findings.map(({ title }) => title)).toEqual(['Uses [masked] when relaxed']);
  }, 60_000);
});

describe('the limit on objects', () => {
  const listOf = (kind, names, more = () => ({})) =>
    JSON.stringify(
      {
        apiVersion: 'v1',
        items: names.map((name) => ({
          apiVersion: 'v1',
          kind,
          metadata: { name, namespace: 'shop', uid: `${kind}-${name}` },
          ...more(),
        })),
        kind: `${kind}List`,
      },
      null,
      2,
    );
  const names = (count) => Array.from({ length: count }, (_, index) => `n${index}`);

  it('is shared by the longest files, in any order', async () => {
    const files = Object.entries({
      'a.json': listOf('Widget', names(30)),
      'b.json': listOf('Gadget', names(4)),
      'c.json': listOf('Gizmo', names(500)),
    });
    for (const order of [files, files.toReversed()]) {
      const { objects, notices } = await outcome(Object.fromEntries(order), limitsWith({ objects: 44 }));
      expect([objects, notices.map(({ file }) => file)]).toEqual([44, ['a.json', 'c.json']]);
    }
  });

  it('counts an event as half', async () => {
    const { objects } = await outcome({ 'events.json': listOf('Event', names(50)) }, limitsWith({ objects: 20 }));
    expect(objects).toBe(40);
  });

  it('calls nothing missing that it left unread', async () => {
    const pod = () => ({
      spec: { containers: [{ name: 'app' }], volumes: [{ name: 'data', persistentVolumeClaim: { claimName: 'n9' } }] },
      status: { phase: 'Pending' },
    });
    const rulesFor = async (claims, objects) => {
      const files = {
        'pods.json': listOf('Pod', ['web'], pod),
        'claims.json': listOf('PersistentVolumeClaim', names(claims)),
      };
      return (await analyzeFiles(files, limitsWith({ objects }))).findings.map(({ rule }) => rule).join();
    };
    expect(await rulesFor(9, 100)).toContain('claim-missing');
    expect(await rulesFor(10, 10)).not.toContain('claim-missing');
  });
});

it.each([
  ['short lines', '\n', false],
  ['one line', ' ', true],
])('a large log of %s is scanned alone only for a long line', async (_, end, isAlone) => {
  const runAlone = vi.spyOn(WorkerPool.prototype, 'runAlone');
  await analyzeFiles({ 'app.log': `2031-05-06T07:08:09Z INFO served a request${end}`.repeat(LARGE_BYTES / 30) });
  const scanned = runAlone.mock.calls.some(([task, series]) => task.name === 'scan-logs' && series.length > 0);
  runAlone.mockRestore();
  expect(scanned).toBe(isAlone);
});
