import { DEFAULT_LIMITS, isObject, listAt, UserError } from '../model/index.ts';
import { regularItemText } from '../read/structure/json/regular.ts';
import { parseGeneral } from '../read/structure/yaml/general.ts';
import { regularItemAsJson } from '../read/structure/yaml/regular.ts';
import type { StoredText } from './stored-text.ts';

/** Reads an item of a list again. The YAML kernel took it when it was stored, but that may have been another kernel. */
export function storedItemAsJson(text: StoredText, line: number, endLine: number): string {
  const block = text.blockAt(line);
  const json = text.line(line).trimStart() === '{' ? regularItemText(block, line, endLine) : undefined;
  if (json !== undefined) return json;

  // With the first line of the next item, which is how its end is known.
  const bytes = block.bytes.subarray(block.startOf(line), block.startOf(Math.min(endLine + 1, block.lastLine) + 1));
  const regular = regularItemAsJson({ block: bytes, offset: 0 });
  if (regular?.lines === endLine - line + 1) return regular.json;

  const lines = Array.from({ length: endLine - line + 1 }, (_, index) => text.line(line + index));
  const parsed = parseGeneral(`${lines.join('\n')}\n`, line, DEFAULT_LIMITS);
  const [item] = 'value' in parsed ? listAt(parsed.value, []) : [];
  if (isObject(item)) return JSON.stringify(item);
  throw new UserError(`The resource at ${text.path}:${line} cannot be read: analyse the bundle again.`);
}
