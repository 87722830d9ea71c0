import { LRUCache } from 'lru-cache';
import { isCommonWord } from '../../redact/common-words.ts';

const setOf = (words: string): Set<string> => new Set(words.split(/\s+/));

const GRAMMAR =
  setOf(`a an the to of for on in at by from with into as is are was were be been being has have had do does
  did and or but if it its this that these those than then there which while when after before during due because so will
  would can could may should please your you we any some all via per up out again yet still also only more one`);
const NEGATIONS =
  setOf(`0 no not never cannot unable without none neither can't couldn't doesn't didn't isn't wasn't won't
  hasn't don't`);
/** In nearly every log of a cluster. */
const EVERYWHERE = setOf(`error errors err failed failure fail fails failing warning warn info debug fatal unable cannot
  could not no get getting got list create creating update updating delete deleting sync syncing start starting started
  run running check checking set find found read call process request response status code message reason desc rpc pod
  pods node nodes container containers cluster namespace service server client resource resources object name kubernetes
  api controller reconcile reconciling reconciler task instance deployment job file connection connect time timeout timed
  seconds wait waiting retry retrying ready state type value event unknown invalid exit action operation occurred
  following http https stderr stdout output command result attempt attempts try trying exception`);
/** What is done, and how things stand. A message with another of these is another message. */
const VERBS =
  setOf(`get list watch create update delete patch attach detach mount unmount start stop read write open close
  add remove find load save send receive pull push bind lock unlock parse resolve run set sync connect full empty busy down
  gone lost stale dead stuck bad low high large small long short old new absent present corrupt broken offline online
  unhealthy healthy ready unknown invalid valid timeout error failure exists`);
/** A name may stand beside these. */
const NAMED = setOf(`namespace cluster node pod user host deployment service volume database table queue shard zone pool
  datastore network tenant project job instance group bucket secret container image machine vm disk server account topic
  index release chart package app application org organization folder datacenter plan role named called`);
const ALWAYS_NAMED = setOf('namespace tenant named called');
const PREPOSITIONS = setOf('for on in of from to at');
/** Common words that people also take for names. */
const ROLES =
  setOf(`alpha beta analytics billing blue green catalog checkout default demo dev development east west north
  south frontend backend prod production staging test web shop orders payments inventory sales search worker master`);

const WEIGHTS = { grammar: 0.1, everywhere: 0.4, common: 1, rare: 2, longest: 2.5 };

function weightOfPart(word: string): number {
  if (GRAMMAR.has(word) || word.length < 2) return WEIGHTS.grammar;
  if (EVERYWHERE.has(word) || NEGATIONS.has(word) || /^\d{2,3}$/.test(word)) return WEIGHTS.everywhere;
  return isCommonWord(word) ? WEIGHTS.common : WEIGHTS.rare;
}

const weights = new LRUCache<string, number>({ max: 20_000, memoMethod: weighed });

/** How much a word tells of a message, before the library's other articles are looked at. */
export const weightOf = (written: string): number => weights.memo(written);

function weighed(written: string): number {
  const parts = /\p{Ll}\p{Lu}\p{Ll}/u.test(written) ? written.split(/(?<=\p{Ll})(?=\p{Lu})/u) : [written];
  return Math.min(
    WEIGHTS.longest,
    parts.reduce((sum, part) => sum + weightOfPart(part.toLowerCase()), 0),
  );
}

export const isGrammar = (word: string): boolean => GRAMMAR.has(word);
export const isNegation = (word: string): boolean => NEGATIONS.has(word);

const isVerb = (word: string): boolean =>
  !ROLES.has(word) && (VERBS.has(word) || /^\p{L}{2,}(?:ed|ing|[ai]ble)$/u.test(word));
const isOwnWord = (word: string): boolean => ROLES.has(word) || !(isCommonWord(word) || EVERYWHERE.has(word));

/**
 * Whether a word of a quote, between these two, can be a name that its author left in, given what a line has in its place.
 * Null stands for a value, such as a name with a digit.
 */
export function mayBeName(word: string, other: string | null, before = '', after = ''): boolean {
  const words = other === null ? [word] : [word, other];
  if (words.some((it) => GRAMMAR.has(it) || NEGATIONS.has(it))) return false;
  if (ALWAYS_NAMED.has(before) && words.every((it) => !VERBS.has(it) && !it.endsWith('ed'))) return true;
  if (words.some(isVerb) || !words.every(isOwnWord)) return false;
  return other === null || NAMED.has(before) || NAMED.has(after) || PREPOSITIONS.has(before);
}
