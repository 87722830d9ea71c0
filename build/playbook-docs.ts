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

A playbook is the steps that several rules need, with a variant for each [platform](platforms.md). A rule of a pack may
[use](rule-format.md#steps) any of them. \`npm run docs:rules\` writes this page.

\`\`\`yaml
steps:
  - use: restart-kubelet
    with: { node: origin.node }
\`\`\`

| Playbook | What it does | Values that it needs | Values that it may be given |
| --- | --- | --- | --- |
${ofBooks.join('\n')}

## Places

| \`runOn\` | Shown as |
| --- | --- |
${ofPlaces.join('\n')}
`;
}
