import type { Pattern, PatternFilter } from '../explore/patterns/patterns.ts';
import type { Entry } from '../explore/timeline/types.ts';
import type { Sliced } from '../workers/slices.ts';

interface Page {
  bundle: string;
  offset: number;
  limit: number;
}

export interface PatternsApi {
  /** `total` and `lines` count all that pass the filter. The sorts by time put the latest first. */
  listPatterns(input: Page & PatternFilter): Sliced<{ patterns: Pattern[]; total: number; lines: number }>;
  /** Null when the bundle has no such pattern. */
  getPattern(input: { bundle: string; pattern: string }): Sliced<Pattern | null>;
  /** In time order; lines with no time come last. */
  listPatternLines(input: Page & { pattern: string }): Sliced<Entry[]>;
}
