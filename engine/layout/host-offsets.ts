import type { Origin } from '../model/index.ts';
import { resolveTime } from '../read/logs/clock.ts';
import { MINUTE } from '../read/logs/times.ts';
import { QUARTER_HOUR } from '../read/logs/zone.ts';
import { newest } from './collection-time.ts';
import { EDGE_LINES, type Edges } from './edges.ts';
import type { Machine } from './machines.ts';
import type { SurveyedContent } from './paths.ts';
import {
  describedOffset,
  offsetInUnitStatus,
  offsetInWallTime,
  offsetsInBlock,
  type StatedOffset,
  WAYS,
} from './stated-offsets.ts';

/** A file, with what is known of where it was written. */
export interface PlacedLog {
  path: string;
  lines: number;
  origin: Origin;
  machine: Machine | undefined;
  edges: Edges;
}

/** What a host is known by: a name, the folder of its files or, with neither, the one log. */
type Host = string | Machine;

/** The logs of a host, and every offset that they state. */
export interface HostLogs {
  logs: PlacedLog[];
  stated: StatedOffset[];
}

/** Containers and BOSH stemcells keep UTC, whatever the machine that collected from them does. */
export const keepsUtc = ({ pod, job }: Origin): boolean => Boolean(pod ?? job);

export const lacksZone = ({ edges }: PlacedLog): boolean => edges.stamps.some(({ hasZone }) => !hasZone);

const bySureness = (a: StatedOffset, b: StatedOffset): number =>
  WAYS.indexOf(a.way) - WAYS.indexOf(b.way) || b.time - a.time || a.minutes - b.minutes;

function surest(offsets: (StatedOffset | null | undefined)[]): StatedOffset | undefined {
  let best: StatedOffset | undefined;
  for (const it of offsets) if (it && (!best || bySureness(it, best) < 0)) best = it;
  return best;
}

/** A container or a job may be given a zone of its own, which only its own lines tell. */
export const ownOffset = ({ edges }: PlacedLog): number => surest(edges.ofWriter)?.minutes ?? 0;

/** All that the host of a log is known by. Hosts of one name in two clusters are two hosts. */
function hostsOf({ origin, machine, edges }: PlacedLog): Host[] {
  const names = [origin.node?.toLowerCase(), origin.pod ? undefined : edges.host];
  const named = names.flatMap((name) => (name ? `${origin.cluster ?? ''}/${name}` : []));
  return machine && !origin.pod ? [...named, machine] : named;
}

/** The offset from UTC of each host's clock, by whatever its logs state. */
export class HostOffsets {
  readonly #content: SurveyedContent;
  readonly #now: number | null;
  readonly #ofFile = new Map<string, StatedOffset>();
  readonly #ofHost = new Map<Host, StatedOffset>();
  readonly #guessed = new Map<Host, number>();
  readonly #hosts = new Map<string, Host[]>();
  readonly #logsOf = new Map<Host, PlacedLog[]>();
  readonly #peers = new Map<string, HostLogs>();
  /** The offset of every host that states one, if they agree. */
  readonly #common: number | undefined;

  /** `now` is when the cluster's state was listed. */
  constructor(content: SurveyedContent, logs: readonly PlacedLog[], now: number | null) {
    this.#content = content;
    this.#now = now;
    for (const log of logs.filter(({ origin }) => !origin.job)) {
      this.#hosts.set(log.path, hostsOf(log));
      for (const host of this.#hostsOf(log))
        if (this.#logsOf.get(host)?.push(log) === undefined) this.#logsOf.set(host, [log]);
      this.#learn(log, surest(this.#inEdges(log)));
    }
    const untold = logs.filter(
      (log) =>
        !keepsUtc(log.origin) &&
        lacksZone(log) &&
        !this.#stated(log) &&
        (log.machine?.time?.offsetMinutes ?? null) === null,
    );
    for (const log of untold) this.#learn(log, this.#inMiddle(log));
    const [common, ...others] = new Set([...this.#ofHost.values()].map(({ minutes }) => minutes));
    this.#common = others.length === 0 ? common : undefined;
    this.#guessFromDescribed(untold.filter((log) => this.of(log) === null));
  }

  /** By what is nearest to the log: its own lines, its machine's `date`, and then its host's other logs. */
  of(log: PlacedLog): number | null {
    const own = this.#ofFile.get(log.path) ?? (this.#hosts.has(log.path) ? undefined : surest(this.#inEdges(log)));
    // A unit's status tells of the day on which it started.
    if (own && own.way !== 'unit status') return own.minutes;
    const hosts = this.#hostsOf(log);
    return (
      log.machine?.time?.offsetMinutes ??
      surest([own, this.#stated(log)])?.minutes ??
      (hosts.length === 0 && log.origin.unit ? this.#common : undefined) ??
      this.#guessed.get(hosts[0] ?? log.path) ??
      null
    );
  }

  /** The same object for all logs of a host. A log with no known host stands alone. */
  ofHost(log: PlacedLog): HostLogs {
    const hosts = this.#hostsOf(log);
    const isAlone = !hosts.some((host) => this.#logsOf.has(host));
    const key = JSON.stringify(isAlone ? log.path : hosts);
    let peers = this.#peers.get(key);
    if (!peers) {
      const logs = isAlone ? [log] : [...new Set(hosts.flatMap((host) => this.#logsOf.get(host) ?? []))];
      const stated = logs.flatMap((it) => [...this.#inEdges(it), this.#ofFile.get(it.path)]);
      peers = { logs, stated: [...stated, offsetInWallTime(log.machine?.time, 'date')].flatMap((it) => it ?? []) };
      this.#peers.set(key, peers);
    }
    return peers;
  }

  #hostsOf(log: PlacedLog): Host[] {
    return this.#hosts.get(log.path) ?? hostsOf(log);
  }

  #stated(log: PlacedLog): StatedOffset | undefined {
    return surest([this.#ofFile.get(log.path), ...this.#hostsOf(log).map((host) => this.#ofHost.get(host))]);
  }

  #learn(log: PlacedLog, offset: StatedOffset | undefined): void {
    if (offset === undefined) return;
    this.#ofFile.set(log.path, offset);
    for (const host of this.#hostsOf(log)) this.#ofHost.set(host, surest([offset, this.#ofHost.get(host)]) ?? offset);
  }

  #inEdges({ edges, origin }: PlacedLog): StatedOffset[] {
    if (origin.pod) return edges.ofContainer;
    return [...edges.ofWriter, ...edges.unitStatuses.flatMap((line) => offsetInUnitStatus(line, this.#now) ?? [])];
  }

  /** Searches the whole file, or until a line states its offset in the surest way. */
  #inMiddle({ path, lines }: PlacedLog): StatedOffset | undefined {
    let best: StatedOffset | undefined;
    for (const block of lines > 2 * EDGE_LINES ? this.#content.textFile(path).blocks() : []) {
      for (const stated of offsetsInBlock(block, this.#now)) {
        if (stated.way === WAYS[0]) return stated;
        best = surest([best, stated]);
      }
    }
    return best;
  }

  /** The last resort: the zone of whoever ran kubectl, for a host whose logs then end when the state was listed. */
  #guessFromDescribed(logs: readonly PlacedLog[]): void {
    const now = this.#now;
    const minutes = now === null || logs.length === 0 ? null : describedOffset(this.#content);
    if (now === null || !minutes) return;
    const ends = new Map<Host, number | null>();
    for (const log of logs) {
      const host = this.#hostsOf(log)[0] ?? log.path;
      const stamp = log.edges.stamps.findLast(({ hasZone }) => !hasZone) ?? null;
      ends.set(host, newest([ends.get(host), resolveTime(stamp, { reference: now, offsetMinutes: 0 })]));
    }
    for (const [host, end] of ends)
      if (end !== null && Math.abs(end - minutes * MINUTE - now) < QUARTER_HOUR) this.#guessed.set(host, minutes);
  }
}
