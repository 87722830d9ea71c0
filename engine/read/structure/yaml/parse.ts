import type { Json, Limits } from '../../../model/index.ts';
import type { LineOf } from '../../reader.ts';
import type { Parsed } from '../segment.ts';
import { parseGeneral } from './general.ts';
import { indexByIndent } from './indented.ts';
import { parseInParts } from './parts/document.ts';
import { regularAsJson } from './regular.ts';

/** Few fields are ever cited, so their lines are left for when one is. */
export function laterLineOf(text: () => string, firstLine: number, limits: Limits): LineOf {
  let parsed: Parsed | undefined;
  return (path) => {
    const own = text();
    const index = indexByIndent(own.slice(0, -1).split('\n'), path);
    if (index !== undefined) return firstLine + index;
    parsed ??= parseGeneral(own, firstLine, limits);
    return 'lineOf' in parsed ? parsed.lineOf(path) : firstLine;
  };
}

/** A longer text is read in parts. One that is shorter than the limit on nodes cannot pass that. */
export const mostReadWhole = ({ documentNodes }: Limits): number => Math.min(256 * 1024, documentNodes);

/** The text ends in a line feed. */
export function parseYaml(text: string, firstLine: number, limits: Limits): Parsed {
  if (text.length > mostReadWhole(limits)) return parseInParts(text, firstLine, limits);
  const json = regularAsJson(text);
  if (json === undefined) return parseGeneral(text, firstLine, limits);
  return { value: JSON.parse(json) as Json, lineOf: laterLineOf(() => text, firstLine, limits) };
}
