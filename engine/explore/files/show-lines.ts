import { isoTime } from '../../model/index.ts';
import type { TextFile } from '../../read/reader.ts';
import { maskLines } from '../../redact/lines.ts';
import type { Masker } from '../../redact/secrets.ts';
import type { BundleStore } from '../../store/store.ts';
import type { LineFinder } from '../search/line-finder.ts';
import { factsReader } from './logs.ts';
import type { ShownLine } from './types.ts';

/** Text beyond what is shown that masking still sees, so that a secret on the edge is recognised. */
const MARGIN = 32_768;
/** Lines this close are masked together, as each run pays for a look at the lines around it. */
const RUN_GAP = 24;

interface ShowOptions {
  width: number;
  finder?: LineFinder;
  reveal?: boolean;
  /** Of a long line, show the part with the first match instead of its start. */
  aroundMatch?: boolean;
}

export function runsOf(lines: readonly number[]): [number, number][] {
  const runs: [number, number][] = [];
  for (const line of lines) {
    const run = runs.at(-1);
    if (run && line >= run[1] && line - run[1] <= RUN_GAP) run[1] = line;
    else runs.push([line, line]);
  }
  return runs;
}

function masked(file: TextFile, lines: readonly number[], mask: Masker): string[] {
  const texts = new Map<number, string>();
  for (const [from, to] of runsOf(lines))
    maskLines(file, from, to, mask).forEach((text, index) => texts.set(from + index, text));
  return lines.map((line) => texts.get(line) ?? '');
}

/** Lines as a person sees them: masked, of bounded length, with their level and time. `wanted` ascends. */
export async function showLines(
  store: BundleStore,
  path: string,
  wanted: readonly number[],
  options: ShowOptions,
): Promise<ShownLine[]> {
  const { width, finder, reveal, aroundMatch } = options;
  const file = store.textFile(path);
  const lines = wanted.filter((line) => line <= file.lineCount);
  const factsOf = factsReader(store, path);
  const read = lines.map((line) => ({ ...factsOf(line), line, raw: file.line(line) }));

  const kept = width + 2 * MARGIN;
  const starts = new Map<number, number>();
  for (const { line, raw } of finder && aroundMatch ? read.filter((each) => each.raw.length > kept) : []) {
    const [[first] = []] = (await finder?.rangesIn([raw])) ?? [];
    starts.set(line, Math.max(0, (first?.[0] ?? 0) - MARGIN));
  }
  const clip = (line: number): string => file.line(line).slice(starts.get(line) ?? 0, (starts.get(line) ?? 0) + kept);
  const clipped = { path, size: file.size, lineCount: file.lineCount, line: clip };
  const texts = reveal ? lines.map(clip) : masked(clipped, lines, store.masker());
  const ranges = await finder?.rangesIn(texts);

  return read.map(({ line, raw, level, time, timeResolution, isTimeInferred }, index) => {
    const [text = '', matches = []] = [texts[index], ranges?.[index]];
    const [firstStart = 0, firstEnd = 0] = matches[0] ?? [];
    // The start of a clipped line may be the tail of a secret, which nothing marks as one.
    const earliest = starts.get(line) ? Math.min(MARGIN / 2, matches.length > 0 ? firstStart : Infinity) : 0;
    const start = Math.max(earliest, aroundMatch && firstEnd > width ? firstStart - Math.floor(width / 8) : 0);
    const lead = start > 0 ? '…' : '';
    const moved = (at: number): number => Math.min(at - start, width) + lead.length;
    return {
      line,
      text: lead + text.slice(start, start + width),
      isCut: start > 0 || text.length > width || raw.length > kept,
      level,
      time: isoTime(time),
      timeResolution,
      isTimeInferred,
      matches: matches.filter(([from]) => from < start + width).map(([from, to]) => [moved(from), moved(to)]),
    };
  });
}
