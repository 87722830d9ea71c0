import { chmodSync, statSync } from 'node:fs';
import { type BundleRecord, writeAnalysisRows, writeBundleRow } from '../../library/analysis-rows.ts';
import { analysisOf, bundleFile, type RecordedPart } from '../../library/bundles.ts';
import type { Entry } from '../../library/entries.ts';
import { fileChecksum } from '../../library/file-checksum.ts';
import { recordFileChecksum } from '../../library/intakes.ts';
import type { Library } from '../../library/library.ts';
import { type Analysis, type BundleContent, labelOf } from '../../model/index.ts';
import { removePatiently, renamePatiently } from '../../system/busy-files.ts';
import { makePrivateFolder, syncFile, syncFolder } from '../../system/disk.ts';
import { followFindings, isAnnotated } from '../carry-over/follow.ts';

const NAMES_PER_ENTRY = 200;

export interface AnalysedFile {
  /** A closed bundle file in the workspace of `token`. */
  path: string;
  token: string;
  analysis: Analysis;
  resourceEntries: Entry[];
  parts?: RecordedPart[];
}

/** The names of a bundle's resources, many to a search entry. */
export function resourceEntriesOf(content: BundleContent): Entry[] {
  const kinds = new Set(content.kinds().map(({ kind }) => kind));
  kinds.delete('Event');
  const labels = [...kinds].flatMap((kind) =>
    Array.from(content.names(kind), ({ name, namespace }) => labelOf({ kind, name, namespace })),
  );
  return Array.from({ length: Math.ceil(labels.length / NAMES_PER_ENTRY) }, (_, page) => ({
    kind: 'resource',
    ref: '',
    text: labels.slice(page * NAMES_PER_ENTRY, (page + 1) * NAMES_PER_ENTRY).join('\n'),
  }));
}

/**
 * Syncs and renames files, then commits their rows: that commit is the import. `decide` runs under the library's
 * write lock, and calls `keep` for each file unless what the library holds by then is to stay.
 */
export function commitBundles<T>(
  library: Library,
  files: AnalysedFile[],
  decide: (keep: (file: AnalysedFile) => void) => T,
): T {
  const checksums = new Map(files.map(({ path }) => [path, fileChecksum(path)]));
  for (const { path } of files) {
    chmodSync(path, 0o600);
    syncFile(path);
  }
  const targets: string[] = [];
  function keep(analysed: AnalysedFile): void {
    const file = `${analysed.analysis.bundle.id}-${analysed.token}.db`;
    const target = bundleFile(library, { file });
    targets.push(target);
    makePrivateFolder(library.paths.bundles);
    renamePatiently(analysed.path, target);
    syncFolder(library.paths.bundles);
    recordBundle(library, { ...analysed, file, storedBytes: statSync(target).size });
    recordFileChecksum(library, file, checksums.get(analysed.path));
  }
  try {
    return library.write(() => decide(keep));
  } catch (error) {
    for (const target of targets) removePatiently(target);
    throw error;
  }
}

/** Adds a bundle's rows, or replaces what an analysis gives while keeping its case, notes, pins and verdicts. */
export function recordBundle(library: Library, bundle: BundleRecord): void {
  const { id } = bundle.analysis.bundle;
  library.write(() => {
    writeBundleRow(library, bundle);
    if (isAnnotated(library, id)) followFindings(library, bundle.analysis, { before: analysisOf(library, id) });
    writeAnalysisRows(library, bundle);
  });
}
