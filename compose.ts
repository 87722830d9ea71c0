import { ruleFile, version } from 'virtual:rules';
import type { Analyzer, Check } from './engine/model/index.ts';
import { withCheck } from './engine/rules/check.ts';
import { compileRule } from './engine/rules/compile.ts';
import { createKnowledge, type Knowledge, type KnownRule } from './engine/rules/knowledge.ts';
import { labCuresOf } from './engine/rules/lab-cures.ts';
import { readRuleFile } from './engine/rules/rule-file.ts';
import labRecord from './lab/cured.json';

// The one place that joins the engine to what it knows. A new file under analyzers/ needs no entry here.
const analyzers = import.meta.glob<Analyzer>('./analyzers/**/*.analyzer.ts', { eager: true, import: 'default' });
const checks = import.meta.glob<Check | Check[]>('./analyzers/**/*.check.ts', { eager: true, import: 'default' });

export function builtInKnowledge(): Knowledge {
  const { rules, playbooks } = readRuleFile(ruleFile());
  const compiled = rules.map((rule) => compileRule(rule, null));
  for (const check of Object.values(checks).flat()) {
    const index = compiled.findIndex(({ id }) => id === check.id);
    compiled[index] = withCheck(compiled[index], check);
  }
  const all: KnownRule[] = [...compiled, ...Object.values(analyzers).map((it) => ({ ...it, pack: null }))];
  // Set in place, since a copy of a rule would read all its prose.
  const cured = new Set(Object.values(labRecord.faults).map(({ rule }) => rule));
  for (const rule of all) if (cured.has(rule.id)) rule.curedInLab = labCuresOf(labRecord, rule.id);
  return createKnowledge(all, version, playbooks);
}
