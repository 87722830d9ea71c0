import { expect, it } from 'vitest';
import { DEFAULT_LIMITS } from '../../../../engine/model/index.ts';
import { readStructure } from '../../../../engine/read/structure.ts';
import { read, textFile } from './read.ts';

const rows = (count, row) => Array.from({ length: count }, (_, index) => `${row(index)}\n`).join('');
const CLAIMS = `$ kubectl get pvc -n shop\nNAME       STATUS   AGE\n${rows(3500, (index) => `${`w${index}`.padEnd(11)}Bound    5d`)}`;
const DESCRIBED = rows(
  700,
  (index) =>
    `Name:         p${index}\nNamespace:    shop\nNode:         n1/10.0.0.1\nStatus:       Running\nQoS Class:    Burstable\nEvents:       <none>\n\n`,
);

it('reads every row of a long table by its one header', () => {
  const { names, scanned } = read(CLAIMS);
  expect(names).toEqual(Array.from({ length: 3500 }, (_, index) => `PersistentVolumeClaim shop/w${index}`));
  expect(scanned).toHaveLength(1);
});

it('tells the equal rows of a long table of events apart', () => {
  const { names } = read(
    `LAST SEEN   TYPE     REASON   OBJECT    MESSAGE\n${rows(2500, () => '5m          Normal   Pulled   pod/web   It is there')}`,
  );
  expect(new Set(names).size).toBe(2500);
});

it.each([
  ['table', CLAIMS + CLAIMS.replace(/^.*\n.*\n/, '').repeat(3), 14_000],
  ['run of descriptions', `$ kubectl describe pods\n${DESCRIBED.repeat(3)}`, 2100],
])('hands over the start of a long %s before it has read the rest', (_, text, count) => {
  const file = textFile(text);
  let furthest = 0;
  const watched = { ...file, line: (number) => file.line((furthest = Math.max(furthest, number)) && number) };
  const [first] = readStructure(watched, { limits: DEFAULT_LIMITS });
  expect(first.resources.length).toBeGreaterThan(0);
  expect(furthest).toBeLessThan(file.lineCount / 2);
  expect(read(text).names).toHaveLength(count);
});

it('tells of one description that is too long, and leaves its rest to be scanned', () => {
  const head =
    '$ kubectl describe configmap map\nName:         map\nNamespace:    shop\nLabels:       <none>\nAnnotations:  ';
  const { names, notices, scanned } = read(head + rows(200_100, (index) => `              k${index}: v`));
  expect(names).toEqual(['ConfigMap shop/map']);
  expect(notices).toEqual([{ code: 'limit', file: 'paste', text: expect.stringContaining('200000 lines') }]);
  expect(scanned.at(-1)).toContain('k200099');
}, 30_000);
