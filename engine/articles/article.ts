import type { Block, IndexData, StoredArticle } from '../model/index.ts';

/** The library's articles, as an analysis needs them. */
export interface ArticleSource {
  /** Changes whenever what can be matched does. Empty for a library with no such article. */
  version: string;
  index: IndexData | null;
  /** Why they could not be loaded. */
  fault?: string;
  article(key: string): StoredArticle | undefined;
  passages(key: string): Block[];
}
