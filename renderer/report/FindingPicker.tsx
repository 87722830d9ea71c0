import type { ReactNode } from 'react';
import { type Finding, STATE_NAMES } from '../../engine/api/index.ts';
import { Button, Checkbox, SeverityIcon, useFirstFew } from '../components/index.ts';

interface FindingPickerProps {
  /** In rank order, where a symptom follows its cause. */
  findings: Finding[];
  picked: string[];
  onChange: (picked: string[]) => void;
}

export function FindingPicker({ findings, picked, onChange }: FindingPickerProps): ReactNode {
  function toggle(id: string, isPicked: boolean): void {
    const family = new Set([id]);
    for (const finding of findings)
      if (finding.causedBy !== null && family.has(finding.causedBy)) family.add(finding.id);
    const others = picked.filter((other) => !family.has(other));
    onChange(isPicked ? [...others, ...family] : others);
  }

  const [shown, more] = useFirstFew(findings, 40);
  const hasAll = picked.length === findings.length;
  return (
    <section className="stack" aria-label="Findings">
      <div className="row">
        <h3 className="field-label grow">
          Findings ({picked.length} of {findings.length})
        </h3>
        {findings.length > 1 && (
          <Button variant="quiet" size="small" onPress={() => onChange(hasAll ? [] : findings.map(({ id }) => id))}>
            {hasAll ? 'Select none' : 'Select all'}
          </Button>
        )}
      </div>
      {findings.length === 0 ? (
        <p className="muted small">No known failure was found. The report says what was checked.</p>
      ) : (
        <ul className="report-findings">
          {shown.map(({ id, title, severity, state, causedBy }) => (
            <li key={id} className={causedBy === null ? undefined : 'report-symptom'}>
              <Checkbox isSelected={picked.includes(id)} onChange={(isPicked) => toggle(id, isPicked)}>
                <SeverityIcon severity={severity} muted={state === 'resolved'} />
                <span className="grow">
                  {title}
                  {state !== 'active' && <span className="muted"> · {STATE_NAMES[state]}</span>}
                </span>
              </Checkbox>
            </li>
          ))}
          {more && <li>{more}</li>}
        </ul>
      )}
    </section>
  );
}
