import type { LiteralFilter } from '../kernels/literal-filter.ts';
import { PROBLEM_HINTS } from '../read/logs/problem-level.ts';
import type { TextBlock } from '../read/text/text-block.ts';

export const FOR_RULES = 1;
export const FOR_PROBLEMS = 2;
/** Its text may hold what its bytes do not show. */
export const HIDES = 4;
export const FOR_ANYTHING = FOR_RULES | FOR_PROBLEMS | HIDES;

/** Docker splits long lines too, and only the last piece ends in a line break. */
const DOCKER_LINE = 8;
const DOCKER_LAST_PIECE = 16;

/** A literal may hide in a `\uXXXX` escape, or lie across the pieces of a record that a runtime split. */
const SIGNS: [string, number][] = [
  ...PROBLEM_HINTS.map((shape): [string, number] => [shape, FOR_PROBLEMS]),
  [String.raw`\\u00`, FOR_ANYTHING],
  [' stdout p[^A-Za-z]', FOR_ANYTHING],
  [' stderr p[^A-Za-z]', FOR_ANYTHING],
  [String.raw`\{"log":"`, DOCKER_LINE],
  [String.raw`\\n","stream"`, DOCKER_LAST_PIECE],
];

/** What the filter of a log must find besides the rules' anchors. */
export const LOG_SHAPES = SIGNS.map(([shape]) => shape);
const REASONS = Uint8Array.from(SIGNS, ([, reason]) => reason);

/** Beyond this many anchors in a block, lines are searched again once they are decoded. */
const MAX_ANCHORS = 2 ** 15;
/** For each anchor that was found, its number and where its line's previous one is. As arrays they would outlive the nursery. */
const finds = new Int32Array(2 * (1 + MAX_ANCHORS));

/** By a line's index in its block. It holds until this thread selects from another block. */
export interface Selection {
  /** What it must be decoded for. */
  reasons: Uint8Array;
  anchorsOf(index: number): number[];
}

/** It may select too many lines, never too few. The filter's first `anchorCount` patterns are anchors. */
export function selectLines(block: TextBlock, filter: LiteralFilter, anchorCount: number): Selection {
  const { firstLine } = block;
  const reasons = new Uint8Array(block.lastLine - firstLine + 1);
  const lastFinds = new Int32Array(reasons.length);
  let used = 0;
  let [index, start, end] = [0, 0, 0];
  let isDocker = false;
  filter.scan(block.bytes, (pattern, offset) => {
    // A shape may start with the line feed before its line.
    const inside = pattern < anchorCount ? offset : offset + 1;
    if (inside < start || inside >= end) {
      const line = block.lineAt(inside);
      index = line - firstLine;
      start = block.startOf(line);
      end = block.startOf(line + 1);
    }
    let reason = FOR_RULES;
    if (pattern >= anchorCount) reason = REASONS[pattern - anchorCount] ?? 0;
    else if (used === 2 * MAX_ANCHORS) reason |= HIDES;
    else {
      used += 2;
      finds[used] = pattern;
      finds[used + 1] = lastFinds[index] ?? 0;
      lastFinds[index] = used;
    }
    isDocker ||= reason >= DOCKER_LINE;
    reasons[index]! |= reason;
  });
  if (isDocker) {
    reasons.forEach((reason, at) => {
      reasons[at] = (reason & (DOCKER_LINE | DOCKER_LAST_PIECE)) === DOCKER_LINE ? FOR_ANYTHING : reason & FOR_ANYTHING;
    });
  }
  const anchorsOf = (line: number): number[] => {
    const anchors: number[] = [];
    for (let at = lastFinds[line] ?? 0; at > 0; at = finds[at + 1] ?? 0) anchors.push(finds[at] ?? 0);
    return anchors;
  };
  return { reasons, anchorsOf };
}
