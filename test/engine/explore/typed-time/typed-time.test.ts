import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { readWritten } from '../../../../engine/explore/typed-time/written.ts';
import { commandLine } from '../../../support/cli.ts';
import { openLibrary, writeTree } from '../../../support/library.ts';
import { finished } from '../../../support/sliced.ts';

const lines = (write: (clock: string, n: number) => string) =>
  Array.from({ length: 9 }, (_, n) => `${write(`10:15:0${Math.floor(n / 2)}`, n + 1)}\n`).join('');
const epoch = (clock: string) => Date.parse(`2024-03-12T${clock}Z`) / 1000;

/** Lines 5 and 6 of each are from 10:15:02 as the log shows it. Those that state no zone are 5:30 ahead of UTC. */
const LOGS = {
  'klog.log': lines((clock, n) => `E0312 ${clock}.12345${n}       1 main.go:7] step ${n}`),
  'syslog.log': lines((clock, n) => `Mar 12 ${clock} wk-1 kubelet[7]: step ${n}, due Mar 12 10:15:02`),
  'ruby.log': lines((clock, n) => `I, [2024-03-12T${clock}.${n}00000 #12]  INFO -- : step ${n}`),
  'python.log': lines((clock, n) => `2024-03-12 ${clock},${n}00 INFO step ${n}`),
  'utc.log': lines((clock, n) => `2024-03-12T${clock}.${n}Z INFO step ${n}`),
  'offset.log': lines((clock, n) => `2024-03-12T${clock}-08:00 INFO step ${n}`),
  'zap.log': lines((clock, n) => `{"level":"info","ts":${epoch(clock)}.${n},"msg":"step ${n}"}`),
  'access.log': lines((clock, n) => `10.0.0.1 - - [12/Mar/2024:${clock} +0000] "GET /${n} HTTP/1.1" 200 5`),
  'dmesg.log': lines((_, n) => `[   1${n}.000123] step ${n}`),
  'days.log': ['Mar 10 10:15:02', 'Mar 11 10:15:02', 'Mar 12 09:00:00', 'Mar 12 11:00:00']
    .map((stamp) => `${stamp} wk-1 cron[1]: ran\n`)
    .join(''),
};

async function stored() {
  const { call, add, ended } = openLibrary();
  const bundle = await add(LOGS);
  await ended(await call('changeBundleSettings', { bundle, zone: '+05:30', year: '2024' }));
  return {
    inUtc: (text: string) => finished(() => call('readTimeInBundle', { bundle, text })),
    /** As the viewer does it. */
    goTo: async (name: string, text: string) => {
      const file = `bundle/${name}`;
      const read = await finished(() => call('readTimeInFile', { bundle, file, text }));
      if ('refusal' in read) return read.refusal;
      return 'line' in read
        ? read.line
        : (await finished(() => call('findTime', { bundle, file, time: read.from })))?.line;
    },
  };
}

describe('going to a time', () => {
  it('takes every spelling, in the year and zone of that log', async () => {
    const { goTo } = await stored();
    for (const [name, text, line] of [
      ['klog.log', 'E0312 10:15:02.123456', 6],
      ['klog.log', '0312 10:15:02', 5],
      ['klog.log', 'I0312 10:15:02.5', 7],
      ['klog.log', 'mar 12 10:15:02', 5],
      ['klog.log', '2024-03-12 10:15:02', 5],
      ['klog.log', '12 Mar 2024 04:45:02 UTC', 5],
      ['klog.log', '04:45:02Z', 5],
      ['klog.log', `${epoch('04:45:02')}`, 5],
      ['syslog.log', 'Mar 12 10:15:02', 5],
      ['syslog.log', 'Mar 12 10:15', 1],
      ['syslog.log', 'bundle/syslog.log:5:Mar 12 10:15:02 wk-1 kubelet[7]: step [masked]', 5],
      ['ruby.log', 'I, [2024-03-12T10:15:02.600000 #12]', 6],
      ['ruby.log', '[2024-03-12T10:15:02.55', 6],
      ['python.log', '10:15:02,550', 6],
      ['utc.log', '10:15:02.55', 6],
      ['utc.log', 'time="2024-03-12T15:45:02+05:30"', 5],
      ['offset.log', '2024-03-12 10:15:02', 5],
      ['offset.log', '10:15:02.0', 5],
      ['zap.log', `"ts":${epoch('10:15:02')}.6,`, 6],
      ['zap.log', `${epoch('10:15:02')}550`, 6],
      ['zap.log', '10:15:02', 5],
      ['access.log', '[12/Mar/2024:10:15:02 +0000]', 5],
      ['dmesg.log', '[   16.000123]', 6],
      ['days.log', '10:15:02', 2],
      ['days.log', '10:15', 4],
    ] as const)
      expect.soft(await goTo(name, text), `${text} in ${name}`).toBe(line);
  });

  it('leads from a whole line to that line, among others of its second', async () => {
    const { goTo } = await stored();
    for (const [name, text] of Object.entries(LOGS))
      expect.soft(await goTo(name, ` ${text.split('\n')[3]}\n`), name).toBe(4);
  });

  it('refuses what is no time, and a date that it would have to drop', async () => {
    const { goTo } = await stored();
    for (const text of ['', 'noon', '25:61', 'Feb 30 10:15:02', '12.03.2024 10:15:02', 'E1340 10:15:02'])
      expect.soft(await goTo('klog.log', text), text).toMatch(/^Give a line number, a time/);
    expect(await goTo('dmesg.log', '10:15')).toMatch(/has no times/);
  });
});

it('gives a range the time in UTC of the log that has such a line', async () => {
  const { inUtc } = await stored();
  for (const [text, utc] of [
    ['E0312 10:15:02.123456', '2024-03-12 04:45:02.123'],
    ['Mar 12 10:15:02', '2024-03-12 04:45:02'],
    ['Mar 12 12:00', '2024-03-12 06:30'],
    ['I, [2024-03-12T10:15:02.600000 #12]  INFO -- : step 6', '2024-03-12 04:45:02.600'],
    ['2024-03-12T10:15:02-08:00 INFO step 5', '2024-03-12 18:15:02'],
    [`${epoch('10:15:02')}`, '2024-03-12 10:15:02'],
    ['half past 10', null],
  ])
    expect.soft(await inUtc(text!), text!).toBe(utc);
});

it('is taken by the command line', async () => {
  const { ok, run, json } = commandLine();
  await ok('analyze', writeTree(LOGS), '--zone', '+05:30', '--year', '2024', '--fail-on', 'never');
  const found = await run([
    'search',
    'step',
    '--path',
    'klog',
    '--from',
    'E0312 10:15:02.123455',
    '--to',
    'Mar 12 10:15:02',
  ]);
  expect(found.stdout.match(/step \d/g)).toEqual(['step 5', 'step 6']);
  expect(found.stderr).toContain('Searching from 2024-03-12T04:45:02.123Z');
  expect(await json('show', 'bundle', '--since', 'Mar 12 10:15:02')).toEqual(
    await json('show', 'bundle', '--since', '2024-03-12T04:45:02Z'),
  );
  expect((await run(['show', 'bundle', '--since', 'Mar 12 10:15:02'])).stderr).not.toContain('no effect');
});

it('reads any text as a time that exists, or as none', () => {
  const part = fc.constantFrom(
    'Mar ',
    '12 ',
    '10:15',
    ':02',
    'E0312 ',
    '2024-03-12T',
    '.',
    '+05:30',
    '[',
    '1710238502',
    'e9',
    '{"ts":',
  );
  fc.assert(
    fc.property(fc.array(fc.oneof(part, fc.string({ maxLength: 2 })), { maxLength: 6 }), (parts) => {
      expect(new Date(readWritten(parts.join(''))?.time ?? 0).getUTCFullYear()).toBeLessThan(10_000);
    }),
    { seed: 1, numRuns: 2000 },
  );
});
