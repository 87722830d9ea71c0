import type { ArticleSource } from '../../articles/article.ts';
import { maskedPassages } from '../../articles/masked.ts';
import { wraps } from '../../articles/match/compare.ts';
import type { LogHit } from '../../articles/match/log-hits.ts';
import { indexOf, type QuoteIndex } from '../../articles/match/quote-index.ts';
import { wordingOf } from '../../articles/match/wording.ts';
import { topicsOf } from '../../articles/text/topics.ts';
import type { Analysis, ArticleMatch, Finding, Quote, State, StoredArticle } from '../../model/index.ts';
import { shorten } from '../shorten.ts';
import type { StoredView } from '../view.ts';
import { type QuotedLine, quotedLinesIn } from './quoted-lines.ts';

export const MAX_MATCHES = 20;
const MAX_EVIDENCE = 3;
const MAX_QUOTED = 1500;
/** A line of an excerpt that weighs less than this share of its main line is only that line's surroundings. */
const MINOR_LINE = 0.5;
const FACTORS = { furtherQuote: 0.25, sameProduct: 1.15 };
const BY_STATE: Record<State, number> = { active: 1.25, latent: 1, resolved: 0.6 };

/** The quotes of one problem in an article that the bundle has. */
interface Candidate {
  article: StoredArticle;
  topic: number;
  quotedLines: Map<Quote, QuotedLine[]>;
}

interface Ranked extends Candidate {
  score: number;
  quote: Quote;
  /** One for each quote, and the first for `quote`. */
  lines: QuotedLine[];
}

const byText = (a: string, b: string): number => Number(a > b) - Number(a < b);

function candidatesOf(quotedLines: QuotedLine[], index: QuoteIndex, source: ArticleSource): Candidate[] {
  const articles = new Map<string, StoredArticle | undefined>();
  const candidates = new Map<string, Candidate>();
  for (const quotedLine of quotedLines) {
    const { key, number, text } = index.entry(quotedLine.quote);
    if (!articles.has(key)) articles.set(key, source.article(key));
    const article = articles.get(key);
    const quote = article?.quotes[number];
    // It was removed or replaced while the bundle was read.
    if (!article || quote?.text !== text) continue;
    const id = `${key} ${quote.topic}`;
    const candidate: Candidate = candidates.get(id) ?? { article, topic: quote.topic, quotedLines: new Map() };
    candidates.set(id, candidate);
    if (!candidate.quotedLines.get(quote)?.push(quotedLine)) candidate.quotedLines.set(quote, [quotedLine]);
  }
  return [...candidates.values()];
}

/** Whether the article's other quotes show that this one is not what it is about. */
function isRefuted(quote: Quote, candidate: Candidate, index: QuoteIndex, isPaste: boolean): boolean {
  const { article, topic, quotedLines } = candidate;
  const wording = wordingOf(quote.text, index.discounts);
  const others = article.quotes.filter((other) => other !== quote && other.topic === topic);
  const fuller = others.filter(({ text }) => wraps(quote.text, text));
  const refuted = fuller.filter((it) => quotedLines.has(it) && isRefuted(it, candidate, index, isPaste));
  // The article goes on to one cause, and the bundle to another.
  const goesOn = refuted.length > 0 || quotedLines.get(quote)?.some((it) => it.goesOn);
  if (goesOn && fuller.length > 0 && fuller.every((it) => !quotedLines.has(it) || refuted.includes(it))) return true;
  const main = others.filter(
    ({ passage, text }) =>
      passage === quote.passage && wording.weight < MINOR_LINE * wordingOf(text, index.discounts).weight,
  );
  return !isPaste && main.length > 0 && !main.some((it) => quotedLines.has(it));
}

/** Gives undefined where nothing is left. The line that a finding cites comes first, and then the best and latest. */
function ranked(
  candidate: Candidate,
  view: StoredView,
  index: QuoteIndex,
  findings: readonly Finding[],
): Ranked | undefined {
  const rankOf = ({ finding }: QuotedLine): number => (finding ? findings.indexOf(finding) : findings.length);
  const order = (a: QuotedLine, b: QuotedLine): number =>
    rankOf(a) - rankOf(b) ||
    b.score - a.score ||
    (b.time ?? 0) - (a.time ?? 0) ||
    byText(a.file, b.file) ||
    b.line - a.line;
  const quotes = [...candidate.quotedLines]
    .filter(([quote]) => !isRefuted(quote, candidate, index, view.isPaste()))
    .map(([quote, quotedLines]) => ({
      quote,
      best: quotedLines.reduce((best, it) => (order(it, best) < 0 ? it : best)),
    }))
    .sort((a, b) => order(a.best, b.best) || byText(a.quote.text, b.quote.text));
  const [first] = quotes;
  if (!first) return undefined;
  const [top = 0, ...further] = quotes.map(({ best }) => best.score).sort((a, b) => b - a);
  const isSameProduct = candidate.article.products.some(({ id }) => view.facts.products.some((it) => it.id === id));
  const score =
    (top + FACTORS.furtherQuote * further.slice(0, MAX_EVIDENCE).reduce((sum, it) => sum + it, 0)) *
    (isSameProduct ? FACTORS.sameProduct : 1) *
    (first.best.finding ? BY_STATE[first.best.finding.state] : 1);
  return { ...candidate, score, quote: first.quote, lines: quotes.map(({ best }) => best) };
}

/** The articles that quote a message of the bundle, best first, and how many more there are. */
export function matchArticles(
  view: StoredView,
  source: ArticleSource,
  hits: readonly LogHit[],
  findings: readonly Finding[],
): Pick<Analysis, 'articles' | 'moreArticles'> {
  if (!source.index) return { articles: [] };
  const index = indexOf(source.index);
  const all = candidatesOf(quotedLinesIn(view, index, hits, findings), index, source)
    .flatMap((candidate) => ranked(candidate, view, index, findings) ?? [])
    .sort(
      (a, b) =>
        b.score - a.score ||
        byText(a.article.source, b.article.source) ||
        byText(a.article.key, b.article.key) ||
        a.topic - b.topic,
    );
  const listed = all.slice(0, MAX_MATCHES).map(({ article, topic, quote, lines }): ArticleMatch => {
    const { key, id, title } = article;
    const topics = topicsOf(maskedPassages(source.passages(key), view.mask), title);
    const { heading = null, cause = [], resolution = [] } = topics.findLast(({ start }) => start <= topic) ?? {};
    const cited = lines.slice(0, 2 * MAX_EVIDENCE).map((it) => it.evidence());
    const evidence = cited.filter(
      (it, at) => cited.findIndex(({ file, line }) => file === it.file && line === it.line) === at,
    );
    return {
      key,
      id,
      title: view.mask(title),
      section: heading,
      source: view.mask(article.source),
      quote: shorten(view.mask(quote.text), lines[0]?.word, MAX_QUOTED),
      cause,
      resolution,
      evidence: evidence.slice(0, MAX_EVIDENCE),
      finding: lines[0]?.finding?.id ?? null,
    };
  });
  return { articles: listed, ...(all.length > listed.length && { moreArticles: all.length - listed.length }) };
}
