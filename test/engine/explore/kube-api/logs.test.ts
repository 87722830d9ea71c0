import { once } from 'node:events';
import { expect, it } from 'vitest';
import { EVENT, listed, pod, PODS, served } from './support.ts';

const at = (minute: number) => `2024-03-10T11:${minute}:00.000000001Z`;
const cri = (...lines: [number, string][]) => lines.map(([minute, text]) => `${at(minute)} ${text}\n`).join('');
const WAITS = { name: 'app', restartCount: 3, state: { waiting: {} }, lastState: { terminated: { exitCode: 1 } } };

it("gives the kubelet's files as the kubelet would", async () => {
  const docker = (log: string) => `${JSON.stringify({ log, stream: 'stdout', time: at(10) })}\n`;
  const { ask, open } = await served({
    'pods.txt': listed('pods -n shop', [
      pod('web', { containers: ['app', 'proxy', 'quiet', 'lost'] }),
      pod('crashes', { status: { containerStatuses: [WAITS] } }),
    ]),
    'events.txt': listed('events -n shop', [EVENT]),
    'var/log/pods/shop_web_0a/app/0.log': cri([10, 'stdout F first run']),
    'var/log/pods/shop_web_0a/app/1.log': cri([20, 'stdout F second run']),
    'var/log/pods/shop_web_0a/app/2.log.20240310-113000': cri([25, 'stdout F rotated']),
    'var/log/pods/shop_web_0a/app/2.log': cri(
      [30, 'stdout F one'],
      [40, 'stdout P t'],
      [41, 'stderr F \x1b]0;title\x07aside'],
      [42, 'stdout F wo'],
      [55, 'stdout F'],
    ),
    'var/log/pods/shop_web_0a/proxy/0.log': docker('ha') + docker('lf\n'),
    'var/log/pods/shop_web_0a/quiet/0.log': '',
    'var/log/pods/shop_crashes_0b/app/2.log': cri([10, 'stdout F earlier']),
    'var/log/pods/shop_crashes_0b/app/3.log': cri([20, 'stdout F last words']),
    'var/log/pods/shop_gone_0c/job/0.log': cri([10, 'stdout F of a pod that is gone']),
  });
  const log = async (query: string, name = 'web') => {
    const { body, json } = await ask(`${PODS}/${name}/log?${query}`);
    return json?.message ?? body;
  };
  expect(await log('container=app&follow=true')).toBe('one\naside\ntwo\n\n');
  expect(await log('container=app&previous=true')).toBe('second run\n');
  expect(await log('container=app&tailLines=2&timestamps=true')).toBe(`${at(40)} two\n${at(55)} \n`);
  expect(await log('container=app&tailLines=0')).toBe('');
  expect(await log('container=app&sinceTime=2024-03-10T11:41:00Z')).toBe('aside\n\n');
  expect(await log('container=app&sinceSeconds=600')).toBe('\n');
  expect(await log('container=app&limitBytes=6')).toBe('one\nas');
  expect(await log('container=proxy')).toBe('half\n');
  expect(await log('container=quiet')).toBe('');
  expect(await log('container=lost')).toMatch(
    /did not collect the log of container lost in pod web; it has the log of app, app \(previous\)/,
  );
  expect(await log('')).toContain('choose one of: [app proxy quiet lost]');
  expect(await log('container=app&tailLines=x')).toContain('integer');
  expect(await log('previous=true', 'crashes')).toBe('last words\n');

  expect((await ask(`${PODS}/gone`)).code).toBe(404);
  expect((await ask(`${PODS}/gone`, { command: 'logs' })).json.spec.containers).toEqual([{ name: 'job' }]);
  expect(await log('container=job', 'gone')).toBe('of a pod that is gone\n');

  const followed = await open(`${PODS}/crashes/log?follow=true`, { command: null });
  expect(String(await once(followed, 'data'))).toBe('last words\n');
  await log('container=app');
  expect(followed.complete).toBe(false);
  followed.destroy();
});

it('gives what kubectl saved, whole, and nothing that lies around it', async () => {
  const own =
    '2024-03-10T11:10:00.120Z starting\napiVersion: v1\nkind: Service\nmetadata:\n  name: dumped\n2024-03-10T11:50:00.120Z failed\n  at main\n';
  const { ask } = await served({
    'cluster-resources/pods/logs/shop/own/app.log': own,
    'cluster-resources/pods/logs/shop/stamped/app.log': cri([10, 'one'], [11, 'two'])
      .replace('01Z two', '1Z two')
      .replaceAll('\n', '\r\n'),
    'dump.txt': ['a', 'b']
      .map(
        (it) =>
          `==== START logs for container ${it} of pod shop/dump ====\nfrom ${it}==== END logs for container ${it} of pod shop/dump ====\n`,
      )
      .join(''),
    'session.txt': '$ kubectl logs typed -n shop\nnow\n$ kubectl logs typed -n shop -p\nbefore\n$ uptime\nup 3 days\n',
  });
  const log = (path: string) => ask(`${PODS}/${path}`);
  expect((await ask(PODS)).warnings).toContain('can still read the logs of shop/dump, shop/own');
  expect((await log('own/log')).body).toBe(own);
  expect(await log('own/log?tailLines=1&timestamps=true')).toMatchObject({
    body: '2024-03-10T11:50:00.120000000Z   at main\n',
    warnings: expect.stringContaining('saved without timestamps'),
  });
  expect((await log('own/log?sinceTime=2024-03-10T11:30:00Z')).body).toBe(
    '2024-03-10T11:50:00.120Z failed\n  at main\n',
  );
  expect((await log('stamped/log')).body).toBe('one\ntwo\n');
  expect((await log('stamped/log?tailLines=1&timestamps=true')).body).toBe('2024-03-10T11:11:00.000000010Z two\n');
  expect((await log('dump/log?container=b')).body).toBe('from b\n');
  expect((await log('typed/log?container=unknown&previous=true')).body).toBe('before\n');
  expect(await log('typed/log?sinceSeconds=1')).toMatchObject({
    body: 'now\n',
    warnings: expect.stringContaining('states no times'),
  });
});
