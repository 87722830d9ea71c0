import { dump } from 'js-yaml';
import { describe, expect, it } from 'vitest';
import { analyzeWith, atMinute } from '../../support/rules.ts';

const WIDGET = `apiVersion: example.com/v1
kind: Widget
metadata:
  name: gear
status:
  conditions:
    - type: Oiled
      status: 'True'
      lastTransitionTime: '${atMinute(1)}'
    - type: Ready
      status: 'False'
      lastTransitionTime: '${atMinute(7)}'
`;

it.each([
  ['status.conditions.1.status', atMinute(7)],
  ['status.conditions.0', atMinute(1)],
  ['metadata.name', null],
])('dates %s by the condition that holds it', async (field, time) => {
  const rule = { resources: [{ kind: 'Widget', when: 'true', cite: [field] }] };
  const { findings } = await analyzeWith([rule], { 'widget.yaml': WIDGET });
  expect(findings[0].evidence).toMatchObject([{ time }]);
});

const SPEC = {
  args: ['--password', 'opensesame'],
  env: [
    { name: 'DB_PASSWORD', value: 'letmein' },
    { name: 'REGION', value: 'north' },
  ],
};

describe.each([
  ['json', (list) => JSON.stringify(list, null, 4)],
  ['yaml', (list) => dump(list, { seqNoIndent: true, noRefs: true })],
])('a cited field of a %s list', (format, write) => {
  const cited = async (kind, rest, field) => {
    const items = ['a', 'b', 'c'].map((name) => ({ apiVersion: 'v1', kind, metadata: { name }, ...rest }));
    const text = write({ apiVersion: 'v1', items, kind: 'List' });
    const rule = { resources: [{ kind, when: "self.metadata.name == 'b'", cite: [field] }] };
    const [{ evidence }] = (await analyzeWith([rule], { [`all.${format}`]: text })).findings;
    return { shown: evidence[0].text, written: text.split('\n')[evidence[0].line - 1].trim() };
  };

  it('is shown as it is written', async () => {
    const { shown, written } = await cited('Widget', { spec: SPEC }, 'spec.env.1.value');
    expect(shown).toBe(written);
    expect(shown).toContain('north');
  });

  it.each([
    ['Widget', { spec: SPEC }, 'spec.env.0.value', 'letmein'],
    ['Widget', { spec: SPEC }, 'spec.args.1', 'opensesame'],
    ['Secret', { stringData: { motto: 'plainword' } }, 'stringData.motto', 'plainword'],
  ])('is masked where only its place in a %s tells of a secret', async (kind, rest, field, secret) => {
    const { shown, written } = await cited(kind, rest, field);
    expect(written).toContain(secret);
    expect(shown).toBe(written.replace(secret, '[masked]'));
  });
});

it('masks a value that a rule takes from a secret on a line near its message', async () => {
  const rule = {
    title: 'Refused {{word}}',
    match: [{ all: 'login refused', near: { before: 2, pattern: String.raw`password=(?<word>\w+)` } }],
  };
  const { findings } = await analyzeWith([rule], { 'a.log': 'connecting with password=sesame\nlogin refused\n' });
  expect(findings.map(({ title }) => title)).toEqual(['Refused [masked]']);
});
