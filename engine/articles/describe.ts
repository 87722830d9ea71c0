import { articleDocument, type ArticleSummary, findArticle, storedArticle } from '../library/articles.ts';
import type { Library } from '../library/library.ts';
import type { Passage } from '../model/index.ts';
import { maskSecrets } from '../redact/secrets.ts';
import { maskedPassages } from './masked.ts';
import { topicsOf } from './text/topics.ts';

export function describeArticle(library: Library, name: string): ArticleDetail {
  const summary = findArticle(library, name);
  const quotes = storedArticle(library, summary.key)?.quotes ?? [];
  const blocks = maskedPassages(articleDocument(library, summary.key).blocks, maskSecrets);
  const topics = topicsOf(blocks, summary.title).map(({ heading, start, cause, resolution }) => ({
    heading,
    quotes: quotes.filter(({ topic }) => topic === start).map(({ text }) => maskSecrets(text)),
    cause,
    resolution,
  }));
  return {
    ...summary,
    topics: topics.filter((topic) => topic.quotes.length > 0),
    text: blocks.map(({ type, text }) => ({ type, text })),
  };
}

/** What an article says about one problem. */
export interface ArticleTopic {
  /** Null for the one that the article's title names. */
  heading: string | null;
  quotes: string[];
  cause: Passage[];
  resolution: Passage[];
}

/** Its secrets are masked. */
export interface ArticleDetail extends ArticleSummary {
  /** Those that quote a message. */
  topics: ArticleTopic[];
  text: Passage[];
}
