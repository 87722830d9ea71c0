import { parseLine } from '../../read/logs/headers.ts';
import { DAY, isDigit } from '../../read/logs/times.ts';
import type { TextBlock } from '../../read/text/text-block.ts';
import type { BundleStore } from '../../store/store.ts';
import type { Work } from '../../workers/slices.ts';
import { factsReader } from '../files/logs.ts';
import type { Written } from './written.ts';

/** Shorter text that is no time is rather a slip than something copied. */
const SHORTEST_COPY = 8;

export interface StampedLine {
  line: number;
  time: number | null;
}

/** Whether text is exact enough to have been copied from a line. */
export const mayBeCopied = (text: string, written: Written | null): boolean =>
  written ? written.resolution <= 1000 : text.length >= SHORTEST_COPY && /\d/.test(text);

function linesHolding(block: TextBlock, text: string): number[] {
  const lines: number[] = [];
  for (let at = block.bytes.indexOf(text); at >= 0; at = block.bytes.indexOf(text, block.startOf(lines.at(-1)! + 1)))
    lines.push(block.lineAt(at));
  return lines;
}

function isInHeader(raw: string, text: string): boolean {
  if (raw.trimStart().startsWith(text)) return true;
  const parsed = parseLine(raw);
  const at = parsed.text.indexOf(text);
  return parsed.json === null && at >= 0 && at < parsed.at && !isDigit(parsed.text.charCodeAt(at - 1));
}

/**
 * The line that some text was copied from: it has the text in its header, or has the text and is of the time `from`.
 * That tells apart the lines of one second, and holds for a second stamp in another zone. A time that a message only
 * mentions does not count. Of several days that have a time of day, the last is taken.
 */
export function* stampedLine(
  store: BundleStore,
  path: string,
  text: string,
  written: Written | null,
  from: number | null,
): Work<StampedLine | null> {
  const file = store.textFile(path);
  const factsOf = factsReader(store, path);
  let found: StampedLine | null = null;
  for (const block of file.blocks()) {
    for (const line of linesHolding(block, text)) {
      const { time } = factsOf(line);
      const isThen = time !== null && from !== null && time >= from && time < from + (written?.resolution ?? 0);
      if (!isThen && !isInHeader(file.line(line), text)) continue;
      if (written?.hasDate !== false) return { line, time };
      if (found === null || (time ?? -Infinity) - (found.time ?? 0) > DAY / 2) found = { line, time };
    }
    yield block.lastLine / file.lineCount;
  }
  return found;
}
