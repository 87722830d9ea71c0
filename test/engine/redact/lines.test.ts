import { expect, test } from 'vitest';
import { maskLines } from '../../../engine/redact/lines.ts';

const fileOf = (lines) => ({ path: 'f', size: 0, lineCount: lines.length, line: (number) => lines[number - 1] });
const times = (count, write) => Array.from({ length: count }, (_, index) => write(index));

/** The file as masked whole, line by line, and in overlapping threes. All must agree. */
function readings(lines) {
  const file = fileOf(lines);
  const inStretches = (extra) => lines.map((_, index) => maskLines(file, index + 1, index + 1 + extra)[0]);
  return new Set([maskLines(file, 1, lines.length), inStretches(0), inStretches(2)].map((read) => read.join('\n')));
}

const only = (lines) => new Set([lines.join('\n')]);

test('masks an excerpt that starts inside a key, and not one inside a certificate', () => {
  const pem = (label, body) => [`-----BEGIN ${label}-----`, ...body, `-----END ${label}-----`];
  const body = [...times(25, () => 'u7Kq'.padEnd(64, 'aB3')), 'aB=='];
  const certificate = pem('CERTIFICATE', body);
  expect(readings([...certificate, ...pem('PRIVATE KEY', body)])).toEqual(
    only([
      ...certificate,
      ...pem(
        'PRIVATE KEY',
        body.map(() => '[masked]'),
      ),
    ]),
  );
});

test('masks deep inside a block scalar', () => {
  const document = (write) => ['job:', '  password: |', ...times(60, (index) => `    ${write(index)}`), '  port: 1'];
  expect(readings(document((index) => `word ${index}`))).toEqual(only(document(() => '[masked]')));
});

test('masks the data of a Secret whose kind comes later, and not of the ConfigMap beside it', () => {
  const item = (kind, value) => [
    '- apiVersion: v1',
    '  data:',
    ...times(30, (index) => `    k${index}: ${value}`),
    `  kind: ${kind}`,
    '  metadata:',
    '    name: a',
  ];
  const list = (value) => [
    'items:',
    ...item('ConfigMap', 'open'),
    ...item('Secret', value),
    ...item('ConfigMap', 'open'),
    'kind: List',
  ];
  expect(readings(list('c2h1dA=='))).toEqual(only(list('[masked]')));
});

test('does the same in indented JSON', () => {
  const lines = (value) =>
    JSON.stringify(
      { items: [{ data: Object.fromEntries(times(30, (index) => [`k${index}`, value])), kind: 'Secret' }] },
      null,
      4,
    ).split('\n');
  expect(readings(lines('c2h1dA=='))).toEqual(only(lines('[masked]')));
});

test('masks a value whose name is on the line before', () => {
  expect(readings(['- name: DB_PASSWORD', '  value: plain'])).toEqual(
    only(['- name: DB_PASSWORD', '  value: [masked]']),
  );
});

test('gives only the lines that exist', () => {
  expect(maskLines(fileOf(['a', 'b']), -3, 9)).toEqual(['a', 'b']);
  expect(maskLines(fileOf(['a']), 2, 3)).toEqual([]);
});
