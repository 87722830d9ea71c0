import type { Evidence } from '../model/index.ts';

/** A log repeats itself with other numbers. A resource's fields have no time, and there a number may be the point. */
function gistOf({ file, line, text, time }: Evidence): string {
  return time === null
    ? `${file}:${line} ${text}`
    : `${file} ${text.replace(/\b[\da-f-]{1,40}\b/g, (word) => (/\d/.test(word) ? '' : word))}`;
}

function firstOfEach(evidence: Evidence[], keyOf: (cited: Evidence) => string): Evidence[] {
  const keys = evidence.map(keyOf);
  return evidence.filter((_, index) => keys.indexOf(keys[index] ?? '') === index);
}

/** Up to `count` lines that each say something new, from as many files as can be, and the others. Both keep their order. */
export function byNewContent(evidence: Evidence[], count: number): { leading: Evidence[]; rest: Evidence[] } {
  const preferred = new Set([...firstOfEach(evidence, ({ file }) => file), ...firstOfEach(evidence, gistOf)]);
  const chosen = new Set([...preferred].slice(0, count));
  return {
    leading: evidence.filter((cited) => chosen.has(cited)),
    rest: evidence.filter((cited) => !chosen.has(cited)),
  };
}
