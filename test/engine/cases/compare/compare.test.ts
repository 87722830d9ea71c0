import { expect, it } from 'vitest';
import { diffFields } from '../../../../engine/explore/resources/diff-fields.ts';
import type { JsonObject } from '../../../../engine/model/index.ts';
import { type Files, openLibrary, pullFailure } from '../../../support/library.ts';

const objects = (...items: JsonObject[]) =>
  items.map((item) => JSON.stringify({ apiVersion: 'v1', ...item }, null, 2)).join('\n');
const node = (kubeletVersion: string, resourceVersion: string) => ({
  kind: 'Node',
  metadata: { name: 'n1', resourceVersion },
  status: { nodeInfo: { kubeletVersion } },
});
const service = (name: string) => ({ kind: 'Service', metadata: { name, namespace: 'shop' } });
const secret = (password: string) => ({
  kind: 'Secret',
  metadata: { name: 'db', namespace: 'shop' },
  data: { password: btoa(password) },
});

async function compare(first: Files, second: Files) {
  const { add, call } = openLibrary();
  return call('compareBundles', {
    before: await add(first, { name: 'monday' }),
    after: await add(second, { name: 'tuesday' }),
  });
}

it('tells findings, versions, fields and errors that changed', async () => {
  const comparison = await compare(
    {
      'kubelet.log': `ERROR lease 12 was lost\n${pullFailure('fixed.example.net')}${pullFailure('stuck.example.net')}`,
      'all.json': objects(node('v1.30.1', '1'), service('old'), secret('first-Pa55word'), {
        kind: 'ConfigMap',
        metadata: { name: 'c' },
      }),
    },
    {
      'kubelet.log': `ERROR lease 97 was lost\nERROR the disk is on fire\n${pullFailure('stuck.example.net')}${pullFailure('fresh.example.net')}2026-04-12T08:16:00Z INFO later\n`,
      'all.json': objects(node('v1.31.0', '2'), service('new'), secret('second-Pa55word')),
    },
  );
  const titled = (word: string) => [{ title: expect.stringContaining(word) }];
  expect(comparison.findings).toMatchObject({ new: titled('fresh'), still: titled('stuck'), gone: titled('fixed') });
  expect(comparison.findings.gone[0]!.basis).toBe('absent');
  expect(comparison.versions).toEqual([{ product: 'Kubernetes', before: 'v1.30.1', after: 'v1.31.0' }]);
  expect(
    comparison.resources.map(({ change, name, fields }) => [change, name, ...fields.flatMap(Object.values)]),
  ).toEqual([
    ['changed', 'db', 'data.password', '[masked]', '[masked]'],
    ['added', 'new'],
    ['removed', 'old'],
    ['changed', 'n1', 'status.nodeInfo.kubeletVersion', 'v1.30.1', 'v1.31.0'],
  ]);
  const patterns = comparison.patterns.map(({ pattern }) => pattern).join('\n');
  expect(patterns).toContain('on fire');
  expect(patterns).not.toContain('lease');
});

it('does not call a finding gone when the later bundle lacks the log that showed it', async () => {
  const { findings } = await compare({ 'kubelet.log': pullFailure('a.example.net') }, { 'other.log': 'INFO fine\n' });
  expect(findings.gone).toMatchObject([{ basis: 'unchecked' }]);
});

it('masks a secret in a new pattern whose key the pattern has lost', async () => {
  const { patterns } = await compare(
    { 'a.log': 'INFO fine\n' },
    { 'a.log': 'ERROR upload refused with S3_PASSWORD=correcthorsebattery\n' },
  );
  expect(patterns).toMatchObject([{ pattern: expect.stringContaining('upload refused') }]);
  expect(JSON.stringify(patterns)).not.toContain('correcthorse');
});

it('warns when the two are the wrong way round', async () => {
  const { cautions } = await compare(
    { 'a.log': '2026-02-02T00:00:00Z INFO b\n' },
    { 'a.log': '2026-02-01T00:00:00Z INFO a\n' },
  );
  expect(cautions).toEqual(['tuesday was collected before monday, not after it.']);
});

const fieldsBetween = (a: JsonObject, b: JsonObject, partial = false) =>
  diffFields({ kind: 'Pod', body: a, partial: false }, { kind: 'Pod', body: b, partial }, (text) => text);

it('matches list items by name, and masks by it', () => {
  const [level, password] = [
    { name: 'LEVEL', value: 'info' },
    { name: 'DB_PASSWORD', value: 'hunter2-one' },
  ];
  expect(fieldsBetween({ env: [level, password] }, { env: [password, level] })).toEqual([]);
  expect(fieldsBetween({ env: [level, password] }, { env: [{ ...password, value: 'hunter2-two' }, level] })).toEqual([
    { field: 'env[DB_PASSWORD].value', before: '[masked]', after: '[masked]' },
  ]);
});

it('takes a field that a table leaves out as unknown', () => {
  expect(fieldsBetween({ replicas: 3, image: 'a' }, { replicas: '3' }, true)).toEqual([]);
  expect(fieldsBetween({ image: 'a' }, {})).toEqual([{ field: 'image', before: 'a', after: null }]);
});

it('shows the part of a long value that differs', () => {
  const [change] = fieldsBetween({ text: `${'same '.repeat(500)}old` }, { text: `${'same '.repeat(500)}new` });
  expect(change).toMatchObject({
    before: expect.stringMatching(/^….{0,80}old$/),
    after: expect.stringMatching(/^….{0,80}new$/),
  });
});

it('counts once a new error that a journal and a syslog both hold', async () => {
  const line = (second: number, text: string) => `2026-04-12T08:15:0${second}+00:00 wk-1 kubelet[7]: ${text}\n`;
  const errors = line(1, 'ERROR the disk is on fire') + line(5, 'ERROR the disk is on fire');
  const { patterns } = await compare(
    { 'nodes/wk-1/journal.log': line(0, 'INFO up') },
    { 'nodes/wk-1/journal.log': errors, 'nodes/wk-1/syslog': errors + line(9, 'ERROR the disk is on fire') },
  );
  expect(patterns).toMatchObject([{ pattern: expect.stringContaining('on fire'), count: 3 }]);
});
