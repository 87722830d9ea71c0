import type { StoredFinding } from './finding.ts';
import type { Analysis, Focus, FocusMatches, Unexplained } from './report.ts';

type Candidate = StoredFinding | Unexplained;

/** `moreMatches` counts the unexplained patterns that match a complaint, and that it does not list. */
export type FocusedAnalysis = Analysis & { moreMatches?: number };

const COMMON_WORDS = new Set(
  `the and not are for with from after has have was were our its all any but can cannot does that this when why they
  there keep keeps since some`.split(/\s+/),
);

/** What a match is worth, by where it is. A whole word in one place is worth more than part of a name in the next. */
const PLACES = { title: 8, subject: 5, member: 3, detail: 1 };
/** And by how much of a word it is: `web` in `shop/web`, in `web-admin`, and in `webhook`. */
const SHARES = { whole: 1, part: 0.75, fragment: 0.25 };
const TIME = { began: 2, goesOn: 1 };
const MIN_FRAGMENT = 3;

interface Term {
  word: string;
  /** How much of a word it is in a text, which is in lower case. */
  shareIn: (text: string) => number;
}

/** A plain word matches with any ending, so that "pulling images" finds "pull" and "image". */
function termOf(word: string): Term {
  const isPlain = /^[a-z]+$/.test(word);
  const stem = isPlain ? word.replace(/(?<=.{3})(?:(?<=([gmnpt]))\1)?(?:ing|ed)$|(?<=.{3})(?:es?|(?<!s)s)$/, '') : word;
  const form = stem.replace(/[.]/g, '\\.') + (isPlain ? '(?:es?|s|[gmnpt]?(?:ing|ed))?' : '');
  const between = (joiner: string): RegExp =>
    new RegExp(`(?<![\\p{L}\\d]${joiner})${form}(?!${joiner}[\\p{L}\\d])`, 'u');
  const [whole, part] = [between('[_-]?'), between('')];
  const shareIn = (text: string): number => {
    if (!text.includes(stem)) return 0;
    if (whole.test(text)) return SHARES.whole;
    return part.test(text) ? SHARES.part : stem.length >= MIN_FRAGMENT || /\P{ASCII}/u.test(stem) ? SHARES.fragment : 0;
  };
  return { word, shareIn };
}

function termsOf(text = ''): Term[] {
  const words = [...new Set(text.toLowerCase().match(/[\p{L}\d](?:[\p{L}\d._/-]*[\p{L}\d])?/gu))];
  const isFiller = (word: string): boolean =>
    COMMON_WORDS.has(word) || /^(?:.|a[mnst]|b[ey]|do|go|i[fnst]|m[ey]|no|o[fnr]|so|to|up|us|we)$/.test(word);
  return (words.every(isFiller) ? words : words.filter((word) => !isFiller(word))).map(termOf);
}

function textsOf(candidate: Candidate): [weight: number, text: string][] {
  const lines = candidate.evidence.map(({ text }) => text);
  const parts: [number, string[]][] =
    'pattern' in candidate
      ? [
          [PLACES.title, [candidate.pattern]],
          // A log's path names the pod or host that wrote it.
          [PLACES.subject, candidate.evidence.map(({ file }) => file)],
          [PLACES.detail, lines],
        ]
      : [
          [PLACES.title, [candidate.title]],
          [PLACES.subject, [candidate.subject]],
          [PLACES.member, [...candidate.affected, ...(candidate.chain ?? []).map(({ object }) => object)]],
          [PLACES.detail, [candidate.rule, candidate.cause, ...lines]],
        ];
  return parts.map(([weight, texts]) => [weight, texts.join('\n').toLowerCase()]);
}

function timeScore(candidate: Candidate, since: number | undefined): number {
  if (since === undefined) return 0;
  const { firstSeen, lastSeen } = candidate;
  if (firstSeen !== null && Date.parse(firstSeen) >= since) return TIME.began;
  const goesOn =
    lastSeen === null ? 'state' in candidate && candidate.state === 'active' : Date.parse(lastSeen) >= since;
  return goesOn ? TIME.goesOn : 0;
}

interface Scored {
  scores: Map<Candidate, number>;
  missing: string[];
  /** For each word, the candidate to which it is worth most. */
  holders: Set<Candidate | undefined>;
}

function scored(focus: Focus, candidates: readonly Candidate[]): Scored {
  const terms = termsOf(focus.text);
  const texts = terms.length > 0 ? candidates.map(textsOf) : [];
  const columns = terms.map(({ word, shareIn }) => {
    const worths = texts.map((places) => Math.max(...places.map(([weight, text]) => weight * shareIn(text))));
    const holders = worths.filter((worth) => worth > 0).length;
    // A word that is everywhere tells little.
    return { word, worths, holders, rarity: Math.log2(1 + candidates.length / Math.max(1, holders)) };
  });
  const scoreOf = (candidate: Candidate, index: number): number =>
    columns.reduce((sum, { worths, rarity }) => sum + (worths[index] ?? 0) * rarity, timeScore(candidate, focus.since));
  return {
    scores: new Map(candidates.map((candidate, index) => [candidate, scoreOf(candidate, index)])),
    missing: columns.filter(({ holders }) => holders === 0).map(({ word }) => word),
    holders: new Set(
      columns.map(
        ({ worths }) => candidates[worths.indexOf(worths.reduce((a, b) => Math.max(a, b), Number.MIN_VALUE))],
      ),
    ),
  };
}

/** How much each of these bears on the complaint: the more the higher, and 0 for not at all. */
export function relevanceTo<Item extends Candidate>(focus: Focus, items: readonly Item[]): (item: Item) => number {
  const { scores } = scored(focus, items);
  return (item) => scores.get(item) ?? 0;
}

/** Those that match best come first. The others keep their order. */
export function byRelevance<Item extends Candidate>(focus: Focus, items: readonly Item[]): Item[] {
  const relevance = relevanceTo(focus, items);
  return items.toSorted((a, b) => relevance(b) - relevance(a));
}

/** The best few, with at least one for each word that any holds, and how many more match. */
export function bestMatches<Item extends Candidate>(
  focus: Focus,
  items: readonly Item[],
  limit: number,
): { best: Item[]; more: number } {
  const { scores, holders } = scored(focus, items);
  const scoreOf = (item: Item): number => scores.get(item) ?? 0;
  const matching = items.filter(scoreOf).sort((a, b) => scoreOf(b) - scoreOf(a));
  const best = matching.filter((item, index) => index < limit || holders.has(item));
  return { best, more: matching.length - best.length };
}

/** Tells whether a word of the complaint is in a path. */
export function namesPath({ text }: Focus): (path: string) => boolean {
  const terms = termsOf(text);
  return (path) => terms.some(({ shareIn }) => shareIn(path.toLowerCase()) > 0);
}

export function matchesOf(focus: Focus, { findings, unexplained, moreMatches }: FocusedAnalysis): FocusMatches {
  const { scores, missing } = scored(focus, [...findings, ...unexplained]);
  const matching = (items: Candidate[]): string[] => items.filter((it) => scores.get(it)).map(({ id }) => id);
  return {
    findings: matching(findings),
    unexplained: matching(unexplained),
    ...(moreMatches ? { moreUnexplained: moreMatches } : {}),
    missingWords: missing,
  };
}
