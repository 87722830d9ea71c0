import { existsSync } from 'node:fs';
import { cannotWrite, UserError } from '../model/errors.ts';
import { isBusy, removePatiently, renamePatiently } from './busy-files.ts';
import { syncFile } from './disk.ts';

/** Has `write` make a file beside `destination`, and then puts it there, so that a failure midway destroys nothing. */
export async function replaceFile(destination: string, write: (partial: string) => Promise<void>): Promise<void> {
  const partial = `${destination}.${process.pid}.partial`;
  try {
    await write(partial);
    syncFile(partial);
    renamePatiently(partial, destination);
  } catch (error) {
    if (existsSync(partial)) removePatiently(partial);
    // Any other error is of reading what was to be written.
    if (!(error instanceof Error && 'syscall' in error)) throw error;
    // Windows reports a file that is open elsewhere as a refused access.
    if (!isBusy(error)) throw cannotWrite(destination, error);
    throw new UserError(
      `Another program has ${destination} open, or you do not have permission to change it: close that program and try again.`,
      { cause: error },
    );
  }
}
