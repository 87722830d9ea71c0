import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { request } from 'node:http';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { type Loopback, startLoopback } from '../../../cli/loopback/server.ts';
import type { Call } from '../../../engine/api/index.ts';
import { post } from '../../support/serve.ts';

let folder: string;
let loopback: Loopback;
let calls: string[];

/** Stands for an engine with one method that writes a file. The real one is driven in test/e2e. */
const call = (async (method: string, input: { destination?: string }) => {
  calls.push(method);
  if (input.destination) writeFileSync(input.destination, 'saved');
  if (method === 'fail') throw new Error('It failed.');
  return method;
}) as Call;

const start = (port = 0) => startLoopback({ call, rendererDir: join(folder, 'page'), port });
const spool = () =>
  join(
    folder,
    readdirSync(folder).find((name) => name.startsWith('bundlescope-serve-'))!,
  );

beforeEach(async () => {
  folder = mkdtempSync(join(tmpdir(), 'loopback-'));
  for (const name of ['TMPDIR', 'TEMP']) vi.stubEnv(name, folder);
  mkdirSync(join(folder, 'page'));
  writeFileSync(join(folder, 'page/index.html'), 'the page');
  writeFileSync(join(folder, 'private.html'), 'not the page');
  calls = [];
  loopback = await start();
});

afterEach(async () => {
  await loopback.close();
  vi.unstubAllEnvs();
  rmSync(folder, { recursive: true });
});

/** Unlike fetch, this sends the path and the headers as they are given. */
function statusOf(method: string, path: string, headers: Record<string, string> = {}) {
  const body = method === 'POST' ? JSON.stringify({ method: 'listBundles', input: {} }) : undefined;
  return new Promise((resolve, reject) => {
    request(loopback.url, { method, path, headers }, (response) => resolve(response.resume().statusCode))
      .on('error', reject)
      .end(body);
  });
}

describe('guards', () => {
  it('binds 127.0.0.1 with a new token each time, and serves the page under a strict policy', async () => {
    expect(loopback.url).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/[\w-]{32}\/$/);
    const other = await start();
    await other.close();
    expect(new URL(other.url).pathname).not.toBe(new URL(loopback.url).pathname);

    const response = await fetch(loopback.url);
    expect(await response.text()).toBe('the page');
    expect(response.headers.get('content-security-policy')).toMatch(/^default-src 'none'; script-src 'self';/);
    expect(response.headers.get('access-control-allow-origin')).toBeNull();
  });

  it.each(['/', '/index.html', '/api/call', '//api/call', `/${'x'.repeat(32)}/api/call`])(
    'refuses %s',
    async (path) => {
      expect([await statusOf('GET', path), await statusOf('POST', path)]).toEqual([403, 403]);
      expect(calls).toEqual([]);
    },
  );

  it.each<Record<string, string>>([
    { host: 'rebound.example' },
    { host: '127.0.0.1.example' },
    { host: 'localhost.example:80' },
    { origin: 'https://site.example' },
    { origin: 'null' },
    { origin: 'http://127.0.0.1:1' },
  ])('refuses the right token with %j', async (headers) => {
    expect(await statusOf('POST', `${new URL(loopback.url).pathname}api/call`, headers)).toBe(403);
    expect(calls).toEqual([]);
  });

  it('gives the page without the token in a folder of its own, and no call', async () => {
    expect(await (await fetch(new URL('/window/', loopback.url))).text()).toBe('the page');
    expect(await statusOf('POST', '/window/api/call')).toBe(403);
    expect(await statusOf('GET', '/window/', { host: 'rebound.example' })).toBe(403);
    for (const path of ['api/call', '../private.html', 'download?id='])
      expect(await statusOf('GET', `/window/${path}`)).toBe(404);
    expect(calls).toEqual([]);
  });

  it('answers through a tunnel from another local port', async () => {
    const headers = { host: 'localhost:9000', origin: 'http://localhost:9000' };
    expect(await statusOf('POST', `${new URL(loopback.url).pathname}api/call`, headers)).toBe(200);
    expect(calls).toEqual(['listBundles']);
  });

  it.each(['../private.html', '..%2Fprivate.html', 'api/call', 'download?id=..'])('has nothing at %s', async (path) => {
    expect(await statusOf('GET', new URL(loopback.url).pathname + path)).toBe(404);
  });

  it('does not let the page choose a destination', async () => {
    const request = { name: 'a', method: 'write', input: { destination: join(folder, 'chosen') } };
    await expect(post(loopback.url, 'call', request)).rejects.toThrow('only the host may choose');
    await expect(post(loopback.url, 'save', request)).rejects.toThrow('only the host may choose');
    expect(calls).toEqual([]);
  });

  it('goes on after a request that is not JSON', async () => {
    await expect(post(loopback.url, 'call', Buffer.from('{'))).rejects.toThrow('JSON');
    expect(await post(loopback.url, 'call', { method: 'ping', input: {} })).toBe('ping');
  });

  it('says so when the port is taken', async () => {
    const { port } = new URL(loopback.url);
    await expect(start(Number(port))).rejects.toThrow(`Cannot listen on port ${port}: it is in use.`);
  });
});

describe('transfers', () => {
  const upload = (id: string, path: string, body = Buffer.from(path)) =>
    post(loopback.url, `upload/file?${new URLSearchParams({ id, path })}`, body);

  it('keeps uploads in a private folder until the server closes', async () => {
    const id = await post(loopback.url, 'upload/start', {});
    const large = Buffer.alloc(5_000_000, 'line\n');
    await upload(id, 'dump/näme #1?.log', large);
    await upload(id, 'notes.txt');
    const [dump, notes] = await post(loopback.url, 'upload/finish', { id });
    expect(readFileSync(join(dump, 'näme #1?.log')).equals(large)).toBe(true);
    expect(readFileSync(notes, 'utf8')).toBe('notes.txt');
    expect(statSync(spool()).mode & 0o077).toBe(0);
    await loopback.close();
    expect(existsSync(dirname(dirname(dump)))).toBe(false);
  });

  it('keeps nothing of a transfer in which a file is refused', async () => {
    const id = await post(loopback.url, 'upload/start', {});
    await upload(id, 'notes.txt');
    await expect(upload(id, 'notes.txt', Buffer.alloc(5_000_000))).rejects.toThrow('two files have that name');
    expect(readdirSync(spool())).toEqual([]);
  });

  it.each(['broken off', 'discarded'])('keeps nothing of an upload that is %s midway', async (how) => {
    const id = await post(loopback.url, 'upload/start', {});
    await upload(id, 'dump/first.log');
    const sending = request(new URL(`api/upload/file?id=${id}&path=dump/second.log`, loopback.url), { method: 'POST' });
    sending.on('error', () => {}).write('the start');
    await expect.poll(() => existsSync(join(spool(), id, 'dump/second.log'))).toBe(true);
    if (how === 'discarded') await post(loopback.url, 'upload/discard', { id });
    else sending.destroy();
    await expect.poll(() => readdirSync(spool())).toEqual([]);
    sending.destroy();
  });

  it.each(['../out', 'a/../../out', '/out', '', 'a//b', 'a\0b'])('refuses the name %j', async (path) => {
    const id = await post(loopback.url, 'upload/start', {});
    await expect(upload(id, path)).rejects.toThrow('not a usable file name');
    await expect(upload('..', 'out')).rejects.toThrow('That transfer has ended');
    expect(readdirSync(spool(), { recursive: true })).toEqual([id]);
  });

  it('gives a download once, and keeps nothing of it or of one that failed', async () => {
    const url = new URL(
      (await post(loopback.url, 'save', { name: 'a', method: 'write', input: {} })).url,
      loopback.url,
    );
    const response = await fetch(url);
    expect([response.headers.get('content-disposition'), await response.text()]).toEqual(['attachment', 'saved']);
    await expect(post(loopback.url, 'save', { name: 'a', method: 'fail', input: {} })).rejects.toThrow('It failed.');
    await expect.poll(() => readdirSync(spool())).toEqual([]);
    expect((await fetch(url)).status).toBe(404);
  });
});
