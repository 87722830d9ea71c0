import type {
  Chart,
  EntryFilter,
  EntryKey,
  EntryPage,
  TimelineFilter,
  TimelineOutline,
} from '../explore/timeline/types.ts';
import type { Sliced } from '../workers/slices.ts';

export interface TimelineApi {
  outlineTimeline(input: { bundle: string }): Sliced<TimelineOutline>;
  chartTimeline(input: TimelineFilter & { bundle: string }): Sliced<Chart>;
  /** The entries that follow a key, or with `backward` those that precede it. */
  listEntries(
    input: EntryFilter & { bundle: string; beyond?: EntryKey; backward?: boolean; limit: number },
  ): Sliced<EntryPage>;
  countEntries(input: EntryFilter & { bundle: string }): Sliced<number>;
  /** The entry that shows a line of a log, which may be that of another log with the same line. */
  findEntry(input: { bundle: string; file: string; line: number }): Sliced<EntryKey | null>;
}
