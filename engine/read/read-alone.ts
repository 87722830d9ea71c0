import { type Limits, type ResourceContent, textAt } from '../model/index.ts';
import type { LineOf, TextFile } from './reader.ts';
import { lineOfJson } from './structure/json/parse.ts';
import { regularItem } from './structure/json/regular.ts';
import { splitJson, startsJson } from './structure/json/split.ts';
import { type Lines, linesOf } from './structure/lines.ts';
import { Readers } from './structure/registry.ts';
import { splitYaml } from './structure/yaml/split.ts';

type Wanted = Pick<ResourceContent, 'kind' | 'name' | 'partial' | 'line' | 'endLine'>;

function asDocument(lines: Lines, { name, line, endLine }: Wanted, limits: Limits): LineOf | undefined {
  const column = lines.at(line).search(/(?<=^ *)\{$/);
  const block = column < 0 ? undefined : lines.blockAt?.(line);
  const item = block && regularItem(block, { line, column }, { line: endLine, bytes: limits.documentBytes });
  if (item) return textAt(item.value, 'metadata.name') === name ? lineOfJson(item.text, line) : undefined;
  // The last line of one item of a JSON list may be the first of the next: `}, {`.
  const first = lines.at(line).replace(/^[^{]*\}, ?(?=\{$)/, '');
  const own = { last: endLine, at: (number: number) => (number === line ? first : lines.at(number)) };
  const [piece] = (startsJson(first) ? splitJson : splitYaml)(own, line, limits, true);
  return piece?.type === 'document' && textAt(piece.value, 'metadata.name') === name ? piece.lineOf : undefined;
}

function asText(lines: Lines, wanted: Wanted, readers: Readers): LineOf | undefined {
  const { kind, name, line, endLine } = wanted;
  const own = Array.from({ length: endLine - line + 1 }, (_, index) => lines.at(line + index));
  const read = readers.readText(own, line, null).flatMap(({ resources }) => resources);
  return read.find((it) => it.kind === kind && it.name === name && it.line === line && it.endLine === endLine)?.lineOf;
}

/** The lines of a resource's fields, from its own lines alone. Undefined if it takes more of the file to read it. */
export function readAlone(file: TextFile, wanted: Wanted, limits: Limits): LineOf | undefined {
  const lines = linesOf(file, 8);
  return wanted.partial ? asText(lines, wanted, new Readers(file.path, limits)) : asDocument(lines, wanted, limits);
}
