import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import type { EntryFilter } from '../../../../engine/api/index.ts';
import { at, CLUSTER, PASSWORD } from '../../../support/cluster-dump.ts';
import { openLibrary } from '../../../support/library.ts';
import { LOG_START, timedLog } from '../../../support/timed-log.ts';
import { stored } from '../search/stored.ts';
import { between, chart, everyPage, outline, sum } from './asking.ts';

const logAt = (seconds: number[]) => seconds.map((second) => `${at(second)} INFO tick\n`).join('');
const upTo = (count: number, step = 1, start = 0) => Array.from({ length: count }, (_, index) => start + index * step);

describe('entries', () => {
  it('merges lines, events, condition changes and restarts, and filters them', async () => {
    const store = await stored(CLUSTER);
    const texts = async (filter: EntryFilter) => (await everyPage(store, filter)).map(({ text }) => text);
    expect(await texts(between(20, 21))).toEqual([
      'handled request 20',
      'Pod shop/web-7d9f8-b2c4d: BackOff: Back-off restarting failed container (×3)',
      'handled request 21',
    ]);
    const condition = 'Pod shop/web-7d9f8-b2c4d: Ready became False: NotReady: app is <b>down</b>';
    expect(await texts({ ...between(25, 60), only: 'changes' })).toEqual([
      condition,
      'Container app restarted (restart 12, last exit: OOMKilled)',
    ]);
    expect(await texts({ ...between(0, 60), level: 'error' })).toEqual([condition, 'handled request 50']);
    expect(await texts({ ...between(0, 25), level: 'warning', only: 'logs' })).toHaveLength(2);
    expect(await texts({ ...between(0, 600), source: 'EVENTS' })).toHaveLength(1);
    expect(await texts({ ...between(20, 21), by: 'node', lane: 'worker-1' })).toHaveLength(2);
  });

  it('pages through any logs in either direction, missing and repeating nothing', async () => {
    const seconds = fc.array(fc.integer({ min: 0, max: 12 }), { minLength: 1, maxLength: 25 });
    const property = fc.asyncProperty(
      fc.array(seconds, { minLength: 1, maxLength: 3 }),
      fc.integer({ min: 1, max: 7 }),
      fc.boolean(),
      async (logs, limit, backward) => {
        const files = logs.map((log, index) => [`${index}.log`, logAt(log).replaceAll('tick', `tick ${index}`)]);
        const entries = await everyPage(await stored(Object.fromEntries(files)), between(2, 10), limit, backward);
        const expected = logs
          .flatMap((log, index) => log.map((second, line) => ({ second, place: `${index}.log:${line + 1}` })))
          .filter(({ second }) => second >= 2 && second <= 10)
          .sort((a, b) => a.second - b.second);
        expect(entries.map(({ file, line }) => `${file}:${line}`)).toEqual(expected.map(({ place }) => place));
      },
    );
    await fc.assert(property, { seed: 6, numRuns: 15 });
  });

  it('masks known secrets, and keys that are logged line by line', async () => {
    const body = 'MIIEvQIBADANBgkqhkiG9w0BAQEFAASCBKcwggSjAgEAAoIBAQC7VJTUt9Us8cKj';
    const key = ['-----BEGIN PRIVATE KEY-----', body, body, '-----END PRIVATE KEY-----'];
    const store = await stored({ ...CLUSTER, 'key.log': key.map((line) => `${at(7)} stdout F ${line}\n`).join('') });
    const shown = JSON.stringify(await everyPage(store, between(7, 7)));
    expect(shown).toContain('connecting <b>now</b> with [masked]');
    expect(shown).toContain('key.log');
    for (const secret of [PASSWORD, body]) expect(shown).not.toContain(secret);
  });

  it('places an event by its age, as exactly as that is printed', async () => {
    const table = [
      'NAMESPACE   LAST SEEN   TYPE      REASON    OBJECT    MESSAGE',
      'shop        73s         Warning   BackOff   pod/web   Back-off restarting',
      'shop        12m         Normal    Pulled    pod/web   Image pulled',
      'shop        <unknown>   Normal    Added     pod/web   Address added',
      '',
    ].join('\n');
    const store = await stored({ 'events.txt': table, 'a.log': logAt([0, 3600]) });
    expect(await everyPage(store, { ...between(0, 3600), only: 'changes' })).toMatchObject([
      { time: LOG_START + 48 * 60_000, resolution: 60_000, inferred: ['age'] },
      { time: LOG_START + 3_527_000, resolution: 1000, text: expect.stringContaining('73s before collection') },
    ]);
    expect((await outline(store)).untimedEvents).toBe(1);
    expect(await outline(await stored({ 'events.txt': table }))).toMatchObject({ whole: null, untimedEvents: 3 });
  });

  it('marks an inferred year and zone', async () => {
    const store = await stored({
      'a.log': timedLog(9),
      syslog: 'Mar  4 09:00:03 host cron[1]: woke up\n',
      'b.txt': 'hi\n',
    });
    expect((await everyPage(store, between(3, 3))).map(({ inferred }) => inferred)).toEqual([[], ['year', 'zone']]);
    expect((await outline(store)).logs).toEqual({ timed: 2, untimed: 1, inferredYear: 1, inferredZone: 1 });
  });
});

describe('chart', () => {
  it('counts lines, warnings and errors by source and by node', async () => {
    const store = await stored(CLUSTER);
    const { lanes, total, bucketMs } = await chart(store, between(0, 600));
    expect(bucketMs).toBe(5000);
    expect(lanes.map(({ name, lines, warnings, errors }) => [name, ...[lines, warnings, errors].map(sum)])).toEqual([
      ['shop/web-7d9f8-b2c4d', 600, 48, 12],
      ['Conditions', 3, 0, 1],
      ['Events', 1, 1, 0],
    ]);
    expect(total.errors.indexOf(1)).toBe(6);
    expect(total.restarts).toEqual([LOG_START + 40_500]);
    const byNode = await chart(store, { ...between(0, 600), by: 'node' });
    expect(byNode.lanes.map(({ name }) => name)).toEqual(['worker-1', 'Node not known']);
  });

  it('marks a gap in a steady log, but not a pause between bursts', async () => {
    const store = await stored({
      'steady.log': logAt([...upTo(40, 30), ...upTo(10, 30, 3000)]),
      'bursts.log': logAt([...upTo(20), ...upTo(20, 1, 2000)]),
    });
    const { lanes, total } = await chart(store, between(0, 3300));
    expect(Object.fromEntries(lanes.map(({ name, gaps }) => [name, gaps]))).toEqual({
      'steady.log': [{ from: LOG_START + 1_170_000, to: LOG_START + 3_000_000 }],
      'bursts.log': [],
    });
    expect(total.gaps).toEqual([]);
  });

  it('finds the same gap in a log that runs newest first', async () => {
    const store = await stored({ 'steady.log': logAt([...upTo(40, 30), ...upTo(10, 30, 3000)].reverse()) });
    const { total } = await chart(store, between(0, 3300));
    expect(total.gaps).toEqual([{ from: LOG_START + 1_170_000, to: LOG_START + 3_000_000 }]);
    expect(store.logTable.all()).toMatchObject([{ firstTime: LOG_START, lastTime: LOG_START + 3_270_000 }]);
  });

  it('finds a gap in a log that was joined from two', async () => {
    const store = await stored({ 'steady.log': logAt([...upTo(10, 30, 3000), ...upTo(40, 30)]) });
    const { total } = await chart(store, between(0, 3300));
    expect(total.gaps).toEqual([{ from: LOG_START + 1_170_000, to: LOG_START + 3_000_000 }]);
  });

  it('counts every restart of a unit that fails fast, once', async () => {
    const restarts = upTo(2100, 10)
      .map((it) => `${at(it)} host systemd[1]: kubelet.service: Scheduled restart job, restart counter is at ${it}.\n`)
      .join('');
    const store = await stored({ 'journal.txt': `-- Boot 1 --\n${restarts}`, syslog: restarts }, 65_536);
    expect((await chart(store, between(0, 21_000))).total.restarts).toHaveLength(2100);
  });

  it('counts all lanes, keeps the worst, and gives any other when asked', async () => {
    const quiet = upTo(310).map((it) => [`app${it}x.log`, `${at(1)} INFO tick ${it}\n${at(2)} INFO tock\n`]);
    const store = await stored({ ...Object.fromEntries(quiet), 'z.log': `${at(1)} ERROR lost\n` });
    const { lanes, moreLanes, total } = await chart(store, between(0, 9));
    expect([lanes[0].name, lanes.length + moreLanes, sum(total.lines)]).toEqual(['z.log', 311, 621]);
    const [lane] = quiet.find(([name]) => lanes.every((it) => it.name !== name))!;
    expect(sum((await chart(store, { ...between(0, 9), lane })).total.lines)).toBe(2);
  });

  it('marks a boot once however many logs show it, and restarts by systemd', async () => {
    const boot = `${at(5)} host kernel: Linux version 6.8.0-59-generic\n`;
    const restart = `${at(90)} host systemd[1]: kubelet.service: Scheduled restart job, restart counter is at 2.\n`;
    const store = await stored({ 'kern.log': boot, syslog: boot + restart });
    const changes = await everyPage(store, { ...between(0, 100), only: 'changes' });
    expect(changes.map(({ text }) => text)).toEqual(['The machine booted', 'systemd restarted kubelet.service']);
  });

  it('counts and lists every line of a large log whose time jumps back', async () => {
    const seconds = [...upTo(70_001), 5, ...upTo(60_000, 1, 3), ...upTo(500).reverse()];
    const store = await stored({ 'big.log': logAt(seconds) }, 65_536);
    expect(sum((await chart(store, between(0, 70_000))).total.lines)).toBe(seconds.length);
    for (const [from, to] of [
      [5, 5],
      [69_999, 70_000],
    ]) {
      const lines = seconds.flatMap((second, index) => (second >= from && second <= to ? index + 1 : []));
      expect((await everyPage(store, between(from, to))).map(({ line }) => line)).toEqual(lines);
    }
  }, 120_000);
});

describe('outline', () => {
  it('leaves a few much older lines out of the usual range', async () => {
    const { whole, usual } = await outline(await stored({ 'a.log': timedLog(500), 'old.log': logAt([-9e6]) }));
    expect(whole).toEqual({ from: LOG_START - 9e9, to: LOG_START + 500_000 });
    expect(usual?.from).toBeGreaterThan(LOG_START - 60_000);
    expect(usual?.to).toBe(whole?.to);
  });

  it('has no range when nothing has a time', async () => {
    expect(await outline(await stored({ 'a.txt': 'hello\n' }))).toMatchObject({ whole: null, usual: null });
  });
});

it('refuses a range that ends before it starts', async () => {
  const input = { bundle: 'a', ...between(9, 1), limit: 1 };
  await expect(openLibrary().call('listEntries', input)).rejects.toThrow('ends before it starts');
});
