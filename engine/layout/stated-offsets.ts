import { LiteralFilter } from '../kernels/literal-filter.ts';
import type { BundleContent } from '../model/index.ts';
import { resolveTime } from '../read/logs/clock.ts';
import { parseLine } from '../read/logs/headers.ts';
import { type ParsedLine, SAME_MOMENT_MS } from '../read/logs/parsed-line.ts';
import { DAY, isoTimeAt, MINUTE } from '../read/logs/times.ts';
import { offsetBetween, offsetOfText } from '../read/logs/zone.ts';
import type { TextBlock } from '../read/text/text-block.ts';
import { instantOf, offsetsOfAmbiguous, type WallTime, wallTimeIn } from './wall-clock.ts';

/** How a line tells an offset, the surest way first. */
export const WAYS = ['two stamps', 'date', 'journal header', 'own stamp', 'unit status', 'container'] as const;

export interface StatedOffset {
  minutes: number;
  way: (typeof WAYS)[number];
  /** Of two that are as sure, the later one holds: summer time may have begun between them. */
  time: number;
  hasSummerTime?: true;
}

const ZONED = /\d{4}-\d\d-\d\d[T ]\d\d:\d\d:\d\d(?:[.,]\d+)? ?(Z|[+-]\d\d:?\d\d)/;
/** As `journalctl -o short-full` starts a line. */
const FULL_TIME = /^[A-Z][a-z]{2} \d{4}-\d\d-\d\d [\d:.]{8,15} \S{3,5} /;
const UNIT_SINCE = /^\s*Active: .* since (.{20,40}); (.{2,30}) ago/;
const DESCRIBED_TIME = /^[\w ]+: +\w{3}, \d\d \w{3} \d{4} \d\d:\d\d:\d\d ([+-]\d{4})\s*$/;
const DESCRIBED_KINDS = ['Node', 'Pod', 'Deployment'];
const DESCRIBED_LINES = 100;
const HOUR = 60 * MINUTE;
const AGO_UNITS: Record<string, number> = { day: DAY, days: DAY, h: HOUR, min: MINUTE, s: 1000, ms: 1 };

export function offsetInWallTime(wall: WallTime | null | undefined, way: StatedOffset['way']): StatedOffset | null {
  if (!wall || wall.offsetMinutes === null) return null;
  return { minutes: wall.offsetMinutes, way, time: instantOf(wall), hasSummerTime: wall.hasSummerTime };
}

/** What a line's own stamps tell. `Z` alone tells nothing, as many programs write UTC on any host. */
export function offsetInLine(line: string, parsed?: ParsedLine): StatedOffset | null {
  const full = FULL_TIME.exec(line)?.[0];
  const named = full && offsetInWallTime(wallTimeIn(full), 'journal header');
  if (named) return named;
  const zoned = ZONED.exec(line);
  if (zoned === null) return null;
  const { stamp, otherStamp } = parsed ?? parseLine(line);
  const [exact, local] = stamp?.hasZone ? [stamp, otherStamp] : [otherStamp, stamp];
  if (!exact?.hasYear) return null;
  const { time } = exact;
  const shown = resolveTime(local, { reference: time, offsetMinutes: 0 });
  const between = shown === null ? null : offsetBetween(shown, time);
  // A time in the message may be anybody's.
  const isOwn = Math.abs((isoTimeAt(line, zoned.index)?.stamp.time ?? NaN) - time) < SAME_MOMENT_MS;
  const printed = isOwn ? offsetOfText(zoned[1] ?? '') : null;
  // Behind a prefix with an offset, a program that keeps UTC says nothing of its host.
  const isBehindPrefix = between === 0 && printed && zoned.index === 0;
  if (between !== null && !isBehindPrefix) return { minutes: between, way: 'two stamps', time };
  return printed ? { minutes: printed, way: 'own stamp', time } : null;
}

/**
 * What a container's line tells of its host. The runtime's prefix is in the host's zone, unless it is always in UTC.
 * Kubernetes' own programs may share the host's zone, whereas an application often has one of its own.
 */
export function offsetInContainerLine(line: string, parsed: ParsedLine): StatedOffset | null {
  const prefix = line.slice(0, isoTimeAt(line, 0)?.end ?? 0);
  const ofPrefix = prefix.endsWith('Z') ? null : offsetInLine(prefix);
  const stated = ofPrefix ?? (parsed.otherStamp?.hasYear === false ? offsetInLine(line, parsed) : null);
  return stated?.minutes ? { ...stated, way: 'container' } : null;
}

export const isUnitStatus = (line: string): boolean => UNIT_SINCE.test(line);

/** From `Active: … since Tue 2025-06-03 10:52:00 CST; 1h 8min ago`. `now` tells which of the zones named CST it is. */
export function offsetInUnitStatus(line: string, now: number | null): StatedOffset | null {
  const [, since = '', ago = ''] = UNIT_SINCE.exec(line) ?? [];
  const wall = wallTimeIn(since);
  if (wall === null) return null;
  const parts = [...ago.matchAll(/(\d+) ?([a-z]+)/g)].map(([, count, unit = '']) => ({
    count: Number(count),
    size: AGO_UNITS[unit] ?? NaN,
  }));
  const earliest = parts.reduce((sum, { count, size }) => sum + count * size, wall.local);
  const latest = earliest + (parts.at(-1)?.size ?? NaN);
  const fitting = offsetsOfAmbiguous(since).filter((offset) => {
    const local = (now ?? NaN) + offset * MINUTE;
    return local > earliest - HOUR / 2 && local < latest + HOUR / 2;
  });
  const minutes = wall.offsetMinutes ?? (fitting.length === 1 ? fitting[0] : undefined);
  return minutes === undefined ? null : offsetInWallTime({ ...wall, offsetMinutes: minutes }, 'unit status');
}

let signs: LiteralFilter | undefined;

/** All that the lines of a block state, in their order. Only those with a date and time or a unit's status are decoded. */
export function* offsetsInBlock(block: TextBlock, now: number | null): Generator<StatedOffset> {
  const lines = new Set<number>();
  signs ??= new LiteralFilter(0, [String.raw`-\d\d[T ]\d\d:\d\d:`, 'Active: ']);
  signs.scan(block.bytes, (_, offset) => lines.add(block.lineAt(offset)));
  for (const line of Int32Array.from(lines).sort()) {
    const text = block.line(line);
    const stated = offsetInLine(text) ?? offsetInUnitStatus(text, now);
    if (stated) yield stated;
  }
}

/** `kubectl describe` prints times in the zone of the machine that ran it, which may be anywhere. The newest counts. */
export function describedOffset(content: BundleContent): number | null {
  const described = DESCRIBED_KINDS.flatMap((kind) => content.resources(kind, { partial: true }));
  const times = described
    .flatMap(({ file, line, endLine }) => content.lines(file, line, Math.min(endLine, line + DESCRIBED_LINES)))
    .flatMap((line) => (DESCRIBED_TIME.test(line) && wallTimeIn(line)) || []);
  return times.sort((a, b) => b.local - a.local || instantOf(b) - instantOf(a))[0]?.offsetMinutes ?? null;
}
