import { type Term, termsOf } from './terms.ts';
import { isGrammar, isNegation, mayBeName } from './vocabulary.ts';
import {
  ADVICE,
  type Clause,
  ENOUGH,
  weightOfNames,
  weightOfWords,
  type Word,
  type Wording,
  wordingOf,
} from './wording.ts';

/** How well a line bears a quote out. */
export interface Similarity {
  score: number;
  /** The line has more to say after the quote's end. */
  goesOn: boolean;
  /** A word of the line to keep in view. */
  word: string;
}

/** A clause may have one word more or less for so many. */
const WORDS_PER_SLIP = 5;
const NEAR = 3;
const MAX_VALUES_BETWEEN = 12;
/** What may be missing from the start of a quote that still counts as whole, such as `Error:`. */
const MISSING_START = 1;
/** More than this many words after a quote are a cause that it does not give. */
const AFTERWORDS = 2;
/** Sums of the same weights in another order differ by less. */
const ROUNDING = 1e-9;

const slipsIn = (words: readonly Word[]): number => Math.floor(words.length / WORDS_PER_SLIP);

interface Fit {
  start: number;
  weight: number;
}

/** Lays one clause over a line, from its last word back. A word may be added or dropped, but only a name replaced. */
class ClauseFitter {
  readonly #words: readonly Word[];
  readonly #line: readonly Term[];
  readonly #failed = new Set<number>();

  constructor(words: readonly Word[], line: readonly Term[]) {
    this.#words = words;
    this.#line = line;
  }

  /** The last place before `limit` that fits. With `mayBeCut`, the last word may be the start of the line's. */
  lastBefore(limit: number, mayBeCut: boolean): (Fit & { end: number }) | null {
    const last = this.#words.length - 1;
    const slips = slipsIn(this.#words);
    const { text = '' } = this.#words[last] ?? {};
    for (let at = limit - 1; at >= 0; at--) {
      const isCut = mayBeCut && last > 2 && this.#line[at]?.text.startsWith(text);
      const fit = this.#place(last, at, slips) ?? (isCut ? this.#before(last, at, slips) : null);
      if (fit && (last > 0 || fit.weight > 0)) return { ...fit, end: at + 1 };
    }
    return null;
  }

  /** With this word at this term. */
  #place(index: number, at: number, slips: number): Fit | null {
    const [word, term, before] = [this.#words[index], this.#line[at], this.#words[index - 1]];
    if (!word || !term) return null;
    let fit: Fit | null = null;
    if (word.text === term.text) {
      fit = this.#before(index, at, slips);
      return fit && { start: fit.start, weight: fit.weight + word.weight };
    }
    // A page may have wrapped the quote inside a word.
    if (before && term.text.endsWith(word.text) && before.text + word.text === term.text)
      fit = this.#before(index - 1, at, slips);
    const other = term.type === 'word' ? term.text : null;
    // The value that follows a word does not stand in for it.
    const isNear = (): boolean => this.#line.slice(Math.max(0, at - NEAR), at).some(({ text }) => text === word.text);
    if (!fit && mayBeName(word.text, other, before?.text, this.#words[index + 1]?.text) && !isNear())
      fit = this.#before(index, at, slips);
    return fit;
  }

  /** The words before one that has its place. */
  #before(index: number, at: number, slips: number): Fit | null {
    const word = this.#words[index - 1];
    if (!word) return this.#isNegated(at) ? null : { start: at, weight: 0 };
    const state = (at * this.#words.length + index) * 32 + slips;
    if (this.#failed.has(state)) return null;
    for (let next = at - 1, added = 0, values = 0; next >= 0; next--) {
      const spent = Math.max(0, added - word.room);
      if (spent > slips || values > MAX_VALUES_BETWEEN + word.room) break;
      const fit = this.#place(index - 1, next, slips - spent);
      if (fit) return fit;
      const { type, text } = this.#line[next] as Term;
      if (type !== 'word') values++;
      else if (isNegation(text) && word.room < WORDS_PER_SLIP) break;
      else added++;
    }
    const fit = slips > 0 ? this.#without(index - 1, at, slips - 1) : null;
    if (!fit) this.#failed.add(state);
    return fit;
  }

  /** Its neighbours must then stand side by side, or another word could hide in its place. */
  #without(index: number, at: number, slips: number): Fit | null {
    const { text = '' } = this.#words[index] ?? {};
    if (isNegation(text)) return null;
    if (index === 0) return isGrammar(text) ? { start: at, weight: 0 } : null;
    return this.#place(index - 1, at - 1, slips);
  }

  #isNegated(at: number): boolean {
    const before = this.#line.slice(Math.max(0, at - 2), at).findLast(({ type }) => type === 'word');
    return before?.clause === this.#line[at]?.clause && isNegation(before?.text ?? '');
  }
}

/**
 * Null unless the line has the quote's innermost error, and enough of what leads to it. The same wrapper around
 * another error is no match, and the same error in another wrapper is one if it tells enough by itself.
 */
export function compare({ clauses, weight: whole }: Wording, line: readonly Term[]): Similarity | null {
  let [limit, end, weight, unmatched] = [line.length, 0, 0, whole];
  const names: string[] = [];
  for (const [index, clause] of clauses.toReversed().entries()) {
    const fit = new ClauseFitter(clause.words, line).lastBefore(limit, index === 0);
    if (!fit) break;
    limit = fit.start;
    end ||= fit.end;
    weight += fit.weight;
    unmatched -= weightOfWords(clause.words);
    names.push(...clause.names);
  }
  if (end === 0) return null;
  const near = line.slice(Math.max(0, limit - 2), end + 2);
  weight += weightOfNames(names.filter((name) => near.some(({ text }) => text === name)));
  const words = (terms: Term[]): string[] => terms.flatMap(({ type, text }) => (type === 'word' ? text : []));
  const after = words(line.slice(end));
  const goesOn = after.length > AFTERWORDS && !ADVICE.test(after.join(' '));
  if (weight < (unmatched <= MISSING_START && !goesOn ? ENOUGH.whole : ENOUGH.part)) return null;
  return {
    score: weight * (1 - (0.3 * Math.max(0, unmatched)) / whole),
    goesOn,
    word: words(line.slice(limit, end)).reduce((longest, it) => (it.length >= longest.length ? it : longest), ''),
  };
}

/**
 * False only where `compare` would find no match, and much quicker than cutting the line into terms: it counts a word
 * wherever the line has its letters. `lower` is the line's `readable` part, in lower case.
 */
export function mayMatch({ clauses, weight: whole }: Wording, lower: string): boolean {
  let [weight, unmatched, named] = [0, whole, 0];
  for (let index = clauses.length - 1; index >= 0; index--) {
    const { words, names } = clauses[index] as Clause;
    let [slips, own] = [slipsIn(words), 0];
    for (let at = 0; at < words.length && slips >= 0; at++) {
      const word = words[at] as Word;
      if (lower.includes(word.text)) own += word.weight;
      else if (!(word.mayBeValue ??= mayBeName(word.text, null, words[at - 1]?.text, words[at + 1]?.text))) slips--;
    }
    if (slips < 0) break;
    weight += own;
    unmatched -= weightOfWords(words);
    named ||= weightOfNames(names);
  }
  return weight + named + ROUNDING >= (unmatched <= MISSING_START ? ENOUGH.whole : ENOUGH.part);
}

/** Whether one quote ends where another goes on to a cause. */
export function wraps(quote: string, other: string): boolean {
  return other.length > quote.length && compare(wordingOf(quote), termsOf(other))?.goesOn === true;
}
