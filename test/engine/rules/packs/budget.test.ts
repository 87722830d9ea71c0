import { fileURLToPath } from 'node:url';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { analyzeInScratch, inputsOf } from '../../../../engine/pipeline/scratch.ts';
import { compileRule } from '../../../../engine/rules/compile.ts';
import { runExamples } from '../../../../engine/rules/examples.ts';
import { createKnowledge, isolate } from '../../../../engine/rules/knowledge.ts';
import { parseRule } from '../../../../engine/rules/parse.ts';
import { knowledge as builtIn } from '../../../support/analyze.ts';
import { podOf, ruleText } from '../../../support/rules.ts';

const WORKER = fileURLToPath(new URL('../../../../dist/worker.js', import.meta.url));
const PODS = Array.from({ length: 300 }, (_, n) => podOf(`p${n}`)).join('\n');
const SOUND = { id: 'team:z/sound', resources: [{ kind: 'Pod', when: "self.metadata.name.matches('^p7$')" }] };

function analyze(...rules: object[]) {
  const compiled = rules.map((keys) => compileRule(parseRule(ruleText(keys), 'rule.yaml'), 'team'));
  return analyzeInScratch(inputsOf({ 'pods.json': PODS }), createKnowledge(compiled, 'test'));
}

const checking = (when: string, id = 'team:a/greedy') => ({ id, resources: [{ kind: 'Pod', when }] });
const nested = (depth: number, wrap: (inner: string, level: number) => string, core: string): string =>
  depth === 0 ? core : wrap(nested(depth - 1, wrap, core), depth);
const doubled = (seed: string, times: number, use: string) =>
  `cel.bind(s, ${seed}, ${nested(times, (inner) => `cel.bind(s, s + s + s + s, ${inner})`, use)})`;
const shared = `[1]${'.map(x, [x, x, x, x, x, x])'.repeat(16)}`;
const NESTED = nested(5, (inner, n) => `resources('Pod').exists(p${n}, ${inner})`, 'false');

it.each([
  ['nested comprehensions', NESTED],
  ['an overrun that || would pass over', `${NESTED} || true`],
  ['string doubling', doubled("'ab'", 18, 'size(s) == 0')],
  ['list doubling', doubled('[1, 2]', 18, 'size(s) == 0')],
  ['comparing shared lists', `${shared} == ${shared}`],
  ['comparing them inside optionals', `dyn(optional.of(${shared})) == dyn(optional.of(${shared}))`],
  ['a join that multiplies', doubled("'a,'", 8, "s.split(',').join(s) == ''")],
  ['a search that multiplies', doubled("'aa'", 8, "(s + s).lastIndexOf(s + 'b') > 0")],
  ['a long duration', doubled("'11'", 6, "duration(s) > duration('1s')")],
  ['a computed pattern', doubled("'a{900}'", 2, "'x'.matches(s)")],
  ['a pattern over long text', doubled("'ab'", 8, "s.matches('(?:a|b)*a[ab]{900}c')")],
])(
  'stops %s, and runs the other rules',
  async (_, when) => {
    const { findings, notices } = await analyze(checking(when), SOUND);
    expect(notices).toMatchObject([
      { code: 'rule-failed', text: expect.stringMatching(/greedy.*(?:processing limit|RE2)/) },
    ]);
    expect(findings.map(({ rule }) => rule)).toEqual([SOUND.id]);
  },
  60_000,
);

it('leaves a sound rule its share after others have spent all that the pack may', async () => {
  const greedy = Array.from({ length: 200 }, (_, n) => checking(doubled("'ab'", 18, 'size(s) == 0'), `team:a/g${n}`));
  const { findings, notices } = await analyze(...greedy, SOUND);
  expect([notices.length, findings.length]).toEqual([200, 1]);
}, 60_000);

it('allows a join of every pod with every other', async () => {
  const when = "resources('Pod').exists(p, p.metadata.name == self.metadata.name + '9')";
  expect(await analyze(checking(when))).toMatchObject({ notices: [], findings: [{ rule: 'team:a/greedy' }] });
}, 60_000);

it('stops a rule that gives too many findings', async () => {
  const { notices } = await analyze({ ...checking('true'), key: ['Pod.name'] });
  expect(notices[0]?.text).toContain('more than 250 findings');
});

describe("a pack's matchers", () => {
  const line = (n: number) =>
    `E0506 08:00:00.000000 1 feed.go:7] paper is jammed in tray ${n} ${'of the printer '.repeat(9)}\n`;
  const log = (lines: number) => Array.from({ length: lines }, (_, n) => line(n)).join('');
  const matching = (id: string, keys: object) => ({ id, match: [{ all: ['paper is jammed'], ...keys }] });
  const rules = [
    matching('team:a/greedy', { capture: Array.from({ length: 6 }, (_, n) => `(?<c${n}>[a-z ]{900})`) }),
    matching('team:z/sound', { pattern: 'tray (?<tray>\\d+)', near: { capture: ['of the (?<thing>\\w+)'] } }),
  ];
  const run = (files: Record<string, string>, options = {}) => {
    const compiled = rules.map((keys) => compileRule(parseRule(ruleText(keys), 'rule.yaml'), 'team'));
    return analyzeInScratch(inputsOf(files), createKnowledge(compiled, 'test'), options);
  };

  it('are stopped by the costliest, and the others count every line', async () => {
    const { findings, notices } = await run({ 'a.log': log(5000) });
    expect(notices).toMatchObject([{ code: 'rule-failed', text: expect.stringMatching(/greedy.*processing limit/) }]);
    expect(findings).toMatchObject([{ rule: 'team:z/sound', occurrences: 5000 }]);
  }, 60_000);

  it('are stopped at the same place however slow the machine is, and however many threads it has', async () => {
    const files = Object.fromEntries([20, 30, 40].map((lines) => [`${lines}.log`, log(lines)]));
    const expected = await run(files);
    expect([expected.notices, expected.findings.length]).toEqual([[], 2]);
    expect(await run(files, { workerFile: WORKER, workers: 2 })).toEqual(expected);
    let clock = 0;
    const slow = vi.spyOn(performance, 'now').mockImplementation(() => (clock += 1000));
    onTestFinished(() => slow.mockRestore());
    expect(await run(files)).toEqual(expected);
  }, 60_000);
});

it('gives the built-in conditions the same results when they are metered', async () => {
  const rules = builtIn.rules.flatMap(({ definition }) => (definition?.resources ? [definition] : [])).slice(0, 25);
  expect(rules).not.toEqual([]);
  for (const definition of rules) {
    const rule = compileRule({ ...definition, examples: { ...definition.examples, ignores: [] } }, 'team');
    const knowledge = isolate(rule, builtIn);
    const results = await runExamples(rule, (files) => analyzeInScratch(inputsOf(files), knowledge));
    expect([rule.id, results.flatMap(({ fault }) => fault ?? [])]).toEqual([rule.id, []]);
  }
}, 120_000);
