import type { LibraryListing, LibraryQuery } from '../../cases/history/listing.ts';
import type { Case } from '../../library/types.ts';
import type { BundleSummary } from '../../model/index.ts';

/** Each `find` refuses a name that fits nothing, so that a host can ask before it prompts or starts long work. */
export interface LocalLibraryApi {
  findBundle(input: { bundle: string }): BundleSummary;
  findCase(input: { id: string }): Case;
  /** As `exportCase` takes it. A case comes before a bundle of the same name. */
  findCaseOrBundle(input: { id: string }): { caseId: string } | { bundle: string };
  /** `queryLibrary` without the validation and the rest of its area, which would add a quarter to the time of a list. */
  listLibrary(input: LibraryQuery): LibraryListing;
  /** The ids of the undamaged bundles that were analysed with other rules, or other articles, than today's. */
  listOutOfDate(input: { changed: 'rules' | 'articles' }): string[];
  /** Of the built-in rules, and of the formats that this release writes. */
  getVersions(input: Record<string, never>): { rules: string; library: number; caseFile: number };
}
