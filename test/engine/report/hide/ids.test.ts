import { expect, test } from 'vitest';
import { brokenObject, cite, clusterState, finding, FORMATS, write } from '../analysis.ts';
import { schemaFaults } from '../schema.ts';

function analysisWith([root, symptom, other, pattern]: string[]) {
  const named = (id: string, name: string, change = {}) => ({ ...finding(name, change), id });
  return {
    findings: [named(root!, 'root'), named(symptom!, 'symptom', { causedBy: root }), named(other!, 'other')],
    stateAtCollection: [clusterState([brokenObject('Pod shop/web', { finding: symptom })])],
    unexplained: [
      { id: pattern, pattern: 'other fault', count: 2, firstSeen: null, lastSeen: null, evidence: [cite('x')] },
    ],
    articles: [
      {
        key: 'k',
        id: null,
        title: 'T',
        section: null,
        source: '',
        quote: '',
        cause: [],
        resolution: [],
        evidence: [],
        finding: root,
      },
    ],
  };
}

const IDS = ['3fa9c07be412', '77d01c5e9ab3', 'c41be88d0f27', '0b5d7e2a91c46'];
const OTHER_IDS = ['e1e1e1e1e1e1', '2a2a2a2a2a2a', '9c9c9c9c9c9c', 'd4d4d4d4d4d4d'];
const hidden = { redact: 'identifiers', focus: { text: 'other' } };

test.each(FORMATS)('with identifiers hidden, the %s report is the same whatever the ids are', async (format) => {
  for (const from of [0, 1]) {
    const of = (ids: string[]) => write(analysisWith(ids), format, { ...hidden, picked: ids.slice(from, 3) });
    expect(await of(IDS)).toBe(await of(OTHER_IDS));
  }
});

test('the numbers agree with each other, whichever findings are picked', async () => {
  const report = JSON.parse(await write(analysisWith(IDS), 'json', { ...hidden, picked: IDS.slice(1, 3) }));
  expect(schemaFaults(report)).toEqual([]);
  expect(report).toMatchObject({
    findings: [{ id: '000000000003' }, { id: '000000000002', causedBy: '000000000001' }],
    leftOut: [{ id: '000000000001' }],
    unexplained: [{ id: '0000000000004' }],
    focus: { findings: ['000000000003'], unexplained: ['0000000000004'] },
    stateAtCollection: [{ broken: { objects: [{ finding: '000000000002' }] } }],
  });
});

test('a default report keeps its ids', async () => {
  const { findings, unexplained } = JSON.parse(await write(analysisWith(IDS), 'json'));
  expect(new Set([...findings, ...unexplained].map(({ id }) => id))).toEqual(new Set(IDS));
});
