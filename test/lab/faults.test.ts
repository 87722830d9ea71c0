import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { stringify } from 'yaml';
import { prune } from '../../lab/record.ts';
import { readFaults } from '../../lab/trial/fault.ts';
import { knowledge } from '../support/analyze.ts';
import { writeTree } from '../support/library.ts';

const fault = (keys = {}) =>
  stringify({ title: 'It breaks', rule: 'a/b', namespace: 'one', form: 'yaml', inject: ['true'], ...keys });
const read = (files = {}) => readFaults(writeTree({ 'area/first.yaml': fault(), ...files }));

test('every fault names a rule that exists', () => {
  const unknown = readFaults().filter(({ rule }) => !knowledge.rules.some(({ id }) => id === rule));
  expect(unknown.map(({ name, rule }) => `${name}: ${rule}`)).toEqual([]);
});

test.each([
  ['other/first.yaml', fault({ namespace: 'two' }), 'have the same name, "first"'],
  ['area/second.yaml', fault(), 'have the same namespace, "one"'],
  ['area/second.yaml', fault({ namespace: 'two words' }), 'expected small letters'],
  ['area/second.yaml', fault({ inject: [{ app: 'web', replica: 2 }] }), 'replica'],
  ['area/second.yaml', fault({ inject: [{ ap: 'web' }] }), 'an app with only these keys: app, replicas'],
  ['area/second.yaml', 'title: [', 'line 1'],
  ['area/second.yml', fault(), 'Only .yaml files are read'],
])('refuses %s, and names that file (%#)', (file, text, said) => {
  expect(() => read({ [file]: text })).toThrow(`lab/faults/${file}`);
  expect(() => read({ [file]: text })).toThrow(said);
});

test('pruning leaves the record and the corpus as they were before a fault that is gone', () => {
  const entry = { rule: 'a/b', title: 'It breaks', route: null };
  const recordOf = (faults) => `${JSON.stringify({ cluster: 'kubeadm 1.0.0', faults }, null, 2)}\n`;
  const kept = ['first.cured.tgz', 'first.tgz', 'healthy-yaml.tgz'];
  const gone = ['gone.cured.tgz', 'gone.tgz'];
  const corpus = writeTree(Object.fromEntries([...kept, ...gone].map((name) => [name, ''])));
  const file = join(writeTree({ 'cured.json': recordOf({ first: entry, gone: entry }) }), 'cured.json');
  expect(prune(read(), { file, corpus })).toEqual(gone);
  expect(readdirSync(corpus)).toEqual(kept);
  expect(readFileSync(file, 'utf8')).toBe(recordOf({ first: entry }));
});
