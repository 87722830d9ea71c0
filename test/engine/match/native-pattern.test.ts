import fc from 'fast-check';
import { expect, test } from 'vitest';
import { type NativePattern, nativePattern, suitsNative } from '../../../engine/match/native-pattern.ts';
import { capturesOf, compilePattern } from '../../../engine/match/re2.ts';
import { type RegexNode, requiredLiterals, treeOf } from '../../../engine/read/text/regex-tree.ts';
import { filesOf } from '../../../engine/rules/examples.ts';
import { knowledge } from '../../support/analyze.ts';

const withText = (groups: object | undefined) =>
  Object.fromEntries(Object.entries(groups ?? {}).filter(([, value]) => value));

/** The texts on which the two engines differ. */
function disagreements(pattern: string, native: NativePattern, texts: string[]) {
  return texts
    .filter((text) => suitsNative(text) && native.bound.holdsOn(text))
    .filter((text) => {
      const [matcher, match] = [compilePattern(pattern).matcher(text), native.regExp.exec(text)];
      const expected = matcher.find() ? withText(matcher.getNamedGroups()) : null;
      return (
        JSON.stringify(match && Object.entries(withText(match.groups)).sort(byName)) !==
        JSON.stringify(expected && Object.entries(expected).sort(byName))
      );
    });
}
const runsOnV8 = (pattern: string, text: string) => nativePattern(pattern)?.bound.holdsOn(text) ?? false;
const byName = ([a]: [string, unknown], [b]: [string, unknown]) => a.localeCompare(b);

test("V8 and RE2 agree on every built-in pattern, over its rule's examples", () => {
  const counts = { all: 0, translated: 0 };
  for (const { signals = {}, examples } of knowledge.rules) {
    const texts = [...examples.matches, ...examples.ignores]
      .flatMap((it) => Object.values(filesOf(it)))
      .flatMap((it) => [it, it.toUpperCase()]);
    const conditions = Object.values(signals).flatMap(({ match }) => match.flatMap((it) => [it, it.near ?? {}]));
    for (const pattern of new Set(conditions.flatMap((it) => [it.pattern ?? [], it.capture ?? []].flat()))) {
      const native = nativePattern(pattern);
      counts.all++;
      if (native) counts.translated++;
      expect([pattern, native ? disagreements(pattern, native, texts) : []]).toEqual([pattern, []]);
    }
  }
  // The rest stay on RE2, which is right but slower. This only shows that the comparison had enough to compare.
  expect(counts.translated).toBeGreaterThan(0.8 * counts.all);
});

test('V8 and RE2 agree on random patterns, and what matches holds a literal that its pattern requires', () => {
  const atom = fc.constantFrom(
    'a',
    'B',
    '.',
    '\\w',
    '\\S',
    '[^a]',
    '[A-b]',
    '[\\w-]',
    '[^^B]',
    '(?:a|Ba)',
    '(?:a*)',
    '(?:|b)',
    '\\.',
    '(?i:aB)',
    '(?:ab|b)',
    ' ',
  );
  const node = fc.oneof(
    fc.tuple(atom, fc.constantFrom('', '', '*', '+', '?', '*?', '{2}', '{0,20}', '{1,}')).map((it) => it.join('')),
    fc.constantFrom('^', '$', '\\b'),
  );
  const part = fc.array(node, { maxLength: 3 }).map((it) => it.join(''));
  const patterns = fc.tuple(
    fc.constantFrom('', '(?i)', '(?s)', '(?m)'),
    part,
    part,
    fc.constantFrom('', '?', '+'),
    part,
  );
  const texts = fc.array(fc.string({ unit: fc.constantFrom('a', 'A', 'b', 'B', ' ', '.', '-', '^', '\n') }), {
    minLength: 20,
    maxLength: 20,
  });
  fc.assert(
    fc.property(patterns, texts, ([flags, before, inside, repeat, after], some) => {
      const pattern = `${flags}${before}(?<x>${inside})${repeat}${after}`;
      const native = nativePattern(pattern);
      expect(native ? disagreements(pattern, native, some) : []).toEqual([]);
      const required = requiredLiterals(pattern);
      const matching = some.filter((text) => compilePattern(pattern).test(text));
      expect(matching.filter((text) => !required.some((it) => text.toLowerCase().includes(it)))).toEqual([]);
    }),
    { seed: 41, numRuns: 1500 },
  );
});

test.each([
  '^(?:a+)+$',
  '^(?:a{1,20})+$',
  '^(?:a|aa)+$',
  '^(?:a|a)*$',
  '^(?:a?a)+$',
  '^(?:\\w+ ?)+$',
  '^(?i:a|A){1,70}$',
  '^(?:(?:a|b)+c?)+$',
  'a.{1,200}a.{1,200}a.{1,200}d',
  '.*.*.*.*z',
  `${'(?:a|a)'.repeat(40)}z`,
  `${'a?'.repeat(40)}z`,
])('%s could backtrack for ever, so it is left to RE2', (pattern) => {
  expect(runsOnV8(pattern, `${'a'.repeat(80)}!`)).toBe(false);
  expect(capturesOf(pattern, `${'a'.repeat(80)}!`)).toBeNull();
});

test.each([
  'x509: (?<reason>[^"]{1,160})',
  "group '+(?<group>[^']+)' of (?<rest>.*)",
  'image "(?<registry>[\\w-]+(?:[.:][\\w-]+)+)/',
  'version (?<version>\\d+(?:\\.\\d+)*)',
])('%s runs on V8, as the next character settles each of its choices', (pattern) => {
  expect(runsOnV8(pattern, ''.padEnd(500, `1.a:'`))).toBe(true);
});

test('a loop that can end in many places runs on V8 only on a text that has few of them', () => {
  for (const [text, runs] of [
    [`axb${'-'.repeat(1000)}c`, true],
    [`axb${'-b'.repeat(500)}c`, false],
  ] as const) {
    expect(runsOnV8('a(?<x>.*?)b.*c', text)).toBe(runs);
    expect(capturesOf('a(?<x>.*?)b.*c', text)).toEqual({ x: 'x' });
  }
});

test('a long text runs on V8 only if its words are short', () => {
  expect(runsOnV8('(?<host>\\S+):2379', 'no route '.repeat(5000))).toBe(true);
  expect(runsOnV8('(?<host>\\S+):2379', 'no-route-'.repeat(5000))).toBe(false);
});

test('a long or unusual text gets the answer of RE2', () => {
  for (const text of ['é DISK is full', 'diſK is full', `${'-'.repeat(5000)} disk is full`])
    expect(capturesOf('(?i)disk is (?<state>\\w+)', text)).toEqual({ state: 'full' });
  expect(capturesOf('(?i)disk is (?<state>\\w+)', 'é disc is full')).toBeNull();
});

test.each([
  ['(?i)Pull(?:ing)? image|ErrImagePull', ['pulling image', 'pull image', 'errimagepull']],
  ['quota \\d+ is (?:spent|gone)', [' is spent', ' is gone']],
  ['(?:no )?\\w+', ['']],
])('%s requires %j', (pattern, literals) => expect(requiredLiterals(pattern)).toEqual(literals));

/** The steps of plain backtracking from the start of a text, counted up to `limit`. */
function stepsOn(pattern: string, text: string, limit: number) {
  let steps = 0;
  type Next = (at: number) => boolean;
  const repeated = (node: RegexNode, count: number, at: number, next: Next): boolean => {
    if (++steps > limit) return true;
    const again: Next = (end) => repeated(node, count + 1, end, next);
    const once = () =>
      node.alternatives
        ? anyOf(node.alternatives, at, again)
        : at < text.length && new RegExp(node.token).test(text[at]!) && again(at + 1);
    return (count < node.max && once()) || (count >= node.min && next(at));
  };
  const anyOf = (alternatives: RegexNode[][], at: number, next: Next) =>
    alternatives.some((nodes) =>
      nodes.reduceRight<Next>((later, node) => (from) => repeated(node, 0, from, later), next)(at),
    );
  anyOf(treeOf(pattern)!.alternatives, 0, () => true);
  return steps;
}

test('no random pattern that is given to V8 backtracks far on a text that repeats itself', () => {
  const repeat = fc.constantFrom('', '', '+', '*', '?', '{2}', '{1,9}');
  const character = fc
    .tuple(fc.constantFrom('a', 'b', 'c', '[ab]', '[^a]', '\\S', '.'), repeat)
    .map((it) => it.join(''));
  const row = fc.array(character, { minLength: 1, maxLength: 3 }).map((it) => it.join(''));
  const group = fc
    .tuple(fc.array(row, { minLength: 1, maxLength: 2 }), repeat)
    .map(([rows, it]) => `(?:${rows.join('|')})${it}`);
  const patterns = fc.array(fc.oneof(character, group), { minLength: 1, maxLength: 4 }).map((it) => `${it.join('')}z`);
  const texts = [
    'a',
    'b',
    'c',
    'ab',
    'bc',
    'ca',
    'aab',
    'aaaa ',
    'ab ',
    `${'a'.repeat(20)}b`,
    `${'b'.repeat(20)}a`,
  ].map((it) => ''.padEnd(128, it));
  const given = fc
    .sample(patterns, { seed: 5, numRuns: 600 })
    .flatMap((pattern) => texts.filter((text) => runsOnV8(pattern, text)).map((text) => [pattern, text] as const));
  expect(given.filter(([pattern]) => /\)[+*]/.test(pattern)).length).toBeGreaterThan(50);
  // This count has a step for entering each piece as well.
  const limit = 3 * 20_000;
  expect(given.filter(([pattern, text]) => stepsOn(pattern, text, limit) >= limit)).toEqual([]);
});
