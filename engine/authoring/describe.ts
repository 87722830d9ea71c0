import { type ExampleInput, type Playbooks, UserError, type Values } from '../model/index.ts';
import { type KnownRule, productOf } from '../rules/knowledge.ts';
import type { Catalogue } from '../rules/packs/installed.ts';
import { candidatesOf, stepsOn } from '../rules/playbooks/routes.ts';
import type { Rule } from '../rules/schema.ts';
import { renderCommand } from '../steps/command.ts';
import { textOf } from '../steps/render.ts';
import { knownValue, namesIn, partsOf, placeholderName } from '../steps/template.ts';
import type { RuleDetail, RuleSummary } from './types.ts';

export function findRule({ rules }: Catalogue, id: string): KnownRule {
  const rule = rules.find((it) => it.id === id);
  if (rule) return rule;
  const alike = rules.filter((it) => it.id.includes(id));
  throw new UserError(`There is no rule ${id}${alike.length === 1 ? `: did you mean ${alike[0]?.id}?` : '.'}`);
}

/** A template as it reads when every value is known, with each as `<name>`. */
export function withNames(template: string, values: Values = {}): string {
  const known = Object.fromEntries(namesIn(template).map((name) => [name, name]));
  return partsOf(template, known)
    .map((piece) =>
      typeof piece === 'string' ? piece : (knownValue(values, piece.name) ?? `<${placeholderName(piece.name)}>`),
    )
    .join('')
    .trim();
}

export const proseOf = (rule: KnownRule, text: string): string => (rule.definition ? withNames(text) : text);

/** A command with sections is shown as it was written, so that no branch of it is hidden from a reviewer. */
function commandOf(template: string, values: Values = {}): string {
  return /\{\{[#^]/.test(template) ? template.trim() : renderCommand(template, values).command;
}

/** Every step that the rule can give, on any platform. */
export function stepsOf({ steps, platforms }: Rule, playbooks: Playbooks): RuleDetail['steps'] {
  return stepsOn(candidatesOf(platforms), steps, { playbooks, values: null }).map(
    ({ command, runOn, risk, route, ...step }) => ({
      text: withNames(textOf(step), step.values),
      command: command && commandOf(command, step.values),
      runOn: withNames(runOn),
      risk,
      route: route && withNames(route),
    }),
  );
}

function examplesOf({ examples }: KnownRule): RuleDetail['examples'] {
  const examplesOf = (example: string | ExampleInput, matches: boolean): RuleDetail['examples'] => {
    const { text, files = {} } = typeof example === 'string' ? { text: example } : example;
    return [
      ...(text === undefined ? [] : [{ matches, file: null, text }]),
      ...Object.entries(files).map(([file, content]) => ({ matches, file, text: content })),
    ];
  };
  return [
    ...examples.matches.flatMap((it) => examplesOf(it, true)),
    ...examples.ignores.flatMap((it) => examplesOf(it, false)),
  ];
}

function summarizeRule({ off }: Pick<Catalogue, 'off'>, rule: KnownRule): RuleSummary {
  const { id, severity, pack } = rule;
  return { id, title: proseOf(rule, rule.title), severity, product: productOf(id), pack, enabled: !off.has(id) };
}

export function describeRule(catalogue: Catalogue, rule: KnownRule, yaml: string | null): RuleDetail {
  return {
    ...summarizeRule(catalogue, rule),
    cause: proseOf(rule, rule.description),
    steps: rule.definition ? stepsOf(rule.definition, catalogue.knowledge.playbooks) : [],
    examples: examplesOf(rule),
    source: rule.source,
    references: rule.references ?? [],
    curedInLab: rule.curedInLab ?? null,
    yaml,
    editable: catalogue.packs.some(({ name, local }) => local && name === rule.pack),
  };
}

const searched = new WeakMap<KnownRule, string>();

function wordsOf(rule: KnownRule, playbooks: Playbooks): string {
  const { id, title, description, definition, examples } = rule;
  const parts = [
    [id, title, description],
    definition && stepsOf(definition, playbooks).flatMap(({ text, command }) => [text, command]),
    examples.matches.map(({ text }) => text),
    definition?.match?.flatMap(({ all = [], any = [] }) => [...all, ...any]),
  ];
  const words = parts.flat().join('\n').toLowerCase();
  searched.set(rule, words);
  return words;
}

export function searchRules(catalogue: Catalogue, text = ''): RuleSummary[] {
  const words = text.toLowerCase().split(/\s+/).filter(Boolean);
  return catalogue.rules
    .filter((rule) =>
      words.every((word) => (searched.get(rule) ?? wordsOf(rule, catalogue.knowledge.playbooks)).includes(word)),
    )
    .map((rule) => summarizeRule(catalogue, rule));
}
