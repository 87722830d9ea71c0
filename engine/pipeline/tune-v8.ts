import { setFlagsFromString } from 'node:v8';

const V8 = Number.parseInt(process.versions.v8);
/** V8 reports an unknown flag on stderr, so a version that was not tried is left as it is. */
const NEWEST_TRIED = 14;

let isTuned = false;

/** Sets V8 for a large import, for the whole process. */
export function tuneV8(): void {
  if (isTuned || V8 > NEWEST_TRIED) return;
  isTuned = true;
  // Each worker compiles the readers for itself, and at the usual eagerness that takes a sixth of the time.
  setFlagsFromString('--max-inlined-bytecode-size=120 --max-inlined-bytecode-size-cumulative=150');
  setFlagsFromString(V8 < 12 ? '--interrupt-budget=200000' : '--invocation-count-for-turbofan=30000');
  // Blocks die at once, but their size keeps starting collections of the whole heap, which free nothing.
  setFlagsFromString('--no-incremental-marking');
}
