import { z } from 'zod';
import { proseOf } from '../engine/authoring/describe.ts';
import { type KnownRule, productOf } from '../engine/rules/knowledge.ts';
import { RULE_FORMAT, ruleSchema } from '../engine/rules/schema.ts';

export const cell = (text: string): string => text.replace(/\s+/g, ' ').replace(/[\\|<*_[`]/g, '\\$&');

function rowOf(rule: KnownRule): string {
  const [sentence = ''] = proseOf(rule, rule.description).split(/(?<=[^.]{2}\.["”]?)\s/);
  return `| \`${rule.id}\` | ${cell(proseOf(rule, rule.title))} | ${rule.severity} | ${cell(sentence)} | ${rule.curedInLab ? 'fixed' : ''} |`;
}

export function rulesPage(rules: readonly KnownRule[]): string {
  const products = [...new Set(rules.map(({ id }) => productOf(id)))];
  const tables = products.map((product) =>
    [
      `## ${product}\n`,
      '| Rule | Title | Severity | Cause | Lab |',
      '| --- | --- | --- | --- | --- |',
      ...rules.filter(({ id }) => productOf(id) === product).map(rowOf),
    ].join('\n'),
  );
  const introduction = [
    `These are the ${rules.length} built-in rules. \`bundlescope rules show RULE\`, or **Rules** in the window, shows the full cause,`,
    'steps and examples of each. `npm run docs:rules` generates this page.',
    'Under Lab, "fixed" means that its commands fixed a fault on [a live test cluster](lab.md).',
  ].join('\n');
  const contents = products.map((product) => `[${product}](#${product})`).join(' · ');
  return `${['# Built-in rules', introduction, contents, ...tables].join('\n\n')}\n`;
}

export function ruleJsonSchema(): string {
  const schema = z.toJSONSchema(ruleSchema, { io: 'input', target: 'draft-7' });
  const needsInput = { anyOf: [{ required: ['match'] }, { required: ['resources'] }] };
  return `${JSON.stringify({ title: `Bundlescope rule, format ${RULE_FORMAT}`, ...schema, ...needsInput }, null, 2)}\n`;
}
