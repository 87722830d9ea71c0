import { withNames } from '../engine/authoring/describe.ts';
import type { Playbooks } from '../engine/model/index.ts';
import { cell } from './rule-docs.ts';

const code = (names: string[]): string => names.map((name) => `\`${name}\``).join(', ');

export function playbooksPage({ books, places }: Playbooks): string {
  const ofBooks = Object.entries(books)
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .map(
      ([name, { about, takes, optional }]) => `| \`${name}\` | ${cell(about)} | ${code(takes)} | ${code(optional)} |`,
    );
  const ofPlaces = Object.entries(places).map(([id, { other = '' }]) => `| \`${id}\` | ${cell(withNames(other))} |`);
  return `# Playbooks and places

A playbook has steps that several rules share, with variants by [platform](platforms.md). Rules in packs may also
[use](rule-format.md#steps) them. \`npm run docs:rules\` generates this page.

\`\`\`yaml
steps:
  - use: restart-kubelet
    with: { node: origin.node }
\`\`\`

| Playbook | What it does | Required values | Optional values |
| --- | --- | --- | --- |
${ofBooks.join('\n')}

## Places

| \`runOn\` | Shown as |
| --- | --- |
${ofPlaces.join('\n')}
`;
}
