import { removePatiently, renamePatiently } from './library/busy-files.ts';
import { syncFile } from './library/folder.ts';

/** Has `write` make a file beside `destination`, and then puts it there, so that a failure midway destroys nothing. */
export async function replaceFile(destination: string, write: (partial: string) => Promise<void>): Promise<void> {
  const partial = `${destination}.${process.pid}.partial`;
  try {
    await write(partial);
    syncFile(partial);
    renamePatiently(partial, destination);
  } finally {
    removePatiently(partial);
  }
}
