import { extentAt } from '../../read/logs/records.ts';
import type { StoredLog } from '../../store/log-table.ts';
import { logAt } from '../../store/logs-by-file.ts';
import { sliced } from '../../store/slices.ts';
import type { BundleStore } from '../../store/store.ts';
import type { Work } from '../../workers/slices.ts';
import { allChanges, textOfChange } from './changes.ts';
import type { Change } from './log-changes.ts';
import { logEntry, shownText } from './log-entry.ts';
import { LEVELS, type LogTimes, timeAt } from './log-times.ts';
import { logFilter, writerFilter } from './sources.ts';
import { countsWhole, overlaps, repeatTest, type Segment, timeIndexOf } from './time-index.ts';
import type { EntryFilter, EntryKey, EntryPage, TimeRange } from './types.ts';

interface Request extends EntryFilter {
  beyond?: EntryKey;
  backward?: boolean;
  limit: number;
}

type Candidate = EntryKey & ({ log: StoredLog } | Change);

const compareKeys = (a: EntryKey, b: EntryKey): number =>
  a.time - b.time ||
  Number(a.file > b.file) - Number(a.file < b.file) ||
  Math.min(a.ordinal, 0) - Math.min(b.ordinal, 0) ||
  a.line - b.line ||
  a.ordinal - b.ordinal;

function keyAt(of: LogTimes, line: number): EntryKey {
  return { time: timeAt(of, line), file: of.log.file, line, ordinal: of.isNewestFirst ? -line : 0 };
}

/** Keeps the candidates nearest to where a page starts: a page of them, and one to tell that there are more. */
class Nearest {
  /** Narrows as the page fills. Nothing outside it can be kept. */
  readonly range: { from: number; to: number };
  readonly #request: Request;
  readonly #sign: number;
  #kept: Candidate[] = [];

  constructor(request: Request) {
    const { from, to, beyond, backward } = request;
    this.#request = request;
    this.#sign = backward ? -1 : 1;
    this.range = backward
      ? { from, to: Math.min(to, beyond?.time ?? to) }
      : { from: Math.max(from, beyond?.time ?? from), to };
  }

  offer(candidate: Candidate): void {
    const { beyond, limit } = this.#request;
    if (beyond && this.#sign * compareKeys(candidate, beyond) <= 0) return;
    if (this.#kept.push(candidate) > 2 * limit) this.settle();
  }

  /** Nearest first. */
  settle(): Candidate[] {
    const { limit, backward } = this.#request;
    this.#kept = this.#kept.sort((a, b) => this.#sign * compareKeys(a, b)).slice(0, limit + 1);
    const furthest = this.#kept[limit];
    if (furthest) this.range[backward ? 'from' : 'to'] = furthest.time;
    return this.#kept;
  }
}

interface Visitor {
  /** It may narrow meanwhile. */
  range: TimeRange;
  /** The latest lines come first, roughly. */
  backward?: boolean;
  onChange: (change: Change) => void;
  onLine: (of: LogTimes, line: number) => void;
  /** If given, it takes the place of `onLine` where many lines can be counted at once. */
  onLines?: (count: number) => void;
}

function* visitEntries(store: BundleStore, filter: EntryFilter, visitor: Visitor): Work<void> {
  const { range, backward, onChange } = visitor;
  const least = filter.level ? LEVELS[filter.level] : 0;
  const passes = writerFilter(filter);
  const changes = filter.only === 'logs' ? [] : (yield* allChanges(store)).changes;
  for (const change of backward ? changes.toReversed() : changes) {
    const { time, level } = change;
    if (time >= range.from && time <= range.to && (level ? LEVELS[level] : 0) >= least && passes(change))
      onChange(change);
  }
  if (filter.only === 'changes') return;
  const index = yield* timeIndexOf(store);
  const isWanted = logFilter(store, filter);
  for (const segment of backward ? index.backward : index.forward) {
    if (backward ? segment.to < range.from : segment.from > range.to) break;
    if (!overlaps(segment, range) || !isWanted(segment.of.log)) continue;
    if (visitor.onLines && least === 0 && countsWhole(segment, range)) visitor.onLines(segment.timed);
    else visitLines(segment, least, repeatTest(segment.of, isWanted), visitor);
    yield 0;
  }
}

/** Not within the generator, where V8 compiles a hot loop late. */
function visitLines(
  { of, start, end }: Segment,
  least: number,
  isRepeat: (at: number) => boolean,
  visitor: Visitor,
): void {
  const { times, levels, repeats } = of;
  const { range, onLine } = visitor;
  for (let at = start; at < end; at++) {
    const time = times[at]!;
    if (time >= range.from && time <= range.to && levels[at]! >= least && !(repeats && isRepeat(at)))
      onLine(of, of.log.line + at);
  }
}

function shown(store: BundleStore, candidate: Candidate): EntryPage['entries'][number] {
  const { time, file, line, ordinal } = candidate;
  if ('log' in candidate) return { ...logEntry(store, candidate.log, line), time, ordinal };
  const { kind, endLine, level, resolution, inferred, source } = candidate;
  return {
    kind,
    time,
    file,
    line,
    ordinal,
    endLine,
    level,
    resolution,
    inferred,
    source,
    text: shownText(store, textOfChange(store, candidate)),
  };
}

export const listEntries = sliced(function* (store, request: Request): Work<EntryPage> {
  const { limit, backward } = request;
  const nearest = new Nearest(request);
  yield* visitEntries(store, request, {
    range: nearest.range,
    backward,
    onChange: (change) => nearest.offer(change),
    onLine: (of, line) => nearest.offer({ ...keyAt(of, line), log: of.log }),
  });

  const found = nearest.settle();
  const entries: EntryPage['entries'] = [];
  // File by file, so that each block is expanded once.
  for (const candidate of found.slice(0, limit).sort((a, b) => compareKeys({ ...a, time: 0 }, { ...b, time: 0 })))
    yield entries.push(shown(store, candidate)) / limit;
  return { entries: entries.sort(compareKeys), hasMore: found.length > limit };
});

export const countEntries = sliced(function* (store, filter: EntryFilter): Work<number> {
  let count = 0;
  const onLines = (more: number): number => (count += more);
  yield* visitEntries(store, filter, { range: filter, onChange: () => count++, onLine: () => count++, onLines });
  return count;
});

export const findEntry = sliced(function* (store, place: { file: string; line: number }): Work<EntryKey | null> {
  const { logs } = yield* timeIndexOf(store);
  const log = logAt(store, place.file, place.line);
  const of = log && logs.get(log);
  if (!of) return null;
  const { line } = extentAt(store.textFile(log.file), place.line, log);
  if (Number.isNaN(timeAt(of, line))) return null;
  const [holder] = of.repeats?.holders[of.repeats.lists[line - log.line] ?? 0] ?? [];
  const first = holder && logs.get(holder);
  return first ? keyAt(first, of.repeats?.lines[line - log.line] ?? 0) : keyAt(of, line);
});
