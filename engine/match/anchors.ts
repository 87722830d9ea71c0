import type { TextCondition } from '../model/index.ts';

// What JSON, klog, HTML-safe encoders or syslog may write another way, and the `=` that flattening JSON adds.
const CHANGES_IN_ENCODING = /[^ -~]|["'\\/<>&=]/;

/** The longest run of a literal that stands in the raw line however the line was escaped. It may be empty. */
export function anchorOf(literal: string): string {
  if (!CHANGES_IN_ENCODING.test(literal)) return literal.trim();
  const runs = literal.split(CHANGES_IN_ENCODING).map((run) => run.trim());
  return runs.reduce((longest, run) => (run.length > longest.length ? run : longest), '');
}

const shortest = (anchors: string[]): number => Math.min(...anchors.map(({ length }) => length));

/** A matching text holds an anchor of each of these lists. Those that should select fewest lines, the longest, come first. */
export function anchorChoices({ all = [], any }: TextCondition): string[][] {
  const choices = [...all.map((literal) => [anchorOf(literal)]), ...(any ? [any.map(anchorOf)] : [])];
  return choices.length > 0 ? choices.sort((a, b) => shortest(b) - shortest(a)) : [['']];
}

export function anchorsOf(condition: TextCondition): string[] {
  return anchorChoices(condition)[0] ?? [''];
}
