import { expect, test } from 'vitest';
import { NO_PLAYBOOKS } from '../../../engine/model/index.ts';
import { readRule } from '../../../engine/rules/parse.ts';
import { analyzeWith, logOf, podOf, ruleText } from '../../support/rules.ts';

const JAMMED = {
  match: [{ all: 'jammed badly', capture: String.raw`(?<part>\w+) jammed` }],
  title: '{{part|or:something}}',
  key: ['part'],
};

async function titlesOf(rules: object[], files: Record<string, string>) {
  const { findings, notices } = await analyzeWith(rules, files);
  return [...findings.map(({ title }) => title).sort(), ...notices.map(({ text }) => text)];
}

test.each([
  [{ ...JAMMED, colour: 'red' }, 'colour:', 'not part of the rule format'],
  [{ ...JAMMED, severity: 'bad' }, 'severity:', 'expected one of'],
  [{ ...JAMMED, cause: '{{wheel}}' }, 'cause:', 'nothing provides the value "wheel"'],
  [{ match: [{ all: 'x', pattern: '(?=a)' }] }, 'pattern:', 'error parsing regexp'],
  [{ match: [{ pattern: 'a' }] }, '- pattern:', 'expected "all" or "any"'],
  [{ resources: [{ kind: 'Pod', when: 'selfie.a' }] }, 'when:', 'selfie'],
])('a mistake is told with its line: %j', (keys, start, expected) => {
  const text = ruleText(keys);
  const [problem] = readRule(text, NO_PLAYBOOKS).problems ?? [];
  expect(problem.text).toContain(expected);
  expect(text.split('\n')[problem.line - 1].trim().startsWith(start)).toBe(true);
});

test('the key separates findings, and a hit that lacks it joins the only one that fits', async () => {
  expect(await titlesOf([JAMMED], { 'a.log': 'gear jammed badly\nbelt jammed badly\ngear jammed badly\n' })).toEqual([
    'belt',
    'gear',
  ]);
  expect(await titlesOf([JAMMED], { 'a.log': 'gear jammed badly\njammed badly\n' })).toEqual(['gear']);
});

test("a finding's id depends on its rule and key, not on wording or place", async () => {
  const one = await analyzeWith([JAMMED], { 'a.log': 'gear jammed badly\n' });
  const other = await analyzeWith([{ ...JAMMED, title: 'Other words' }], {
    'b.log': 'start\nthe gear jammed badly again\n',
  });
  expect(other.findings[0].id).toBe(one.findings[0].id);
});

test('a fallback takes only what no other rule matches', async () => {
  const general = { id: 'test/general', title: 'general', fallback: true, match: [{ all: 'sync failed' }] };
  expect(await titlesOf([JAMMED, general], { 'a.log': 'sync failed: gear jammed badly\n' })).toEqual(['gear']);
  expect(await titlesOf([JAMMED, general], { 'a.log': 'sync failed: no reason\n' })).toEqual(['general']);
});

test('near, from and unless narrow a match', async () => {
  const near = {
    title: '{{shop}}',
    match: [{ all: 'jammed badly', from: 'press', near: { before: 1, pattern: String.raw`in (?<shop>\w+)` } }],
  };
  expect(await titlesOf([near], { 'press.log': 'in east\njammed badly\n' })).toEqual(['east']);
  expect(
    await titlesOf([near], { 'press.log': 'in east\n\njammed badly\n', 'lathe.log': 'in west\njammed badly\n' }),
  ).toEqual([]);
  const unless = [{ all: 'jam is a drill', capture: String.raw`(?<part>\w+) jam` }];
  expect(
    await titlesOf([{ ...JAMMED, unless }], {
      'a.log': 'gear jammed badly\nbelt jammed badly\n',
      'b.log': 'gear jam is a drill\n',
    }),
  ).toEqual(['belt']);
});

test('atLeast counts within a window, or asks that it lasts', async () => {
  const log = logOf(30, (minute) => (minute % 10 === 9 ? 'gear jammed badly' : 'fine'));
  const found = (atLeast: object) => titlesOf([{ ...JAMMED, atLeast }], { 'a.log': log });
  expect(await Promise.all([{ count: 3 }, { count: 3, within: '20m' }, { lasting: '20m' }].map(found))).toEqual([
    ['gear'],
    ['gear'],
    ['gear'],
  ]);
  expect(await Promise.all([{ count: 4 }, { count: 3, within: '19m' }, { lasting: '21m' }].map(found))).toEqual([
    [],
    [],
    [],
  ]);
});

test('a version range silences a rule, and an unknown version caps its confidence', async () => {
  const rule = { ...JAMMED, confidence: 'confirmed', versions: { kubernetes: '>=1.30' } };
  const confidenceOn = async (version?: string) => {
    const node = {
      apiVersion: 'v1',
      kind: 'Node',
      metadata: { name: 'n1' },
      status: { nodeInfo: { kubeletVersion: version } },
    };
    return (await analyzeWith([rule], { 'a.log': 'gear jammed badly\n', 'node.json': JSON.stringify(node) }))
      .findings[0]?.confidence;
  };
  expect(await Promise.all(['v1.30.0-vendor.1', 'v1.29.9', undefined].map(confidenceOn))).toEqual([
    'confirmed',
    undefined,
    'likely',
  ]);
});

test('a check on resources cites the field, and a missing field is no match and no error', async () => {
  const check = {
    kind: 'Pod',
    each: 'spec.containers',
    when: "quantity(item.resources.limits.memory) < quantity('1Gi') && item.name.matches('^a+$')",
    values: { name: 'item.name' },
    cite: 'resources.limits.memory',
  };
  const yaml =
    'apiVersion: v1\nkind: Pod\nmetadata:\n  name: web\nspec:\n  containers:\n  - name: a\n  - name: aa\n    resources:\n      limits:\n        memory: 512Mi\n';
  const { findings, notices } = await analyzeWith([{ title: '{{name}}', resources: [check] }], { 'pod.yaml': yaml });
  expect(notices).toEqual([]);
  expect(findings).toMatchObject([{ title: 'aa', evidence: [{ line: 11, text: 'memory: 512Mi' }] }]);
});

test('a pattern in a condition cannot backtrack', async () => {
  const rule = { resources: [{ kind: 'Pod', when: "self.metadata.name.matches('^(a+)+$')" }] };
  expect(await titlesOf([rule], { 'pod.json': podOf(`${'a'.repeat(200)}b`) })).toEqual([]);
});

test('a rule that fails is reported, and the others still run', async () => {
  const broken = { id: 'test/broken', resources: [{ kind: 'Pod', when: 'self.metadata.name > 1' }] };
  expect(await titlesOf([broken, JAMMED], { 'pod.json': podOf('web'), 'a.log': 'gear jammed badly\n' })).toEqual([
    'gear',
    expect.stringContaining('test/broken failed'),
  ]);
});

test("one log's later success does not clear another's failure", async () => {
  const rule = { ...JAMMED, clearedBy: [{ all: 'turning again' }] };
  const stateOf = async (other: string) =>
    (await analyzeWith([rule], { 'a.log': 'gear jammed badly\nturning again\n', 'b.log': other })).findings[0].state;
  expect(await stateOf('gear jammed badly\n')).toBe('active');
  expect(await stateOf('fine\n')).toBe('resolved');
});

test('a message in a block scalar is cited at its own line', async () => {
  const yaml =
    'apiVersion: a.example/v1\nkind: Press\nmetadata:\n  name: p\nstatus:\n  error: |-\n    it stopped\n    gear jammed badly\n';
  expect((await analyzeWith([JAMMED], { 'press.yaml': yaml })).findings[0].evidence[0].line).toBe(8);
});

test('a message in a BOSH task has the deployment of that task, however far above it was named', async () => {
  const task = (id: number, name: string, text: string) =>
    `Using deployment '${name}'\n${'+ diff\n'.repeat(300)}Task ${id} | 10:00:00 | ${text}\nTask ${id} error\n`;
  const rule = { ...JAMMED, title: '{{origin.deployment}}' };
  expect(
    await titlesOf([rule], { 'apply.log': task(1, 'east', 'Error: gear jammed badly') + task(2, 'west', 'Preparing') }),
  ).toEqual(['east']);
});

test('a later row of an event table clears an earlier one, though neither names an object', async () => {
  const table =
    'Events:\n  Type     Reason  Age  From   Message\n  Warning  Failed  9m   press  gear jammed badly\n  Normal   Turned  2m   press  turning again\n';
  const { findings } = await analyzeWith([{ ...JAMMED, clearedBy: [{ all: 'turning again' }] }], {
    'events.txt': table,
  });
  expect(findings[0].state).toBe('resolved');
});

test('on a huge line a pattern sees what is near its literal, and no more', async () => {
  const rule = {
    title: '{{part}} {{far|or:unseen}}',
    match: [{ all: 'jammed badly', capture: [String.raw`(?<part>\w+) jammed`, '(?<far>start)'] }],
  };
  expect(await titlesOf([rule], { 'a.log': `start ${'. '.repeat(500_000)}gear jammed badly\n` })).toEqual([
    'gear unseen',
  ]);
});

test('a message that a terminal or a bordered pane wrapped mid-word is matched whole, at its first line', async () => {
  const message = `${'the press reports that '.repeat(6)}its big gear jammed badly and ${'will not turn '.repeat(6)}`;
  for (const width of [73, 77, 80]) {
    const rows = ['before', ...message.match(new RegExp(`.{1,${width}}`, 'g'))!, 'after'];
    for (const paste of [rows, rows.map((row) => `│ ${row.padEnd(width)} │`)]) {
      const { findings } = await analyzeWith([JAMMED], { 'paste.txt': paste.join('\n') });
      expect(findings).toMatchObject([{ title: 'gear', occurrences: 1, evidence: [{ line: 2 }] }]);
    }
  }
});

test('repeats of one long line are not taken for a wrapped one', async () => {
  const { findings } = await analyzeWith([JAMMED], {
    'paste.txt': `${`${'the press reports that '.repeat(4)}gear jammed badly\n`.repeat(2)}gear jammed badly\n`,
  });
  expect(findings[0].occurrences).toBe(3);
});

test('a success does not clear the failure of a namesake in another namespace', async () => {
  const pattern = String.raw`(?<ns>\w+)/(?<pod>[\w-]+)`;
  const rule = {
    title: 'Jammed',
    match: [{ all: 'jammed badly', pattern }],
    clearedBy: [{ all: 'turning again', pattern }],
    about: { kind: 'Pod', name: 'pod', namespace: 'ns' },
  };
  const stateOf = async (recovered: string) =>
    (await analyzeWith([rule], { 'a.log': `east/db-0 jammed badly\n${recovered} turning again\n` })).findings[0].state;
  expect(await stateOf('west/db-0')).toBe('active');
  expect(await stateOf('east/db-0')).toBe('resolved');
});
