import { statSync } from 'node:fs';
import { join } from 'node:path';
import { type Analysis, type BundleSummary, type Diagnosis, headlineOf, UserError } from '../model/index.ts';
import { ensureCase } from './cases.ts';
import { decided } from './decisions/overlay.ts';
import type { Library } from './library.ts';
import type { StoredBundle } from './types.ts';

export interface BundleRow {
  id: string;
  file: string;
  storedBytes: number;
  importedAt: string;
  caseId: string | null;
  rulesVersion: string;
  /** The library's articles have changed since it was analysed. */
  hasOtherArticles: 0 | 1;
  summary: string;
  headline: string | null;
  /** JSON: the verdicts that dismiss its findings. */
  dismissed: string;
  damage: string | null;
}

const SELECT = `SELECT id, file, stored_bytes AS storedBytes, imported_at AS importedAt, case_id AS caseId,
  rules_version AS rulesVersion, summary, headline, damage,
  articles_version <> coalesce((SELECT version FROM article_index), '') AS hasOtherArticles,
  (SELECT json_group_array(json_object('about', about, 'rank', rank, 'verdict', verdict))
   FROM verdicts AS v CROSS JOIN findings AS f ON f.bundle_id = v.bundle_id AND f.id = v.about
   WHERE v.bundle_id = bundles.id AND verdict = 'dismissed') AS dismissed
  FROM bundles`;

/** Newest first. */
export function bundleRows(library: Library): BundleRow[] {
  return library.db.prepare<[], BundleRow>(`${SELECT} ORDER BY imported_at DESC, rowid DESC`).all();
}

export function bundleRow(library: Library, id: string): BundleRow | undefined {
  return library.db.prepare<[string], BundleRow>(`${SELECT} WHERE id = ?`).get(id);
}

/** The bundles that some text could mean: by a whole id, or else by the start of an id and by name. */
export function bundlesKnownAs(library: Library, text: string): BundleRow[] {
  const lower = text.toLowerCase();
  const whole = bundleRow(library, lower);
  if (whole || text === '') return whole ? [whole] : [];
  const all = library.db
    .prepare<[], { id: string; name: string }>(`SELECT id, summary ->> 'name' AS name FROM bundles ORDER BY id`)
    .all();
  const isExact = all.some(({ name }) => name === text);
  return all
    .filter(({ id, name }) => id.startsWith(lower) || (isExact ? name === text : name.toLowerCase() === lower))
    .flatMap(({ id }) => bundleRow(library, id) ?? []);
}

/** By id, a unique prefix of one, or a name that only one has. */
export function findBundle(library: Library, text: string): BundleRow {
  const [first, second] = bundlesKnownAs(library, text);
  if (!first) throw new UserError(`The library has no bundle whose id starts with "${text}", and none of that name.`);
  if (second) throw new UserError(`"${text}" matches both ${first.id} and ${second.id}: give more of the id.`);
  return first;
}

export function bundleFile(library: Library, row: Pick<BundleRow, 'file'>): string {
  return join(library.paths.bundles, row.file);
}

export function summaryOf(row: BundleRow): BundleSummary {
  return JSON.parse(row.summary) as BundleSummary;
}

/** What can be told without opening the file. */
export function visibleDamage(library: Library, row: BundleRow): string | null {
  const stats = statSync(bundleFile(library, row), { throwIfNoEntry: false });
  if (!stats) return 'its stored file is missing';
  return stats.size < row.storedBytes ? 'its stored file is truncated' : null;
}

export function isDamaged(library: Library, row: BundleRow): boolean {
  return (row.damage ?? visibleDamage(library, row)) !== null;
}

const DISMISSED = `EXISTS (SELECT 1 FROM verdicts AS v
  WHERE v.bundle_id = findings.bundle_id AND v.about = findings.id AND v.verdict = 'dismissed')`;

type Headline = NonNullable<StoredBundle['headline']>;

export function listedHeadline({ rule, title, severity, state, engineer }: Headline): Headline {
  return { rule, title, severity, state, ...(engineer && { engineer }) };
}

/** The stored headline knows of no verdict, and holds unless the first finding is dismissed. */
function headlineFieldsOf(library: Library, row: BundleRow): Pick<StoredBundle, 'headline' | 'dismissed'> {
  const dismissed = JSON.parse(row.dismissed) as { about: string; rank: number; verdict: 'dismissed' }[];
  const first = dismissed.some(({ rank }) => rank === 0)
    ? headlineOf(diagnosisOf(library, row.id).findings, dismissed)
    : (JSON.parse(row.headline ?? 'null') as StoredBundle['headline']);
  return {
    headline: first ? listedHeadline(first) : null,
    dismissed: dismissed.length,
  };
}

export function isOutOfDate(row: BundleRow, rulesVersion: string): boolean {
  return row.rulesVersion !== rulesVersion || row.hasOtherArticles === 1;
}

export function describeBundle(library: Library, row: BundleRow, rulesVersion: string): StoredBundle {
  return {
    ...summaryOf(row),
    importedAt: row.importedAt,
    storedBytes: row.storedBytes,
    caseId: row.caseId,
    ...headlineFieldsOf(library, row),
    outOfDate: isOutOfDate(row, rulesVersion),
    damage: visibleDamage(library, row) ?? row.damage,
  };
}

/** As the engine made it. To show or judge it, use `diagnosisOf`. */
export function analysisOf(library: Library, id: string): Analysis {
  const json = library.db.prepare<[string], string>('SELECT json FROM analyses WHERE bundle_id = ?').pluck().get(id);
  if (json === undefined) throw new UserError(`The library no longer has bundle ${id}.`);
  return JSON.parse(json) as Analysis;
}

export function diagnosisOf(library: Library, id: string): Diagnosis {
  return decided(library, analysisOf(library, id));
}

export function recordDamage(library: Library, row: BundleRow, damage: string | null): void {
  if (row.damage === damage) return;
  library.write((db) => db.prepare('UPDATE bundles SET damage = ? WHERE file = ?').run(damage, row.file));
}

/** Gives the case that the bundle thereby left, if any. */
export function assignCase(library: Library, id: string, caseId: string | null): string | null {
  return library.write((db) => {
    const before = bundleRow(library, id)?.caseId ?? null;
    if (caseId !== null) ensureCase(library, caseId);
    db.prepare('UPDATE bundles SET case_id = ? WHERE id = ?').run(caseId, id);
    return before === caseId ? null : before;
  });
}

/** The original or a late file, as the library knows it without the bundle's own file. */
export interface RecordedPart {
  late: boolean;
  root: string;
  inputs: { name: string; sha256: string }[];
}

/** Null for a bundle that Bundlescope 1.0.0 stored. */
export function recordedParts(library: Library, id: string): RecordedPart[] | null {
  const json = library.db.prepare<[string], string | null>('SELECT parts FROM bundles WHERE id = ?').pluck().get(id);
  return JSON.parse(json ?? 'null') as RecordedPart[] | null;
}

/** The bundles in which a rule found something that was neither over nor dismissed. */
export function bundlesWithRule(library: Library, rule: string): Set<string> {
  const query = `SELECT DISTINCT bundle_id FROM findings WHERE rule = ? AND state <> 'resolved' AND NOT ${DISMISSED}`;
  return new Set(library.db.prepare<[string], string>(query).pluck().all(rule));
}

export function rulesFound(library: Library): string[] {
  const query = `SELECT DISTINCT rule FROM findings WHERE state <> 'resolved' AND NOT ${DISMISSED} ORDER BY rule`;
  return library.db.prepare<[], string>(query).pluck().all();
}
