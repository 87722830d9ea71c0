import type { BundleSettings } from '../model/index.ts';
import { resolveTime } from '../read/logs/clock.ts';
import type { Clock, Stamp } from '../read/logs/record.ts';
import { DAY } from '../read/logs/times.ts';
import { offsetOfText } from '../read/logs/zone.ts';
import { type HostLogs, type HostOffsets, keepsUtc, lacksZone, ownOffset, type PlacedLog } from './host-offsets.ts';
import type { SurveyedContent } from './paths.ts';
import { changingZone, ShownTimes } from './summer-time.ts';
import { instantOf } from './wall-clock.ts';

/** Logs that end this far apart in the calendar are taken to end on either side of New Year. */
const ACROSS_NEW_YEAR = 270 * DAY;

/** A log that is known only to come after a date is placed in the six months on either side of it. */
export const referenceAfter = (earliest: number): number => earliest + 150 * DAY;

/** From the file's own dated lines. Yearless lines that follow the last of them may run on for months. */
function ownReference(stamps: readonly Stamp[]): number | null {
  const dated = stamps.findLast((stamp) => stamp.hasYear);
  if (dated === undefined) return null;
  const last = resolveTime(stamps.at(-1) ?? null, { reference: referenceAfter(dated.time), offsetMinutes: null });
  return Math.max(dated.time, last ?? 0);
}

/** Puts the newest line that has no year in `year`, so that a December before it stays in the year before. */
function inYear(year: number, logs: readonly PlacedLog[]): Pick<Clock, 'reference' | 'yearEnd'> {
  const ends = logs
    .flatMap(({ edges }) => edges.stamps.findLast(({ hasYear }) => !hasYear)?.time ?? [])
    .sort((a, b) => a - b);
  const last = ends.find((end, index) => (ends[index + 1] ?? Infinity) - end > ACROSS_NEW_YEAR);
  const yearEnd = Date.UTC(year + 1, 0);
  return { reference: last === undefined ? yearEnd : new Date(last).setUTCFullYear(year), yearEnd };
}

function inZone(zone: string): Pick<Clock, 'offsetMinutes' | 'zone'> {
  const offsetMinutes = offsetOfText(zone);
  return offsetMinutes === null ? { offsetMinutes, zone } : { offsetMinutes };
}

/** For lines whose reader knows their clock. The user's year holds for them too, and the zone where they have none. */
export function clockOfPart(ofFile: Clock, stated: Clock, { zone, year }: BundleSettings = {}): Clock {
  const { reference, yearEnd } = year !== undefined || stated.reference === null ? ofFile : stated;
  const { offsetMinutes } = stated;
  return {
    reference,
    ...(yearEnd !== undefined && { yearEnd }),
    ...(offsetMinutes === null && zone !== undefined ? inZone(zone) : { offsetMinutes }),
  };
}

/**
 * Gives a file's clock: by the user's setting, else by what is nearest to the file: its own lines, then its machine,
 * then the bundle.
 */
export function clocksOf(
  content: SurveyedContent,
  logs: readonly PlacedLog[],
  offsets: HostOffsets,
  bundle: number | null,
): (log: PlacedLog) => Clock {
  const { zone, year } = content.settings ?? {};
  const setYear = year === undefined ? undefined : inYear(year, logs);
  const setZone = zone === undefined ? undefined : inZone(zone);
  // A zone is set for the hosts. With no log of a host to apply it to, it can only be meant for the containers.
  const isForAll = !logs.some((log) => !keepsUtc(log.origin) && lacksZone(log));
  const steadyClock = (log: PlacedLog): Clock => {
    const { edges, origin, machine } = log;
    const collected = machine?.time ? instantOf(machine.time) : null;
    return {
      reference: edges.journal?.reference ?? ownReference(edges.stamps) ?? collected ?? bundle,
      offsetMinutes: keepsUtc(origin) ? ownOffset(log) : offsets.of(log),
      ...setYear,
      ...((isForAll || !keepsUtc(origin)) && setZone),
    };
  };
  const shownIn = (log: PlacedLog): ShownTimes => new ShownTimes(content, log, log.edges, steadyClock(log));

  const zones = new Map<HostLogs, Map<number, string | undefined>>();
  const zoneOfHost = (log: PlacedLog, minutes: number): string | undefined => {
    const host = offsets.ofHost(log);
    const known = zones.get(host) ?? new Map<number, string | undefined>();
    if (!known.has(minutes)) {
      const local = host.logs.filter((it) => !keepsUtc(it.origin) && lacksZone(it));
      zones.set(host, known.set(minutes, changingZone(minutes, host.stated, local.map(shownIn))));
    }
    return known.get(minutes);
  };
  const clocks = new Map<string, Clock>();
  const clockOf = (log: PlacedLog): Clock => {
    const clock = steadyClock(log);
    const { offsetMinutes } = clock;
    const isInferred = !setZone && !keepsUtc(log.origin) && offsetMinutes !== null;
    const changing = isInferred ? zoneOfHost(log, offsetMinutes) : clock.zone;
    if (changing === undefined) return clock;
    const secondPasses = shownIn(log).secondPasses(changing);
    return { ...clock, zone: changing, ...(secondPasses.length > 0 && { secondPasses }) };
  };
  return (log) => clocks.get(log.path) ?? (clocks.set(log.path, clockOf(log)).get(log.path) as Clock);
}
