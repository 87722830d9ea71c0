import type { ResourceSection, TextReader } from '../reader.ts';
import { rowSplitter } from './bosh/columns.ts';
import { noteScope, type Row, scopeOfCommand, tableResources } from './bosh/rows.ts';

const HEADER =
  /^\s*(?:ID\s+Type\s+Name\s+(?:Team|Created At)|ID\s+State\s+Started At|Instance\s+(?:Process\s+)?Process State|Name\s+Release\(s\)\s+Stemcell\(s\))/;
const INSTANCE = String.raw`^[\w.-]+/[\da-f]{8}-[\da-f-]{27} *\t`;

/** Into a pipe or a file the CLI prints no header and parts cells with tabs, so the first row must tell the table. */
const PIPED: [RegExp, string][] = [
  [/^\d+\*? *\t(?:cloud|runtime|cpi) *\t/, 'ID  Type  Name  Team  Created At'],
  [
    new RegExp(`${INSTANCE}- *\\t(?:running|failing|stopped|unresponsive agent|-) *\\t[^\\t]*\\t(?:\\d|-)`),
    'Instance  Process  Process State  AZ  IPs',
  ],
  [new RegExp(`${INSTANCE}(?:running|failing|stopped|unresponsive agent|-) *\\t`), 'Instance  Process State  AZ  IPs'],
];

/** The tables of `bosh configs`, `vms`, `instances`, `deployments` and `tasks`. */
export default {
  type: 'text',
  read(lines, firstLine, { command }) {
    const sections: ResourceSection[] = [];
    const scope = scopeOfCommand(command);
    for (let index = 0; index < lines.length; index++) {
      const line = lines[index] ?? '';
      noteScope(scope, line);
      const piped = line.includes('\t') ? PIPED.find(([row]) => row.test(line))?.[1] : undefined;
      if (piped === undefined && !HEADER.test(line)) continue;
      const split = rowSplitter(piped ?? line);
      const isRow = (text = ''): boolean => (piped ? /\t/ : /\S\s{2,}\S|\t|^\s{2,}\S/).test(text);
      const rows: Row[] = [];
      let end = piped ? index : index + 1;
      for (; isRow(lines[end]); end++) rows.push({ cells: split(lines[end] ?? ''), line: firstLine + end });
      const resources = tableResources(rows, scope);
      if (resources.length === 0) continue;
      sections.push({
        type: 'resources',
        line: firstLine + index,
        endLine: firstLine + end - 1,
        resources,
      });
      index = end - 1;
    }
    return sections;
  },
} satisfies TextReader;
