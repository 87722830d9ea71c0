import { hasUnlistedPatterns } from '../diagnose/totals.ts';
import type { Analysis, BundleSummary } from '../model/index.ts';
import { bundleRow, type RecordedPart } from './bundles.ts';
import { addEntries, type Entry } from './entries.ts';
import type { Library } from './library.ts';

export interface BundleRecord {
  analysis: Analysis;
  resourceEntries: Entry[];
  parts?: RecordedPart[];
  file: string;
  storedBytes: number;
}

/** The row that names a bundle's file. Call it within a write. */
export function writeBundleRow(library: Library, bundle: BundleRecord): void {
  const { db } = library;
  const { analysis, file, storedBytes } = bundle;
  const { id } = analysis.bundle;
  const [first] = analysis.findings;
  const before = bundleRow(library, id);
  if (before && before.file !== file) db.prepare('INSERT OR IGNORE INTO trash VALUES (?, 0)').run(before.file);
  db.prepare(
    `INSERT INTO bundles (id, file, stored_bytes, imported_at, rules_version, summary, headline, parts)
       VALUES (@id, @file, @storedBytes, @now, @rules, @summary, @headline, @parts)
       ON CONFLICT (id) DO UPDATE SET file = @file, stored_bytes = @storedBytes, rules_version = @rules,
         summary = @summary, headline = @headline, parts = @parts, damage = NULL`,
  ).run({
    id,
    file,
    storedBytes,
    now: new Date().toISOString(),
    rules: analysis.rulesVersion,
    parts: bundle.parts ? JSON.stringify(bundle.parts.map(({ late, root, inputs }) => ({ late, root, inputs }))) : null,
    summary: JSON.stringify(analysis.bundle),
    headline: first
      ? JSON.stringify({ rule: first.rule, title: first.title, severity: first.severity, state: first.state })
      : null,
  });
  db.prepare('UPDATE bundles SET articles_version = ? WHERE id = ?').run(analysis.articlesVersion ?? '', id);
}

/** The analysis, and the rows by which it is found. Call it within a write. */
export function writeAnalysisRows(library: Library, { analysis, resourceEntries }: BundleRecord): void {
  const { db } = library;
  const { id } = analysis.bundle;
  db.prepare('INSERT OR REPLACE INTO analyses VALUES (?, ?)').run(id, JSON.stringify(analysis));

  db.prepare('DELETE FROM findings WHERE bundle_id = ?').run(id);
  const addFinding = db.prepare('INSERT OR IGNORE INTO findings VALUES (?, ?, ?, ?, ?, ?, ?, ?)');
  for (const [rank, finding] of analysis.findings.entries()) {
    addFinding.run(id, finding.id, rank, finding.rule, finding.title, finding.severity, finding.state, finding.subject);
  }
  db.prepare('DELETE FROM patterns WHERE bundle_id = ?').run(id);
  db.prepare('DELETE FROM unlisted_patterns WHERE bundle_id = ?').run(id);
  db.prepare('UPDATE bundles SET lacks_patterns = ? WHERE id = ?').run(Number(hasUnlistedPatterns(analysis)), id);
  const addPattern = db.prepare('INSERT OR IGNORE INTO patterns VALUES (?, ?)');
  for (const pattern of analysis.unexplained) addPattern.run(id, pattern.id);

  db.prepare(`DELETE FROM entries WHERE bundle_id = ? AND kind <> 'note'`).run(id);
  addEntries(library, { bundle: id }, [...entriesOf(analysis), ...resourceEntries]);
}

export function bundleEntry({ name, originalName, clusters, id }: BundleSummary): Entry {
  return { kind: 'bundle', ref: '', text: [name, originalName ?? [], clusters, id].flat().join('\n') };
}

function entriesOf({ bundle, findings, unexplained }: Analysis): Entry[] {
  return [
    bundleEntry(bundle),
    ...findings.map(({ id, title, subject, rule, cause, affected, evidence }): Entry => {
      const quoted = evidence.slice(0, 3).map(({ text }) => text.slice(0, 500));
      return { kind: 'finding', ref: id, text: [title, subject, rule, cause, ...affected, ...quoted].join('\n') };
    }),
    ...unexplained.map(({ id, pattern }): Entry => ({ kind: 'pattern', ref: id, text: pattern })),
  ];
}
