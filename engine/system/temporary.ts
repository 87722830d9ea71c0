import { tmpdir } from 'node:os';
import { join, sep } from 'node:path';
import { messageOf, UserError } from '../model/errors.ts';

export const isWithin = (path: string, folder: string): boolean => (path + sep).startsWith(join(folder, sep));

/** The temporary folder itself, or a working file of ours in it. */
export const isTemporary = (path: string): boolean =>
  isWithin(tmpdir(), path) || path.startsWith(join(tmpdir(), 'bundlescope-'));

/** Names the folder that the user can choose, and not the working file in it. */
export function temporaryFolderFault(cause: unknown): UserError {
  const variable = process.platform === 'win32' ? 'TEMP' : 'TMPDIR';
  return new UserError(
    `The temporary folder ${tmpdir()} cannot be used, because ${messageOf(cause)}: set ${variable} to another one.`,
    { cause },
  );
}
