import { Flag, Package, PenLine } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Confidence, Finding, State, StoredBundle } from '../../engine/api/index.ts';
import { FindingArticles } from '../articles/Match.tsx';
import { Badge, Callout, CopyButton, Link, Section, SeverityBadge, SeverityIcon, Slot } from '../components/index.ts';
import { plural } from '../format/numbers.ts';
import { toFinding } from '../navigation/location.ts';
import { Chain } from './Chain.tsx';
import { Cited } from './Cited.tsx';
import { DecisionButtons } from './Decisions.tsx';
import { Fix } from './Fix.tsx';
import { EvidenceList, FirstFew } from './lists.tsx';
import type { Judged } from './outline.ts';
import { describeSeen } from './seen.ts';

const STATES: Record<State, string> = { active: 'Active', latent: 'At risk', resolved: 'Resolved' };
const CONFIDENCES: Record<Confidence, { label: string; meaning: string }> = {
  confirmed: { label: 'Confirmed', meaning: 'The bundle proves it.' },
  likely: { label: 'Likely', meaning: 'The evidence suggests this, but does not prove it.' },
  possible: {
    label: 'Possible',
    meaning: 'The evidence fits this and other causes. Check before you change anything.',
  },
};

export function FindingLink({ bundle, finding }: { bundle: string; finding: Finding }): ReactNode {
  return (
    <div className="finding-link">
      <SeverityIcon severity={finding.severity} muted={finding.state === 'resolved'} />
      <Link to={toFinding(bundle, finding.id)}>{finding.title}</Link>
    </div>
  );
}

export function FindingDetail({
  bundle,
  report,
  finding,
}: {
  bundle: StoredBundle;
  report: Judged;
  finding: Finding;
}): ReactNode {
  const cause = report.findings.find(({ id }) => id === finding.causedBy);
  const symptoms = report.findings.filter(({ causedBy }) => causedBy === finding.id);
  const { wrote, headline, detachedFrom } = finding.engineer ?? {};
  const former = report.findings.find(({ id }) => id === detachedFrom);
  const confidence = CONFIDENCES[finding.confidence];
  return (
    <>
      <header className="stack">
        <h2 className="title">{finding.title}</h2>
        <div className="row wrap">
          <SeverityBadge severity={finding.severity} />
          <Badge title={wrote ? undefined : confidence.meaning}>{confidence.label}</Badge>
          <Badge>{STATES[finding.state]}</Badge>
          {headline && (
            <Badge tone="accent" icon={Flag}>
              Your headline
            </Badge>
          )}
          {wrote && <Badge icon={PenLine}>Your own finding</Badge>}
          {finding.pack && <Badge icon={Package}>From the pack {finding.pack}</Badge>}
          <Slot name="findingBadges" props={{ bundle, finding, compact: false }} />
          {!wrote && <span className="prose muted">{finding.subject}</span>}
        </div>
        {cause && (
          <Callout tone="accent">
            This is a symptom.{' '}
            {report.dismissed.has(cause.id) ? 'You dismissed the cause that was found for it' : 'Fix its cause first'}:{' '}
            <Link to={toFinding(bundle.id, cause.id)}>{cause.title}</Link>
          </Callout>
        )}
        {former && (
          <Callout>
            You marked this as a separate problem. Bundlescope had listed it as a symptom of:{' '}
            <Link to={toFinding(bundle.id, former.id)}>{former.title}</Link>
          </Callout>
        )}
        <DecisionButtons report={report} finding={finding} />
      </header>
      <Section title="Why">
        <p className={wrote ? 'prose diagnosis-written' : 'prose'}>{finding.cause}</p>
        {!wrote && (
          <p className="muted small">
            {describeSeen(finding.occurrences, finding)}. {!finding.stateEvidence && finding.stateReason}{' '}
            {finding.confidence !== 'confirmed' && confidence.meaning}
          </p>
        )}
        {finding.stateEvidence && (
          <Cited bundle={bundle.id} evidence={finding.stateEvidence}>
            <span className="small">
              <strong>{STATES[finding.state]}:</strong> <span className="muted">{finding.stateReason}</span>
            </span>
          </Cited>
        )}
      </Section>
      {finding.impact && (
        <Section title="Impact">
          <p className="prose diagnosis-written">{finding.impact}</p>
        </Section>
      )}
      {finding.chain && <Chain bundle={bundle.id} chain={finding.chain} />}
      {finding.affected.length > 1 && (
        <Section title={`Affected (${finding.affected.length})`}>
          <div className="affected stack">
            <FirstFew items={finding.affected} first={6}>
              {(name) => name}
            </FirstFew>
          </div>
        </Section>
      )}
      {finding.evidence.length > 0 && (
        <Section title="Evidence">
          <EvidenceList bundle={bundle.id} evidence={finding.evidence} />
          {finding.occurrences > finding.evidence.length && (
            <p className="muted small">It was seen {plural(finding.occurrences, 'time')}. Not every line is quoted.</p>
          )}
        </Section>
      )}
      {finding.steps.length > 0 && <Fix bundle={bundle} finding={finding} />}
      <FindingArticles report={report} finding={finding.id} />
      {symptoms.length > 0 && (
        <Section title="Symptoms that this explains">
          <FirstFew items={symptoms} first={6}>
            {(symptom) => <FindingLink bundle={bundle.id} finding={symptom} />}
          </FirstFew>
        </Section>
      )}
      <Slot name="findingPanels" props={{ bundle, finding }} />
      {!wrote && (
        <Section title="References">
          {finding.references.map(({ title, url }) => (
            <div key={title + url} className="row">
              <span className="prose" title={url}>
                {title}
              </span>
              <CopyButton iconOnly label="Copy the address" text={url} />
            </div>
          ))}
          <p className="muted small">
            Rule <code>{finding.rule}</code>
          </p>
        </Section>
      )}
    </>
  );
}
