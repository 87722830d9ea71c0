import { ruleFile, version } from 'virtual:rules';
import type { Analyzer } from './engine/model/index.ts';
import { compileRule } from './engine/rules/compile.ts';
import { createKnowledge, type Knowledge } from './engine/rules/knowledge.ts';
import { readRuleFile } from './engine/rules/rule-file.ts';

// The one place that joins the engine to what it knows. A new file under analyzers/ needs no entry here.
const analyzers = import.meta.glob<Analyzer>('./analyzers/**/*.analyzer.ts', { eager: true, import: 'default' });

export function builtInKnowledge(): Knowledge {
  const compiled = readRuleFile(ruleFile()).map((rule) => compileRule(rule, null));
  return createKnowledge(
    [...compiled, ...Object.values(analyzers).map((analyzer) => ({ ...analyzer, pack: null }))],
    version,
  );
}
