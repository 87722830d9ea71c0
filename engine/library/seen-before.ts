import type { Analysis } from '../model/index.ts';
import type { BundleRow } from './bundles.ts';
import type { Library } from './library.ts';
import type { SeenBefore } from './types.ts';

const CASES_PER_FINDING = 5;
/** An id also depends on the cluster's name, and on the version that made the analysis. */
const SAME_FINDING = '(it.id = @id OR iif(@isOwn, it.title = @title COLLATE NOCASE, it.subject IS @subject))';

/** The headline that the engineer chose in a bundle, unless they have dismissed it since. */
const CONCLUSIONS = `SELECT f.bundle_id, f.id, f.title FROM decisions AS d CROSS JOIN findings AS f
  WHERE d.kind = 'headline' AND f.bundle_id = d.bundle_id AND f.chosen AND NOT EXISTS
    (SELECT 1 FROM verdicts WHERE bundle_id = f.bundle_id AND about = f.id AND verdict = 'dismissed')`;

const ALL_PATTERNS = `(SELECT bundle_id, id, 0 AS unlisted FROM patterns WHERE id = @id
  UNION ALL SELECT bundle_id, id, 1 FROM unlisted_patterns WHERE id = @id)`;

type Row = Omit<SeenBefore, 'exact' | 'unlisted'> & { exact: number; unlisted: number };

/** The very same thing comes first, then cases that were resolved, then those with a conclusion, then the newest. */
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
    ) WHERE nth = 1 ORDER BY exact DESC, resolution = '',
      caseId IN (SELECT value FROM json_each(@concluded)) DESC, imported_at DESC LIMIT ${CASES_PER_FINDING}`;
}

type Concluded = NonNullable<SeenBefore['conclusion']> & { caseId: string };

/** Newest first. */
function conclusionsIn({ db }: Library): Concluded[] {
  const query = `SELECT b.case_id AS caseId, b.id AS bundle, it.id AS ref, it.title, own.words ->> 'cause' AS cause
    FROM (${CONCLUSIONS}) AS it JOIN bundles AS b ON b.id = it.bundle_id
    LEFT JOIN own_findings AS own ON own.bundle_id = b.id AND own.id = it.id
    WHERE b.case_id IS NOT NULL ORDER BY b.imported_at DESC`;
  return db.prepare<[], Concluded>(query).all();
}

/** That of the very bundle, or else the newest of its case. */
function conclusionFor(all: Concluded[], seen: Pick<Row, 'bundle' | 'caseId'>): Pick<SeenBefore, 'conclusion'> {
  const found = all.find(({ bundle }) => bundle === seen.bundle) ?? all.find(({ caseId }) => caseId === seen.caseId);
  return found ? { conclusion: { bundle: found.bundle, ref: found.ref, title: found.title, cause: found.cause } } : {};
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
      `it.rule = @rule AND (it.state <> 'resolved' OR it.chosen) AND (${SAME_FINDING} OR @anySubject)`,
    ),
  );
  const byPattern = library.db.prepare<[object], Row>(select(ALL_PATTERNS, 'NULL', 'it.id = @id', 'it.id = @id'));
  const conclusions = conclusionsIn(library);
  const own = { bundle: row.id, caseId: row.caseId, concluded: JSON.stringify(conclusions.map((it) => it.caseId)) };
  const found: [string, Row[]][] = [
    ...analysis.findings.map(({ id, rule, title, subject, engineer }): [string, Row[]] => {
      // The engineer's findings share their rule and subject, so only a title tells one again.
      const [isOwn, anySubject] = [engineer?.wrote ? 1 : 0, Number(!engineer?.wrote && !symptomRules.has(rule))];
      return [id, byRule.all({ ...own, id, rule, title, subject, isOwn, anySubject })];
    }),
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
          ...conclusionFor(conclusions, seen),
          ...(unlisted === 1 && { unlisted: true }),
        })),
      ]),
  );
}
