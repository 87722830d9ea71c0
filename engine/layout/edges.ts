import { parseLine } from '../read/logs/headers.ts';
import type { ParsedLine } from '../read/logs/parsed-line.ts';
import type { Clock, Stamp } from '../read/logs/record.ts';
import { DAY } from '../read/logs/times.ts';
import type { CollectorFile, TextFile } from '../read/reader.ts';
import { clipped } from '../read/text/clip.ts';
import { type Mention, mentionsIn } from './mentions.ts';
import {
  isUnitStatus,
  offsetInContainerLine,
  offsetInLine,
  offsetInWallTime,
  type StatedOffset,
} from './stated-offsets.ts';
import { instantOf, wallTimeIn } from './wall-clock.ts';

export const EDGE_LINES = 30;
/** Many lines are held at once, and any may be 64 MiB long. */
const EDGE_WIDTH = 256 * 1024;
const HOST_LINES = 4;
const JOURNAL_HEADER = /^-- (?:Logs begin|Journal begins) at (.{10,60}), ends? at (.{10,60})\. --/;
/** Lines with no year that are further apart than this may have New Year between them. */
const NEIGHBOURLY = 60 * DAY;
const YEAR = 366 * DAY;

/** What the first and last lines of a file tell. It is small, plain data, as one is kept for every log and crosses threads. */
export interface Edges {
  /** The oldest and the newest of each form: oldest first, whichever way the file runs. */
  stamps: Stamp[];
  isNewestFirst: boolean;
  /** From a journal's header: its end. */
  journal: Clock | null;
  /** The host that a journal or syslog names, if it names just one. */
  host: string | undefined;
  /** What it states of its writer's offset, and what of its host's if it is a container's log. */
  ofWriter: StatedOffset[];
  ofContainer: StatedOffset[];
  /** The lines of `systemctl status` that can be read only once the collection time is known. */
  unitStatuses: string[];
  mentions: Mention[];
  /** Set by its reader, for a file that is a collector's whole output. */
  collector?: CollectorFile;
}

const formOf = ({ hasYear, hasZone }: Stamp): number => 2 * Number(hasYear) + Number(hasZone);

/** By most of the steps from one second to another, between stamps of one form. */
function runsNewestFirst(stamps: readonly Stamp[]): boolean {
  const previous: number[] = [];
  let votes = 0;
  for (const stamp of stamps) {
    const second = stamp.time - (stamp.time % 1000);
    const step = second - (previous[formOf(stamp)] ?? second);
    previous[formOf(stamp)] = second;
    if (stamp.hasYear || Math.abs(step) < NEIGHBOURLY) votes += Math.sign(step);
    else if (Math.abs(step) > YEAR - NEIGHBOURLY) votes -= Math.sign(step);
  }
  return votes < 0;
}

/** The first and the last of each kind, in their order. */
function outermost<Item>(items: Item[], kindOf: (item: Item) => unknown): Item[] {
  if (items.length <= 2) return items;
  const kinds = items.map(kindOf);
  return items.filter((_, at) => at === kinds.indexOf(kinds[at]) || at === kinds.lastIndexOf(kinds[at]));
}

interface ReadLine {
  text: string;
  parsed: ParsedLine;
}

/** In file order. One program's log that states whole times at both ends tells no more in the lines between. */
function edgeLines(file: TextFile): ReadLine[] {
  const { lineCount } = file;
  const read = (line: number): ReadLine => {
    const text = clipped(file.line(line), EDGE_WIDTH);
    return { text, parsed: parseLine(text) };
  };
  const wholeTimeOf = ({ parsed: { stamp, origin } }: ReadLine): number =>
    stamp?.hasYear && stamp.hasZone && !origin?.unit ? stamp.time : NaN;
  const ends = [read(1), read(lineCount)] as const;
  if (wholeTimeOf(ends[0]) <= wholeTimeOf(ends[1])) return [...ends];
  const length = Math.min(lineCount, 2 * EDGE_LINES);
  return Array.from({ length }, (_, at) => read(at < EDGE_LINES ? at + 1 : lineCount - length + at + 1));
}

export function edgesOf(file: TextFile): Edges {
  const lines = edgeLines(file);
  const [, ...times] = lines.map(({ text }) => JOURNAL_HEADER.exec(text)).find(Boolean) ?? [];
  const header = times.map(wallTimeIn);
  const end = header[1] ?? null;
  const stamps = lines.map(({ parsed }) => parsed.stamp).filter((stamp) => stamp !== null);
  const isNewestFirst = runsNewestFirst(stamps);
  const within = (count: number): ReadLine[] => lines.filter((_, at) => at < count || at >= lines.length - count);
  const hosts = new Set(within(HOST_LINES).map(({ parsed }) => parsed.origin?.node?.toLowerCase()));
  hosts.delete(undefined);
  const ofWriter = [
    ...header.map((time) => offsetInWallTime(time, 'journal header')),
    ...lines.map(({ text, parsed }) => offsetInLine(text, parsed)),
  ].filter((it) => it !== null);
  return {
    stamps: outermost(isNewestFirst ? stamps.reverse() : stamps, formOf),
    isNewestFirst,
    journal: end && { reference: instantOf(end), offsetMinutes: end.offsetMinutes },
    host: hosts.size === 1 ? [...hosts][0] : undefined,
    ofWriter: outermost(ofWriter, ({ way, minutes }) => way + minutes),
    ofContainer: within(1)
      .map(({ text, parsed }) => offsetInContainerLine(text, parsed))
      .filter((it) => it !== null),
    unitStatuses: lines.map(({ text }) => text).filter(isUnitStatus),
    mentions: mentionsIn(file),
  };
}
