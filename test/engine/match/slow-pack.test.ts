import { expect, it } from 'vitest';
import { analyzeInScratch, inputsOf } from '../../../engine/pipeline/scratch.ts';
import { compileRule } from '../../../engine/rules/compile.ts';
import { createKnowledge } from '../../../engine/rules/knowledge.ts';
import { parseRule } from '../../../engine/rules/parse.ts';
import { ruleText } from '../../support/rules.ts';

it("stops a pack's rule whose patterns take too long, and counts every hit of the others", async () => {
  const capture = Array.from({ length: 20 }, (_, n) => `(?<slow>[ab]*a[ab]{${900 + n}})`);
  const rules = [
    { id: 'team:a/slow', match: [{ all: 'ledger says', capture }] },
    { id: 'team:a/sound', match: [{ all: 'ledger says' }] },
  ].map((keys) => compileRule(parseRule(ruleText(keys), 'rule.yaml'), 'team'));
  const log = `ledger says ${'ab'.repeat(600)}\n`.repeat(5000);
  const { notices, findings } = await analyzeInScratch(inputsOf({ 'a.log': log }), createKnowledge(rules, 'test'));
  expect(notices).toMatchObject([{ code: 'rule-failed', text: expect.stringMatching(/a\/slow.*processing limit/) }]);
  expect(findings).toMatchObject([{ rule: 'team:a/sound', occurrences: 5000 }]);
}, 120_000);
