import type { ReactNode } from 'react';
import type { Trial } from '../../engine/api/index.ts';
import { useApi } from '../api/queries.ts';
import { Badge, Callout, Loading, Section, SeverityIcon } from '../components/index.ts';
import { formatCount, plural } from '../format/numbers.ts';
import { Quote } from './parts.tsx';

const FINDINGS_SHOWN = 5;
const LINES_SHOWN = 3;

function Findings({ trial: { findings, failure } }: { trial: Trial }): ReactNode {
  if (failure) return <Callout tone="error">{failure}</Callout>;
  if (findings.length === 0) return <p className="muted">Nothing in this bundle matches.</p>;
  return (
    <>
      {findings
        .slice(0, FINDINGS_SHOWN)
        .map(({ title, subject, severity, state, stateReason, occurrences, evidence }, index) => (
          <div key={index} className="stack">
            <div className="row">
              <SeverityIcon severity={severity} muted={state === 'resolved'} />
              <strong className="grow prose">{title}</strong>
              <Badge>{plural(occurrences, 'match', 'matches')}</Badge>
            </div>
            <p className="muted small prose">
              {subject}
              {state === 'resolved' && ` · Resolved: ${stateReason}`}
            </p>
            {evidence.slice(0, LINES_SHOWN).map((it, at) => (
              <Quote key={at} evidence={it} />
            ))}
          </div>
        ))}
      {findings.length > FINDINGS_SHOWN && (
        <p className="muted">And {formatCount(findings.length - FINDINGS_SHOWN)} more findings.</p>
      )}
    </>
  );
}

/** `yaml` is null while the rule has mistakes. */
export function LiveMatches({ yaml, bundle }: { yaml: string | null; bundle: string }): ReactNode {
  const query = useApi('tryRule', yaml === null ? null : { yaml, bundle, live: true }, { keepPrevious: true });
  let content: ReactNode = <Loading label="Searching…" />;
  if (yaml === null) content = <p className="muted">Matches are shown when the rule has no errors.</p>;
  else if (query.isError && !query.isFetching) content = <Callout tone="error">{query.error.message}</Callout>;
  else if (query.data) content = <Findings trial={query.data} />;
  return (
    <Section
      title="In this bundle"
      actions={query.isPlaceholderData && yaml !== null && <span className="muted small">Searching…</span>}
    >
      {content}
    </Section>
  );
}
