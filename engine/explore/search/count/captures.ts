import { createHash } from 'node:crypto';
import { sourceAt } from '../../../redact/lines.ts';
import { maskSpans, type Span } from '../../../redact/spans.ts';
import type { BundleStore } from '../../../store/store.ts';
import { runsOf } from '../../files/show-lines.ts';
import type { LineFinder, Range } from '../line-finder.ts';
import { detached } from './value-counts.ts';

const LONGEST_VALUE = 300;
/** The word before a value tells what it is, as the name of a field does. */
const WORD_BEFORE = /[a-z_]*[^a-z_]*$/i;
const LEAD = 32;
const MOST_REMEMBERED = 50_000;

/** The digest keeps apart long values that start alike. */
function shortened(value: string): string {
  if (value.length <= LONGEST_VALUE) return value;
  return `${value.slice(0, LONGEST_VALUE)}… (${createHash('sha256').update(value).digest('hex').slice(0, 12)})`;
}

/** Each of some lines' secrets, as a search would mask them. */
function secretsOf(store: BundleStore, path: string, lines: readonly number[]): Map<number, Span[]> {
  const file = store.textFile(path);
  const found = new Map<number, Span[]>();
  for (const [from, to] of runsOf(lines)) {
    const secrets = sourceAt(file, from, to, store.masker())?.secrets ?? [];
    for (let line = from, start = 0; secrets.length > 0 && line <= to; line++) {
      const end = start + file.line(line).length;
      found.set(line, within(secrets, [start, end]));
      start = end + 1;
    }
  }
  return found;
}

function within(spans: readonly Span[], [from, to]: Range): Span[] {
  return spans
    .filter(({ start, end }) => start < to && end > from)
    .map(({ start, end }) => ({ start: Math.max(start, from) - from, end: Math.min(end, to) - from }));
}

/**
 * Reads what a group captures in each line, with whatever of it is a secret there masked. Masking costs far more than
 * matching. So it is done only for the values that `isShown` takes, which are all that a caller may give out, and a value
 * that a file has shown in the clear is not judged again where it follows the same word.
 */
export function captureReader(
  store: BundleStore,
  finder: LineFinder,
  group: number,
  isShown: (value: string) => boolean,
): (file: string, lines: readonly number[]) => Promise<string[][]> {
  let clear = { path: '', keys: new Set<string>() };
  return async (path, lines) => {
    if (clear.path !== path || clear.keys.size > MOST_REMEMBERED) clear = { path, keys: new Set() };
    const file = store.textFile(path);
    const texts = lines.map((line) => file.line(line));
    const doubted: { line: number; range: Range; key: string; values: string[]; at: number }[] = [];
    const found = (await finder.capturesIn(texts, group)).map((ranges, index) => {
      const [text = '', line = 0] = [texts[index], lines[index]];
      const values = ranges.map((range) => shortened(text.slice(...range)));
      for (const [at, range] of ranges.entries()) {
        if (!isShown(values[at] as string)) continue;
        const lead = WORD_BEFORE.exec(text.slice(Math.max(0, range[0] - LEAD), range[0]))?.[0].replace(/\d+/g, '0');
        const key = `${lead}\n${values[at]}`;
        if (!clear.keys.has(key)) doubted.push({ line, range, key, values, at });
      }
      return values;
    });
    const judge = (captures: typeof doubted): void => {
      const secrets = secretsOf(store, path, [...new Set(captures.map(({ line }) => line))]);
      for (const { line, range, key, values, at } of captures) {
        const own = within(secrets.get(line) ?? [], range);
        if (own.length === 0) clear.keys.add(detached(key));
        else values[at] = shortened(maskSpans(file.line(line).slice(...range), own));
      }
    };
    // First one line for each new value, and then the other lines of those that proved to be secret.
    const firsts = new Set(new Map(doubted.toReversed().map((it) => [it.key, it])).values());
    judge(doubted.filter((it) => firsts.has(it)));
    judge(doubted.filter((it) => !firsts.has(it) && !clear.keys.has(it.key)));
    return found;
  };
}
