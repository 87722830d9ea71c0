import type { Limits } from '../../../limits.ts';
import type { Json } from '../../../model/index.ts';
import type { LineOf } from '../../reader.ts';
import type { Parsed } from '../piece.ts';
import { parseGeneral } from './general.ts';
import { indexByIndent } from './indented.ts';
import { regularAsJson } from './regular.ts';

/** Few fields are ever cited, so their lines are left for when one is. */
export function laterLineOf(lines: () => readonly string[], firstLine: number, limits: Limits): LineOf {
  let parsed: Parsed | undefined;
  return (path) => {
    const own = lines();
    const index = indexByIndent(own, path);
    if (index !== undefined) return firstLine + index;
    parsed ??= parseGeneral(own, firstLine, limits);
    return 'lineOf' in parsed ? parsed.lineOf(path) : firstLine;
  };
}

export function parseYaml(lines: readonly string[], firstLine: number, limits: Limits): Parsed {
  const json = regularAsJson(lines);
  if (json === undefined) return parseGeneral(lines, firstLine, limits);
  return { value: JSON.parse(json) as Json, lineOf: laterLineOf(() => lines, firstLine, limits) };
}
