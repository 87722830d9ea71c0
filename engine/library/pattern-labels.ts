import type { Analysis, Unexplained } from '../model/index.ts';
import { labelByPlace } from '../read/logs/pattern-id.ts';
import { MASK } from '../redact/spans.ts';
import type { Database } from '../store/sqlite.ts';

/** All that refers to a pattern of a bundle. By the format that first has it. */
const RENAMES = [
  [
    'UPDATE OR IGNORE patterns SET id = :to WHERE id = :from',
    'UPDATE notes SET about = :to WHERE about = :from',
    'UPDATE OR IGNORE verdicts SET about = :to WHERE about = :from',
    "UPDATE entries SET ref = replace(ref, :from, :to) WHERE ref IN (:from, 'verdict ' || :from)",
  ],
  ['UPDATE earlier_findings SET successors = replace(successors, :from, :to) WHERE true'],
];

function maskedLabel({ id, pattern, evidence }: Unexplained): string {
  const [first] = evidence;
  const hasSecret = [pattern, ...evidence.map(({ text }) => text)].some((text) => text.includes(MASK));
  return first && hasSecret ? labelByPlace(pattern, first.file, first.line) : id;
}

/** A stored pattern's id may be a hash of what is now masked in it. Such a one gets another, with its notes and verdict. */
export function relabelMaskedPatterns(db: Database, format: number): void {
  const renames = RENAMES.slice(0, format)
    .flat()
    .map((sql) => db.prepare(`${sql} AND bundle_id = :bundle`));
  const bundles = db.prepare<[], string>(
    `SELECT bundle_id FROM analyses WHERE json_type(iif(json_valid(json), json, '{}'), '$.unexplained') = 'array'`,
  );
  const read = db.prepare<[string], string>('SELECT json FROM analyses WHERE bundle_id = ?').pluck();
  for (const bundle of bundles.pluck().all()) {
    const analysis = JSON.parse(read.get(bundle) as string) as Analysis;
    for (const pattern of analysis.unexplained) {
      const [from, to] = [pattern.id, maskedLabel(pattern)];
      if (from !== to) for (const rename of renames) rename.run({ bundle, from, to });
      pattern.id = to;
    }
    db.prepare('UPDATE analyses SET json = ? WHERE bundle_id = ?').run(JSON.stringify(analysis), bundle);
  }
}
