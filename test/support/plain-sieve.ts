import type { WantedWords } from '../../engine/kernels/word-pairs.ts';

/** What the word-pairs kernel decides of a line's words, in plain code. */
export function holds(line: string[], { pairs, pairsNeeded, words, wordsNeeded }: WantedWords) {
  const spaced = ` ${line.join(' ')} `;
  const count = (parts: readonly string[]) => parts.filter((it) => spaced.includes(` ${it} `)).length;
  return count(pairs) >= pairsNeeded && count(words) >= wordsNeeded;
}
