import { BookText } from 'lucide-react';
import type { ReactNode } from 'react';
import type { ArticleMatch, Report } from '../../engine/api/index.ts';
import { Badge, Button, Callout, Link, Section } from '../components/index.ts';
import { EvidenceList, FirstFew } from '../diagnosis/lists.tsx';
import { matchId } from '../diagnosis/outline.ts';
import { navigate } from '../navigation/history.ts';
import { toBundle, toFinding, toPage } from '../navigation/location.ts';
import { MakeRule } from './MakeRule.tsx';
import { Advice } from './Passages.tsx';

export function MatchLink({ bundle, article }: { bundle: string; article: ArticleMatch }): ReactNode {
  const { title, section, id } = article;
  return (
    <div className="finding-link">
      <BookText aria-hidden className="muted" />
      <Link to={toBundle(bundle, 'diagnosis', { article: matchId(article) })}>
        {section ? `${title}: ${section}` : title}
        {id && ` (${id})`}
      </Link>
    </div>
  );
}

/** The articles that quote a line which the finding cites. */
export function FindingArticles({ report, finding }: { report: Report; finding: string }): ReactNode {
  const articles = report.articles.filter((it) => it.finding === finding);
  return (
    articles.length > 0 && (
      <Section title="Articles that quote this message">
        <FirstFew items={articles} first={3}>
          {(article) => <MatchLink bundle={report.bundle.id} article={article} />}
        </FirstFew>
      </Section>
    )
  );
}

export function MatchDetail({ report, article }: { report: Report; article: ArticleMatch }): ReactNode {
  const { key, id, title, section, source, quote, evidence } = article;
  const bundle = report.bundle.id;
  const finding = report.findings.find((it) => it.id === article.finding);
  return (
    <>
      <header className="stack">
        <h2 className="title">{section ?? title}</h2>
        <div className="row wrap">
          <Badge icon={BookText}>{id ? `Article ${id}` : 'Article'}</Badge>
          <span className="prose muted">{section ? `${title} · ${source}` : source}</span>
        </div>
        <Callout>
          This article quotes a message that is in the bundle. Its advice has not been checked against the bundle.
          {finding && (
            <>
              {' '}
              The same line is cited by {finding.state === 'resolved' && 'a finding that is resolved: '}
              <Link to={toFinding(bundle, finding.id)}>{finding.title}</Link>
            </>
          )}
        </Callout>
      </header>
      <div className="articles-pair">
        <Section title="The article quotes">
          <pre className="articles-quote card">{quote}</pre>
        </Section>
        <Section title="The bundle has">
          <EvidenceList bundle={bundle} evidence={evidence} first={1} />
        </Section>
      </div>
      <Advice cause={article.cause} resolution={article.resolution} />
      <div className="row wrap">
        <MakeRule article={key} section={section} bundle={bundle} />
        <Button size="small" variant="quiet" onPress={() => navigate(toPage('articles', { article: key }))}>
          Show the whole article
        </Button>
      </div>
    </>
  );
}
