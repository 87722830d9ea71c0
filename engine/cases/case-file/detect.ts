import { open, stat } from 'node:fs/promises';
import { constants, gunzipSync } from 'node:zlib';
import { UserError } from '../../model/index.ts';
import { MANIFEST_NAME } from '../../pipeline/leave-out-cases.ts';
import type { Input } from '../../unpack/entry.ts';

/** Format 2 adds the engineer's decisions. A case without any is written as format 1, which every release reads. */
export const CASE_FILE_VERSION = 2;

export async function isCaseFile(path: string): Promise<boolean> {
  try {
    // A pipe can be read only once.
    if (!(await stat(path)).isFile()) return false;
    const file = await open(path);
    const { buffer, bytesRead } = await file.read(Buffer.alloc(1024), 0, 1024, 0).finally(() => file.close());
    const start = gunzipSync(buffer.subarray(0, bytesRead), { finishFlush: constants.Z_SYNC_FLUSH });
    return start.toString('latin1', 0, MANIFEST_NAME.length + 1) === `${MANIFEST_NAME}\0`;
  } catch {
    return false;
  }
}

export async function refuseCaseFiles(inputs: Input[]): Promise<void> {
  for (const path of inputs.flatMap((input) => (input.type === 'path' ? input.path : []))) {
    if (await isCaseFile(path)) throw new UserError(`${path} is an exported case: use "bundlescope import".`);
  }
}
