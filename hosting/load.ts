// Loads the built program together with the bytecode that V8 made of it during the build. Compiling it afresh would take
// a fifth of a short run, and again in each worker thread. Nothing is written when the program is used.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { basename, dirname, join } from 'node:path';
import { Script } from 'node:vm';

const { node, electron } = process.versions;
/** Bytecode fits one runtime only. Another finds none, and compiles as usual. */
const BYTECODE = join(import.meta.dirname, 'bytecode', [node, electron, process.platform, process.arch].join('-'));

const requireBuiltIn = createRequire(import.meta.filename);
const loaded = new Map<string, { script: Script; exports: object }>();

/** Runs a file of dist/ once, as `require` would, and gives its exports. */
export function load(file: string): object {
  const known = loaded.get(file);
  if (known) return known.exports;
  const kept = join(BYTECODE, basename(file));
  const script = new Script(`(function (exports, require, __filename) {${readFileSync(file, 'utf8')}\n})`, {
    filename: file,
    cachedData: existsSync(kept) ? readFileSync(kept) : undefined,
  });
  const exports = {};
  loaded.set(file, { script, exports });
  const require = (id: string): unknown => (id.startsWith('.') ? load(join(dirname(file), id)) : requireBuiltIn(id));
  (script.runInThisContext() as (...given: unknown[]) => void)(exports, require, file);
  return exports;
}

/** For the build: keeps the bytecode of all that has run so far. */
export function keepBytecode(): void {
  mkdirSync(BYTECODE, { recursive: true });
  for (const [file, { script }] of loaded) writeFileSync(join(BYTECODE, basename(file)), script.createCachedData());
}
