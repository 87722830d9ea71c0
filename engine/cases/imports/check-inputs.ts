import { accessSync, constants, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { codeOf, messageOf, UserError } from '../../model/index.ts';
import type { Input } from '../../unpack/entry.ts';

/** Refuses at once what could never be a bundle. An empty file beside others is no fault. */
export function checkInputs(inputs: Input[]): void {
  const paths = inputs.flatMap((input) => (input.type === 'path' ? [input] : []));
  const empty = paths.filter(({ path, name }) => {
    try {
      accessSync(path, constants.R_OK);
      return isEmpty(path);
    } catch (error) {
      const missing = codeOf(error) === 'ENOENT' || codeOf(error) === 'ENOTDIR';
      throw new UserError(`${name ?? path} ${missing ? 'does not exist' : `cannot be read: ${messageOf(error)}`}.`, {
        cause: error,
      });
    }
  });
  if (empty.length === inputs.length) {
    const names = empty.map(({ path, name }) => name ?? path).join(', ');
    throw new UserError(`${names} ${empty.length === 1 ? 'is' : 'are'} empty.`);
  }
}

function isEmpty(path: string): boolean {
  const stats = statSync(path);
  // A pipe has no size to go by.
  if (!stats.isDirectory()) return stats.isFile() && stats.size === 0;
  return readdirSync(path, { withFileTypes: true }).every(
    (entry) => entry.isFile() && statSync(join(path, entry.name)).size === 0,
  );
}
