import { expect, test } from 'vitest';
import { readKnowledge } from '../../build/knowledge/read.ts';
import { withCheck } from '../../engine/rules/check.ts';
import { compileRule } from '../../engine/rules/compile.ts';
import { writeTree } from '../support/library.ts';
import { ruleText } from '../support/rules.ts';

const RULE = ruleText({ match: [{ all: 'paper is jammed' }] });
const read = (files) => readKnowledge(writeTree({ 'shared/places.yaml': 'cluster: the cluster', ...files }));
const check = (id, text) => ({ id, analyze: () => [], examples: { matches: [{ text }], ignores: [text] } });

test('a copied rule that keeps its id stops the build, which names both files', () => {
  expect(() => read({ 'a/one.yaml': RULE, 'a/two.yaml': RULE })).toThrow(
    /^analyzers\/a\/two.yaml: analyzers\/a\/one.yaml has the id/,
  );
});

test("a rule's second check keeps the examples of its first", () => {
  const [rule] = read({ 'a/one.yaml': RULE }).rules;
  const { examples } = withCheck(withCheck(compileRule(rule, null), check(rule.id, 'first')), check(rule.id, 'second'));
  expect(examples.matches).toEqual([...rule.examples.matches, { text: 'first' }, { text: 'second' }]);
  expect(examples.ignores).toEqual([...rule.examples.ignores, 'first', 'second']);
});

test('a check whose id no rule has says what to do', () => {
  expect(() => withCheck(undefined, check('a/b', ''))).toThrow('make it a .analyzer.ts file');
});
