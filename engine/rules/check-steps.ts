import { type FieldPath, isUse, messageOf, type Playbooks, type StepSource } from '../model/index.ts';
import { renderCommand } from '../steps/command.ts';
import { namesIn } from '../steps/template.ts';
import { playbookNamed } from './playbooks/expand.ts';

export interface Mistake {
  path: FieldPath;
  text: string;
}

export function undeclared(name: string): string {
  return `nothing provides the value "${name}"; expected a capture, or an entry in "set", "values", "defaults" or "ask"`;
}

/** The names of the values that a step needs of its rule, by its keys. Throws if it names no playbook, or is malformed. */
function namesOfStep(step: StepSource, key: string, playbooks: Playbooks): string[] {
  const values = step.values ?? {};
  if (isUse(step) && key === 'use') {
    const { takes, optional } = playbookNamed(playbooks, step.use);
    const mapped = step.with ?? {};
    const stray = Object.keys({ ...mapped, ...values }).find((name) => ![...takes, ...optional].includes(name));
    if (stray)
      throw new Error(`the playbook accepts no value "${stray}"; expected ${[...takes, ...optional].join(', ')}`);
    return [...Object.values(mapped), ...takes.filter((name) => !(name in mapped || name in values))];
  }
  const given: unknown = step[key as keyof StepSource];
  let names: string[] = [];
  if (!isUse(step) && key === 'edits' && step.edits) {
    const { kind, name, namespace } = step.edits;
    names = [/^[A-Z]\w*$/.test(kind) ? [] : kind, name, namespace ?? []].flat();
  } else if (typeof given === 'string') names = key === 'if' || key === 'unless' ? [given] : namesIn(given);
  return names.filter((name) => isUse(step) || !Object.hasOwn(values, name));
}

/** Mistakes in templates, in commands, and in what playbooks are given. Paths start at the step. */
export function checkStep(step: StepSource, playbooks: Playbooks, isDeclared: (name: string) => boolean): Mistake[] {
  return Object.keys(step).flatMap((key) => {
    const path = key === 'if' || key === 'unless' ? [] : [key];
    try {
      const names = namesOfStep(step, key, playbooks);
      if (key === 'command' && !isUse(step) && step.command) {
        renderCommand(step.command, {});
        renderCommand(step.command, Object.fromEntries(namesIn(step.command).map((name) => [name, 'value'])));
      }
      return names.filter((name) => !isDeclared(name)).map((name) => ({ path, text: undeclared(name) }));
    } catch (error) {
      return [{ path, text: messageOf(error).split('\n')[0] ?? '' }];
    }
  });
}
