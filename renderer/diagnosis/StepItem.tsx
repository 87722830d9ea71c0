import { Terminal } from 'lucide-react';
import { type ReactNode, useId } from 'react';
import type { Risk, Step } from '../../engine/api/index.ts';
import { Badge, Callout, CodeBlock, confirm, CopyButton, Highlighted, RiskBadge } from '../components/index.ts';

const WARNINGS: Partial<Record<Risk, string>> = {
  disruptive: 'This command restarts or replaces things',
  destructive: 'This command loses data',
};

function Command({ step: { command = '', placeholders } }: { step: Step }): ReactNode {
  const ranges = [...command.matchAll(/<([^<>]+)>/g)]
    .filter(([, name = '']) => placeholders.includes(name))
    .map(({ index, 0: text }) => [index, index + text.length] as const);
  return (
    <CodeBlock>
      <Highlighted text={command} ranges={ranges} />
    </CodeBlock>
  );
}

async function commandToCopy(step: Step): Promise<string | null> {
  const title = WARNINGS[step.risk];
  const danger = step.risk === 'destructive';
  const body = (
    <>
      <Callout tone={danger ? 'error' : 'warning'}>{step.text}</Callout>
      <Command step={step} />
      <p className="muted">Run on {step.runOn}, and only after the steps before it went as expected.</p>
    </>
  );
  const mayCopy = !title || (await confirm({ title, body, action: 'Copy command', danger }));
  return mayCopy ? (step.command ?? null) : null;
}

export function StepItem({ step, isStale }: { step: Step; isStale: boolean }): ReactNode {
  const id = useId();
  const hasCommand = step.command !== undefined;
  return (
    <li className="step">
      <p id={id} className="prose">
        {step.text}
      </p>
      {hasCommand ? (
        <div className="step-command card">
          <div className="row small muted">
            <Terminal aria-hidden />
            <span className="grow">{step.unchecked ? 'The engineer’s command' : `Run on ${step.runOn}`}</span>
            {step.unchecked ? <Badge tone="warning">Not checked</Badge> : <RiskBadge risk={step.risk} />}
            <CopyButton aria-describedby={id} isDisabled={isStale} text={() => commandToCopy(step)} />
          </div>
          <Command step={step} />
        </div>
      ) : (
        step.risk !== 'read-only' &&
        !step.unchecked && (
          <div className="row small muted">
            <RiskBadge risk={step.risk} />
            By hand, on {step.runOn}
          </div>
        )
      )}
      {step.expect && (
        <p className="prose muted small">
          <strong>Expect:</strong> {step.expect}
        </p>
      )}
    </li>
  );
}
