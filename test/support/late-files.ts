import { createHash } from 'node:crypto';
import { join } from 'node:path';
import type { ImportJob } from '../../engine/api/index.ts';
import { bundleFile, findBundle } from '../../engine/library/bundles.ts';
import { type Database, openDatabase } from '../../engine/store/sqlite.ts';
import { type openLibrary, tempFolder, writeTree } from './library.ts';

export type Engine = ReturnType<typeof openLibrary>;

export const fileOf = (name: string, content: string | Uint8Array) => join(writeTree({ [name]: content }), name);

/** Lines that compress badly, so that a cut falls within them. */
export const noise = (lines: number) =>
  Array.from({ length: lines }, (_, n) => `INFO ${createHash('sha256').update(`${n}`).digest('hex')}\n`).join('');

export function done(job: ImportJob) {
  if (job.status !== 'done') throw new Error(JSON.stringify(job));
  return job;
}

export function contentOf({ context }: Engine, bundle: string) {
  const store = context.store(bundle);
  return Object.fromEntries(
    store.files().map(({ path }) => [path, Buffer.concat([...store.rawChunks(path)]).toString()]),
  );
}

export const lateNames = async ({ call }: Engine, bundle: string) =>
  (await call('listLateFiles', { bundle })).map(({ name }) => name);

export async function exportOf({ call }: Engine, what: { bundle: string } | { caseId: string }) {
  const destination = join(tempFolder(), 'one.bscase');
  await call('exportCase', { what, destination });
  return destination;
}

/** Changes a stored bundle's file behind the library's back. */
export function tamper({ context }: Engine, bundle: string, change: (db: Database) => unknown) {
  context.closeStore(bundle);
  const db = openDatabase(bundleFile(context.library, findBundle(context.library, bundle)));
  change(db);
  db.close();
}
