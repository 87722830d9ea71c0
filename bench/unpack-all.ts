import { readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { run } from './measure.ts';
import { emptied } from './workspace.ts';

export const TAR = /\.(?:tgz|tar(?:\.(?:gz|xz|bz2|zst))?)$/;

/** The seconds that `tar` and `gunzip` take for an archive and for those inside it. */
export function unpackAll(archive: string, folder: string): number {
  let total = run('tar', ['xf', archive, '-C', emptied(folder)]).seconds;
  const files = readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((it) => it.isFile())
    .map((it) => join(it.parentPath, it.name));
  for (const file of files.filter((it) => TAR.test(it))) {
    total += unpackAll(file, `${file}.unpacked`);
    rmSync(file);
  }
  const rotated = files.filter((it) => it.endsWith('.gz') && !TAR.test(it));
  return total + (rotated.length > 0 ? run('gunzip', ['-f', ...rotated]).seconds : 0);
}
