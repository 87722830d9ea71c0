import fc from 'fast-check';
import { expect, test } from 'vitest';
import { QuickReader } from '../../../../engine/read/logs/quick-record.ts';
import { recordAt } from '../../../../engine/read/logs/records.ts';
import { TextBlock } from '../../../../engine/read/text/text-block.ts';
import { textFile } from './text-file.ts';
import { BODIES, edited, other, USUAL } from './usual-lines.ts';

/** Both readers' records of the middle line of three. The quick one's is null if it declines. */
function readBoth(line: string, next: string, lineEnd = '\n') {
  const block = new TextBlock(Buffer.from([USUAL[0], line, next, ''].join(lineEnd)), 'bytes', 1, 3);
  const quick = new QuickReader();
  const file = { path: 'a.log', size: 0, lineCount: 3, line: (number: number) => block.line(number) };
  return { quick: quick.read(block, 2) ? quick.record(2) : null, general: recordAt(file, 2, { line: 1, endLine: 3 }) };
}

test('the quick reader takes each of the usual formats', () => {
  const declined = USUAL.filter((line) => readBoth(line, line).quick === null);
  // The # of a Ruby header could start one of rsyslog's escapes.
  expect(declined.filter((line) => !/\]: [EW], \[/.test(line))).toEqual([]);
});

test('whatever the quick reader takes, it reads as the general one does', () => {
  let taken = 0;
  const line = fc.oneof({ arbitrary: edited, weight: 5 }, other);
  fc.assert(
    fc.property(line, line, fc.constantFrom('\n', '\r\n'), (own, next, lineEnd) => {
      const { quick, general } = readBoth(own, next, lineEnd);
      if (quick) taken++;
      expect(quick ?? general).toEqual(general);
    }),
    { seed: 61, numRuns: 11_000 },
  );
  expect(taken).toBeGreaterThan(1500);
});

test('the quick reader leaves alone the last piece of a split line, wherever its first is', () => {
  const mark = fc.constantFrom('stderr F', 'stderr F', 'stdout F', 'stdout F', 'stderr P', 'stdout P');
  const runs = fc.array(fc.tuple(mark, fc.constantFrom(1, 1, 1, 2, 99, 100, 101)), { maxLength: 6 });
  let taken = 0;
  fc.assert(
    fc.property(runs, fc.nat(3), (all, above) => {
      const lines = all.flatMap(([it, count]) => Array(count).fill(`2024-03-04T05:06:07Z ${it} ${BODIES[0]}`));
      const held = lines.slice(above);
      const block = new TextBlock(Buffer.from([...held, ''].join('\n')), 'bytes', 1 + above, held.length);
      const quick = new QuickReader();
      for (let line = 1 + above; line <= lines.length; line++) {
        if (!quick.read(block, line)) continue;
        taken++;
        expect(quick.record(line)).toEqual(recordAt(textFile(lines), line, { line: 1, endLine: lines.length }));
      }
    }),
    { seed: 61, numRuns: 60 },
  );
  expect(taken).toBeGreaterThan(1000);
});
