import { append } from '../../model/index.ts';
import { MINUTE } from '../../read/logs/times.ts';
import {
  type BootObservation,
  type KillObservation,
  latestFirst,
  type Observation,
  type UnitObservation,
} from './facts.ts';

// Each function here gives the observations of one event together, the most telling first.

/** A journal and syslog stamp the same line a moment apart. */
const SAME_MOMENT = 2000;
/** An event of the cluster is made some time after the kernel's line. */
const EVENT_DELAY = 10 * MINUTE;

export function grouped<Item>(items: readonly Item[], keyOf: (item: Item) => string): Item[][] {
  const groups = new Map<string, Item[]>();
  for (const item of items) append(groups, keyOf(item), item);
  return [...groups.values()];
}

const timedFirst = (a: Observation, b: Observation): number => (a.time ?? Infinity) - (b.time ?? Infinity) || 0;

/** Of one unit and kind. What one log has three times happened three times. */
export function sameUnitEvents(observations: readonly UnitObservation[]): UnitObservation[][] {
  const events: UnitObservation[][] = [];
  let oldestOpen = 0;
  /** Lines with no time are paired off with the others, in order. */
  const nextOf = new Map<string, number>();
  for (const observation of observations.toSorted(timedFirst)) {
    const { time, stream, counter } = observation;
    while (time !== null && (events[oldestOpen]?.[0]?.time ?? Infinity) < time - SAME_MOMENT) oldestOpen++;
    const fits = (event: UnitObservation[]): boolean =>
      counter && event[0]?.counter && time !== null
        ? event[0].counter === counter
        : event.every((it) => it.stream !== stream);
    let at = time === null ? (nextOf.get(stream) ?? 0) : oldestOpen;
    while (at < events.length && !fits(events[at] ?? [])) at++;
    (events[at] ??= []).push(observation);
    nextOf.set(stream, at + 1);
  }
  return events;
}

/** In milliseconds, by the kernel's own clock where both have it. NaN when they cannot be compared. */
const apart = (a: KillObservation, b: KillObservation): number =>
  Math.abs(a.uptime !== null && b.uptime !== null ? 1000 * (a.uptime - b.uptime) : (a.time ?? NaN) - (b.time ?? NaN));

/** The clock of `dmesg -T` drifts by hours, so between logs a process and its size tell more than the time. */
function isSameKill(a: KillObservation, b: KillObservation): boolean {
  if (a.stream === b.stream || (a.uptime !== null && b.uptime !== null)) return !(apart(a, b) > SAME_MOMENT);
  return a.virtualKb && b.virtualKb ? a.virtualKb === b.virtualKb : !(apart(a, b) > EVENT_DELAY);
}

/** A line with no size says nothing against two that have the same. */
function bestWitnesses(event: KillObservation[], { virtualKb }: KillObservation): KillObservation[] {
  return virtualKb && event.some((it) => it.virtualKb) ? event.filter((it) => it.virtualKb) : event;
}

export function sameKills(observations: readonly KillObservation[]): KillObservation[][] {
  return grouped(observations, ({ pid, process }) => `${pid} ${process}`).flatMap((own) => {
    const events: KillObservation[][] = [];
    for (const observation of own.toSorted(timedFirst)) {
      const distance = (event: KillObservation[]): number => apart(event[0] as KillObservation, observation) || 0;
      const [same] = events
        .filter((event) => bestWitnesses(event, observation).every((it) => isSameKill(it, observation)))
        .sort((a, b) => distance(a) - distance(b));
      if (same) same.push(observation);
      else events.push([observation]);
    }
    return events.map((event) => event.sort((a, b) => Number(!a.virtualKb) - Number(!b.virtualKb)));
  });
}

export interface SameBoot {
  /** When it can have been, by all its observations. NaN where none has a time. */
  from: number;
  to: number;
  id?: string;
  kernel?: string;
  observations: BootObservation[];
}

const agree = (a: string | undefined, b: string | undefined): boolean => !a || !b || a === b;

function join(boot: SameBoot, observation: BootObservation): void {
  const [from, to] = [Math.max(boot.from, observation.from), Math.min(boot.to, observation.to)];
  if (from <= to) Object.assign(boot, { from, to });
  boot.id ??= observation.id;
  boot.kernel ??= observation.kernel;
  boot.observations.push(observation);
}

function addTimed(boots: SameBoot[], observation: BootObservation): void {
  const { from, to, id, kernel, by, stream } = observation;
  const fits = (boot: SameBoot): boolean =>
    from <= boot.to &&
    to >= boot.from &&
    agree(id, boot.id) &&
    agree(kernel, boot.kernel) &&
    !boot.observations.some((it) => it.by === by && it.stream === stream);
  const same = boots.find((boot) => id && boot.id === id) ?? boots.filter(fits).sort((a, b) => b.to - a.to)[0];
  if (same) join(same, observation);
  else boots.push({ from, to, id, kernel, observations: [observation] });
}

/** How many boots before the last one a saved `dmesg` is of, by the name that rotation gave it. */
function rotationOf(file: string): number {
  const [, old, number] = /dmesg\.(?:(old)|(\d+))(?:\.gz)?$/.exec(file) ?? [];
  return old ? 1 : Number(number ?? -1) + 1;
}

/** The latest first. The observations that leave the least room come first, and the others then find their boot among those. */
export function sameBoots(observations: readonly BootObservation[]): SameBoot[] {
  const boots: SameBoot[] = [];
  const room = ({ from, to }: BootObservation): number => Math.round((to - from) / MINUTE);
  const timed = observations.filter(({ time }) => time !== null);
  for (const observation of timed.sort((a, b) => room(a) - room(b) || latestFirst(a, b))) addTimed(boots, observation);
  boots.sort((a, b) => b.to - a.to);
  const untimed = grouped(
    observations.filter(({ time }) => time === null),
    ({ file }) => file,
  )
    .flatMap((own) => own.map((it, at) => ({ observation: it, back: rotationOf(it.file) + own.length - 1 - at })))
    .sort((a, b) => a.back - b.back);
  for (const { observation, back } of untimed) {
    const same = boots[back];
    if (same && agree(same.kernel, observation.kernel)) join(same, observation);
    else boots.splice(back, 0, { from: NaN, to: NaN, kernel: observation.kernel, observations: [observation] });
  }
  return boots;
}
