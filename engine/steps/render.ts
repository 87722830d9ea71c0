import type { Step, StepTemplate, StoredStep, Values } from '../model/index.ts';
import { renderCommand } from './command.ts';
import { knownValue, namesIn, renderProse } from './template.ts';

interface RenderOptions {
  /** What the user gave for placeholders, by their names. */
  fill?: Values;
  /** Values to leave out, as placeholders. */
  withhold?: (value: string) => boolean;
}

/** A stored step as it is shown, with its command quoted afresh. */
export function renderStep({ template, ...step }: StoredStep, { fill, withhold }: RenderOptions = {}): Step {
  if (!template) return step;
  return { ...step, ...renderCommand(template.command, template.values, { fill, withhold }) };
}

export const textOf = ({ text, byHand }: Pick<StepTemplate, 'text' | 'byHand'>): string =>
  byHand ? `${text} No command does this: ${byHand}` : text;

/** `values` are masked already. */
export function buildStep(step: StepTemplate, values: Values): StoredStep {
  const text = renderProse(textOf(step), values);
  const rest = {
    runOn: renderProse(step.runOn, values),
    risk: step.risk,
    route: step.route === undefined ? null : renderProse(step.route, values),
    expect: step.expect === undefined ? null : renderProse(step.expect, values),
    placeholders: [],
  };
  if (step.command === undefined) return { text, ...rest };
  const used = Object.fromEntries(namesIn(step.command).map((name) => [name, knownValue(values, name)]));
  const template = { command: step.command, values: used };
  return { ...renderStep({ text, command: '', ...rest, template }), template };
}
