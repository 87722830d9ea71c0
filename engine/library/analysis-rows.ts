import { type Analysis, type BundleSummary, type Finding, hasUnlistedPatterns } from '../model/index.ts';
import { bundleRow, listedHeadline, type RecordedPart } from './bundles.ts';
import { decided } from './decisions/overlay.ts';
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
  const before = bundleRow(library, id);
  if (before && before.file !== file) db.prepare('INSERT OR IGNORE INTO trash VALUES (?, 0)').run(before.file);
  db.prepare(
    `INSERT INTO bundles (id, file, stored_bytes, imported_at, rules_version, summary, parts)
       VALUES (@id, @file, @storedBytes, @now, @rules, @summary, @parts)
       ON CONFLICT (id) DO UPDATE SET file = @file, stored_bytes = @storedBytes, rules_version = @rules,
         summary = @summary, parts = @parts, damage = NULL`,
  ).run({
    id,
    file,
    storedBytes,
    now: new Date().toISOString(),
    rules: analysis.rulesVersion,
    parts: bundle.parts ? JSON.stringify(bundle.parts.map(({ late, root, inputs }) => ({ late, root, inputs }))) : null,
    summary: JSON.stringify(analysis.bundle),
  });
  db.prepare('UPDATE bundles SET articles_version = ? WHERE id = ?').run(analysis.articlesVersion ?? '', id);
}

/** The analysis, and the rows by which it is found. Call it within a write. */
export function writeAnalysisRows(library: Library, { analysis, resourceEntries }: BundleRecord): void {
  const { db } = library;
  const { id } = analysis.bundle;
  db.prepare('INSERT OR REPLACE INTO analyses VALUES (?, ?)').run(id, JSON.stringify(analysis));

  db.prepare('DELETE FROM patterns WHERE bundle_id = ?').run(id);
  db.prepare('DELETE FROM unlisted_patterns WHERE bundle_id = ?').run(id);
  db.prepare('UPDATE bundles SET lacks_patterns = ? WHERE id = ?').run(Number(hasUnlistedPatterns(analysis)), id);
  const addPattern = db.prepare('INSERT OR IGNORE INTO patterns VALUES (?, ?)');
  for (const pattern of analysis.unexplained) addPattern.run(id, pattern.id);

  db.prepare(`DELETE FROM entries WHERE bundle_id = ? AND kind <> 'note'`).run(id);
  addEntries(library, { bundle: id }, [...entriesOf(analysis), ...resourceEntries]);
  indexFindings(library, analysis);
}

export function bundleEntry({ name, originalName, clusters, id }: BundleSummary): Entry {
  return { kind: 'bundle', ref: '', text: [name, originalName ?? [], clusters, id].flat().join('\n') };
}

/** The headline, rows and search entries of the findings as the engineer has decided them. Call it within a write. */
export function indexFindings(library: Library, analysis: Analysis): void {
  const { db } = library;
  const bundle = analysis.bundle.id;
  const { findings } = decided(library, analysis);
  const headline = findings[0] ? JSON.stringify(listedHeadline(findings[0])) : null;
  db.prepare('UPDATE bundles SET headline = ? WHERE id = ?').run(headline, bundle);
  db.prepare('DELETE FROM findings WHERE bundle_id = ?').run(bundle);
  const add = db.prepare('INSERT OR IGNORE INTO findings VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)');
  for (const [rank, { id, rule, title, severity, state, subject, engineer }] of findings.entries())
    add.run(bundle, id, rank, rule, title, severity, state, subject, engineer?.headline ? 1 : 0);
  db.prepare(`DELETE FROM entries WHERE bundle_id = ? AND kind = 'finding'`).run(bundle);
  // A search gives the newest entry first.
  const chosenLast = findings.toSorted((a, b) => Number(a.engineer?.headline ?? 0) - Number(b.engineer?.headline ?? 0));
  addEntries(library, { bundle }, chosenLast.map(entryOf));
}

function entryOf({ id, title, subject, rule, cause, impact, affected, evidence, steps, engineer }: Finding): Entry {
  const quoted = (engineer?.wrote ? evidence : evidence.slice(0, 3)).map(({ text }) => text.slice(0, 500));
  const written = engineer?.wrote ? [impact ?? '', ...steps.flatMap(({ text, command = '' }) => [text, command])] : [];
  return {
    kind: 'finding',
    ref: id,
    text: [title, subject, rule, cause, ...affected, ...quoted, ...written].join('\n'),
  };
}

function entriesOf({ bundle, unexplained }: Analysis): Entry[] {
  return [
    bundleEntry(bundle),
    ...unexplained.map(({ id, pattern }): Entry => ({ kind: 'pattern', ref: id, text: pattern })),
  ];
}
