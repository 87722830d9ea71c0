import { compilePattern } from '../match/re2.ts';

const MAX_LENGTH = 1000;
/** RE2 takes time in proportion to the text and to this. */
const MAX_INSTRUCTIONS = 1000;

/** What was expected of a pattern that is too large for a pack. Bad syntax is not its concern. */
export function oversizedPattern(pattern: string): string | undefined {
  if (pattern.length > MAX_LENGTH) return `expected a pattern of at most ${MAX_LENGTH} characters`;
  try {
    const size = compilePattern(pattern).programSize();
    if (size <= MAX_INSTRUCTIONS) return undefined;
    return `expected a pattern of at most ${MAX_INSTRUCTIONS} RE2 instructions, not ${size}: use * or + for long repeats`;
  } catch {
    return undefined;
  }
}
