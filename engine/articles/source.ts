import { createHash } from 'node:crypto';
import {
  articleDocument,
  articleQuotes,
  readArticleIndex,
  storedArticle,
  writeArticleIndex,
} from '../library/articles.ts';
import type { Library } from '../library/library.ts';
import { type IndexData, messageOf } from '../model/index.ts';
import type { ArticleSource } from './article.ts';
import { buildIndex } from './match/build-index.ts';
import { INDEX_FORMAT } from './match/quote-index.ts';

function freshIndex(library: Library): (IndexData & { version: string }) | null {
  const articles = articleQuotes(library);
  if (articles.length === 0) return null;
  const index = buildIndex(
    articles.flatMap(({ key, quotes }) => quotes.map(({ text }, number) => ({ key, number, text }))),
  );
  const hash = createHash('sha256').update(index.quotes);
  for (const { digest } of articles) hash.update(digest);
  return { ...index, version: hash.digest('hex').slice(0, 16) };
}

/** Follows every change to the articles. */
export function refreshIndex(library: Library): void {
  library.write(() => writeArticleIndex(library, freshIndex(library)));
}

/** A library that cannot be read does not stop an analysis that does not need it. */
export function articlesOf(library: Library): ArticleSource {
  const access = {
    article: (key: string) => storedArticle(library, key),
    passages: (key: string) => articleDocument(library, key).blocks,
  };
  try {
    const stored = library.exists ? readArticleIndex(library) : undefined;
    if (!stored) return { ...access, version: '', index: null };
    // One is missing only after an addition was cut short, or where another release wrote it.
    return { ...access, version: stored.version, index: stored.format === INDEX_FORMAT ? stored : freshIndex(library) };
  } catch (error) {
    return { ...access, version: '', index: null, fault: `No article could be matched. ${messageOf(error)}` };
  }
}
