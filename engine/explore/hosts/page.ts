import { isoTime, type Resource, textAt } from '../../model/index.ts';
import type { Masker } from '../../redact/secrets.ts';
import type { StoredLog } from '../../store/log-table.ts';
import { type DiskRow, type HostFacts, type MemoryRow, shownTime, type UnitObservation } from './facts.ts';
import type { Figures } from './figures.ts';
import { grouped, type SameBoot, sameBoots, sameKills, sameUnitEvents } from './same-events.ts';
import type { Boot, Disk, HostEvents, HostPage, LinePlace, Memory, OomKills, UnitRestarts } from './types.ts';

const sum = (numbers: number[]): number => numbers.reduce((total, each) => total + each, 0);
const spanOf = ({ firstTime, lastTime }: StoredLog): number => (lastTime ?? 0) - (firstTime ?? lastTime ?? 0);
const byName = (a: string, b: string): number => Number(a > b) - Number(a < b);

function eventsOf<Row>(
  rows: Row[],
  total: number,
  logs: Iterable<[StoredLog, LinePlace]>,
  isPartial: boolean,
): HostEvents<Row> {
  const longest = [...logs].sort(([a], [b]) => spanOf(b) - spanOf(a));
  const sources = longest.map(([log, place]) => ({
    ...place,
    from: isoTime(log.firstTime),
    to: isoTime(log.lastTime),
  }));
  return { total: sources.length + total > 0 ? total : null, rows, sources, isPartial };
}

function bootOf({ from, id, kernel, observations }: SameBoot, figures: Figures, mask: Masker): Boot {
  const timesBy = (...kinds: string[]): number[] =>
    observations.flatMap((it) => (kinds.includes(it.by) && it.time) || []);
  const isTold = observations.some(
    ({ by, time, from: start }) => time !== null && by !== 'mark' && by !== 'event' && start > -Infinity,
  );
  // `last` has only the minute, and systemd counts the firmware's time in.
  const [close, rough] = [timesBy('kernel', 'list'), timesBy('last', 'startup')];
  const isClose = close.length > 0 && (rough.length === 0 || Math.min(...close) - Math.min(...rough) < 600_000);
  const times = isClose ? close : rough.length > 0 ? rough : timesBy('mark', 'event');
  const time = times.length > 0 ? Math.min(...times, ...timesBy('mark', 'event')) : null;
  const hasStart = !isTold && observations.some(({ by }) => by === 'mark') && from > -Infinity;
  return {
    time: shownTime(time),
    isLatestPossible: time !== null && !isTold,
    after: hasStart ? shownTime(from - 1) : null,
    id: id ?? null,
    kernel: kernel ? mask(kernel) : null,
    figure: figures.ofLines(`boot ${id ?? time}`, observations),
  };
}

function bootsOf(facts: HostFacts, figures: Figures, mask: Masker): HostPage['boots'] {
  const rows = sameBoots(facts.boots).map((boot) => bootOf(boot, figures, mask));
  const logs = new Map([...facts.sources.boots, ...facts.sources.kernel]);
  return eventsOf(rows, rows.length, logs, logs.size === 0);
}

function unitsOf(facts: HostFacts, states: readonly Resource[], figures: Figures, mask: Masker): HostPage['units'] {
  const keyOf = ({ manager, name }: UnitObservation): string => `${manager} ${facts.unitNames.get(name) ?? name}`;
  const observations = new Map(grouped(facts.units, keyOf).map((own) => [keyOf(own[0] as UnitObservation), own]));
  const stateByKey = new Map(
    states.map((it) => [it.kind === 'Unit' ? `systemd ${it.name}.service` : `monit ${textAt(it.body, 'process')}`, it]),
  );
  const failing = [...stateByKey].flatMap(([key, { health }]) => (health === 'failing' ? key : []));
  const rows = [...new Set([...observations.keys(), ...failing])].map((key): UnitRestarts => {
    const [manager, name] = [key.startsWith('monit ') ? 'monit' : 'systemd', mask(key.replace(/^\w+ /, ''))] as const;
    const events = (kind: UnitObservation['kind']): UnitObservation[][] =>
      sameUnitEvents(observations.get(key)?.filter((it) => it.kind === kind) ?? []);
    const [failures, object] = [events('failures'), stateByKey.get(key)];
    const reason = failures.at(-1)?.find((it) => it.reason)?.reason;
    const [active, sub] = [textAt(object?.body, 'active'), textAt(object?.body, 'sub')];
    const text = textAt(object?.body, 'state') ?? (sub && sub !== active ? `${active} (${sub})` : active);
    return {
      name,
      manager,
      automatic: figures.ofEvents(`automatic ${name}`, events('automatic')),
      requested: figures.ofEvents(`requested ${name}`, events('requested')),
      failures: figures.ofEvents(`failures ${name}`, failures),
      lastFailure: reason ? mask(reason) : null,
      state:
        object && text
          ? {
              text: mask(text),
              isFailing: object.health === 'failing',
              figure: figures.ofLines(`state ${name}`, [object]),
            }
          : null,
    };
  });
  const weight = ({ automatic, failures }: UnitRestarts): number => automatic.count + failures.count;
  rows.sort(
    (a, b) =>
      Number(b.state?.isFailing ?? 0) - Number(a.state?.isFailing ?? 0) ||
      weight(b) - weight(a) ||
      b.requested.count - a.requested.count ||
      byName(a.name, b.name),
  );
  const isOfOneUnit = ([{ origin, file }]: [StoredLog, LinePlace]): boolean =>
    (origin.unit !== undefined && !/^(?:monit|kernel)$/.test(origin.unit)) || /status[^/]*$|--unit[^/]*$/.test(file);
  const total = sum(rows.map(({ automatic, requested }) => automatic.count + requested.count));
  return eventsOf(rows, total, facts.sources.units, [...facts.sources.units].every(isOfOneUnit));
}

function killsOf(
  facts: HostFacts,
  podOf: (uid: string) => string | undefined,
  figures: Figures,
  mask: Masker,
): HostPage['oomKills'] {
  const kills = sameKills(facts.kills).map((observations) => {
    const uid = observations.find((it) => it.podUid)?.podUid;
    return {
      observations,
      process: mask(observations[0]?.process ?? ''),
      scope: observations.find((it) => it.scope)?.scope ?? null,
      pod: uid ? (podOf(uid) ?? uid) : null,
      kb: observations.find((it) => it.residentKb)?.residentKb ?? 0,
    };
  });
  const rows = grouped(kills, ({ process, scope, pod }) => `${scope} ${pod} ${process}`).map((own): OomKills => {
    const { process, scope, pod } = own[0] as (typeof own)[number];
    const mostBytes = 1024 * own.reduce((most, { kb }) => Math.max(most, kb), 0) || null;
    return {
      process,
      scope,
      pod,
      mostBytes,
      figure: figures.ofEvents(
        `kills ${process}`,
        own.map((it) => it.observations),
      ),
    };
  });
  rows.sort((a, b) => b.figure.count - a.figure.count || byName(a.process, b.process));
  return eventsOf(rows, kills.length, facts.sources.kernel, facts.sources.kernel.size === 0);
}

export const fullnessOf = ({ usedPercent, inodePercent }: Pick<Disk, 'usedPercent' | 'inodePercent'>): number =>
  Math.max(usedPercent ?? 0, inodePercent ?? 0);

/** One row for a disk's blocks and inodes. Outputs that disagree, as before and after a clean-up, keep a row each. */
function disksOf(facts: HostFacts, figures: Figures, mask: Masker): Disk[] {
  const agree = (a: number | null, b: number | null): boolean => a === null || b === null || a === b;
  const rows = grouped(facts.disks, ({ mount, device }) => `${device} ${mount}`).flatMap((own) => {
    const joined: DiskRow[] = [];
    for (const disk of own) {
      const same = joined.findLast(
        (it) => agree(it.usedPercent, disk.usedPercent) && agree(it.inodePercent, disk.inodePercent),
      );
      if (!same) joined.push({ ...disk, places: [...disk.places] });
      else {
        for (const key of ['sizeBytes', 'freeBytes', 'usedPercent', 'inodePercent'] as const) same[key] ??= disk[key];
        same.isMinor &&= disk.isMinor || disk.usedPercent === null;
        same.places.push(...disk.places);
      }
    }
    return joined;
  });
  return rows
    .sort((a, b) => Number(a.isMinor) - Number(b.isMinor) || fullnessOf(b) - fullnessOf(a) || byName(a.mount, b.mount))
    .map(({ places, device, ...disk }) => {
      const mount = mask(disk.mount);
      return { ...disk, mount, device: device && mask(device), figure: figures.ofLines(`disk ${mount}`, places) };
    });
}

/** Outputs that say the same are one row, with the figures of the most exact. */
function memoryOf(facts: HostFacts, figures: Figures): Memory[] {
  const rank = ({ source, totalBytes }: MemoryRow): number =>
    Number(source !== 'meminfo') + Number(totalBytes === null);
  const rows: MemoryRow[] = [];
  for (const row of facts.memory.toSorted((a, b) => rank(a) - rank(b))) {
    const same = rows.find((it) => Math.abs(it.usedPercent - row.usedPercent) <= 1);
    if (same) same.places.push(...row.places);
    else rows.push({ ...row, places: [...row.places] });
  }
  return rows.map(({ places, ...row }) => ({ ...row, figure: figures.ofLines('memory', places) }));
}

interface PageSource {
  facts: HostFacts;
  /** Its units and monit's processes, as they were at collection. */
  states: readonly Resource[];
  podOf: (uid: string) => string | undefined;
  mask: Masker;
}

export function sectionsOf(
  { facts, states, podOf, mask }: PageSource,
  figures: Figures,
): Pick<HostPage, 'boots' | 'units' | 'oomKills' | 'disks' | 'memory'> {
  return {
    boots: bootsOf(facts, figures, mask),
    units: unitsOf(facts, states, figures, mask),
    oomKills: killsOf(facts, podOf, figures, mask),
    disks: disksOf(facts, figures, mask),
    memory: memoryOf(facts, figures),
  };
}
