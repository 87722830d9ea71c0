import { existsSync } from 'node:fs';
import { codeOf, isFull, messageOf, UserError } from '../model/index.ts';
import { isBusy } from '../system/busy-files.ts';
import { isTemporary, isWithin, temporaryFolderFault } from '../system/temporary.ts';
import { isCorruption, type Library } from './library.ts';

/** Turns a fault of the disk or of a stored file into a sentence. Any other error comes back as it is. */
export function explainFault(library: Library, error: unknown): unknown {
  if (error instanceof UserError) return error;
  const code = codeOf(error);
  const { root } = library.paths;
  const named = error instanceof Error && 'path' in error ? String(error.path) : root;
  const isOfLibrary = isWithin(named, root) || isWithin(root, named);
  if (!isOfLibrary && isTemporary(named)) return temporaryFolderFault(error);
  // The library's working files mean nothing to the user, and are gone by now.
  const path = isOfLibrary ? `the library in ${root}` : named;
  const explained = (sentence: string): UserError => new UserError(sentence, { cause: error });
  if (isFull(error)) {
    return explained(`There is not enough space to write ${path}: free some disk space and try again.`);
  }
  if (isBusy(error)) {
    // A rename names both files, and it is nearly always the one to be replaced that someone has open.
    const target =
      error instanceof Error && 'dest' in error && existsSync(String(error.dest)) ? String(error.dest) : path;
    const orElse = code === 'EBUSY' ? '' : ', or you do not have permission to change it';
    return explained(`Another program has ${target} open${orElse}: close that program and try again.`);
  }
  if (/^(EACCES|EPERM|EROFS|SQLITE_READONLY|SQLITE_CANTOPEN|SQLITE_PERM)/.test(code)) {
    return explained(`Access to ${path} was refused: check its owner and permissions.`);
  }
  if (/^(ENOTDIR|EEXIST)$/.test(code))
    return explained(`A file blocks the path to ${isOfLibrary ? path : `the folder ${path}`}.`);
  if (/^(EIO|SQLITE_IOERR)/.test(code)) return explained(`The disk failed to read or write ${path} (${code}).`);
  if (code.startsWith('SQLITE_BUSY')) return explained(`Another program keeps ${path} locked: close it and try again.`);
  if (isCorruption(error)) {
    return library.findDamage() ?? explained('The stored copy of this bundle is damaged: import the original again.');
  }
  const isOfDisk = error instanceof Error && 'path' in error;
  return isOfDisk ? explained(`Cannot use ${path}: ${messageOf(error)}.`) : error;
}
