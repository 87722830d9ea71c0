import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { gunzipSync } from 'node:zlib';
import { filesBelow, openLibrary, writeTree } from './library.ts';
import { knowledgeOf } from './rules.ts';

export const FORMAT_1 = fileURLToPath(new URL('../../fixtures/format-1', import.meta.url));
export const FROZEN_BUNDLE = 'fc25ba011ed1';

/** With no built-in rule, so that nothing here changes with them. */
export const openWithoutRules = (libraryDir?: string) => openLibrary({ libraryDir, knowledge: knowledgeOf() });

/** A copy of a frozen library, whose files are kept gzipped since they are mostly empty pages. */
export function thawLibrary(name = 'library', format = FORMAT_1) {
  const frozen = join(format, name);
  const files = filesBelow(frozen).map((path) => [
    path.replace(/\.gz$/, ''),
    gunzipSync(readFileSync(join(frozen, path))),
  ]);
  return writeTree(Object.fromEntries(files), 'library');
}
