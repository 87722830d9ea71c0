import { crc32 } from 'node:zlib';
import { resolveTime } from '../../read/logs/clock.ts';
import { QuickReader } from '../../read/logs/quick-record.ts';
import type { LogRecord } from '../../read/logs/record.ts';
import { recordAt } from '../../read/logs/records.ts';
import type { StoredLog } from '../../store/log-table.ts';
import { oncePerStore } from '../../store/slices.ts';
import type { BundleStore } from '../../store/store.ts';
import type { Work } from '../../workers/slices.ts';
import { areTwins, shortHost, twinsAmong } from './twin-logs.ts';

/** A log line in one of the logs that hold it. */
export interface Copy {
  log: StoredLog;
  line: number;
  time: number;
}

/** The records of one log, as columns. */
interface Prints {
  log: StoredLog;
  lines: readonly number[];
  times: Float64Array;
  hashes: Uint32Array;
  /** Only a journal in JSON states the level of every line. */
  isProblem: Uint8Array;
}

type Print = Copy & { isProblem: number };

/** Syslog cuts a long message. */
const COMPARED = 500;
const PER_PAUSE = 512;

/** Of its host, its unit and its first line: the lines after that are written in different ways. */
function hashOf({ text, origin }: LogRecord, log: StoredLog, host: string): number {
  const { pod, job, unit } = log.origin;
  // Two files of a host that name no program are two programs' logs.
  const writer = pod ?? job ?? `${origin?.node ? shortHost(origin.node) : host} ${origin?.unit ?? unit ?? log.file}`;
  return crc32(Buffer.from(`${writer} ${text.slice(0, COMPARED).split('\n', 1)[0]?.trim()}`));
}

function* printsOf(store: BundleStore, log: StoredLog, lines: readonly number[]): Work<Prints> {
  const [file, quick, { length }] = [store.textFile(log.file), new QuickReader(), lines];
  const host = shortHost(log.origin.node ?? log.origin.instance ?? '');
  const prints = {
    log,
    lines,
    times: new Float64Array(length),
    hashes: new Uint32Array(length),
    isProblem: new Uint8Array(length),
  };
  for (const [at, line] of lines.entries()) {
    const record =
      line < log.endLine && quick.read(file.blockAt(line), line) ? quick.record(line) : recordAt(file, line, log);
    prints.times[at] = resolveTime(record.stamp, log.clock, line) ?? NaN;
    prints.hashes[at] = hashOf(record, log, host);
    prints.isProblem[at] = Number(record.level === 'warning' || record.level === 'error' || record.level === 'fatal');
    if (at % PER_PAUSE === 0) yield at / length;
  }
  return prints;
}

/** Adds each of `arriving` to the next of `known` that can take it, and gives those that none took. */
function joined(store: BundleStore, known: Print[][], arriving: Print[][]): Print[][] {
  let next = 0;
  return arriving.filter((copies) => {
    const fits = (others: Print[]): boolean => others.every((a) => copies.every((b) => areTwins(store, a.log, b.log)));
    while (next < known.length && !fits(known[next] ?? [])) next++;
    return known[next++]?.push(...copies) === undefined;
  });
}

/** The log of one unit comes before a log of all, so that a line is listed under the most telling name. */
const byPreference = (a: StoredLog, b: StoredLog): number =>
  Number(!a.origin.unit) - Number(!b.origin.unit) ||
  Number(a.origin.previous ?? false) - Number(b.origin.previous ?? false) ||
  Number(a.file > b.file) - Number(a.file < b.file);

/**
 * Finds the lines that several of some twin logs hold: the same words from the same program in the same second, or in
 * the next. A line that each log holds three times was written three times. `linesOf` gives the first lines of the
 * records to compare. `visit` is given the copies of each such line, with the one to count first.
 */
export function* findRepeats(
  store: BundleStore,
  twins: readonly StoredLog[],
  linesOf: (log: StoredLog) => readonly number[],
  visit: (copies: Copy[]) => void,
): Work<void> {
  const seconds = new Map<number, Map<Prints, number[]>>();
  for (const log of twins.toSorted(byPreference)) {
    const prints = yield* printsOf(store, log, linesOf(log));
    for (const [at, time] of prints.times.entries()) {
      if (at % (64 * PER_PAUSE) === 0) yield 1;
      if (Number.isNaN(time)) continue;
      const second = Math.floor(time / 1000);
      const byLog = seconds.get(second) ?? new Map<Prints, number[]>();
      const own = byLog.get(prints) ?? [];
      if (own.push(at) === 1) seconds.set(second, byLog.set(prints, own));
    }
  }
  const settle = (byHash: Map<number, Print[][]>): void => {
    for (const copies of [...byHash.values()].flat())
      if (copies.length > 1) visit(copies.sort((a, b) => b.isProblem - a.isProblem || byPreference(a.log, b.log)));
  };
  let before = new Map<number, Print[][]>();
  for (const second of Float64Array.from(seconds.keys()).sort()) {
    const now = new Map<number, Print[][]>();
    for (const [{ log, lines, times, hashes, isProblem }, places] of seconds.get(second) ?? []) {
      const own = new Map<number, Print[][]>();
      for (const at of places) {
        const [hash, copy] = [hashes[at]!, { log, line: lines[at]!, time: times[at]!, isProblem: isProblem[at]! }];
        if (own.get(hash)?.push([copy]) === undefined) own.set(hash, [[copy]]);
      }
      for (const [hash, arriving] of own) {
        const known = now.get(hash);
        now.set(hash, known ? known.concat(joined(store, known, arriving)) : arriving);
      }
    }
    for (const [hash, known] of seconds.has(second - 1) ? before : [])
      if (now.has(hash)) now.set(hash, joined(store, known, now.get(hash) ?? []));
    settle(before);
    before = now;
    yield 1;
  }
  settle(before);
}

/** The lines of each log's warnings and errors, of the wanted patterns, that are counted in another log. */
export function* repeatsOfPatterns(
  store: BundleStore,
  isWanted: (pattern: number) => boolean,
): Work<Map<StoredLog, Set<number>>> {
  const { logTable } = store;
  const withProblems = new Set(logTable.problemCounts().map(({ log }) => log));
  const repeated = new Map<StoredLog, Set<number>>();
  const logs = logTable.all().filter(({ id }) => withProblems.has(id));
  for (const twins of twinsAmong(store, logs)) {
    // Only the lines of a pattern that several logs have are read again.
    const [firstHolders, shared] = [new Map<number, StoredLog>(), new Set<number>()];
    for (const log of twins) {
      for (const { pattern } of logTable.problems(log.id)) {
        if (!isWanted(pattern)) continue;
        if (!firstHolders.has(pattern)) firstHolders.set(pattern, log);
        else if (firstHolders.get(pattern) !== log) shared.add(pattern);
      }
      yield 0;
    }
    const linesOf = ({ id }: StoredLog): number[] => {
      const lines: number[] = [];
      for (const { line, pattern } of logTable.problems(id)) if (shared.has(pattern)) lines.push(line);
      return lines;
    };
    yield* findRepeats(store, twins, linesOf, (copies) => {
      for (const { log, line } of copies.slice(1))
        repeated.set(log, (repeated.get(log) ?? new Set<number>()).add(line));
    });
  }
  return repeated;
}

/** The same for all patterns. */
export const repeatedProblems = oncePerStore((store) => repeatsOfPatterns(store, () => true));
