import { DEFAULT_LIMITS, isObject, type JsonObject, LARGE_BYTES, type Resource, UserError } from '../model/index.ts';
import type { LineOf } from '../read/reader.ts';
import { splitJson, startsJson } from '../read/structure/json/split.ts';
import { linesOf } from '../read/structure/lines.ts';
import { splitYaml } from '../read/structure/yaml/split.ts';
import type { StoredText } from './stored-text.ts';

/** It was within the limits of its analysis, which may have been raised. */
const NO_LIMITS = { ...DEFAULT_LIMITS, documentBytes: Infinity, documentNodes: Infinity, aliasNodes: Infinity };

export interface LargeBody {
  body: JsonObject;
  lineOf: LineOf;
}

/** Of a resource whose body is not stored. Any other such is a list's item within a block of the usual size. */
export function isLarge(text: StoredText, { line, endLine }: Resource): boolean {
  const entry = text.entryAt(line);
  return entry.size > LARGE_BYTES || endLine >= entry.firstLine + entry.lineCount;
}

/** Reads a large document or item again. A stored copy would take its size in memory three times over, each way. */
export function readLarge(text: StoredText, { line, endLine }: Resource): LargeBody {
  const lines = linesOf(text);
  // Empty lines at the end are part of a `|+` scalar.
  let last = endLine;
  while (last < lines.last && lines.at(last + 1) === '') last++;
  const [piece] = (startsJson(lines.at(line)) ? splitJson : splitYaml)({ ...lines, last }, line, NO_LIMITS, true);
  if (piece?.type === 'document' && isObject(piece.value)) return { body: piece.value, lineOf: piece.lineOf };
  throw new UserError(`The resource at ${text.path}:${line} cannot be read: analyse the bundle again.`);
}
