import type { ReactNode } from 'react';
import type { Report } from '../../engine/api/index.ts';
import { MatchLink } from '../articles/Match.tsx';
import { Callout, FilePath, Link, Section } from '../components/index.ts';
import { formatBytes, plural } from '../format/numbers.ts';
import { formatProducts } from '../format/products.ts';
import { formatTime } from '../format/time.ts';
import { toBundle } from '../navigation/location.ts';
import { FindingLink } from './FindingDetail.tsx';
import { FirstFew } from './lists.tsx';
import { causesOf, type Judged } from './outline.ts';
import { StateAtCollection } from './State.tsx';
import { verdictOf } from './verdict.ts';

function Facts({ report: { bundle } }: { report: Report }): ReactNode {
  const facts = {
    Products: formatProducts(bundle.products) || 'None recognised',
    Layout: bundle.layouts.join(', '),
    Clusters: bundle.clusters.join(', '),
    Collected: bundle.collectedAt ? formatTime(bundle.collectedAt) : 'Unknown',
    Content: `${plural(bundle.files, 'file')}, ${formatBytes(bundle.bytes)}, ${plural(bundle.objects, 'resource')}`,
    Id: bundle.id,
  };
  return (
    <dl className="facts">
      {Object.entries(facts)
        .filter(([, value]) => value)
        .map(([name, value]) => (
          <div key={name}>
            <dt className="muted">{name}</dt>
            <dd className="prose">{value}</dd>
          </div>
        ))}
    </dl>
  );
}

export function Overview({ report }: { report: Judged }): ReactNode {
  const { bundle, notices, skipped, notChecked } = report;
  const { title, text } = verdictOf(report);
  const causes = causesOf(report);
  return (
    <>
      <header className="stack">
        <h2 className="title">{title}</h2>
        <p className="prose">
          {text}{' '}
          {notChecked.length > 0 && (
            <Link to={toBundle(bundle.id, 'diagnosis', { view: 'not-checked' })}>See what to collect</Link>
          )}
        </p>
        {causes.length > 0 && (
          <FirstFew items={causes} first={5}>
            {(finding) => <FindingLink bundle={bundle.id} finding={finding} />}
          </FirstFew>
        )}
      </header>
      {report.articles.length > 0 && (
        <Section title="Articles that quote its messages">
          <FirstFew items={report.articles} first={5}>
            {(article) => <MatchLink bundle={bundle.id} article={article} />}
          </FirstFew>
        </Section>
      )}
      {notices.length > 0 && (
        <Section title={`Problems while reading (${notices.length})`}>
          <FirstFew items={notices} first={5}>
            {({ code, file, text: problem }) => (
              <Callout tone={code === 'unparsed' ? 'neutral' : 'warning'}>
                <p>{problem}</p>
                {file && <p className="muted small">{file}</p>}
              </Callout>
            )}
          </FirstFew>
        </Section>
      )}
      <StateAtCollection report={report} />
      <Section title="What was read">
        <Facts report={report} />
      </Section>
      {skipped.length > 0 && (
        <Section title={`Skipped (${skipped.length})`}>
          <FirstFew items={skipped} first={8}>
            {({ file, reason }) => (
              <div className="skipped small">
                <FilePath file={file} />
                <span className="muted">{reason}</span>
              </div>
            )}
          </FirstFew>
        </Section>
      )}
    </>
  );
}
