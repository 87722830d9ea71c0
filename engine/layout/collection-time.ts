import {
  type BundleContent,
  conditionOf,
  earlier,
  type JsonObject,
  listAt,
  parseAge,
  type Resource,
  textAt,
  timeAt,
} from '../model/index.ts';
import { stampOf } from '../read/logs/records.ts';
import { midnightOf, MINUTE, stampOfValue } from '../read/logs/times.ts';
import { at } from './layout.ts';
import type { Machine } from './machines.ts';
import type { Paths } from './paths.ts';
import { instantOf } from './wall-clock.ts';

/** `describe` gives a pod's start, but not its creation. */
const BIRTHS = ['metadata.creationTimestamp', 'status.startTime'];
const AGED_KINDS = ['Pod', 'Deployment', 'StatefulSet', 'DaemonSet', 'Job', 'Node', 'Namespace'];

/** A kubelet with nothing new to report still writes its node's status this often. */
const HEARTBEAT_INTERVAL = 5 * MINUTE;
const ONE_LISTING = 10 * MINUTE;
const ONE_COLLECTION = 60 * MINUTE;

/** A date and a time of day in the name of a folder or an archive, as collectors put them there. */
const DATED_NAME = at('{any}(?<!\\d)20\\d\\d-?[01]\\d-?[0-3]\\d(?:T|-{1,2}|_)[0-2]\\d[-_.]?[0-5]\\d{any}/');
const SOS_NAME = at('sosreport-{any}-20\\d\\d-\\d\\d-\\d\\d-{any}/');
const BOOTSTRAP_NAME = at('log-bundle-20\\d{12}{any}/');
const DATE = /(?<!\d)(20\d\d)-?([01]\d)-?([0-3]\d)(?=[-_T]|\d{6}\b)/g;

export function newest(times: Iterable<number | null | undefined>): number | null {
  let latest: number | null = null;
  for (const time of times) if (typeof time === 'number' && (latest === null || time > latest)) latest = time;
  return latest;
}

/** The time that a collector wrote down. */
export function recordedTime(paths: Paths, machines: ReadonlyMap<string, Machine>): number | null {
  const times = [...machines.values()].map(({ time }) =>
    time && time.offsetMinutes !== null ? instantOf(time) : null,
  );
  for (const { collectionLog, collectedAt } of paths.layouts) {
    for (const text of collectedAt ? paths.stated(collectedAt) : []) times.push(stampOfValue(text)?.time ?? null);
    for (const { file } of collectionLog ? paths.fitting(collectionLog) : []) {
      times.push(
        ...paths
          .tail(file.path, 10)
          .map(stampOf)
          .map((stamp) => (stamp?.hasZone ? stamp.time : null)),
      );
    }
  }
  return newest(times);
}

const bodiesOf = (content: BundleContent, kind: string): JsonObject[] =>
  content.resources(kind).flatMap((resource) => (resource.holders ? [] : [resource.body]));

const middle = (times: number[]): number | null => times.sort((a, b) => a - b)[(times.length - 1) >> 1] ?? null;

/** Only ages under ten minutes are given to the second. */
const hasExactAge = ({ body }: Resource): boolean => textAt(body, 'columns.AGE')?.endsWith('s') ?? false;

/** When a table was printed: an object's birth, from one copy of it, plus its age, from a row. */
function printedAt(copies: readonly Resource[]): number | null {
  const bodies = copies.map(({ body }) => body);
  const age = newest(copies.filter(hasExactAge).map(({ body }) => parseAge(textAt(body, 'columns.AGE') ?? '')));
  const born = BIRTHS.map((field) => newest(bodies.map((body) => timeAt(body, field)))).find(Boolean);
  return born && age !== null ? born + age : null;
}

/** One for each kind. The middle one, since a pod may start long after it was made, or be made again under its name. */
function tableTimes(content: BundleContent): (number | null)[] {
  return AGED_KINDS.map((kind) => {
    const rows = content.resources(kind, { partial: true }).filter((it) => !it.holders && hasExactAge(it));
    const objects = new Map(rows.map((row) => content.versions(row)).map((copies) => [copies[0]?.id, copies]));
    return middle([...objects.values()].flatMap((copies) => printedAt(copies) ?? []));
  });
}

/** The cluster's state was listed at `from` or later, and no later than `to`. */
export interface Listing {
  from: number;
  to: number;
}

export function listingOf(content: BundleContent): Listing | null {
  const nodes = bodiesOf(content, 'Node');
  const reporting = nodes.filter((body) => conditionOf(body, 'Ready')?.status !== 'Unknown');
  const renewals = (body: JsonObject): number | null => timeAt(body, 'lease.renewTime');
  const heartbeats = (body: JsonObject): (number | null)[] =>
    listAt(body, 'status.conditions').map((condition) => timeAt(condition, 'lastHeartbeatTime'));
  const leases = bodiesOf(content, 'Lease').map((body) => timeAt(body, 'spec.renewTime'));
  const event = content.newestTime('Event');

  // A lease that was saved alone is likely to be one that is no longer renewed.
  const exact = [...tableTimes(content), newest(reporting.map(renewals)), leases.length > 1 ? newest(leases) : null];
  const last = newest([...exact, ...leases, event, ...nodes.map(renewals), ...nodes.flatMap(heartbeats)]);
  if (last === null) return null;
  // Commands run one after another. By the first of them, no age is placed later than it happened.
  const first = exact.filter((time) => time !== null && time >= last - ONE_LISTING).reduce(earlier, null);
  if (first !== null) return { from: first, to: first };
  const heartbeat = newest(reporting.flatMap(heartbeats));
  return { from: last, to: heartbeat === null ? Infinity : Math.max(last, heartbeat + HEARTBEAT_INTERVAL) };
}

/** When the objects were listed, by their own fields alone. Where they do not tell exactly, the earliest it can be. */
export const stateTimeOf = (content: BundleContent): number | null => listingOf(content)?.from ?? null;

/** The time of a log's newest line. */
export interface LogEnd {
  time: number;
  isZoneKnown: boolean;
}

/** Ages count back from the listing of the state, so logs and the collector only fill in what the state leaves open. */
export function collectionTime(listing: Listing | null, recorded: number | null, ends: LogEnd[]): number | null {
  if (listing === null) return recorded ?? newest(ends.map(({ time }) => time));
  const { from, to } = listing;
  // Objects that are much older than the collector's run are files that it found lying there.
  if (recorded !== null) return recorded > to && recorded - to < ONE_COLLECTION ? to : recorded;
  const fitting = ends.filter(({ time, isZoneKnown }) => time <= to && (isZoneKnown || time <= from + ONE_LISTING));
  return newest([from, ...fitting.map(({ time }) => time)]);
}

/** The last change to any object. The bundle was collected after it, perhaps long after. */
export function newestChange(content: BundleContent): number | null {
  return newest(content.kinds().map(({ kind }) => content.newestTime(kind)));
}

/** The day in an archive's name. It is in an unknown zone, so it serves only to tell the year. */
export function namedDay(paths: Paths): number | null {
  const folders = new Set(
    [DATED_NAME, SOS_NAME, BOOTSTRAP_NAME].flatMap((name) => [...paths.fitting(name)].map(({ prefix }) => prefix)),
  );
  const dates = [...folders].flatMap((folder) => [...folder.matchAll(DATE)].slice(-1));
  return newest(dates.map(([, year, month, day]) => midnightOf(Number(year), Number(month), Number(day))));
}
