import fc from 'fast-check';
import { expect, it } from 'vitest';
import { LiteralFilter } from '../../../../engine/kernels/literal-filter.ts';
import { objectsNamedIn } from '../../../../engine/read/logs/objects.ts';
import { patternOf } from '../../../../engine/read/logs/pattern.ts';
import { PROBLEM_HINTS, problemLevelOf } from '../../../../engine/read/logs/problem-level.ts';
import { headerOf, recordAt, stampOf } from '../../../../engine/read/logs/records.ts';
import { SAMPLES } from './samples.ts';
import { textFile } from './text-file.ts';

const TIME = '2024-03-04T05:06:07Z';
const recordOf = (line: string) => recordAt(textFile([line]), 1, { line: 1, endLine: 1 });
const runs = (numRuns: number) => ({ seed: 20_240_304, numRuns });

const sample = fc.constantFrom(...SAMPLES.map(([, line]) => line));
const junk = fc.oneof(
  fc.string({ maxLength: 4 }),
  fc.constantFrom('\\', '"', '{', ']', '\t', ' ', 'é', '\0', '=<', 'E', '2'),
);
const mutated = fc
  .tuple(sample, fc.array(fc.tuple(fc.nat(130), fc.nat(6), junk), { maxLength: 3 }))
  .map(([line, edits]) => edits.reduce((text, [at, cut, put]) => text.slice(0, at) + put + text.slice(at + cut), line));
const follower = fc.constantFrom(
  '',
  '\tmore',
  ' >',
  '}',
  'goroutine 1 [running]:',
  'a.B(0x1)',
  'KeyError: 1',
  'words',
  '2024-03-04 05:06:07.891 18 ERROR nova.api Traceback (most recent call last):',
  '2024-03-04 05:06:07.891 18 ERROR nova.api   File "a.py"',
);

const whole = [
  (line: string) => line,
  (line: string) => `${TIME} stderr F ${line}`,
  (line: string) => `${TIME} ${line}`,
  (line: string) => `Mar  4 05:06:07 node-1 kubelet[1]: ${line}`,
  (line: string) => JSON.stringify({ log: `${line}\n`, stream: 'stderr', time: TIME }),
];
const split = [
  (line: string) => `${TIME} stderr P ${line}`,
  (line: string) => `${TIME} stdout P ${line}`,
  (line: string) => JSON.stringify({ log: line, stream: 'stderr', time: TIME }),
];
const wrapped = (line: fc.Arbitrary<string>, wrappers = whole) =>
  fc.tuple(line, fc.constantFrom(...wrappers)).map(([text, wrap]) => wrap(text));

it('gives one record for all of its lines, inside the range, in any order of asking', () => {
  const times = fc.oneof({ arbitrary: fc.constant(1), weight: 12 }, fc.constantFrom(2, 3, 64, 66, 201));
  const stretch = fc.tuple(wrapped(fc.oneof(sample, mutated, follower, follower), [...whole, ...split]), times);
  const log = fc
    .array(stretch, { minLength: 1, maxLength: 10 })
    .map((all) => all.flatMap(([line, count]) => Array<string>(count).fill(line)));
  fc.assert(
    fc.property(log, fc.nat(2), fc.nat(2), (lines, above, below) => {
      const range = { line: 1 + above, endLine: lines.length - below };
      const file = textFile(lines, range);
      for (let line = range.line; line <= range.endLine;) {
        const record = recordAt(file, line, range);
        expect(record.line).toBe(line);
        for (const inside of new Set([
          record.endLine,
          (line + record.endLine) >> 1,
          Math.min(line + 1, record.endLine),
        ])) {
          expect(recordAt(textFile(lines, range), inside, range)).toEqual(record);
          expect(recordAt(file, inside, range)).toEqual(record);
        }
        line = record.endLine + 1;
      }
    }),
    runs(80),
  );
});

it('reads any mutated line, and agrees with the header-only readers', () => {
  fc.assert(
    fc.property(wrapped(mutated), (line) => {
      const { text, stamp, level } = recordOf(line);
      expect(headerOf(line)).toEqual({ stamp, level });
      expect(stampOf(line)).toEqual(stamp);
      expect(Number.isInteger(stamp?.time ?? 0)).toBe(true);
      expect(patternOf(text)).toMatch(/^.{0,240}$/);
      for (const { name } of objectsNamedIn(text)) expect(name).toMatch(/^\w[\w.-]*$/);
    }),
    runs(3000),
  );
});

it('decodes no plain run of text that the raw line lacks', () => {
  const withoutCodePoints = wrapped(fc.oneof(sample, mutated)).filter((line) => !line.includes('\\u'));
  fc.assert(
    fc.property(withoutCodePoints, (line) => {
      for (const run of recordOf(line).text.split(/["\\/=<>&]|[^ -~]/)) expect(line).toContain(run.trim());
    }),
    runs(3000),
  );
});

it('hints at every line that is a warning or an error', () => {
  const phrases =
    `failed,failure,failing,fails,fail,error,err=x,fatal,panic,panicked,unable to,cannot go,could not,couldn't,
    timed out,i/o timeout,refused,denied,forbidden,unauthorized,unauthorised,traceback,deadline exceeded,no such host,
    no such file,no route to host,no space left,is unreachable,out of memory,oom-kill,segfault,back-off,keyError: a,
    aException: b,warn,warning,err,severe,dpanic,critical,crit,alert,emerg,emer`.split(/,\s*/);
  const forms = phrases.flatMap((it) => [it, it.toUpperCase(), it[0]!.toUpperCase() + it.slice(1)]);
  const worded = forms.flatMap((form) => [`it ${form} here`, `level=${form} up`, `{"level":"${form}","msg":"up"}`]);
  const lettered = ['E', 'W', 'F', 'C'].flatMap((it) => [
    `${it}0304 05:06:07.1 1 a.go:1] up`,
    `2024-03-04 05:06:07.1 ${it} | up`,
  ]);
  const filter = new LiteralFilter(0, PROBLEM_HINTS);
  const isHinted = (line: string) => {
    let hints = 0;
    filter.scanText(line, () => hints++);
    return hints > 0;
  };
  const isMissed = (line: string) => problemLevelOf(recordOf(line)) !== null && !isHinted(line);
  expect(
    ['2024-03-04T05:06:07Z stderr F I0304 05:06:07.1 1 a.go:1] Terraform is up', '{"log_level":1}'].filter(isHinted),
  ).toEqual([]);
  const numbered = ['"log_level":2', '"log_level" : "3"', '"log_level"  :    2'].map(
    (it) => `{"ts":1709528767,${it},"msg":"up"}`,
  );
  const journalled = ['"PRIORITY":"3"', '"PRIORITY" : "4"'].map(
    (it) => `{"__REALTIME_TIMESTAMP":"1709528767000000",${it},"MESSAGE":"up"}`,
  );
  const stated = [
    ...numbered,
    ...journalled,
    '<3>Mar  4 05:06:07 a b: up',
    '<11>1 2024-03-04T05:06:07Z a b - - - up',
    '<131>Mar  4 05:06:07 a b: up',
  ];
  expect(stated.filter((line) => problemLevelOf(recordOf(line)) === null || !isHinted(line))).toEqual([]);
  expect([...worded, ...lettered].flatMap((line) => whole.map((wrap) => wrap(line))).filter(isMissed)).toEqual([]);
  fc.assert(
    fc.property(wrapped(mutated), (line) => !isMissed(line)),
    runs(5000),
  );
});

it('finishes on very long lines of one thing', () => {
  const starts = ['', '{"ts":1709528767,"a":', `${TIME} `, 'E, [2024-03-04 05:06:07 #1] [', 'level=info '];
  for (const start of starts) {
    for (const unit of ['\\', '"', 'a', ' ', '[', '{"a":', 'a=', 'a.', '\\n', '1-', 'error-', '] ']) {
      const record = recordOf(start + unit.repeat(100_000));
      expect(patternOf(record.text).length).toBeLessThanOrEqual(240);
      expect(objectsNamedIn(record.text)).toEqual([]);
      expect(problemLevelOf(record)).toBeNull();
    }
  }
});
