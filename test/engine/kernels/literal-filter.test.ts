import fc from 'fast-check';
import { expect, test } from 'vitest';
import { LiteralFilter } from '../../../engine/kernels/literal-filter.ts';
import { problemLevelOf } from '../../../engine/read/logs/problem-level.ts';
import { recordAt } from '../../../engine/read/logs/records.ts';
import { analyzeWith } from '../../support/rules.ts';

const textOf = (characters: string, minLength: number, maxLength: number) =>
  fc.string({ unit: fc.constantFrom(...characters.split('')), minLength, maxLength });

function filterOf(literals: string[]) {
  const filter = new LiteralFilter(literals.length);
  for (const literal of literals) filter.add(literal);
  return filter;
}

test('the filter finds every literal of any length, in any case, at any offset', () => {
  const literals = fc.uniqueArray(textOf('abc .', 1, 24), { minLength: 1, maxLength: 12 });
  fc.assert(
    fc.property(literals, fc.array(fc.tuple(textOf('abcAB .\n', 0, 9), fc.nat(), fc.boolean())), (wanted, parts) => {
      const text = parts
        .map(
          ([noise, pick, upper]) =>
            noise + (upper ? wanted[pick % wanted.length].toUpperCase() : wanted[pick % wanted.length]),
        )
        .join('');
      const found = new Set();
      filterOf(wanted).scan(Buffer.from(text), (literal, offset) => {
        if (text.slice(offset).toLowerCase().startsWith(wanted[literal])) found.add(wanted[literal]);
      });
      expect(found).toEqual(new Set(wanted.filter((literal) => text.toLowerCase().includes(literal))));
    }),
    { seed: 11, numRuns: 300 },
  );
});

const TIME = '2026-05-06T08:00:00.000000001Z';
const escapeAll = (text: string) =>
  text.replace(/[^ ]/g, (it) => `\\u${it.charCodeAt(0).toString(16).padStart(4, '0')}`);
const docker = (log: string) => JSON.stringify({ log, stream: 'stderr', time: TIME });
const klog = (text: string) => `E0506 08:00:00.000001       1 a.go:1] "Sync failed" err=${JSON.stringify(text)}`;

/** Ways to write one message. `cut` is where those that split it do so. */
const WRITERS: ((text: string, cut: number) => string)[] = [
  (text) => text,
  klog,
  (text) => `${TIME} stderr F ${klog(text)}`,
  (text) => JSON.stringify({ ts: 1778054400000.5, msg: text }).replaceAll('/', '\\/').replaceAll('<', '\\u003c'),
  (text) => `{"level":"info","ts":1778054400.5,"msg":"${escapeAll(text)}"}`,
  (text) => `time="2026-05-06T08:00:00Z" level=warning msg=${JSON.stringify(text)}`,
  (text, cut) => `${TIME} stdout P ${text.slice(0, cut)}\n${TIME} stdout F ${text.slice(cut)}`,
  (text, cut) => `${docker(text.slice(0, cut))}\n${docker(`${text.slice(cut)}\n`)}`,
  (text, cut) => `${text.slice(0, cut)}\x1b[1;31m${text.slice(cut)}\x1b[0m`,
  (text) => `I0506 08:00:00.000001       1 a.go:1] "Dump" body=<\n\tfirst\n\t${text}\n >`,
];

/** The plain scanner: it decodes every record and looks for the literal in each. */
function decodeEverything(content: string, literal: string) {
  // oxlint-disable-next-line no-control-regex
  const lines = content.replace(/\x1b\[[\d;]*m/g, '').split('\n');
  const file = {
    path: 'app.log',
    size: content.length,
    lineCount: lines.length,
    line: (number: number) => lines[number - 1] ?? '',
  };
  const seen = { hits: 0, problems: 0 };
  for (let line = 1; line <= lines.length;) {
    const record = recordAt(file, line, { line: 1, endLine: lines.length });
    if (record.text.toLowerCase().includes(literal.toLowerCase())) seen.hits++;
    else if (problemLevelOf(record)) seen.problems++;
    line = record.endLine + 1;
  }
  return seen;
}

test('the fast scanner counts what a plain one does, for any literal, escaping and block size', async () => {
  const literals = textOf('abcdXY  "/<=é\'.', 1, 30).map((text) => `q${text}z`);
  const entries = fc.array(fc.tuple(fc.constantFrom(...WRITERS), fc.boolean(), fc.nat(40)), {
    minLength: 30,
    maxLength: 120,
  });
  let planted = 0;
  await fc.assert(
    fc.asyncProperty(literals, entries, fc.integer({ min: 2, max: 900 }), async (literal, written, blockBytes) => {
      const content = written
        .map(([write, holds, cut]) => write(`saw ${holds ? literal : literal.slice(1)} here`, cut))
        .join('\n');
      const { hits } = decodeEverything(content, literal);
      const { findings } = await analyzeWith([{ match: [{ all: literal }] }], { 'app.log': content }, { blockBytes });
      expect(findings[0]?.occurrences ?? 0).toBe(hits);
      planted += hits;
    }),
    { seed: 12, numRuns: 60 },
  );
  expect(planted).toBeGreaterThan(1000);
});

test('every warning and error is counted once, wherever blocks end', async () => {
  const content = Array.from({ length: 300 }, (_, index) =>
    WRITERS[index % WRITERS.length]('disk failed to spin', 7),
  ).join('\n');
  const { problems } = decodeEverything(content, 'absent');
  expect(problems).toBeGreaterThan(250);
  for (const blockBytes of [2, 100, 777, 1 << 20]) {
    const { unexplained } = await analyzeWith([], { 'app.log': content }, { blockBytes });
    expect(unexplained.reduce((sum, { count }) => sum + count, 0)).toBe(problems);
  }
});

test('a literal is still found at every offset, across windows too, while false alarms move its key', () => {
  const literal = 'abcdefghijklmnopqrstuvwxyz';
  const filter = filterOf([literal, literal.slice(17)]);
  // The filter takes 512 KiB at a time, and the next window starts 256 bytes before that ends.
  for (const edge of [512 * 1024, 512 * 1024 - 256]) {
    const noise = `${literal.slice(1)} ${literal.slice(0, -1)} `.repeat(11_000).slice(0, edge - 32);
    for (let shift = 1; shift < 40; shift++) {
      const offsets = [new Set(), new Set()];
      filter.scan(
        Buffer.from(`${noise}${' '.repeat(shift)}${literal}`),
        (index, offset) => offset >= noise.length && offsets[index].add(offset),
      );
      expect(offsets.map((it) => [...it])).toEqual([[noise.length + shift], [noise.length + shift + 17]]);
    }
  }
});

test('counts are exact while rules change the anchor that they are looked for by', async () => {
  const record = (...lines: string[]) => `E0506 08:00:00.000001       1 a.go:1] ${lines.join('\n\t')}\n`;
  const common = ['the long common wording', 'the rarer words', 'quota 7 is spent'];
  const files = {};
  let [both, patterned] = [0, 0];
  for (let file = 0; file < 24; file++) {
    // Each kind of near miss in turn is the commonest, and each file is a stretch, after which anchors may move.
    const hits = [record(common[0], common[1]), record(common[1], common[0]), record(`${common[0]}: ${common[2]}`)];
    files[`app-${file}.log`] = `${record(`${common[file % 3]} ${file}`).repeat(400)}${hits.join('')}`;
    both += 2;
    patterned++;
  }
  const rules = [
    { match: [{ all: [common[0], common[1]] }] },
    { id: 'test/other', match: [{ all: common[0], pattern: 'quota \\d (?:is|was) spent' }] },
  ];
  const { findings } = await analyzeWith(rules, files, { blockBytes: 90 });
  expect(findings.map(({ occurrences }) => occurrences).sort((a, b) => a - b)).toEqual([patterned, both]);
});
