import type { ArticleMatch, Passage } from '../../model/index.ts';
import type { CaseReport } from '../case-report.ts';
import { counted, formatCount } from './wording.ts';

export const ARTICLES_NOTE =
  'These articles quote a message that is in the bundle. Their advice has not been checked against it.';

export function articlesTitle({ articles: { length }, moreArticles = 0 }: CaseReport): string {
  return `Articles (${moreArticles > 0 ? `first ${length} of ${formatCount(length + moreArticles)}` : length})`;
}

export function articleName({ title, section, id }: ArticleMatch): string {
  return `${title}${section ? `: ${section}` : ''}${id ? ` (${id})` : ''}`;
}

/** Empty for one that stands alone. */
export function articleFinding({ findings }: CaseReport, { finding }: ArticleMatch): string {
  const found = findings.find(({ id }) => id === finding);
  return found ? `Same line as the finding: ${found.title}${found.state === 'resolved' ? ' (resolved)' : ''}` : '';
}

export function articlesOn({ articles }: CaseReport, id: string): string[] {
  const own = articles.filter(({ finding }) => finding === id);
  const rest = own.length > 3 ? [`And ${counted(own.length - 3, 'more article')}.`] : [];
  return [...own.slice(0, 3).map((article) => `Article: ${articleName(article)}`), ...rest];
}

/** What the report has of an article's own text, under the titles to give it. */
export function articleParts({ cause, resolution }: ArticleMatch): [title: string, passages: Passage[]][] {
  const parts: [string, Passage[]][] = [
    ['Its cause', cause],
    ['Its resolution (not checked)', resolution],
  ];
  return parts.filter(([, passages]) => passages.length > 0);
}
