import type { Library } from './library.ts';
import type { Trace } from './trace.ts';

/** Of the findings that have a note, verdict or decision, and that the latest analysis lacks. */
export function earlierTraces(library: Library, bundle: string): Trace[] {
  return library.db
    .prepare<[string], string>('SELECT trace FROM earlier_findings WHERE bundle_id = ?')
    .pluck()
    .all(bundle)
    .map((json) => JSON.parse(json) as Trace);
}

export function replaceEarlierFindings(
  library: Library,
  bundle: string,
  findings: { old: Trace; successors: { id: string }[] }[],
): void {
  library.write((db) => {
    db.prepare('DELETE FROM earlier_findings WHERE bundle_id = ?').run(bundle);
    const keep = db.prepare('INSERT INTO earlier_findings VALUES (?, ?, ?, ?)');
    for (const { old, successors } of findings)
      keep.run(bundle, old.id, JSON.stringify(old), JSON.stringify(successors.map(({ id }) => id)));
  });
}
