import type { Library } from './library.ts';

/** What is known of an import before its inputs are read. */
export interface IntakeKey {
  /** The release and the limits, which decide what is stored and found. */
  conditions: string;
  sizes: string;
}

/** The bundles that such inputs may be, each with the checksum that its stored file had when it was written. */
export function bundlesWithIntake(library: Library, key: IntakeKey): Map<string, number> {
  const query = `SELECT id, file_checksum FROM bundles
    WHERE intake_sizes = @sizes AND intake_conditions = @conditions AND file_checksum IS NOT NULL`;
  return new Map(library.db.prepare<[IntakeKey], [string, number]>(query).raw().all(key));
}

export function recordIntake(library: Library, id: string, key: IntakeKey): void {
  const update = 'UPDATE bundles SET intake_sizes = @sizes, intake_conditions = @conditions WHERE id = @id';
  library.write((db) => db.prepare(update).run({ ...key, id }));
}

export function recordFileChecksum(library: Library, file: string, checksum: number | undefined): void {
  library.write((db) => db.prepare('UPDATE bundles SET file_checksum = ? WHERE file = ?').run(checksum ?? null, file));
}

/** After an analysis under other conditions, the bundle is no longer what importing it again would give. */
export function keepIntakeUnder(library: Library, id: string, conditions: string): void {
  const update = 'UPDATE bundles SET intake_conditions = NULL WHERE id = ? AND intake_conditions <> ?';
  library.write((db) => db.prepare(update).run(id, conditions));
}
