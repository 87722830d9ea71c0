import type { ArticleMatch, Passage } from '../../../model/index.ts';
import type { CaseReport } from '../../case-report.ts';
import { articleFinding, articleName, articleParts } from '../articles.ts';
import { command, excerpts, withMasks } from './finding.ts';
import { type Markup, markup } from './markup.ts';

function passage({ type, text }: Passage): Markup {
  if (type === 'code') return command(text);
  return type === 'heading' ? markup`<h5>${text}</h5>` : markup`<p>${withMasks(text)}</p>`;
}

export function articleItem(report: CaseReport, article: ArticleMatch): Markup {
  const facts = [article.source, articleFinding(report, article)].filter(Boolean);
  return markup`<article><header><h3><span>${withMasks(articleName(article))}</span></h3>
    ${facts.length > 0 && markup`<p class="facts">${facts.map((fact) => markup`<span>${fact}</span>`)}</p>`}</header>
    ${article.quote && markup`<h4>The article quotes</h4><div class="pattern"><code>${withMasks(article.quote)}</code></div>`}
    <h4>The bundle has</h4>${excerpts(report, article.evidence)}
    ${articleParts(article).map(([title, passages]) => markup`<h4>${title}</h4>${passages.map(passage)}`)}
  </article>`;
}
