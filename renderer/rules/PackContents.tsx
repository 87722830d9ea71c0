import { ChevronRight } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { PackSummary, RuleDetail } from '../../engine/api/index.ts';
import { Button, RiskBadge, SeverityIcon } from '../components/index.ts';
import { formatCount, plural } from '../format/numbers.ts';
import { Scrolling, Steps } from './parts.tsx';

const FIRST_RULES = 100;

type Listed = Pick<RuleDetail, 'id' | 'title' | 'severity'> & Partial<Pick<RuleDetail, 'steps'>>;

function ListedRule({ rule: { id, title, severity, steps } }: { rule: Listed }): ReactNode {
  const risk = (['destructive', 'disruptive', 'changes'] as const).find((it) =>
    steps?.some((step) => step.risk === it),
  );
  const heading = (
    <>
      <SeverityIcon severity={severity} />
      <span className="grow">
        {title}
        <code className="muted">{id}</code>
      </span>
      {risk && <RiskBadge risk={risk} />}
    </>
  );
  if (!steps) return <div className="row rules-pack-rule">{heading}</div>;
  return (
    <details>
      <summary className="row rules-pack-rule">
        <ChevronRight aria-hidden className="muted" />
        {heading}
      </summary>
      <Steps steps={steps} />
    </details>
  );
}

export function PackContents({ pack, rules }: { pack: PackSummary; rules: Listed[] }): ReactNode {
  const [shown, setShown] = useState(FIRST_RULES);
  return (
    <>
      {pack.description && <p className="prose">{pack.description}</p>}
      {pack.sha256 && (
        <p className="rules-checksum">
          <span className="eyebrow">SHA-256</span> <code>{pack.sha256}</code>
        </p>
      )}
      <h3 className="eyebrow">{plural(pack.rules, 'rule')}</h3>
      <Scrolling label="Rules of the pack">
        <div className="card rules-pack-rules">
          {rules.slice(0, shown).map((rule) => (
            <ListedRule key={rule.id} rule={rule} />
          ))}
          {rules.length > shown && (
            <Button variant="quiet" onPress={() => setShown(rules.length)}>
              Show all {formatCount(rules.length)}
            </Button>
          )}
        </div>
      </Scrolling>
    </>
  );
}
