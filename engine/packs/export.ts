import { writeFile } from 'node:fs/promises';
import { gzipSync } from 'node:zlib';
import { stringify } from 'yaml';
import { END_OF_ARCHIVE, textMember } from '../case-file/members.ts';
import type { Library } from '../library/library.ts';
import { RULE_FORMAT } from '../rules/schema.ts';
import { replaceFile } from '../replace-file.ts';
import { findPack, storedFiles } from './change.ts';
import { MANIFEST } from './files.ts';
import { sha256Of } from './installed.ts';

/** Short enough for a plain tar header. */
const MAX_NAME = 80;

/** Writes a pack as a tgz, and gives its checksum. The destination is replaced only by a whole file. */
export async function exportPack(library: Library, name: string, destination: string): Promise<string> {
  const { version, description } = findPack(library, name);
  const manifest = stringify({ format: RULE_FORMAT, name, version, description: description || undefined });
  const members = [...textMember(`${name}/${MANIFEST}`, manifest)];
  for (const [index, { id, yaml }] of storedFiles(library, name).entries()) {
    // Named by id, so that no path from someone's archive is passed on.
    const path = id.slice(name.length + 1);
    const fitted = path.length > MAX_NAME ? `${path.slice(0, MAX_NAME)}.${index}` : path;
    members.push(...textMember(`${name}/${fitted}.yaml`, yaml));
  }
  const archive = gzipSync(Buffer.concat([...members, END_OF_ARCHIVE]));
  await replaceFile(destination, (partial) => writeFile(partial, archive, { flag: 'wx' }));
  return sha256Of(archive);
}
