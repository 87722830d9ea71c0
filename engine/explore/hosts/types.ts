import type { Evidence, ObjectRef } from '../../model/index.ts';

export interface LinePlace {
  file: string;
  line: number;
}

/** A line that tells of one event or one measurement. Times here are ISO 8601, UTC. */
export interface SourceLine extends LinePlace {
  time: string | null;
  /** Where other logs tell of the same. */
  copies: LinePlace[];
}

/** A number of events, or a measurement, with its lines. */
export interface Figure {
  /** For `listFigureLines`. */
  id: string;
  count: number;
  /** The latest first, and no more than were asked for. */
  lines: SourceLine[];
}

/** A log in which such events would stand. */
export interface HostSource extends LinePlace {
  from: string | null;
  to: string | null;
}

export interface HostEvents<Row> {
  /** Null where nothing that could tell was collected. */
  total: number | null;
  rows: Row[];
  sources: HostSource[];
  /** The sources can show only some of the events, as the journals of single units do. */
  isPartial: boolean;
}

export interface Boot {
  time: string | null;
  /** The boot was at `time` or before it, and after `after` if that is known. */
  isLatestPossible: boolean;
  after: string | null;
  id: string | null;
  kernel: string | null;
  figure: Figure;
}

export interface UnitRestarts {
  name: string;
  manager: 'systemd' | 'monit';
  /** By the manager's own decision, and because someone asked. */
  automatic: Figure;
  requested: Figure;
  failures: Figure;
  /** How it failed last, such as `exit-code, status=1/FAILURE`. */
  lastFailure: string | null;
  /** At collection. */
  state: { text: string; isFailing: boolean; figure: Figure } | null;
}

export interface OomKills {
  process: string;
  /** What ran out: the limit of a cgroup, or the memory of the whole host. */
  scope: 'cgroup' | 'host' | null;
  /** `namespace/name`, or the pod's uid where the bundle does not have the pod. */
  pod: string | null;
  /** The most anonymous memory that it held when it was killed. */
  mostBytes: number | null;
  figure: Figure;
}

export interface Disk {
  /** A mount point, or the role of a BOSH VM's disk. */
  mount: string;
  device: string | null;
  sizeBytes: number | null;
  freeBytes: number | null;
  usedPercent: number | null;
  inodePercent: number | null;
  /** A read-only image, a container's view of another disk, or memory that is far from full. */
  isMinor: boolean;
  figure: Figure;
}

export interface Memory {
  source: 'meminfo' | 'free' | 'vitals';
  /** Caches that can be given up count as available. */
  usedPercent: number;
  /** Null where the output does not tell them, or not their unit. */
  totalBytes: number | null;
  availableBytes: number | null;
  swapBytes: number | null;
  swapPercent: number | null;
  figure: Figure;
}

export interface NodeFacts {
  ref: ObjectRef;
  capacity: { resource: 'memory' | 'ephemeral-storage'; bytes: number; allocatable: number | null; figure: Figure }[];
  conditions: { type: string; status: string; since: string | null; isBad: boolean; figure: Figure }[];
  /** Containers whose status says that they ran out of memory. The kernel's log may tell of the same kills. */
  oomKilled: { pod: string; container: string; figure: Figure }[];
}

/** In the list. Null stands for what was not collected, and never for none. */
export interface HostSummary {
  id: string;
  name: string;
  cluster: string | null;
  /** Of its Node or BOSH instance, such as `Ready` or `NotReady, DiskPressure`. */
  state: string | null;
  isFailing: boolean;
  boots: number | null;
  restarts: number | null;
  oomKills: number | null;
  /** Those of the three for which only some of the logs were collected. */
  partial: ('boots' | 'restarts' | 'oomKills')[];
  /** Of its fullest disk, by space or by inodes. */
  diskPercent: number | null;
  memoryPercent: number | null;
}

export interface HostPage extends Pick<HostSummary, 'id' | 'name' | 'cluster' | 'state' | 'isFailing'> {
  /** The latest first. */
  boots: HostEvents<Boot>;
  /** Only those that restarted or failed. The total is of restarts. */
  units: HostEvents<UnitRestarts>;
  oomKills: HostEvents<OomKills>;
  /** Empty where none was collected. */
  disks: Disk[];
  memory: Memory[];
  node: NodeFacts | null;
}

export interface FigureLines {
  count: number;
  lines: (Evidence & Pick<SourceLine, 'copies'>)[];
}
