import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { recordTimes } from '../../../../engine/explore/timeline/record-times.ts';
import { resolveTime } from '../../../../engine/read/logs/clock.ts';
import { extentAt } from '../../../../engine/read/logs/records.ts';
import type { StoredLog } from '../../../../engine/store/log-table.ts';
import type { BundleStore } from '../../../../engine/store/store.ts';
import { toEnd } from '../../../../engine/workers/slices.ts';
import { BODIES, edited, other, USUAL } from '../../read/logs/usual-lines.ts';
import { stored } from '../search/stored.ts';

const quickTimes = (store: BundleStore, log: StoredLog) => {
  const { times, resolutions } = toEnd(recordTimes(store, log, new Uint8Array(log.endLine - log.line + 1)));
  return Array.from(times, (time, at) => `${log.line + at} ${time} ${resolutions[at]}`);
};

function plainTimes(store: BundleStore, log: StoredLog) {
  return Array.from({ length: log.endLine - log.line + 1 }, (_, at) => {
    const line = log.line + at;
    const { line: head, stamp } = extentAt(store.textFile(log.file), line, log);
    const time = head === line ? resolveTime(stamp, log.clock, line) : null;
    return `${line} ${time ?? NaN} ${time === null ? 0 : stamp?.resolution}`;
  });
}

const pieces = fc
  .tuple(fc.constantFrom('stderr F', 'stdout F', 'stdout F', 'stderr P'), fc.constantFrom(1, 1, 2, 99, 100, 101))
  .map(([mark, count]) => Array(count).fill(`2024-03-04T05:06:07.123Z ${mark} ${BODIES[0]}`).join('\n'));

const NESTED = '{"ts":"2024-03-04T05:06:07.8Z","msg":"up","pod":{"name":"web","of":{"n":1}},"ok":true}';
const nested = fc
  .tuple(
    fc.nat(NESTED.length),
    fc.nat(2),
    fc.constantFrom('', ...'{}[]",:\\ '.split(''), '"a":{"ts":"2020-01-01T00:00:00Z"},'),
  )
  .map(([at, cut, put]) => NESTED.slice(0, at) + put + NESTED.slice(at + cut));

const traces = fc
  .tuple(fc.constantFrom(...USUAL, 'no time', 'Caused by: more'), fc.constantFrom(0, 1, 3, 198, 199, 200, 201))
  .map(([head, count]) => head + '\n\tat a.b(C.java:1)'.repeat(count));

test.each([
  ['lines with backtraces', traces, 300],
  ['JSON with inner objects', nested, 4000],
  ['usual and edited lines', fc.oneof({ arbitrary: edited, weight: 5 }, other), 20_000],
  ['split lines', pieces, 200],
])('the times of %s are those that the general reader gives', async (_, lines, numRuns) => {
  const text = fc.sample(lines, { seed: 5, numRuns }).join('\n');
  const store = await stored({ 'a.log': text, 'b.log': text.slice(0, 200_000).replaceAll('\n', '\r\n') }, 20_000);
  expect(store.logTable.all().length).toBeGreaterThan(1);
  for (const log of store.logTable.all()) expect(quickTimes(store, log)).toEqual(plainTimes(store, log));
});

test('a log of usual lines is not read again for its times, unless what the scan stored is gone or damaged', async () => {
  const usual = fc.constantFrom(...USUAL.filter((line) => !/\]: [EW], \[/.test(line)));
  const store = await stored({ 'a.log': fc.sample(usual, { seed: 5, numRuns: 5000 }).join('\n') }, 20_000);
  const [log] = store.logTable.all();
  const expected = plainTimes(store, log!);
  const reads = vi.spyOn(store.textFile('a.log'), 'blockAt');
  expect(quickTimes(store, log!)).toEqual(expected);
  // The last block may be too small for an index.
  expect(reads.mock.calls.length).toBeLessThan(2);
  for (const change of ['UPDATE block_stamps SET data = zeroblob(length(data))', 'DELETE FROM block_stamps']) {
    store.db.exec(change);
    expect(quickTimes(store, log!)).toEqual(expected);
  }
  expect(reads.mock.calls.length).toBeGreaterThan(30);
});
