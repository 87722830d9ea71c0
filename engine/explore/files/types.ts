import type { ProblemLevel } from '../../model/index.ts';

export interface ListedFile {
  path: string;
  size: number;
  lines: number;
  binary: boolean;
  /** Log records of each level. */
  errors: number;
  warnings: number;
}

export interface LineQuery {
  text: string;
  regex?: boolean;
  matchCase?: boolean;
}

export interface ShownLine {
  line: number;
  text: string;
  /** Part of the line was left out. */
  isCut: boolean;
  /** Of the log record that it belongs to. */
  level: ProblemLevel | 'debug' | null;
  /** ISO 8601, UTC. */
  time: string | null;
  /** The milliseconds to which the time is known. */
  timeResolution: number;
  /** The line states no year, or no zone. */
  isTimeInferred: boolean;
  /** Where the query matches in `text`, as `[start, end)`. */
  matches: [number, number][];
}

export interface MatchCount {
  /** Matching lines that the level filter shows, and that it hides. */
  shown: number;
  hidden: number;
  resume: number | null;
}

export interface FoundTime {
  line: number;
  /** Epoch milliseconds. */
  time: number;
}
