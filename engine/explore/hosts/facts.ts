import { isoTime } from '../../model/index.ts';
import type { TextFile } from '../../read/reader.ts';
import type { StoredLog } from '../../store/log-table.ts';
import type { Disk, LinePlace, Memory } from './types.ts';

/** One line's word on an event. Several logs may each have one. */
export interface Observation extends LinePlace {
  /** Where nothing tells the year, it is 2000, as in a `Stamp`: good for comparing, and never shown. */
  time: number | null;
  /** Equal for the lines of one log, and of one output where a file has several. */
  stream: string;
}

export interface BootObservation extends Observation {
  by: 'list' | 'kernel' | 'mark' | 'last' | 'startup' | 'event';
  /** Between which times the boot was, if the line has a time. */
  from: number;
  to: number;
  id?: string;
  kernel?: string;
}

export interface UnitObservation extends Observation {
  kind: 'automatic' | 'requested' | 'failures';
  manager: 'systemd' | 'monit';
  /** Older versions of systemd give only a unit's description when it is stopped and started. */
  name: string;
  counter?: string;
  reason?: string;
}

export interface KillObservation extends Observation {
  uptime: number | null;
  pid: string;
  process: string;
  scope?: 'cgroup' | 'host';
  podUid?: string;
  virtualKb?: number;
  residentKb?: number;
}

export type DiskRow = Omit<Disk, 'figure'> & { places: LinePlace[] };
export type MemoryRow = Omit<Memory, 'figure'> & { places: LinePlace[] };
export type SourceKind = 'kernel' | 'units' | 'boots';

/** All that the files tell of one host, before the same event in several logs is made one. */
export class HostFacts {
  readonly boots: BootObservation[] = [];
  readonly units: UnitObservation[] = [];
  readonly kills: KillObservation[] = [];
  readonly disks: DiskRow[] = [];
  readonly memory: MemoryRow[] = [];
  /** Units' names by their descriptions. */
  readonly unitNames = new Map<string, string>();
  /** The logs in which a kind of event would stand, each with its first line of that writer. */
  readonly sources: Record<SourceKind, Map<StoredLog, LinePlace>> = {
    kernel: new Map(),
    units: new Map(),
    boots: new Map(),
  };

  get isEmpty(): boolean {
    const lists = [this.boots, this.units, this.kills, this.disks, this.memory];
    return lists.every(({ length }) => length === 0) && Object.values(this.sources).every(({ size }) => size === 0);
  }

  noteSource(kind: SourceKind, { log, file, line }: LogEntry): void {
    if (!this.sources[kind].has(log)) this.sources[kind].set(log, { file, line });
  }
}

/** A log line, as far as it was read. */
export interface LogEntry extends Observation {
  log: StoredLog;
  raw: string;
  /** Without its time, host and program. */
  text: string;
  program: string | undefined;
  /** Seconds since the boot, by the kernel's stamp. */
  uptime: number | null;
  facts: HostFacts;
}

/** A file that is being searched for what it tells of hosts. */
export interface HostFile {
  path: string;
  text: TextFile;
  /** Undefined outside a log. */
  entryAt(line: number): LogEntry | undefined;
  /** Of the host on which the output that holds a line was made. */
  factsAt(line: number): HostFacts;
  factsOf(name: string): HostFacts;
}

export interface HostReader {
  /** It is shown each line that holds one of these, in order. */
  literals: string[];
  /** It is also shown the first line of each file. */
  readsFirstLine?: boolean;
  /** In a log that runs newest first, it is shown the last line first. */
  followsTime?: boolean;
  open(file: HostFile): (line: number) => void;
}

export const shownTime = (time: number | null): string | null =>
  time === null || new Date(time).getUTCFullYear() === 2000 ? null : isoTime(time);

export const observationOf = ({ file, line, time, stream }: Observation): Observation => ({ file, line, time, stream });

/** Those with no time count as the latest, as `dmesg` is of the last boot. */
export const latestFirst = (a: Pick<Observation, 'time' | 'line'>, b: Pick<Observation, 'time' | 'line'>): number =>
  (b.time ?? Infinity) - (a.time ?? Infinity) || b.line - a.line;
