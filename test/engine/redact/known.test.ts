import { expect, test } from 'vitest';
import { createMasker, secretsIn } from '../../../engine/redact/known.ts';
import { maskResource } from '../../../engine/redact/resource.ts';
import { base64 } from './planted.ts';

const resource = (kind, body) => ({ kind, name: 'db-login-7', group: '', partial: false, line: 1, endLine: 1, body });

test('a Secret gives its credentials, plain and encoded, but no word or name', () => {
  const data = {
    password: 'Tr0ub4dor&3',
    username: 'administrator',
    host: 'db.example.com',
    token: 'changeme',
    apiKey: 'db-login-7',
  };
  const encoded = Object.fromEntries(Object.entries(data).map(([key, value]) => [key, base64(value)]));
  expect(secretsIn(resource('Secret', { data: encoded })).toSorted()).toEqual(
    ['Tr0ub4dor&3', 'Tr0ub4dor%263', base64('Tr0ub4dor&3')].toSorted(),
  );
});

test('secrets are found in fields, pairs, URLs and nested documents', () => {
  const found = secretsIn(
    resource('Thing', {
      vcenter: { password: 'Field9Secret' },
      env: [
        { name: 'API_TOKEN', value: 'Paired9Secret' },
        { name: 'MODE', value: 'Open9Value' },
      ],
      proxy: 'http://u:Url9Secret@proxy:3128',
      entity: JSON.stringify({ secure: { apiToken: 'Nested9Secret' } }),
      secretName: 'Some9Name',
    }),
  );
  expect(found.filter((value) => value.includes('9') && /Secret|Value|Name/.test(value))).toEqual([
    'Field9Secret',
    'Paired9Secret',
    'Url9Secret',
    'Nested9Secret',
  ]);
});

test('a known value is masked where no syntax gives it away, the longer of two in full', () => {
  const mask = createMasker(['Tr0ub4dor', 'Tr0ub4dor&3.x']);
  expect(mask('tried Tr0ub4dor&3.x, then_Tr0ub4dor; token=other')).toBe(
    'tried [masked], then_[masked]; token=[masked]',
  );
});

test('a body is shown with its secrets masked and its shape kept', () => {
  const applied = (value) => JSON.stringify({ data: { a: value }, kind: 'Secret' });
  const body = (value) => ({
    data: { a: value },
    metadata: { name: 'db', annotations: { 'kubectl.kubernetes.io/last-applied-configuration': applied(value) } },
    variables: [
      { name: 'clusterEncryptionConfigYaml', value },
      { name: 'vmClass', value: 'small' },
    ],
    volume: { secret: { secretName: 'db' }, automountServiceAccountToken: false, replicas: 2 },
  });
  expect(maskResource(resource('Secret', body('eA==')))).toEqual(body('[masked]'));
  expect(maskResource(resource('Secret', { stringData: { a: '/ab/cd' } }))).toEqual({ stringData: { a: '[masked]' } });
  expect(maskResource(resource('ConfigMap', { data: { a: 'eA==' } }))).toEqual({ data: { a: 'eA==' } });
});
