import { NO_SOURCE, SOURCE_PARTS } from '../../model/index.ts';
import { resolveTime } from '../../read/logs/clock.ts';
import { parseLine } from '../../read/logs/headers.ts';
import { levelOfWord } from '../../read/logs/levels.ts';
import type { ParsedLine } from '../../read/logs/parsed-line.ts';
import type { Stamp } from '../../read/logs/record.ts';
import { DAY, MINUTE } from '../../read/logs/times.ts';
import { offsetBetween } from '../../read/logs/zone.ts';
import type { Member } from '../../unpack/member.ts';
import { fileOf, type Sent } from '../sent.ts';
import type { Row, Source } from './row.ts';
import { SortedLines } from './sorted-lines.ts';
import { printed, timeOf } from './times.ts';

/** So many rows show how an export writes its times. */
const SAMPLE_ROWS = 500;
const NODE = /^[A-Za-z0-9][\w.-]{0,200}$/;

interface Log {
  source: Source;
  /** Of its last row: as the export has it, and as the line itself does. */
  time?: number;
  ownTime?: number;
}

interface TimeForm {
  isDayFirst: boolean;
  /** From the zone of the browser that made the export to that of the lines. */
  shift: number;
}

const firstLineOf = (text: string): string => /^.*/.exec(text)?.[0] ?? '';
const isWhole = (stamp: Stamp | null): stamp is Stamp => stamp !== null && stamp.hasYear && stamp.hasZone;

function stampIn({ times }: Row, isDayFirst: boolean): Stamp | null {
  let found: Stamp | null = null;
  for (const text of times) {
    const stamp = timeOf(text, isDayFirst);
    if (stamp?.hasZone) return stamp;
    found ??= stamp;
  }
  return found;
}

/** The time that a row's line states, in the year that is nearest to `near`. */
function ownTimeOf({ message }: Row, near: number): number | null {
  return resolveTime(parseLine(firstLineOf(message)).stamp, { reference: near, offsetMinutes: 0 });
}

function timeFormOf(rows: Row[], sent: Sent): TimeForm {
  const timed = rows.filter(({ times }) => times.length > 0);
  // A date counts once for being a date at all, and again if the line itself bears it out.
  const [monthFirst = 0, dayFirst = 0] = [false, true].map((isDayFirst) =>
    timed.reduce((sum, row) => {
      const time = stampIn(row, isDayFirst)?.time;
      return time === undefined ? sum : sum + 1 + Number(Math.abs((ownTimeOf(row, time) ?? 0) - time) < DAY);
    }, 0),
  );
  const isDayFirst = dayFirst > monthFirst;
  const example = timed[0]?.times[0]?.slice(0, 40);
  if (example && monthFirst + dayFirst === 0)
    sent.notice('ambiguous', `has times such as "${example}", which could not be read. Each line's own time is used.`);
  else if (monthFirst === dayFirst && timed.some((row) => stampIn(row, true)?.time !== stampIn(row, false)?.time))
    sent.notice('ambiguous', `has dates such as "${example}", which were read with the month first.`);

  const offsets = timed.flatMap((row) => {
    const stamp = stampIn(row, isDayFirst);
    const own = stamp && !stamp.hasZone ? ownTimeOf(row, stamp.time) : null;
    return (stamp && own !== null ? offsetBetween(own, stamp.time) : null) ?? [];
  });
  return { isDayFirst, shift: (offsets.sort((a, b) => a - b)[offsets.length >> 1] ?? 0) * MINUTE };
}

/** The row as `kubectl logs --timestamps` would print it. */
function textOf(message: string, own: ParsedLine, stamp: Stamp | null, level: string | undefined): string {
  // A runtime's or syslog's prefix has a whole time already. Behind a time with no zone, an indented line would stand alone.
  if (!stamp || (isWhole(own.stamp) && own.stream !== null) || (!stamp.hasZone && /^\s/.test(message))) return message;
  const stated = own.stamp || own.level || own.json || /^\s/.test(message) ? null : levelOfWord(level);
  const word = stated && stated !== 'info' && stated !== 'debug' ? `${stated.toUpperCase()} ` : '';
  return `${printed(stamp)} ${word}${message}`;
}

/** Gathers the rows of an export into one log for each source, oldest first. */
export class ExportedLogs {
  readonly #sent: Sent;
  readonly #lines: SortedLines<Log>;
  readonly #logs = new Map<string, Log>();
  #waiting: Row[] = [];
  #form: TimeForm | undefined;
  /** The steps forward in time less those back, by the export's times and by the lines' own. */
  readonly #steps = { time: 0, ownTime: 0 };
  #isNewestFirst: boolean | undefined;

  constructor(sent: Sent) {
    this.#sent = sent;
    this.#lines = new SortedLines(sent);
  }

  async add(rows: Row[]): Promise<void> {
    this.#waiting = this.#waiting.concat(rows);
    if (this.#form || this.#waiting.length >= SAMPLE_ROWS) this.#take();
    if (this.#lines.isFull) await this.#lines.spill(this.#order());
  }

  /** After the last row. */
  members(): Member[] {
    this.#take();
    const logs = [...this.#logs.values()];
    // One cluster needs no name, and with one it would not be that of the bundle that it is added to.
    const isOneCluster = new Set(logs.flatMap(({ source }) => source.cluster ?? [])).size < 2;
    const parts = SOURCE_PARTS.filter((part) => part !== 'cluster' || !isOneCluster);
    return logs.map((log) => {
      const name = parts.flatMap((part) => (log.source[part] ? `${part}=${log.source[part]}` : [])).join('/');
      return fileOf(name ? `${name}.log` : NO_SOURCE, this.#lines.bytesOf(log, this.#order()));
    });
  }

  #order(): boolean {
    return (this.#isNewestFirst ??= (this.#steps.time || this.#steps.ownTime) < 0);
  }

  #take(): void {
    const form = (this.#form ??= timeFormOf(this.#waiting.slice(0, SAMPLE_ROWS), this.#sent));
    for (const row of this.#waiting.splice(0)) {
      const message = row.message.replace(/\r\n/g, '\n').replace(/\n$/, '');
      const own = parseLine(firstLineOf(message));
      let stamp = stampIn(row, form.isDayFirst);
      if (stamp && !stamp.hasZone) stamp = { ...stamp, time: stamp.time + form.shift };
      // A log tool may note when a line reached it, which is days later for a log that was imported.
      else if (stamp && isWhole(own.stamp) && Math.abs(own.stamp.time - stamp.time) > MINUTE) stamp = own.stamp;
      const log = this.#logOf(row.source, own);
      this.#step(log, 'time', stamp);
      this.#step(log, 'ownTime', own.stamp);
      this.#lines.add(log, log.time ?? 0, textOf(message, own, stamp, row.level));
    }
  }

  #step(log: Log, by: 'time' | 'ownTime', stamp: Stamp | null): void {
    if (!stamp) return;
    this.#steps[by] += Math.sign(stamp.time - (log[by] ?? stamp.time));
    log[by] = stamp.time;
  }

  #logOf(given: Source, { origin }: ParsedLine): Log {
    // A syslog line names its own host and unit, and stays among the others of its host, as in a journal.
    const isSyslog = origin?.unit !== undefined && !given.pod && !given.container;
    const node = origin?.node !== undefined && NODE.test(origin.node) ? origin.node : given.node;
    const source = isSyslog ? { cluster: given.cluster, node } : given;
    const key = SOURCE_PARTS.map((part) => source[part]).join('/');
    let log = this.#logs.get(key);
    if (!log) {
      const { run, path } = this.#sent;
      // Each is counted when it is stored, but so many must not be held until then.
      if (this.#logs.size > run.budget.limits.entries) run.budget.countEntry(path, this.#logs.size);
      this.#logs.set(key, (log = { source: structuredClone(source) }));
    }
    return log;
  }
}
