import type { LineQuery } from '../explore/files/types.ts';
import type { CountPage, CountRequest, SearchPage, SearchRequest } from '../explore/search/types.ts';

export interface SearchApi {
  /** The name of each group of a pattern, from the first on. Null for one that has none. */
  listGroups(input: LineQuery): (string | null)[];
  /** Counts a search's lines for a moment. It goes on and is cancelled as a search is. */
  countMatches(input: { bundle: string; cursor?: string } & CountRequest): CountPage;
  /** Searches for a moment and gives what it found, masked. Call again with the cursor for more; to cancel, don't. */
  searchBundle(input: { bundle: string } & SearchRequest): SearchPage;
}
