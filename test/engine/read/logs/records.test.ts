import { describe, expect, it } from 'vitest';
import type { Stamp } from '../../../../engine/read/logs/record.ts';
import { headerOf, MAX_RECORD_LINES, recordAt, stampOf } from '../../../../engine/read/logs/records.ts';
import { SAMPLES } from './samples.ts';
import { textFile } from './text-file.ts';

const recordIn = (lines: string[], line = 1) => recordAt(textFile(lines), line, { line: 1, endLine: lines.length });
const spans = (lines: string[]) => [
  ...new Set(lines.map((_, index) => recordIn(lines, index + 1)).map(({ line, endLine }) => `${line}-${endLine}`)),
];

function shown(stamp: Stamp | null) {
  if (stamp === null) return null;
  const iso = new Date(stamp.time).toISOString();
  return (stamp.hasYear ? iso.slice(0, 4) : '?') + iso.slice(4, -1) + (stamp.hasZone ? 'Z' : '?');
}

const klog = (text: string, level = 'E') => `${level}0304 05:06:07.000000 1 a.go:1] ${text}`;
const cri = (text: string, tag = 'F', stream = 'stderr') => `2024-03-04T05:06:07Z ${stream} ${tag} ${text}`;
const docker = (log: string) => JSON.stringify({ log, stream: 'stderr', time: '2024-03-04T05:06:07Z' });
const journal = (text: string, tag = 'kubelet[1]') => `Mar  4 05:06:07 node-1 ${tag}: ${text}`;

describe('one line', () => {
  it.each(SAMPLES)('%s', (_, line, text, time, level) => {
    const record = recordIn([line]);
    expect([record.text, shown(record.stamp), record.level]).toEqual([text, time, level]);
    expect(headerOf(line)).toEqual({ stamp: record.stamp, level });
    expect(stampOf(line)).toEqual(record.stamp);
  });

  it.each([
    ['Mar  4 05:06:07 n kubelet[1]: E0304 05:06:07.617927 1 a.go:1] x', '?-03-04T05:06:07.617?', 1],
    ['Mar  4 05:06:08 n kubelet[1]: E0304 05:06:07.998000 1 a.go:1] x', '?-03-04T05:06:07.998?', 1],
    ['Mar  4 10:36:07 n kubelet[1]: E0304 05:06:07.617927 1 a.go:1] x', '?-03-04T10:36:07.617?', 1],
    ['2025-01-01T00:00:00+0000 n kubelet[1]: E1231 23:59:59.900000 1 a.go:1] x', '2024-12-31T23:59:59.900Z', 1],
    ['2024-03-04T05:06:07Z {"level":"info","ts":1709528767.25,"msg":"x"}', '2024-03-04T05:06:07.250Z', 1],
    ['Mar  4 06:06:07.123456 n a[1]: time="2024-03-04T05:06:07Z" level=info msg=x', '2024-03-04T05:06:07.123Z', 1],
    ['Mar  4 05:06:07 n a[1]: 2024-03-04 05:06:07,25 INFO x', '2024-03-04T05:06:07.250?', 10],
    ['2024-03-04T05:06:07.700Z stderr F E0304 05:06:07.617927 1 a.go:1] x', '2024-03-04T05:06:07.700Z', 1],
    ['Mar  4 05:06:07 n kubelet[1]: E0304 05:01:02.617927 1 a.go:1] replayed', '?-03-04T05:06:07.000?', 1000],
    ['Mar  4 05:06:07 n systemd[1]: Started', '?-03-04T05:06:07.000?', 1000],
    ['{"level":"info","ts":1709528767,"msg":"x"}', '2024-03-04T05:06:07.000Z', 1000],
  ])('is timed as exactly as any of its times tells: %s', (line, time, resolution) => {
    const { stamp } = recordIn([line]);
    expect([shown(stamp), stamp?.resolution]).toEqual([time, resolution]);
    expect(stampOf(line)).toEqual(stamp);
  });

  it('takes its origin from a journal or from kubectl', () => {
    const entry = { MESSAGE: 'a', __REALTIME_TIMESTAMP: '1', _HOSTNAME: 'node-2', _SYSTEMD_UNIT: 'crio.service' };
    expect(recordIn([journal('up')]).origin).toEqual({ node: 'node-1', unit: 'kubelet' });
    expect(recordIn([JSON.stringify(entry)]).origin).toEqual({ node: 'node-2', unit: 'crio' });
    expect(recordIn(['[pod/web-0/app] up']).origin).toEqual({ pod: 'web-0', container: 'app' });
    expect(recordIn(['Mar  4 05:06:07 localhost kernel: up']).origin).toEqual({ unit: 'kernel' });
  });

  it('does not take the first words of a message for a host and a unit', () => {
    expect(recordIn(['2024-03-04T05:06:07Z fatal error: no stack'])).toMatchObject({
      text: 'fatal error: no stack',
      origin: null,
    });
  });
});

describe('several lines', () => {
  const block = [klog('"Failed" err=<'), '\tfirst', '\t  second', ' > pod="a/b"'];

  it.each([
    ['bare', (line: string) => line],
    ['CRI', (line: string) => cri(line)],
    ['docker', (line: string) => docker(`${line}\n`)],
    ['journal', (line: string) => journal(line)],
    ['syslog', (line: string) => journal(line.replace('\t', '#011'))],
    ['kubectl --timestamps', (line: string) => `2024-03-04T05:06:07Z ${line}`],
  ])("joins klog's block value: %s", (_, wrap) => {
    const lines = [...block, klog('next')].map(wrap);
    expect(spans(lines)).toEqual(['1-4', '5-5']);
    expect(recordIn(lines, 3).text).toBe('"Failed" err="first\n  second" pod="a/b"');
  });

  it('joins the pieces of a split line before reading it', () => {
    const pieces = ['{"level":"err', 'or","msg":"a lo', 'ng one"}'];
    const expected = { line: 1, endLine: 3, text: 'a long one', level: 'error' };
    expect(
      recordIn(
        pieces.map((piece, index) => cri(piece, index < 2 ? 'P' : 'F')),
        2,
      ),
    ).toMatchObject(expected);
    expect(
      recordIn(
        pieces.map((piece, index) => docker(index < 2 ? piece : `${piece}\n`)),
        3,
      ),
    ).toMatchObject(expected);
  });

  it('joins the pieces that the other stream lies between, and reads them once', () => {
    const writers = [
      (text, isLast, stream) => cri(text, isLast ? 'F' : 'P', stream),
      (text, isLast, stream) => docker(isLast ? `${text}\n` : text).replace('stderr', stream),
    ];
    for (const write of writers) {
      const lines = [
        write(klog('a lo'), false, 'stderr'),
        write('ng ', false, 'stderr'),
        write(klog('anot', 'I'), false, 'stdout'),
        write('and split ', false, 'stderr'),
        write('her', true, 'stdout'),
        ...Array(90).fill(write('chatter', true, 'stdout')),
        write('one', true, 'stderr'),
        write(klog('next'), true, 'stderr'),
      ];
      const texts = lines.map((_, at) => recordIn(lines, at + 1).text).filter((text) => text !== 'chatter');
      expect(texts).toEqual(['a long and split one', 'a long and split one', 'another', '', '', '', 'next']);
    }
  });

  it('joins nothing across streams or units', () => {
    expect(spans([cri('a', 'P'), cri('b', 'F', 'stdout')])).toEqual(['1-1', '2-2']);
    expect(spans([journal(klog('a')), journal('  b', 'sshd[2]')])).toEqual(['1-1', '2-2']);
  });

  it('joins backtraces to the error before them', () => {
    const go = [klog('panic'), 'goroutine 7 [running]:', 'k8s.io/a/b.(*C).Run(0xc0001)', '\t/src/b.go:3 +0x1', 'Done'];
    const java = [
      '2024-03-04 05:06:07.000 ERROR 1 --- [a] b : c',
      'java.io.IOException: d',
      '\tat e.F(G.java:1)',
      'Caused by: h',
    ];
    const oslo = ['[-] lost', 'Traceback (most recent call last):', '  File "a.py"', 'KeyError: 1', '[-] again'];
    expect(spans(go)).toEqual(['1-4', '5-5']);
    expect(spans(java)).toEqual(['1-4']);
    expect(spans(oslo.map((text) => `2024-03-04 05:06:07.891 18 ERROR nova.db ${text}`))).toEqual([
      '1-1',
      '2-4',
      '5-5',
    ]);
  });

  it('leaves a crash apart from the routine line before it', () => {
    expect(spans([klog('up', 'I'), 'Traceback (most recent call last):'])).toEqual(['1-1', '2-2']);
  });

  it('lets each line of untimed text stand alone, wrapped or not', () => {
    const lines = ['a.rb:1: broken', '\tfrom b.rb:2'];
    expect(spans(lines)).toEqual(['1-1', '2-2']);
    expect(spans(lines.map((line) => cri(line)))).toEqual(['1-1', '2-2']);
  });

  it('caps a record, and loses no line beyond the cap', () => {
    const lines = [klog('dump'), ...Array.from({ length: MAX_RECORD_LINES + 1 }, () => '  more')];
    const [last, next] = [MAX_RECORD_LINES + 1, MAX_RECORD_LINES + 2];
    expect(spans(lines)).toEqual([`1-${MAX_RECORD_LINES}`, `${last}-${last}`, `${next}-${next}`]);
  });

  it('reads each line of a long indented dump only a few times', () => {
    const file = textFile(Array.from({ length: 2000 }, () => '  more'));
    let reads = 0;
    const counted = { ...file, line: (number: number) => (reads++, file.line(number)) };
    for (let line = 1; line <= 2000; line++) recordAt(counted, line, { line: 1, endLine: 2000 });
    expect(reads).toBeLessThan(2000 * 5);
  });
});

describe('BOSH task text', () => {
  const steps = [
    'Task 7 | 23:59:50 | Updating instance web',
    '   L Error: no disk',
    'Task 7 | 00:00:10 | Error: no disk',
  ];

  it('takes the date from the closing lines, across midnight', () => {
    const lines = [...steps, '', 'Task 7 Started  Mon Mar  4 23:59:45 UTC 2024'];
    expect(recordIn(lines, 2)).toMatchObject({ line: 1, endLine: 2 });
    expect([1, 3].map((line) => shown(recordIn(lines, line).stamp))).toEqual([
      '2024-03-04T23:59:50.000Z',
      '2024-03-05T00:00:10.000Z',
    ]);
  });

  it('takes it from however far away, for each line in any order', () => {
    const long = Array<string>(3000).fill(steps[0]!);
    const lines = [
      '===== 2024-03-01 23:50:00 UTC Running "bosh deploy"',
      ...long,
      '===== 2024-03-04 23:50:00 UTC Running',
    ];
    lines.push(...long, 'Task 7 Started  Wed Mar  6 23:59:45 UTC 2024');
    const file = textFile(lines);
    const dayOf = (line: number) => shown(recordAt(file, line, { line: 1, endLine: lines.length }).stamp)?.slice(8, 10);
    expect([3001, 3003, 2, 6000, 1500].map(dayOf)).toEqual(['01', '06', '01', '06', '01']);
  });

  it("takes it from Ops Manager's banner when the task never ended", () => {
    const lines = ['===== 2024-03-04 23:50:00 UTC Running "bosh deploy"', ...steps];
    expect(shown(recordIn(lines, 4).stamp)).toBe('2024-03-05T00:00:10.000Z');
  });
});
