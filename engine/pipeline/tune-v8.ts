import { setFlagsFromString } from 'node:v8';

let isTuned = false;

/** Sets V8 for a large import, for the whole process. An unknown flag would be reported on stderr. */
export function tuneV8(): void {
  if (isTuned) return;
  isTuned = true;
  // Each worker compiles the readers for itself, and with the usual inlining that takes a sixth of the time.
  setFlagsFromString('--max-inlined-bytecode-size=120 --max-inlined-bytecode-size-cumulative=150');
  if (Number.parseInt(process.versions.v8) < 12) setFlagsFromString('--interrupt-budget=200000');
  // Blocks die at once, but their size keeps starting collections of the whole heap, which free nothing.
  setFlagsFromString('--no-incremental-marking');
}
