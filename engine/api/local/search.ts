import type { Watch } from '../../cases/imports/stage.ts';
import type { CountRequest, Counts, FileHits, SearchRequest } from '../../explore/search/types.ts';

/** These load no rules, which would add a tenth to the time of a search. */
export interface LocalSearchApi {
  /** By default the newest. It is `amongOthers` if none was named and the library has more. */
  chooseBundle(input: { bundle?: string }): { id: string; collectedAt: string | null; amongOthers: boolean };
  /** All of `readTimeInBundle` at once. */
  readLogTime(input: { bundle: string; text: string }): string | null;
  /** Every page of `searchBundle`, each found when it is asked for. */
  searchAll(input: { bundle: string } & Omit<SearchRequest, 'cursor'>, watch: Watch): AsyncIterable<FileHits[]>;
  /** The last answer of `countMatches`. */
  countAll(input: { bundle: string } & CountRequest, watch: Watch): Promise<Counts>;
}
