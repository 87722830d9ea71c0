import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync, statSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import fc from 'fast-check';
import { dump } from 'js-yaml';
import { expect, it } from 'vitest';
import { exportLine } from '../../../../engine/explore/kube-api/kubeconfig.ts';
import { serveBundle } from '../../../../engine/explore/kube-api/serve.ts';
import { commandLine } from '../../../support/cli.ts';
import { clientOf } from '../../../support/kube-api.ts';
import { openLibrary, tempFolder, writeTree } from '../../../support/library.ts';
import { listed, live, pod, PODS, served } from './support.ts';

const FILES = { 'pods.txt': listed('pods -n shop', [pod('web')]) };

it('answers only the holder of the kubeconfig, on loopback', async () => {
  const { ask, token, server, api } = await served(FILES);
  expect(server).toMatch(/^https:\/\/127\.0\.0\.1:\d+$/);
  expect(statSync(api.kubeconfig).mode & 0o777).toBe(0o600);
  const refusals: [Record<string, string>, number][] = [
    [{ authorization: '' }, 401],
    [{ authorization: `Bearer ${token}x` }, 401],
    [{ host: 'site.example' }, 403],
    [{ origin: 'https://site.example' }, 403],
  ];
  for (const [headers, code] of refusals) {
    const { json, body } = await ask(PODS, { headers });
    expect(json).toMatchObject({ kind: 'Status', code });
    expect(body).not.toContain(token);
  }
  expect((await ask(`${PODS}/${token}`)).body).not.toContain(token);
  expect((await ask('/api/v1/%E0')).code).toBe(400);
});

it('has a context for each cluster, which shows only its own objects and logs', async () => {
  const of = (name: string) => ({
    [`${name}/namespace.json`]: JSON.stringify(
      live('v1', 'Namespace', 'kube-system', { metadata: { namespace: undefined, uid: name } }),
    ),
    [`${name}/pods.txt`]: listed('pods -n shop', [pod('web', { uid: `web-${name}`, node: name })]),
    [`${name}/var/log/pods/shop_web_0a/app/0.log`]: `2024-03-10T11:00:00.000000001Z stdout F in ${name}\n`,
    [`${name}/var/log/pods/shop_web_0a/quiet/0.log`]: '',
  });
  const { api, bundle } = await served({ ...of('east'), ...of('west') });
  expect(api.contexts).toEqual([`read-only-bundle-${bundle}-east`, `read-only-bundle-${bundle}-west`]);
  for (const [at, name] of ['east', 'west'].entries()) {
    const { ask } = clientOf(api.kubeconfig, at);
    expect((await ask(PODS)).json.items.map((it) => it.spec.nodeName)).toEqual([name]);
    expect((await ask(`${PODS}/web/log?container=app`)).body).toBe(`in ${name}\n`);
    expect((await ask(`${PODS}/web/log?container=quiet`)).body).toBe('');
  }
});

it('follows late files, and stops when it is told to, when the bundle is deleted and when the engine closes', async () => {
  const { library, bundle, api, ask, names, open } = await served(FILES);
  const { call } = library;
  expect(await call('startKubeApi', { bundle })).toEqual(api);
  const { resourceVersion } = (await ask(PODS)).json.metadata;
  const watch = `${PODS}?watch=1&resourceVersion=${resourceVersion}`;
  const cutOff = once((await open(watch)).resume(), 'error');
  await library.add({ 'late.json': JSON.stringify(pod('late')) }, { addTo: bundle, name: 'late' });
  await cutOff;
  expect((await ask(watch)).code).toBe(410);
  expect(await names(PODS)).toEqual(['late', 'web']);

  expect(await call('stopKubeApi', { bundle })).toEqual([]);
  expect([existsSync(dirname(api.kubeconfig)), await call('listKubeApis', {})]).toEqual([false, []]);

  const second = await call('startKubeApi', { bundle });
  await call('deleteBundles', { bundles: [bundle] });
  await expect.poll(() => existsSync(second.kubeconfig), { timeout: 20_000 }).toBe(false);

  const third = await call('startKubeApi', { bundle: await library.add(FILES) });
  await library.close();
  expect(existsSync(third.kubeconfig)).toBe(false);
});

it('never replaces a file, and removes the kubeconfig only while it is its own', async () => {
  const { add, context } = openLibrary();
  const bundle = await add(FILES);
  const [mine, link, target, file] = ['mine', 'link', 'target', 'file'].map((name) =>
    join(tempFolder(), name),
  ) as string[];
  writeFileSync(mine!, 'mine');
  symlinkSync(target!, link!);
  for (const taken of [mine, link]) await expect(serveBundle(context, bundle, taken)).rejects.toThrow('never replaced');
  expect([readFileSync(mine!, 'utf8'), existsSync(target!)]).toEqual(['mine', false]);
  await expect(serveBundle(context, bundle, join(target!, 'config'))).rejects.toThrow('its folder does not exist');
  await expect(serveBundle(context, await add({ 'a.log': 'text\n' }))).rejects.toThrow('kubectl would find nothing');

  for (const addsLogin of [false, true]) {
    const serving = await serveBundle(context, bundle, file);
    const { config } = clientOf(file!);
    config.contexts[0].context.namespace = 'shop';
    if (addsLogin) config.users.push({ name: 'real', user: { token: 'made-up' } });
    writeFileSync(file!, dump(config));
    serving.stop();
    expect([(await serving.stopped).length, existsSync(file!)]).toEqual([Number(addsLogin), addsLogin]);
  }
});

it('serves from the command line until it is interrupted', async () => {
  const { json, start, run, home } = commandLine();
  const { id } = (await json('analyze', writeTree(FILES), '--fail-on', 'never')).bundle;
  const { child, result } = start(['api', id, '--kubeconfig', 'my config']);
  await once(child.stdout, 'data');
  const file = join(home, 'my config');
  const { names, token } = clientOf(file);
  expect(await names(PODS)).toEqual(['web']);
  expect(await run(['api', id, '--kubeconfig', file])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('never replaced'),
  });
  child.kill('SIGINT');
  const { code, stdout, stderr } = await result;
  expect([code, stdout, existsSync(file)]).toEqual([0, `export KUBECONFIG='${file}'\n`, false]);
  expect(stderr).not.toContain(token);
});

it('quotes any path for the shell', () => {
  expect(exportLine("C:\\Users\\O'Neil\\$a’b", 'win32')).toBe("$env:KUBECONFIG = 'C:\\Users\\O''Neil\\$a’’b'");
  const paths = fc.sample(fc.string({ unit: fc.constantFrom(...'a/ \'"$`\\~*;é'.split('')) }), {
    seed: 1,
    numRuns: 100,
  });
  const script = paths.map((path) => `${exportLine(path, 'linux')}; printf '%s\\n' "$KUBECONFIG"`).join('\n');
  expect(execFileSync('sh', ['-c', script], { encoding: 'utf8' }).split('\n').slice(0, -1)).toEqual(paths);
});
