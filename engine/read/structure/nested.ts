import type { Limits } from '../../model/index.ts';
import { parseJson } from './json/parse.ts';
import { scanJson } from './json/scan.ts';
import { refusalOf } from './node-count.ts';
import { MAX_DEPTH, type Parsed, tooDeep, tooLarge } from './segment.ts';
import { parseYaml } from './yaml/parse.ts';

/** The documents in a string. Text that is one YAML scalar holds none. */
export function parseNested(text: string, limits: Limits): Parsed[] {
  if (text.length > limits.documentBytes) return [tooLarge(1, limits)];
  if (/^\s*[{["]/.test(text)) {
    const refusal = refusalOf(text, 1, limits);
    if (refusal) return [refusal];
    const parsed = parseJson(text, 1);
    if ('value' in parsed) {
      if (typeof parsed.value === 'string') return parseNested(parsed.value, limits);
      const { depth } = scanJson({ last: 1, at: () => text }, { line: 1, column: 0 }, { budget: 0 });
      return [depth > MAX_DEPTH ? tooDeep(1) : parsed];
    }
  }
  return text
    .split(/^---(?:[ \t]+#.*|[ \t]*)\r?$/m)
    .map((document) => parseYaml(document.replaceAll('\r\n', '\n') + (document.endsWith('\n') ? '' : '\n'), 1, limits))
    .filter((parsed) => 'problem' in parsed || (typeof parsed.value === 'object' && parsed.value !== null));
}
