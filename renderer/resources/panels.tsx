import type { ReactNode } from 'react';
import type { ResourceDetail } from '../../engine/api/index.ts';
import { Badge, FilePath, Link, Section, SeverityIcon } from '../components/index.ts';
import { FirstFew } from '../diagnosis/lists.tsx';
import { formatCount, plural } from '../format/numbers.ts';
import { formatTime } from '../format/time.ts';
import { Changes } from '../history/Changes.tsx';
import { toFinding, toLine, toResource, toTime } from '../navigation/location.ts';
import { HealthIcon } from './HealthIcon.tsx';
import { paramsOf } from './selection.ts';

export interface PanelProps {
  bundle: string;
  resource: ResourceDetail;
}

const POLARITIES = { good: 'healthy', bad: 'failing', unknown: 'unknown' } as const;

function Moment({ bundle, time }: { bundle: string; time: number }): ReactNode {
  return (
    <Link to={toTime(bundle, time)} className="small numeric">
      {formatTime(time)}
    </Link>
  );
}

export function Overview({ bundle, resource }: PanelProps): ReactNode {
  const { summary, related, findings, remarks, conditions } = resource;
  const weightOf = ({ polarity, isPast }: (typeof conditions)[number]): number =>
    Number(polarity === 'bad') - Number(isPast);
  return (
    <div className="resources-panel">
      {findings.length > 0 && (
        <Section title="Findings">
          {findings.map(({ id, title, severity, state }) => (
            <div key={id} className="row">
              <SeverityIcon severity={severity} muted={state === 'resolved'} />
              <Link to={toFinding(bundle, id)}>{title}</Link>
              {state !== 'active' && <Badge>{state === 'latent' ? 'At risk' : 'Resolved'}</Badge>}
            </div>
          ))}
        </Section>
      )}
      {summary.length + related.length > 0 && (
        <dl className="resources-facts">
          {summary
            .filter(({ title }) => title !== 'Conditions' && !related.some(({ kind }) => kind === title))
            .map(({ title, text }) => (
              <div key={title}>
                <dt>{title}</dt>
                <dd>{text}</dd>
              </div>
            ))}
          {related.map((other, index) => (
            <div key={index}>
              <dt>{other.kind}</dt>
              <dd>
                {other.id === null ? (
                  other.name
                ) : (
                  <Link to={{ ...toResource(bundle, other), params: paramsOf(other) }}>{other.name}</Link>
                )}
              </dd>
            </div>
          ))}
        </dl>
      )}
      {remarks.length > 0 && (
        <Section title="Status">
          <ul className="resources-rows">
            {remarks.map(({ field, text, time }, index) => (
              <li key={index}>
                <p className="grow">
                  <span className="muted small">{field}</span>
                  <span className="resources-message">{text}</span>
                </p>
                {time !== null && <Moment bundle={bundle} time={time} />}
              </li>
            ))}
          </ul>
        </Section>
      )}
      {conditions.length > 0 && (
        <Section title="Conditions">
          <ul className="resources-rows">
            {conditions
              .toSorted((a, b) => weightOf(b) - weightOf(a))
              .map(({ type, status, reason, message, since, polarity, isPast }, index) => (
                <li key={index}>
                  <HealthIcon health={POLARITIES[polarity]} />
                  <p className="grow">
                    <strong>{type}</strong> {isPast ? 'was' : 'is'} {status}
                    {reason && <span className="muted"> · {reason}</span>}
                    {message && <span className="resources-message muted">{message}</span>}
                  </p>
                  {since !== null && <Moment bundle={bundle} time={since} />}
                </li>
              ))}
          </ul>
        </Section>
      )}
      {[findings, summary, related, remarks, conditions].flat().length === 0 && (
        <p className="muted">It has no status, and no finding is about it. Its content is under YAML.</p>
      )}
    </div>
  );
}

export function Events({ bundle, resource: { events } }: PanelProps): ReactNode {
  return (
    <div className="resources-panel">
      {events.length === 0 && <p className="muted">The bundle has no event about it.</p>}
      <FirstFew items={events} first={100}>
        {({ file, line, text, isWarning, count, time, age }) => (
          <div className="resources-item">
            <SeverityIcon severity={isWarning ? 'warning' : 'info'} />
            <p className="grow">{text}</p>
            {count > 1 && <Badge>{formatCount(count)} times</Badge>}
            {time === null ? (
              <span className="muted small numeric">{age}</span>
            ) : (
              <Moment bundle={bundle} time={time} />
            )}
            <Link to={toLine(bundle, file, line)} className="small">
              Source
            </Link>
          </div>
        )}
      </FirstFew>
    </div>
  );
}

export function Logs({ bundle, resource: { logs } }: PanelProps): ReactNode {
  return (
    <div className="resources-panel">
      {logs.length === 0 && <p className="muted">The bundle has no log of it.</p>}
      <FirstFew items={logs.toSorted((a, b) => b.errors - a.errors)} first={100}>
        {({ file, line, label, lines, errors }) => (
          <div className="row" title={file}>
            <Link to={toLine(bundle, file, line)} className="truncate">
              {label}
            </Link>
            <span className="muted small numeric">{plural(lines, 'line')}</span>
            {errors > 0 && <Badge tone="error">{plural(errors, 'error')}</Badge>}
          </div>
        )}
      </FirstFew>
    </div>
  );
}

export function Copies({ bundle, resource: { copies } }: PanelProps): ReactNode {
  return (
    <div className="resources-panel">
      {copies.map(({ file, line, fields }, index) => (
        <div key={index} className="stack">
          <Link to={toLine(bundle, file, line)} className="truncate">
            <FilePath file={file} line={line} />
          </Link>
          {fields.length > 0 ? (
            <Changes heading="Field" sides={['In that copy', 'In this one']} absent="not set" rows={fields} />
          ) : (
            <p className="muted">It differs only in routine metadata, or in fields that one of the two leaves out.</p>
          )}
        </div>
      ))}
    </div>
  );
}
