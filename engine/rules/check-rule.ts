import validRange from 'semver/ranges/valid.js';
import { groupNames } from '../match/re2.ts';
import { ORIGIN_PARTS } from '../match/values.ts';
import { type FieldPath, messageOf, type Playbooks, type TextCondition } from '../model/index.ts';
import { namesIn } from '../steps/template.ts';
import { compileExpression } from './cel.ts';
import { checkStep, type Mistake, undeclared } from './check-steps.ts';
import type { Rule } from './schema.ts';

const GIVEN_VALUE = new RegExp(
  `^(?:origin\\.(?:${ORIGIN_PARTS.join('|')})|(?:object|workload|[A-Z]\\w*)\\.(?:kind|name|namespace)|object\\.node|workload\\.rollout)$`,
);

/** What the schema cannot see: patterns, expressions, and templates with the values that they use. */
export function checkRule(rule: Rule, playbooks: Playbooks): Mistake[] {
  const mistakes: Mistake[] = [];
  const declared = new Set([...Object.keys(rule.defaults ?? {}), ...(rule.ask ?? [])]);
  const attempt = (path: FieldPath, work: () => unknown): void => {
    try {
      work();
    } catch (error) {
      mistakes.push({ path, text: messageOf(error).split('\n')[0] ?? '' });
    }
  };
  const checkPatterns = ({ pattern, capture = [] }: TextCondition, path: FieldPath): void => {
    const declare = (source: string): void => groupNames(source).forEach((name) => declared.add(name));
    if (pattern !== undefined) attempt([...path, 'pattern'], () => declare(pattern));
    capture.forEach((source, index) => attempt([...path, 'capture', index], () => declare(source)));
  };
  const isDeclared = (name: string): boolean => declared.has(name) || GIVEN_VALUE.test(name);
  const checkNames = (names: (string | undefined)[], path: FieldPath): void => {
    for (const name of names)
      if (name !== undefined && !isDeclared(name)) mistakes.push({ path, text: undeclared(name) });
  };
  const checkTemplate = (template: string | undefined, path: FieldPath): void =>
    attempt(path, () => checkNames(namesIn(template ?? ''), path));

  for (const list of ['match', 'unless', 'clearedBy'] as const) {
    rule[list]?.forEach((matcher, index) => {
      checkPatterns(matcher, [list, index]);
      if (matcher.near) checkPatterns(matcher.near, [list, index, 'near']);
      attempt([list, index, 'from'], () => groupNames(matcher.from ?? ''));
      for (const name of Object.keys(matcher.set ?? {})) declared.add(name);
    });
  }
  rule.resources?.forEach(({ when, values = {} }, index) => {
    attempt(['resources', index, 'when'], () => compileExpression(when));
    for (const [name, source] of Object.entries(values)) {
      declared.add(name);
      attempt(['resources', index, 'values', name], () => compileExpression(source));
    }
  });
  for (const [name, source] of Object.entries(rule.lookUp ?? {})) {
    // Hits are grouped before anything is looked up, so different failures would become one finding.
    if (rule.key?.includes(name) && !isDeclared(name))
      mistakes.push({ path: ['key'], text: `${name} comes only from lookUp, so it cannot be part of the key` });
    declared.add(name);
    attempt(['lookUp', name], () => compileExpression(source));
  }
  attempt(['activeWhile'], () => compileExpression(rule.activeWhile ?? 'true'));
  rule.needs?.forEach(({ log = '' }, index) => attempt(['needs', index, 'log'], () => groupNames(log)));
  for (const [product, range] of Object.entries(rule.versions ?? {})) {
    if (validRange(range) === null)
      mistakes.push({ path: ['versions', product], text: 'expected a range such as >=1.24 <1.29' });
  }

  if (rule.notRunning) checkNames([rule.notRunning], ['notRunning']);
  if (typeof rule.wraps === 'string') checkNames([rule.wraps], ['wraps']);
  checkNames(rule.key ?? [], ['key']);
  for (const [name, others] of Object.entries(rule.defaults ?? {})) checkNames(others, ['defaults', name]);
  if (typeof rule.about === 'object') checkNames([rule.about.name, rule.about.namespace], ['about']);
  for (const field of ['title', 'subject', 'cause', 'usually'] as const) checkTemplate(rule[field], [field]);
  rule.steps.forEach((step, index) => {
    for (const { path, text } of checkStep(step, playbooks, isDeclared))
      mistakes.push({ path: ['steps', index, ...path], text });
  });
  return mistakes;
}
