import { type Document, isMap, isNode, isScalar, LineCounter, parseDocument } from 'yaml';
import type { z } from 'zod';
import { type FieldPath, messageOf, NO_PLAYBOOKS, type Playbooks, UserError } from '../model/index.ts';
import { plainIssue } from '../system/checked.ts';
import { checkRule } from './check-rule.ts';
import type { Mistake } from './check-steps.ts';
import { type Rule, ruleSchema } from './schema.ts';

export type RuleReading = { rule: Rule; problems?: undefined } | { rule?: undefined; problems: RuleProblem[] };

/** The offset of a field's key, or of the nearest enclosing field that exists. */
function offsetOf(document: Document, path: FieldPath): number {
  if (path.length === 0) return 0;
  const parent: unknown = path.length === 1 ? document.contents : document.getIn(path.slice(0, -1), true);
  const key = isMap(parent)
    ? parent.items.find((item) => isScalar(item.key) && item.key.value === path.at(-1))?.key
    : undefined;
  const node: unknown = key ?? document.getIn(path, true);
  return isNode(node) && node.range ? node.range[0] : offsetOf(document, path.slice(0, -1));
}

const ruleIssue: z.core.$ZodErrorMap = (issue) =>
  issue.code === 'invalid_union'
    ? 'expected text, or the list or keys that the rule format defines for it'
    : plainIssue(issue);

function mistakesOf(issue: z.core.$ZodIssue): Mistake[] {
  const path = issue.path.filter((key) => typeof key !== 'symbol');
  if (issue.code !== 'unrecognized_keys') return [{ path, text: issue.message }];
  return issue.keys.map((key) => ({ path: [...path, key], text: 'this key is not part of the rule format' }));
}

/** Reads YAML of a schema, or tells every mistake in it with its line. */
export function readYaml<Value>(
  text: string,
  schema: z.ZodType<Value>,
  check: (value: Value) => Mistake[] = () => [],
  prepare = (data: unknown): unknown => data,
): { value: Value; problems?: undefined } | { problems: RuleProblem[] } {
  const lineCounter = new LineCounter();
  const lineAt = (offset: number): number => lineCounter.linePos(offset).line;
  let document: Document;
  let data: unknown;
  try {
    document = parseDocument(text, { lineCounter, prettyErrors: false });
    if (document.errors.length > 0)
      return { problems: document.errors.map(({ pos, message }) => ({ line: lineAt(pos[0]), text: message })) };
    data = prepare(document.toJS());
  } catch (error) {
    return { problems: [{ line: 1, text: messageOf(error) }] };
  }
  const parsed = schema.safeParse(data, { error: ruleIssue });
  const mistakes = parsed.success ? check(parsed.data) : parsed.error.issues.flatMap(mistakesOf);
  if (parsed.success && mistakes.length === 0) return { value: parsed.data };
  const problems = mistakes.map(({ path, text: said }) => ({
    line: lineAt(offsetOf(document, path)),
    text: path.length > 0 ? `${path.join('.')}: ${said}` : said,
  }));
  return { problems: problems.sort((a, b) => a.line - b.line) };
}

/** `admit` sees the rule first, so that what it refuses is never compiled. */
export function readRule(
  text: string,
  playbooks: Playbooks,
  admit: (rule: Rule) => Mistake[] = () => [],
  prepare?: (data: unknown) => unknown,
): RuleReading {
  const reading = readYaml(
    text,
    ruleSchema,
    (rule) => {
      const refusals = admit(rule);
      return refusals.length > 0 ? refusals : checkRule(rule, playbooks);
    },
    prepare,
  );
  return reading.problems ? reading : { rule: reading.value };
}

export function lineOfField(text: string, path: FieldPath): number {
  const lineCounter = new LineCounter();
  return lineCounter.linePos(offsetOf(parseDocument(text, { lineCounter }), path)).line;
}

export function parseRule(
  text: string,
  file: string,
  playbooks = NO_PLAYBOOKS,
  prepare?: (data: unknown) => unknown,
): Rule {
  const { rule, problems } = readRule(text, playbooks, undefined, prepare);
  if (rule) return rule;
  throw new UserError(problems.map((problem) => `${file}:${problem.line}: ${problem.text}`).join('\n'));
}

export interface RuleProblem {
  line: number;
  text: string;
}
