import type { Library } from '../library.ts';
import { MARKS, recordRemoval } from '../removals.ts';
import type { Decision, Decisions, OwnFinding, OwnLine, OwnWords } from './types.ts';

export interface OwnRow {
  id: string;
  words: string;
  lines: string;
  createdAt: string;
}

export function ownFindingOf({ id, words, lines, createdAt }: OwnRow): OwnFinding {
  return { id, ...(JSON.parse(words) as OwnWords), lines: JSON.parse(lines) as OwnLine[], createdAt };
}

export function decisionsOf({ db }: Library, bundle: string): Decisions {
  const own = db.prepare<[string], OwnRow>(
    'SELECT id, words, lines, created_at AS createdAt FROM own_findings WHERE bundle_id = ? ORDER BY created_at, id',
  );
  const decided = db.prepare<[string], Decision & { rule: string; title: string; successors: string | null }>(
    `SELECT kind, about, created_at AS createdAt, trace ->> 'rule' AS rule, trace ->> 'title' AS title,
       iif(EXISTS (SELECT 1 FROM findings WHERE bundle_id = d.bundle_id AND id = d.about), successors, coalesce(successors, '[]')) AS successors
     FROM decisions AS d LEFT JOIN earlier_findings AS e ON e.bundle_id = d.bundle_id AND e.id = d.about
     WHERE d.bundle_id = ? ORDER BY created_at`,
  );
  return {
    ownFindings: own.all(bundle).map(ownFindingOf),
    decisions: decided
      .all(bundle)
      .map(({ rule, title, successors, ...decision }) =>
        successors === null
          ? decision
          : { ...decision, writtenOn: { rule, title, successors: JSON.parse(successors) as string[] } },
      ),
  };
}

/** A digest of each version that it had before. */
export function ownEditsOf({ db }: Library, bundle: string, id: string): string[] {
  const query = db.prepare<string[], string>('SELECT edits FROM own_findings WHERE bundle_id = ? AND id = ?');
  return JSON.parse(query.pluck().get(bundle, id) ?? '[]') as string[];
}

export function putOwnFinding(library: Library, bundle: string, finding: OwnFinding, edits: string[]): void {
  const { id, lines, createdAt, ...words } = finding;
  library.write((db) =>
    db
      .prepare('INSERT OR REPLACE INTO own_findings VALUES (?, ?, ?, ?, ?, ?)')
      .run(bundle, id, JSON.stringify(words), JSON.stringify(lines), JSON.stringify(edits), createdAt),
  );
}

export function dropOwnFinding(library: Library, bundle: string, id: string): void {
  library.write((db) => db.prepare('DELETE FROM own_findings WHERE bundle_id = ? AND id = ?').run(bundle, id));
}

/** A time is given only when it comes from another library, which knows it by that time. */
export function putDecision(
  library: Library,
  bundle: string,
  { kind, about, createdAt }: Pick<Decision, 'kind' | 'about'> & { createdAt?: string },
): void {
  library.write((db) => {
    const isTaken = db.prepare(
      `SELECT 1 FROM decisions WHERE bundle_id = @bundle AND created_at = @time
       UNION SELECT 1 FROM removals WHERE bundle_id = @bundle AND mark = @mark`,
    );
    let time = createdAt ?? new Date().toISOString();
    while (createdAt === undefined && isTaken.get({ bundle, time, mark: MARKS.decision({ kind, createdAt: time }) }))
      time = new Date(Date.parse(time) + 1).toISOString();
    db.prepare('INSERT OR IGNORE INTO decisions VALUES (?, ?, ?, ?)').run(bundle, kind, about, time);
  });
}

export function withdraw(library: Library, bundle: string, decisions: Decision[]): void {
  library.write((db) => {
    const remove = db.prepare('DELETE FROM decisions WHERE bundle_id = ? AND kind = ? AND about = ?');
    for (const { kind, about } of decisions) remove.run(bundle, kind, about);
    recordRemoval(library, bundle, decisions.map(MARKS.decision));
  });
}

export function moveDecisions(library: Library, bundle: string, from: string, to: string): void {
  library.write((db) =>
    db.prepare('UPDATE OR REPLACE decisions SET about = ? WHERE bundle_id = ? AND about = ?').run(to, bundle, from),
  );
}

export interface FileChanges {
  gone: ReadonlySet<string | null>;
  /** The new path of each file whose path changed. */
  moves?: ReadonlyMap<string, string> | null;
}

/** A line that is removed stays so, since another file may come under its path. */
export function linesAfter(lines: OwnLine[], { gone, moves }: FileChanges): OwnLine[] {
  return lines.map((it) =>
    it.removed || gone.has(it.file) ? { ...it, removed: true } : { ...it, file: moves?.get(it.file) ?? it.file },
  );
}

/** Takes the lines of the engineer's findings through a change of the bundle's files. */
export function followFiles(library: Library, bundle: string, changes: FileChanges): void {
  for (const it of decisionsOf(library, bundle).ownFindings)
    putOwnFinding(library, bundle, { ...it, lines: linesAfter(it.lines, changes) }, ownEditsOf(library, bundle, it.id));
}
