import { stockWordsIn } from './stock-phrases.ts';
import { type Term, termsOf } from './terms.ts';
import { weightOf } from './vocabulary.ts';

/**
 * What a line must have of a quote's weight: `whole` where it has all of the quote and ends with it, or else `part`.
 * `own` of that must be in words that not every log has. A rare word weighs 2.
 */
export const ENOUGH = { whole: 2.5, part: 5, own: 2 };

const EVERYDAY = 0.45;
const STOCK_WEIGHT = 0.05;
/** For a name that the line has too. */
const SAME_NAME = 1.5;
/** How many words a line may have where a quote has a value, or has left something out. */
const ROOM = { word: 0, value: 3, gap: 40 };
const MAX_WORDS = 80;
/** Advice at the end of a message changes from release to release. */
export const ADVICE =
  /^(?:please|see|for more|for details|refer|contact|try|retry|retrying|will retry|make sure|hint)\b/;
/** Names that every cluster has. */
const USUAL_NAME =
  /^(?:kube-\w+|default|localhost|kubernetes[.\w]*|\w+:\/\/.*|\/.*|[\w./-]+\.(?:go|rb|py|java)|net\/http|addrconn\S*)$/;

export interface Word {
  text: string;
  weight: number;
  /** How many words of a line may stand between it and the next. */
  room: number;
  /** A line may have a value in its place. It is worked out when first needed. */
  mayBeValue?: boolean;
  start: number;
  end: number;
}

export interface Clause {
  words: Word[];
  /** Values that tell more where a line has them too. */
  names: string[];
}

/** What stays the same whenever a quoted message is logged. Its innermost error is its last clause. */
export interface Wording {
  clauses: Clause[];
  weight: number;
}

/** By word, what is left of its weight because many of the library's quotes have it. */
export type Discounts = ReadonlyMap<string, number>;

export const weightOfWords = (words: readonly Word[]): number => words.reduce((sum, { weight }) => sum + weight, 0);
export const weightOfNames = (names: readonly string[]): number => (names.length > 0 ? SAME_NAME : 0);
export const wordsOf = ({ clauses }: Pick<Wording, 'clauses'>): Word[] => clauses.flatMap(({ words }) => words);

function isName({ type, text }: Term): boolean {
  return (
    type === 'value' && /^[a-z][a-z_./:-]{5,}$/.test(text) && !/xx|^your|^my-/.test(text) && !USUAL_NAME.test(text)
  );
}

function clausesOf(quote: string): Clause[] {
  const terms = termsOf(quote);
  const clauses = new Map<number, Clause>();
  for (const [index, term] of terms.entries()) {
    const clause = clauses.get(term.clause) ?? { words: [], names: [] };
    clauses.set(term.clause, clause);
    const [last, next] = [clause.words.at(-1), terms[index + 1]];
    // Dots that follow a word with no space may have cut it.
    const isCut = next?.type === 'gap' && next.start === term.end;
    if (term.type === 'word' && !isCut) {
      const { text, start, end } = term;
      clause.words.push({ text, weight: weightOf(quote.slice(start, end)), room: 0, start, end });
    } else if (last) last.room = Math.max(last.room, ROOM[term.type]);
    if (isName(term)) clause.names.push(term.text);
  }
  return [...clauses.values()].filter(({ words }) => words.length > 0);
}

export function wordingOf(quote: string, discounts?: Discounts): Wording {
  const all = clausesOf(quote);
  const words = wordsOf({ clauses: all });
  const isStock = stockWordsIn(words.map(({ text }) => text));
  const met = new Set<string>();
  for (const [index, word] of words.entries()) {
    // A word that is repeated tells nothing new.
    word.weight = isStock[index] || met.has(word.text) ? STOCK_WEIGHT : word.weight * (discounts?.get(word.text) ?? 1);
    met.add(word.text);
  }
  // A list of like errors is as long as its author's was.
  const seen = new Set<string>();
  let told = 0;
  const clauses = all.filter(({ words: own }) => {
    const text = own.map((word) => word.text).join(' ');
    if (seen.has(text) || (told >= ENOUGH.whole && ADVICE.test(text))) return false;
    told += weightOfWords(own);
    return seen.add(text);
  });
  while (clauses.length > 1 && wordsOf({ clauses }).length > MAX_WORDS) clauses.shift();
  for (const clause of clauses) clause.words = clause.words.slice(-MAX_WORDS);
  return { clauses, weight: weightOfWords(wordsOf({ clauses })) };
}

/** Whether any line could match it. No number of the words that every log has is enough. */
export function isTelling({ clauses, weight }: Wording): boolean {
  const words = wordsOf({ clauses });
  const named = weightOfNames(clauses.flatMap(({ names }) => names));
  const own = weightOfWords(words.filter((word) => word.weight > EVERYDAY));
  return words.length > 2 && weight + named >= ENOUGH.whole && own + named >= ENOUGH.own;
}

/** The last clauses, of which a matching line has nearly every word. */
export function coreOf({ clauses }: Wording): Clause[] {
  let [from, weight] = [clauses.length, 0];
  while (from > 0 && weight + weightOfNames(clauses.slice(from).flatMap(({ names }) => names)) < ENOUGH.part)
    weight += weightOfWords(clauses[--from]?.words ?? []);
  return clauses.slice(from);
}
