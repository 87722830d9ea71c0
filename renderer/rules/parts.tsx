/* oxlint-disable jsx-a11y/no-noninteractive-tabindex -- What scrolls must be reachable by keyboard. */
import type { ReactNode } from 'react';
import type { Evidence, RuleDetail } from '../../engine/api/index.ts';
import { CodeBlock, FilePath, RiskBadge } from '../components/index.ts';

export function Scrolling({ label, children }: { label: string; children: ReactNode }): ReactNode {
  return (
    <section className="scroll rules-scrolling" tabIndex={0} aria-label={label}>
      {children}
    </section>
  );
}

export function Steps({ steps }: Pick<RuleDetail, 'steps'>): ReactNode {
  return (
    <ol className="rules-steps">
      {steps.map(({ text, command, runOn, risk, route }, index) => (
        <li key={index}>
          <div className="stack">
            <p className="prose">
              {route && <strong>{route}: </strong>}
              {text}
            </p>
            {command && <CodeBlock>{command}</CodeBlock>}
            <div className="row small muted">
              <RiskBadge risk={risk} /> {command ? 'Run on' : 'By hand, on'} {runOn}
            </div>
          </div>
        </li>
      ))}
    </ol>
  );
}

export function Quote({ evidence: { file, line, text } }: { evidence: Evidence }): ReactNode {
  return (
    <div className="rules-quote small">
      <FilePath file={file} line={line} />
      <pre>{text}</pre>
    </div>
  );
}
