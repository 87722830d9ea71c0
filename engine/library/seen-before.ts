import type { SeenBefore } from '../api/history.ts';
import type { Analysis } from '../model/index.ts';
import type { BundleRow } from './bundles.ts';
import type { Library } from './library.ts';

const CASES_PER_FINDING = 5;
/** An id also depends on the cluster's name, and on the version that made the analysis. */
const SAME_FINDING = '(it.id = @id OR it.subject IS @subject)';

const ALL_PATTERNS = `(SELECT bundle_id, id, 0 AS unlisted FROM patterns WHERE id = @id
  UNION ALL SELECT bundle_id, id, 1 FROM unlisted_patterns WHERE id = @id)`;

type Row = Omit<SeenBefore, 'exact' | 'unlisted'> & { exact: number; unlisted: number };

/** The very same thing comes first, then cases that were resolved, then the newest. */
function select(table: string, title: string, exact: string, condition: string): string {
  return `
    SELECT caseId, customer, resolution, bundle, bundleName, ref, title, exact, unlisted, verdict, count(*) OVER () AS cases FROM (
      SELECT c.id AS caseId, c.customer, c.resolution, b.id AS bundle, b.summary ->> 'name' AS bundleName, it.id AS ref, ${title} AS title,
        ${exact} AS exact, unlisted, v.verdict, b.imported_at,
        row_number() OVER (PARTITION BY c.id ORDER BY ${exact} DESC, it.id = @id DESC, v.verdict IS NULL, b.imported_at DESC) AS nth
      FROM ${table} AS it
      JOIN bundles AS b ON b.id = it.bundle_id
      JOIN cases AS c ON c.id = b.case_id
      LEFT JOIN verdicts AS v ON v.bundle_id = b.id AND v.about = it.id
      WHERE ${condition} AND b.id <> @bundle AND c.id IS NOT @caseId
    ) WHERE nth = 1 ORDER BY exact DESC, resolution = '', imported_at DESC LIMIT ${CASES_PER_FINDING}`;
}

/** A rule in `symptomRules` names no cause, so what cured it on another subject says nothing about this one. */
export function seenBefore(
  library: Library,
  row: BundleRow,
  analysis: Analysis,
  symptomRules: ReadonlySet<string>,
  pattern?: string,
): Record<string, SeenBefore[]> {
  const byRule = library.db.prepare<[object], Row>(
    select(
      '(SELECT *, 0 AS unlisted FROM findings)',
      'it.title',
      SAME_FINDING,
      `it.rule = @rule AND it.state <> 'resolved' AND (${SAME_FINDING} OR @anySubject)`,
    ),
  );
  const byPattern = library.db.prepare<[object], Row>(select(ALL_PATTERNS, 'NULL', 'it.id = @id', 'it.id = @id'));
  const own = { bundle: row.id, caseId: row.caseId };
  const found: [string, Row[]][] = [
    ...analysis.findings.map(({ id, rule, subject }): [string, Row[]] => [
      id,
      byRule.all({ ...own, id, rule, subject, anySubject: Number(!symptomRules.has(rule)) }),
    ]),
    ...(pattern ? [pattern] : analysis.unexplained.map(({ id }) => id)).map((id): [string, Row[]] => [
      id,
      byPattern.all({ ...own, id }),
    ]),
  ];
  return Object.fromEntries(
    found
      .filter(([, rows]) => rows.length > 0)
      .map(([id, rows]) => [
        id,
        rows.map(({ unlisted, ...seen }): SeenBefore => ({
          ...seen,
          exact: seen.exact === 1,
          ...(unlisted === 1 && { unlisted: true }),
        })),
      ]),
  );
}
