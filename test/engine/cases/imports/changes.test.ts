import { gzipSync } from 'node:zlib';
import { expect, it } from 'vitest';
import { builtInKnowledge } from '../../../../compose.ts';
import type { ImportJob } from '../../../../engine/api/index.ts';
import { commandLine } from '../../../support/cli.ts';
import { done, fileOf, noise } from '../../../support/late-files.ts';
import { oneRule, openLibrary, pullFailure } from '../../../support/library.ts';

const told = (job: ImportJob) => done(job).changes!.map(({ type, text }) => `${type}: ${text}`);
const like = (...patterns: RegExp[]) => patterns.map((it) => expect.stringMatching(it));

it('tells the new headline and findings, that nothing changed, and what a removal took away', async () => {
  const { call, add, open, ended } = openLibrary();
  const addTo = await add({ 'a.log': 'INFO fine\n' });
  const adding = (name: string, content: string | Buffer) => open(fileOf(name, content), { addTo });

  const first = await adding('kubelet.log', pullFailure('a.example.net'));
  expect(told(first)).toEqual(like(/^headline: .*a\.example\.net.* \(there was none\)$/, /^new: .*a\.example\.net/));
  expect(done(first).changes![1]!.finding).toBe((await call('getDiagnosis', { bundle: addTo })).findings[0]!.id);
  expect(told(await adding('quiet.log', 'INFO also fine\n'))).toEqual(['note: No finding changed.']);
  expect(told(await adding('again.log', 'INFO also fine\n'))).toEqual(['note: No finding changed.']);
  expect(told(await ended(await call('removeLateFile', { bundle: addTo, name: 'kubelet.log' })))).toEqual(
    like(/^headline: No known failure found \(was: .*a\.example\.net/, /^gone: .*a\.example\.net/),
  );
  expect(told(await adding('odd.log', 'E0412 08:15:02.000001 1 x.go:1] the flux is warped\n'))).toEqual(
    like(/^unexplained: .*flux is warped/, /^note: No finding changed/),
  );
  expect(told(await adding('cut.gz', gzipSync(noise(500)).subarray(0, 5000)))).toContain(
    'note: The bundle is incomplete now: a part could not be read.',
  );
});

it('cuts a long list with its count, and says when newer rules had a part', async () => {
  const old = openLibrary();
  const addTo = await old.add({ 'a.log': 'INFO fine\n' });
  const { open } = openLibrary({ libraryDir: old.folder, knowledge: oneRule('v2') });
  const many = Array.from({ length: 12 }, (_, n) => pullFailure(`r${n}.example.net`)).join('');
  expect(told(await open(fileOf('b.log', many), { addTo })).slice(9)).toEqual(
    like(/^new: and 4 more$/, /^note: The rules or articles were newer too/),
  );
});

it('tells a finding that a later file shows to be over', async () => {
  const { add, open } = openLibrary({ knowledge: builtInKnowledge });
  const addTo = await add({
    'a.log':
      'E0412 08:15:02.000001 1 replica_set.go:1] sync "shop/web-5d9c7b6f4d" failed with pods "web-5d9c7b6f4d-" is forbidden: error looking up service account shop/web: serviceaccount "web" not found\n',
  });
  const account =
    'apiVersion: v1\nkind: ServiceAccount\nmetadata: { name: web, namespace: shop, uid: 5e1, resourceVersion: "7", creationTimestamp: "2026-04-12T08:20:00Z" }\n';
  expect(told(await open(fileOf('accounts.yaml', account), { addTo }))).toEqual(
    like(/^headline: No known failure found/, /^changed: .*\(was active, now resolved/),
  );
});

it('is printed by the command line, which also names and renames', async () => {
  const { run, ok, json } = commandLine();
  await run(['analyze', '-', '--name', 'first call'], { input: 'INFO fine\n' });
  expect(await ok('add', 'first call', fileOf('k.log', pullFailure('a.example.net')))).toMatch(
    /^\w{12} {2}first call: .*\n {2}Headline: .*\n {2}New: .*a\.example\.net.*\n$/,
  );
  expect(await ok('rename', 'first call', 'second')).toMatch(/^\w{12} {2}second\n$/);
  expect(await ok('export', 'second')).toContain('second.bscase');
  await ok('rename', 'second', '--reset');
  expect((await json('list')).bundles).toMatchObject([{ name: 'Paste: 1 line' }]);
});
