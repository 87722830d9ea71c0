import type { ProblemLevel } from '../../model/index.ts';
import type { LineQuery, ShownLine } from '../files/types.ts';

/** What lines are counted by. */
export interface CountBy {
  by: 'hour' | 'file' | 'node' | 'group';
  /** A group's number or name; `0` is the whole match. By default the first group, or the whole match if there is none. */
  group?: string;
}

/** A row of a count. Null stands for the lines that have no value. */
export interface Narrowing extends CountBy {
  value: string | null;
}

export interface SearchQuery extends LineQuery {
  /** Words that a path must hold, any of them. `*` stands for anything, and a word after `!` excludes. */
  path?: string;
  /** Only this file. */
  file?: string;
  /** Only log records of this level or worse. */
  level?: ProblemLevel;
  /** Epoch milliseconds, inclusive. With either, a line that has no time does not match. */
  from?: number;
  to?: number;
  /** Only the lines that are in each of these rows. */
  only?: Narrowing[];
}

export interface SearchHit extends ShownLine {
  before: ShownLine[];
  after: ShownLine[];
}

export interface FileHits {
  file: string;
  /** Matching lines, also those beyond `perFile`. */
  count: number;
  hits: SearchHit[];
}

/** Where a search goes on. */
export interface SearchCursor {
  block: number;
  /** Matching lines so far in the file that was being read. */
  count: number;
  /** The pattern has proved too slow for the backtracking engine. */
  linear: boolean;
}

export interface SearchRequest {
  query: SearchQuery;
  /** Lines on each side of a hit. */
  context?: number;
  /** How many of a file's matching lines to pass over, and how many to give after that. All by default. */
  skip?: number;
  perFile?: number;
  /** The most characters of a line to give, taken from around its match. */
  width?: number;
  cursor?: SearchCursor;
}

export interface SearchPage {
  /** The first may continue the last of the page before. */
  files: FileHits[];
  /** Null at the end. */
  cursor: SearchCursor | null;
  /** From 0 to 1. */
  fraction: number;
}

export interface CountRequest extends CountBy {
  query: SearchQuery;
  /** How many values to give: 100 by default. Hours are always given in full. */
  top?: number;
}

export interface CountRow {
  /** An hour's start in ISO 8601, a path, a host's id, or masked text. */
  value: string;
  /** Lines. One whose matches capture several values is in the row of each. */
  count: number;
  /** Of a group: how often it captured the value. */
  matches?: number;
  /** Of an hour: 1, or the length of a long run of empty hours. */
  hours?: number;
}

export interface Counts {
  by: CountBy['by'];
  /** All matching lines. */
  total: number;
  /** Hours in order, and other values by their count. */
  rows: CountRow[];
  /** Lines with no time, no node, or nothing captured. */
  none: number;
  /** The values that have no row: how many they are, the sum of their counts, and a count that none of them exceeds. */
  leftOut: { values: number; isAtLeast: boolean; count: number; most: number } | null;
}

export interface CountPage {
  /** Of all slices so far. */
  counts: Counts;
  /** Null at the end. */
  cursor: string | null;
  fraction: number;
}
