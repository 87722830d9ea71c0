import { DEFAULT_LIMITS } from '../../model/index.ts';
import type { LineOf, ReadContext, ResourceSection, TextReader } from '../reader.ts';
import { parseYaml } from '../structure/yaml/parse.ts';
import { cloudConfigOf } from './bosh/documents.ts';

const HEAD = /^ID\s+(\d+)\*?\s*\nType\s+cloud\s*\nName\s+(\S+)\s*\n(?:Created At\s+(.*?)\s*\n)?(Content\s+)\S.*$/m;
const HEAD_LINES = 5;

function readConfig(
  lines: readonly string[],
  start: number,
  firstLine: number,
  context: ReadContext,
): ResourceSection[] {
  const head = HEAD.exec(lines.slice(start, start + HEAD_LINES).join('\n'));
  if (!head) return [];
  const [text, id, name, createdAt, label = ''] = head;
  const from = start + text.split('\n').length - 1;
  let end = from;
  while (/^\s/.test(lines[end + 1] ?? '')) end++;
  const content = lines
    .slice(from, end + 1)
    .map((row) => row.slice(label.length).trimEnd())
    .join('\n');
  const range = { line: firstLine + start, endLine: firstLine + end };
  // A nested document is cited at one line, but here each of its lines is a line of the file.
  const lineOf: LineOf = (path) => {
    const parsed = parseYaml(`${content}\n`, firstLine + from, DEFAULT_LIMITS);
    return 'lineOf' in parsed ? parsed.lineOf(path) : range.line;
  };
  const resources = context
    .openNested(content, range.line, 'A cloud config')
    .flatMap(({ value }) => cloudConfigOf({ value, ...range, lineOf }, context, { id, name, createdAt }) ?? []);
  return resources.length > 0 ? [{ type: 'resources', ...range, resources }] : [];
}

/** `bosh config` prints a table on its side, with the YAML in the row called Content. */
export default {
  type: 'text',
  read: (lines, firstLine, context) =>
    lines.flatMap((line, index) => (/^ID\s+\d/.test(line) ? readConfig(lines, index, firstLine, context) : [])),
} satisfies TextReader;
