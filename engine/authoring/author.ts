import type { EngineContext } from '../cases/context.ts';
import { toPath, UserError } from '../model/index.ts';
import { analyzeInScratch, inputsOf } from '../pipeline/scratch.ts';
import { compileRule } from '../rules/compile.ts';
import { runExamples } from '../rules/examples.ts';
import { isolate, type Knowledge, type KnownRule } from '../rules/knowledge.ts';
import { excessOf, packOf } from '../rules/packs/bounds.ts';
import { storedRules } from '../rules/packs/installed.ts';
import { readPackRule } from '../rules/packs/read.ts';
import { lineOfField, type RuleProblem } from '../rules/parse.ts';
import type { Rule } from '../rules/schema.ts';
import { packNamed, removePack, storedFiles, storePack } from './change.ts';
import { findRule } from './describe.ts';
import type { RuleCheck } from './types.ts';

const compileInPack = (rule: Rule): KnownRule => compileRule(rule, packOf(rule.id) ?? '');
const refusal = ({ line, text }: RuleProblem): UserError => new UserError(`Line ${line} of the rule: ${text}.`);

export const exampleCount = ({ examples }: Rule): number => examples.matches.length + examples.ignores.length;

export function compileDraft(context: EngineContext, yaml: string): KnownRule {
  const { rule, problems } = readPackRule(yaml, context.builtIn().playbooks);
  if (rule) return compileInPack(rule);
  throw refusal(problems[0] ?? { line: 1, text: 'it is not a rule' });
}

/** The examples that fail, by their lines. */
export async function testRule(
  rule: Rule,
  yaml: string,
  others: Knowledge,
  signal?: AbortSignal,
): Promise<RuleProblem[]> {
  const compiled = compileInPack(rule);
  const knowledge = isolate(compiled, others);
  const results = await runExamples(compiled, (files) => analyzeInScratch(inputsOf(files), knowledge, { signal }));
  return results.flatMap(({ example, fault }) => {
    const field = `examples.${example.replace(/\[(\d+)]/, '.$1')}`;
    return fault === null ? [] : { line: lineOfField(yaml, toPath(field)), text: `${field}: ${fault}` };
  });
}

function clashOf(context: EngineContext, id: string, replaces: string | undefined): string | undefined {
  const name = packOf(id) ?? '';
  if (packNamed(context.library, name)?.local === false)
    return `expected the name of a pack of your own, because ${name} was installed from elsewhere`;
  if (name.length > 40) return 'expected a pack name of at most 40 characters';
  const isTaken = id !== replaces && context.catalogue().rules.some((rule) => rule.id === id);
  return isTaken ? 'expected a unique id, but another rule has it' : undefined;
}

export async function checkDraft(context: EngineContext, yaml: string, replaces?: string): Promise<RuleCheck> {
  const { rule, problems } = readPackRule(yaml, context.builtIn().playbooks);
  if (!rule) return { id: null, problems, failures: [], examples: 0 };
  const clash = clashOf(context, rule.id, replaces);
  if (clash)
    return {
      id: null,
      problems: [{ line: lineOfField(yaml, ['id']), text: `id: ${clash}` }],
      failures: [],
      examples: 0,
    };
  const failures = await testRule(rule, yaml, context.catalogue().knowledge);
  return { id: rule.id, problems: [], failures, examples: exampleCount(rule) };
}

/** Takes a rule out of a local pack, puts one in, or both. Each change is a new version. */
function changeLocalPack(
  context: EngineContext,
  name: string,
  without?: string,
  added?: { rule: Rule; yaml: string },
): void {
  const { library } = context;
  const stored = packNamed(library, name);
  if (stored?.local === false)
    throw new UserError(`The pack ${name} was installed from elsewhere, so its rules can only be disabled.`);
  const rules = (stored ? storedRules(library, stored) : []).filter(({ id }) => id !== without);
  const files = (stored ? storedFiles(library, name) : []).filter(({ id }) => id !== without);
  if (added) {
    rules.push(added.rule);
    files.push({ id: added.rule.id, path: `${added.rule.id.slice(name.length + 1)}.yaml`, yaml: added.yaml });
  }
  const excess = excessOf(rules);
  if (excess) throw new UserError(`The pack ${name} is full: ${excess}.`);
  if (rules.length === 0) return removePack(library, name);
  const version = String(Number(stored?.version ?? 0) + 1);
  storePack(context, { name, version, description: '', sha256: null, local: true, rules, files });
}

export async function saveRule(context: EngineContext, yaml: string, replaces?: string): Promise<string> {
  const { problems, failures } = await checkDraft(context, yaml, replaces);
  const [problem] = [...problems, ...failures];
  const { rule } = readPackRule(yaml, context.builtIn().playbooks);
  if (problem || !rule) throw refusal(problem ?? { line: 1, text: 'it is not a rule' });
  const name = packOf(rule.id) ?? '';
  context.library.write(() => {
    if (replaces !== undefined && packOf(replaces) !== name) deleteRule(context, replaces);
    changeLocalPack(context, name, replaces, { rule, yaml });
  });
  return rule.id;
}

export function deleteRule(context: EngineContext, id: string): void {
  const { pack } = findRule(context.catalogue(), id);
  if (pack === null) throw new UserError(`${id} is built in, so it can only be disabled.`);
  context.library.write(() => changeLocalPack(context, pack, id));
}
