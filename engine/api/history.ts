import type { Comparison } from '../cases/compare/types.ts';
import type { LibraryListing, LibraryQuery } from '../cases/history/listing.ts';
import type { Rebuilt } from '../cases/history/rebuild.ts';
import type { Annotations, Case, LibraryHits, Note, SeenBefore, UserVerdict } from '../library/types.ts';

export interface HistoryApi {
  queryLibrary(input: LibraryQuery): LibraryListing;
  searchLibrary(input: { text: string }): LibraryHits;
  /** Reads all of library.db. Null when it is whole. */
  findLibraryDamage(input: Record<string, never>): string | null;
  /** Takes a watch. */
  rebuildLibrary(input: Record<string, never>): Rebuilt;

  listCases(input: Record<string, never>): Case[];
  /** Creates the case if need be. A field that is left out keeps its value. */
  saveCase(input: { id: string; customer?: string; notes?: string; resolution?: string }): Case;
  /** Its text and bundles go with it. If a case has the id `to`, only `merge` lets that one take them in. */
  renameCase(input: { id: string; to: string; merge?: boolean }): Case;
  /** Its bundles stay, in no case. */
  deleteCase(input: { id: string }): null;
  /** The remarks tell of a case that the bundle has left for this one. */
  setBundleCase(input: { bundle: string; caseId: string | null }): { remarks: string[] };
  /** Writes a case, or one bundle, as a file that `startImport` takes. It holds the raw, unmasked content. Takes a watch. */
  exportCase(input: { what: { caseId: string } | { bundle: string }; destination: string }): { bundles: number };

  getAnnotations(input: { bundle: string }): Annotations;
  /** `about`, here and below, is a finding's or pattern's id, a unique prefix of one, or a rule with one finding. */
  addNote(input: { bundle: string; about?: string; text: string }): Note;
  /** A null text removes it. */
  changeNote(input: { bundle: string; id: number; text: string | null }): null;
  /** `near` is as for `getExcerpt`. Pinning a line again changes its comment. */
  pinLine(input: { bundle: string; file: string; line: number; comment?: string; near?: string }): null;
  unpinLine(input: { bundle: string; file: string; line: number }): null;
  /** Null takes a verdict back. A dismissal needs a reason. */
  setVerdict(input: { bundle: string; about: string; verdict: UserVerdict['verdict'] | null; reason?: string }): null;
  /** Other cases that had this bundle's findings and patterns, or the unlisted `pattern`, by their ids. Never part of a report. */
  getSeenBefore(input: { bundle: string; pattern?: string }): Record<string, SeenBefore[]>;

  compareBundles(input: { before: string; after: string }): Comparison;
  deleteBundles(input: { bundles: string[] }): { freedBytes: number; remarks: string[] };
}
