import { Check, Minus, X } from 'lucide-react';
import type { ReactNode } from 'react';
import type { RuleCondition } from '../../engine/api/index.ts';
import { useApi } from '../api/queries.ts';
import { Button, Callout, Dialog, Loaded, showDialog } from '../components/index.ts';
import { Quote, Scrolling } from './parts.tsx';

const PARTS: Record<string, string | undefined> = { match: 'Matcher', resources: 'Resource check' };

function headingOf(part: string): string {
  const [name = '', index] = part.split('.');
  return index === undefined ? 'The whole rule' : `${PARTS[name] ?? `Signal ${name}, matcher`} ${Number(index) + 1}`;
}

function Mark({ met }: Pick<RuleCondition, 'met'>): ReactNode {
  if (met === null) return <Minus aria-label="Undecided" className="muted" />;
  return met ? <Check aria-label="Met" className="text-ok" /> : <X aria-label="Not met" className="text-error" />;
}

export function Explanation({ rule, bundle }: { rule: string; bundle: string }): ReactNode {
  return (
    <Loaded query={useApi('explainRule', { rule, bundle })}>
      {({ conclusion, conditions, fires, failure }) => (
        <div className="stack">
          <Callout tone={failure ? 'error' : fires ? 'accent' : 'neutral'}>
            <strong>{conclusion}</strong>
            {conditions.some(({ part }) => part.endsWith('.1')) && ' Any one matcher or check is enough.'}
          </Callout>
          {[...new Set(conditions.map(({ part }) => headingOf(part)))].map((heading) => (
            <div key={heading} className="card rules-conditions">
              <p className="muted small">{heading}</p>
              <ul>
                {conditions
                  .filter(({ part }) => headingOf(part) === heading)
                  .map(({ condition, met, detail, evidence }, index) => (
                    <li key={index}>
                      <Mark met={met} />
                      <div className="grow stack">
                        <p>
                          {condition} <span className="muted">· {detail}</span>
                        </p>
                        {evidence.map((it) => (
                          <Quote key={it.line} evidence={it} />
                        ))}
                      </div>
                    </li>
                  ))}
              </ul>
            </div>
          ))}
        </div>
      )}
    </Loaded>
  );
}

export function showExplanation(rule: string, bundle: string): void {
  showDialog((close) => (
    <Dialog title={rule} size="large" onClose={close} footer={<Button onPress={close}>Done</Button>}>
      <Scrolling label="Conditions">
        <Explanation rule={rule} bundle={bundle} />
      </Scrolling>
    </Dialog>
  ));
}
