import type { ProblemLevel } from '../../model/index.ts';

/** Epoch milliseconds, both inclusive. */
export interface TimeRange {
  from: number;
  to: number;
}

export type Grouping = 'source' | 'node';
type EntryKind = 'log' | 'event' | 'condition' | 'restart' | 'gap';

/** A place in the merged order of all entries. */
export interface EntryKey {
  time: number;
  file: string;
  line: number;
  /** Above zero it tells apart the entries of one line. Below zero it orders the lines of a log that runs newest first. */
  ordinal: number;
}

/** A log record, or something that resources or logs show to have happened. Its text is masked. */
export interface Entry extends Omit<EntryKey, 'time'> {
  kind: EntryKind;
  time: number | null;
  /** The milliseconds to which the time is known. Null for a line with no time, which a list may place by its neighbour. */
  resolution: number | null;
  /** The parts of the time that the line does not state. An age is counted back from the collection. */
  inferred: ('year' | 'zone' | 'age')[];
  endLine: number;
  level: ProblemLevel | null;
  source: string;
  text: string;
}

export interface TimelineOutline {
  /** Null when nothing has a time. */
  whole: TimeRange | null;
  /** The whole, less a thin tail of much older or newer lines. */
  usual: TimeRange | null;
  /** Numbers of logs. */
  logs: { timed: number; untimed: number; inferredYear: number; inferredZone: number };
  /** Events that have no time, nor an age and a time of collection. */
  untimedEvents: number;
}

/** One number for each bucket. */
export interface Series {
  lines: number[];
  warnings: number[];
  errors: number[];
}

export interface Lane extends Series {
  name: string;
  restarts: number[];
  gaps: TimeRange[];
}

export interface Chart extends TimeRange {
  /** Buckets start at `from`, which is rounded down from the range asked for, as `to` is rounded up. */
  bucketMs: number;
  total: Lane;
  /** Most errors first. */
  lanes: Lane[];
  moreLanes: number;
}

export interface TimelineFilter extends TimeRange {
  by: Grouping;
  /** Part of a source's name, node or path. */
  source?: string;
  /** The name of a lane. */
  lane?: string;
}

export interface EntryFilter extends TimelineFilter {
  level?: ProblemLevel;
  only?: 'logs' | 'changes';
}

export interface EntryPage {
  /** In time order, whichever the direction. */
  entries: (Entry & EntryKey)[];
  hasMore: boolean;
}
