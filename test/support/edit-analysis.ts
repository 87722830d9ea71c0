import { join } from 'node:path';
import type { Analysis } from '../../engine/model/index.ts';
import { openDatabase } from '../../engine/store/sqlite.ts';

/** Changes a stored analysis in place, to give it the form of an earlier release's. */
export function editAnalysis(library: string, bundle: string, edit: (analysis: Analysis) => void) {
  const db = openDatabase(join(library, 'library.db'), {});
  const analysis = JSON.parse(
    db.prepare('SELECT json FROM analyses WHERE bundle_id = ?').pluck().get(bundle) as string,
  );
  edit(analysis);
  db.prepare('UPDATE analyses SET json = ? WHERE bundle_id = ?').run(JSON.stringify(analysis), bundle);
  db.close();
}
