import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { surveyBundle } from '../../../engine/layout/survey.ts';
import { isoTime, type Resource, type BundleSettings } from '../../../engine/model/index.ts';
import { resolveTime } from '../../../engine/read/logs/clock.ts';
import { stampOf } from '../../../engine/read/logs/records.ts';
import { contentOf, resource } from './content.ts';

const LINE = 'Jun  3 12:00:00 wk-1 kubelet[7]: up';
const POD_LOG = 'nodes/wk-1/var/log/pods/mill_saw_0a1b/app/0.log';
const nodeAt = (renewTime: string) => resource('Node', 'wk-1', { lease: { renewTime } });

interface Given {
  resources?: Resource[];
  settings?: BundleSettings;
  path?: string;
  line?: string;
}

/** The UTC time of `line`, as a line of the log at `path`. */
function timeOf(files: Record<string, string>, given: Given = {}) {
  const { resources = [nodeAt('2025-06-03T04:00:20Z')], settings, path = 'a/kubelet.log', line = LINE } = given;
  const clock = surveyBundle({ ...contentOf({ [path]: line, ...files }, resources), settings }).clockOf(path);
  return isoTime(resolveTime(stampOf(line), clock))?.slice(0, 16);
}

describe("a host's offset", () => {
  const runtime = (host: string, time: string) =>
    `Jun  3 09:00:00 ${host} containerd[5]: time="${time}" level=info msg=a`;
  const status = (since: string) =>
    `* crio.service\n     Active: active (running) since Tue 2025-06-03 ${since} ago\n\n${LINE}`;

  it.each([
    ['an offset behind a journal prefix', runtime('wk-1', '2025-06-03T09:00:00.5+05:30'), '06:30'],
    ['UTC behind a journal prefix', runtime('wk-1', '2025-06-03T16:00:01Z'), '19:00'],
    ['klog behind a prefix in UTC', '2025-06-03T07:00:00+0000 wk-1 kubelet[7]: I0603 09:00:00.1 7 a.go:1] a', '10:00'],
    ['a prefix with an offset', '2025-06-03T07:00:00.1-03:00 wk-1 cron[3]: woke', '15:00'],
    ['a status with a zone of one meaning', status('10:52:00 JST; 1h 8min'), '03:00'],
    ['a status in CST that fits the collection', status('10:52:00 CST; 1h 8min'), '04:00'],
    ['nothing in a status that fits no CST', status('10:52:00 CST; 5h 8min'), '12:00'],
    ['nothing in a vague status', status('10:52:00 CST; 2 weeks 1 day'), '12:00'],
    ['nothing in the log of another host', runtime('wk-2', '2025-06-03T09:00:00+05:30'), '12:00'],
    ['nothing in a line that was passed on late', runtime('wk-1', '2025-06-03T08:20:00Z'), '12:00'],
    ['nothing in a message', 'Jun  3 09:00:00 wk-1 cron[3]: valid until 2025-06-03T09:00:00+05:30', '12:00'],
  ])('is told by %s', (_, text, expected) => expect(timeOf({ 'b/other.txt': text })).toBe(`2025-06-03T${expected}`));

  it("is not a container's, which has UTC unless its own lines state another", () => {
    const given = { path: 'pods/shop_web_x/app/0.log', line: 'E0603 12:00:00.000001 1 a.go:1] it broke' };
    const own = `{"level":"info","ts":"2025-06-03T11:59:00+08:00","msg":"up"}\n${given.line}`;
    expect(timeOf({ 'b/syslog': runtime('wk-1', '2025-06-03T09:00:00+02:00') }, given)).toBe('2025-06-03T12:00');
    expect(timeOf({ [given.path]: own }, given)).toBe('2025-06-03T04:00');
  });

  it('is found in the middle of a log', () => {
    const filler = `${LINE}\n`.repeat(900);
    expect(timeOf({ 'b/syslog': `${filler}${runtime('wk-1', '2025-06-03T09:00:00+02:00')}\n${filler}` })).toBe(
      '2025-06-03T10:00',
    );
  });

  it('is the later one when summer time began', () => {
    const winter = 'Mar  3 09:00:00 wk-1 containerd[5]: time="2025-03-03T09:00:00+01:00" level=info msg=a';
    expect(timeOf({ 'b/syslog': `${winter}\n${runtime('wk-1', '2025-06-03T09:00:00+02:00')}` })).toBe(
      '2025-06-03T10:00',
    );
  });

  it.each([
    ['2025-06-03T09:00:00.1+08:00 stderr F I0603 01:00:00.1 1 a.go:1] a', '04:00'],
    ['2025-06-03T01:00:00.1Z stderr F I0603 09:00:00.1 1 a.go:1] a', '04:00'],
    ['2025-06-03T01:00:00.1Z stdout F 2025-06-03 09:00:00.1 INFO an application in its own zone', '12:00'],
  ])('is told by a container on it: %s', (text, expected) => {
    expect(timeOf({ [POD_LOG]: text })).toBe(`2025-06-03T${expected}`);
  });

  it('does not move the logs of its pods', () => {
    const files = { 'nodes/wk-1/containerd.log': runtime('wk-1', '2025-06-03T09:00:00+05:30') };
    const line = 'I0603 12:00:00.1 1 a.go:1] a';
    expect(timeOf(files, { line, path: 'nodes/wk-1/kubelet.log' })).toBe('2025-06-03T06:30');
    expect(timeOf(files, { line, path: POD_LOG })).toBe('2025-06-03T12:00');
  });

  it('is that of describe text only if its log then ends at collection', () => {
    const files = { 'objects.yaml': 'CreationTimestamp:  Mon, 02 Jun 2025 15:48:43 +0800' };
    const listedAt = (time: string) => ({ resources: [{ ...nodeAt(time), partial: true }] });
    expect(timeOf(files, listedAt('2025-06-03T04:02:00Z'))).toBe('2025-06-03T04:00');
    expect(timeOf(files, listedAt('2025-06-03T12:02:00Z'))).toBe('2025-06-03T12:00');
  });
});

describe('a log that runs newest first', () => {
  it('has the same year and collection time as in forward order', () => {
    const start = Date.UTC(2023, 11, 20);
    const lineAt = (minute: number, index: number) => {
      const time = new Date(start + minute * 60_000);
      const [, day, month, , clock] = time.toUTCString().split(' ');
      return index === 0 ? `${time.toISOString()} started` : `${month} ${day} ${clock} wk-1 cron[3]: woke`;
    };
    const minutes = fc.uniqueArray(fc.nat(70_000), { minLength: 3, maxLength: 90, size: 'max' });
    fc.assert(
      fc.property(minutes, (unsorted) => {
        const lines = unsorted.toSorted((a, b) => a - b).map(lineAt);
        for (const text of [lines.join('\n'), lines.toReversed().join('\n')]) {
          const { collectedAt } = surveyBundle(contentOf({ syslog: text })).facts;
          expect(collectedAt).toBe(isoTime(start + Math.max(...unsorted) * 60_000));
        }
      }),
      { seed: 13, numRuns: 60 },
    );
  });
});

describe("the user's setting", () => {
  const inBerlin = (time: string) => timeOf({}, { line: `${time} up`, settings: { zone: 'Europe/Berlin' } });

  it('follows summer time', () => {
    expect(inBerlin('2025-03-30 01:59:00')).toBe('2025-03-30T00:59');
    expect(inBerlin('2025-03-30 03:00:00')).toBe('2025-03-30T01:00');
    expect(inBerlin('2025-10-26 02:30:00')).toBe('2025-10-26T00:30');
    expect(inBerlin('2025-10-26 03:00:00')).toBe('2025-10-26T02:00');
  });

  it('reads back what the clocks of a zone showed', () => {
    const zones = fc.constantFrom(
      'America/St_Johns',
      'Australia/Lord_Howe',
      'Asia/Kathmandu',
      'Pacific/Auckland',
      'UTC',
    );
    const seconds = fc.integer({ min: 1.5e9, max: 1.9e9 });
    fc.assert(
      fc.property(zones, seconds, (zone, second) => {
        const shown = (time: number) => new Date(time).toLocaleString('sv-SE', { timeZone: zone });
        const text = shown(second * 1000);
        expect(shown(resolveTime(stampOf(text), { reference: null, offsetMinutes: null, zone })!)).toBe(text);
      }),
      { seed: 13 },
    );
  });

  it('wins over what is inferred, and not over what a line states', () => {
    const settings = { zone: '-03:00', year: 2019 };
    const files = { 'b/syslog': '2025-06-03T07:00:00+02:00 wk-1 cron[3]: woke' };
    expect(timeOf(files, { settings })).toBe('2019-06-03T15:00');
    expect(timeOf({}, { settings, line: files['b/syslog'] })).toBe('2025-06-03T05:00');
  });

  it('moves the logs of pods only when no host has one to move', () => {
    const given = { settings: { zone: '+02:00' }, path: POD_LOG, line: 'I0603 12:00:00.1 1 a.go:1] a' };
    expect(timeOf({ syslog: LINE }, given)).toBe('2025-06-03T12:00');
    expect(timeOf({}, given)).toBe('2025-06-03T10:00');
  });

  it('gives the year to the newest line', () => {
    const on = (day: string) => `${day} 23:00:00 wk-1 cron[3]: woke`;
    const settings = { year: 2022, zone: '-08:00' };
    expect(timeOf({ syslog: on('Jan  2') }, { settings, line: on('Dec 30') })).toBe('2021-12-31T07:00');
    expect(timeOf({}, { settings, line: on('Dec 31') })).toBe('2023-01-01T07:00');
    const wholeYear = { 'a/kubelet.log': ['Jan  5', 'Feb  5', 'Mar  5', 'Dec 20'].map(on).join('\n') };
    expect(timeOf(wholeYear, { settings, line: on('Jan  5') })).toBe('2022-01-06T07:00');
  });
});
