import { FilePlus } from 'lucide-react';
import type { ReactNode } from 'react';
import type { NotChecked as NotCheckedItem, Report, StoredBundle, Unexplained } from '../../engine/api/index.ts';
import { Badge, Button, CodeBlock, CopyButton, Link, Section, Slot } from '../components/index.ts';
import { formatTime } from '../format/time.ts';
import { OpenMenu } from '../imports/OpenMenu.tsx';
import { toBundle } from '../navigation/location.ts';
import { EvidenceList, FirstFew } from './lists.tsx';
import { byCommand, collectScriptOf } from './scripts.ts';
import { describeSeen, describeTotal } from './seen.ts';

export function UnexplainedDetail({
  bundle,
  report,
  unexplained,
}: {
  bundle: StoredBundle;
  report: Report;
  unexplained: Unexplained;
}): ReactNode {
  const total = report.totals.unexplained;
  return (
    <>
      <header className="stack">
        <h2 className="title">An error that no rule explains</h2>
        <div className="row wrap muted">
          <Slot name="unexplainedBadges" props={{ bundle, unexplained, compact: false }} />
          {describeSeen(unexplained.count, unexplained)}. It may be a clue, or normal noise.
        </div>
        {(!total.exact || total.count > report.unexplained.length) && (
          <p className="muted small">
            No rule explains {describeTotal(total, 'pattern')}, and the list has the most relevant ones.{' '}
            <Link to={toBundle(bundle.id, 'patterns')}>See all in Patterns</Link>
          </p>
        )}
      </header>
      <Section title="Message">
        <CodeBlock>{unexplained.text ?? unexplained.pattern}</CodeBlock>
      </Section>
      {unexplained.before && (
        <Section title="Just before it">
          <EvidenceList bundle={bundle.id} evidence={unexplained.before} first={3} />
        </Section>
      )}
      <Section title="Evidence">
        <EvidenceList bundle={bundle.id} evidence={unexplained.evidence} first={5} />
      </Section>
      <Slot name="unexplainedPanels" props={{ bundle, unexplained }} />
    </>
  );
}

export function Alerts({ report: { bundle, alerts, totals } }: { report: Report }): ReactNode {
  return (
    <>
      <header className="stack">
        <h2 className="title">Alerts</h2>
        <p className="prose muted">The cluster’s own monitoring raised these. They are context, not findings.</p>
        {(!totals.alerts.exact || totals.alerts.count > alerts.length) && (
          <p className="prose">
            {totals.alerts.exact
              ? `These are the worst ${alerts.length} of ${describeTotal(totals.alerts, 'alert')}.`
              : `An earlier release kept only the first ${alerts.length}, and worse ones may follow. Analyse the bundle again to see them.`}{' '}
            <Link to={toBundle(bundle.id, 'resources', { kind: 'Alert' })}>See the alerts in Resources</Link>
          </p>
        )}
      </header>
      <FirstFew items={alerts} first={100}>
        {({ name, severity, text, since, evidence }) => (
          <div className="stack">
            <div className="row wrap">
              <h3 className="prose">{name}</h3>
              {severity && <Badge>{severity}</Badge>}
              {since && <span className="muted small">since {formatTime(since, 'minute')}</span>}
            </div>
            <p className="prose">{text}</p>
            <EvidenceList bundle={bundle.id} evidence={evidence} first={1} />
          </div>
        )}
      </FirstFew>
    </>
  );
}

export function NotChecked({ bundle, items }: { bundle: string; items: NotCheckedItem[] }): ReactNode {
  return (
    <>
      <header className="stack">
        <h2 className="title">Not checked</h2>
        <p className="prose muted">
          The bundle lacks what these checks need. The commands only read: run them, then add their output here.
        </p>
        <div className="row wrap">
          <CopyButton variant="primary" size="normal" label="Copy as one script" text={collectScriptOf(items)} />
          <OpenMenu addTo={bundle} trigger={<Button icon={FilePlus}>Add the output</Button>} />
        </div>
      </header>
      <ul className="stack">
        {byCommand(items).map(({ collect, missing }) => (
          <li key={collect} className="step-command card">
            <div className="row">
              <span className="grow">{missing.join('; ')}</span>
              <CopyButton text={collect} />
            </div>
            <CodeBlock>{collect}</CodeBlock>
          </li>
        ))}
      </ul>
    </>
  );
}
