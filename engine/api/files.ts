import type { FoundTime, LineQuery, ListedFile, MatchCount, ShownLine } from '../explore/files/types.ts';
import type { TimeRange } from '../explore/timeline/types.ts';
import type { TimeInFile } from '../explore/typed-time/in-file.ts';
import type { ProblemLevel } from '../model/index.ts';
import type { Sliced } from '../workers/slices.ts';

interface InFile {
  bundle: string;
  file: string;
}

/** A direction of search. `from` itself is looked at. */
interface From {
  from: number;
  backward?: boolean;
}

export interface FilesApi {
  listFiles(input: { bundle: string }): ListedFile[];
  /** For a scrollbar: the first error in each of many equal stretches of the lines that `level` shows. */
  markErrors(input: InFile & { level?: ProblemLevel }): number[];
  /** From its earliest time to its latest, wherever they stand. Null when it has none. */
  spanOfFile(input: InFile): Sliced<TimeRange | null>;
  /** Reads a time that was typed, or copied from a line, in this file's year and zone. */
  readTimeInFile(input: InFile & { text: string }): Sliced<TimeInFile>;
  /** Reads a time that was copied from any log, and gives it as `2026-01-30 09:30:05` in UTC. Null when it is no time. */
  readTimeInBundle(input: { bundle: string; text: string }): Sliced<string | null>;
  /** `lines` ascend. Secrets are masked unless `reveal` is set. `width` is the most characters of a line to give. */
  readLines(input: InFile & { lines: number[]; query?: LineQuery; reveal?: boolean; width?: number }): ShownLine[];
  /** The first line of each record of this level or worse. */
  listProblemLines(input: InFile & { level: ProblemLevel }): number[];
  findError(input: InFile & From): number | null;
  /** Looks for a moment. With no line but a `resume`, call again from there. `level` keeps to `listProblemLines`. */
  findInFile(input: InFile & From & { query: LineQuery; level?: ProblemLevel }): {
    line: number | null;
    resume: number | null;
  };
  /** Counts for a moment. With a `resume`, call again from there and add up. */
  countInFile(input: InFile & { from: number; query: LineQuery; level?: ProblemLevel }): MatchCount;
  /** The earliest record at or after a time, or else the latest. Null when the file has no times. */
  findTime(input: InFile & { time: number }): Sliced<FoundTime | null>;
  /** Writes the original bytes, secrets included. */
  saveFile(input: InFile & { destination: string }): null;
}
