import type { ArticlesAdded } from '../articles/article-writer.ts';
import type { ArticleDetail } from '../articles/describe.ts';
import type { ArticleSummary } from '../library/articles.ts';

export interface ArticlesApi {
  /** By title. With `text`, those that hold every word, each as the start of a word. */
  listArticles(input: { text?: string }): { articles: ArticleSummary[] };
  /** `article` is a key or the start of one, an id, or a source. */
  getArticle(input: { article: string }): ArticleDetail;
  /** Files, folders, archives and exports. What was read before a cancellation is kept. Takes a watch. */
  addArticles(input: { paths: string[] }): ArticlesAdded;
  /** Null unless articles are being added. */
  getArticleProgress(input: Record<string, never>): { files: number; fraction: number | null } | null;
  cancelAddArticles(input: Record<string, never>): null;
  removeArticles(input: { articles: string[] | 'all' }): { removed: number };
  exportArticles(input: { destination: string }): { articles: number };
  /** `section` is the heading of one problem in a page about several; by default, the first. */
  draftRuleFromArticle(input: { article: string; section?: string }): { yaml: string };
}
