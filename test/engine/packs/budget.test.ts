import { expect, it } from 'vitest';
import { analyzeInScratch, inputsOf } from '../../../engine/pipeline/scratch.ts';
import { compileRule } from '../../../engine/rules/compile.ts';
import { runExamples } from '../../../engine/rules/examples.ts';
import { createKnowledge, isolate } from '../../../engine/rules/knowledge.ts';
import { MatchMeter } from '../../../engine/rules/match-meter.ts';
import { parseRule } from '../../../engine/rules/parse.ts';
import { knowledge as builtIn } from '../../support/analyze.ts';
import { podOf, ruleText } from '../../support/rules.ts';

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
    expect(notices).toMatchObject([{ code: 'rule-failed', text: expect.stringMatching(/greedy.*(?:more work|RE2)/) }]);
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
  expect(notices[0]?.text).toContain('over 250 findings');
});

it("stops a pack's costliest signal when it is over its time, and no other", () => {
  let clock = 0;
  const meter = { pack: 'team', overrun: 9 };
  const matcher = new MatchMeter([{ match: [] }, { match: [], meter }, { match: [], meter }], () => clock);
  const results = Array.from({ length: 1000 }, () => {
    const message = {};
    return [50, 20, 0.05].map((cost, signal) => matcher.test(signal, message, () => ((clock += cost), 'tested')));
  });
  expect([results[0], results.at(-1)]).toEqual([
    ['tested', 'tested', 'tested'],
    ['tested', null, 'tested'],
  ]);
  expect([matcher.takeOverruns(), matcher.takeOverruns()]).toEqual([[9], []]);
});

it('gives the built-in conditions the same results when they are metered', async () => {
  const rules = builtIn.rules.flatMap(({ definition }) => (definition?.resources ? [definition] : [])).slice(0, 25);
  expect(rules).not.toEqual([]);
  for (const definition of rules) {
    const rule = compileRule({ ...definition, examples: { ...definition.examples, ignores: [] } }, 'team');
    const knowledge = isolate(rule, builtIn.rules);
    const results = await runExamples(rule, (files) => analyzeInScratch(inputsOf(files), knowledge));
    expect([rule.id, results.flatMap(({ fault }) => fault ?? [])]).toEqual([rule.id, []]);
  }
}, 120_000);
