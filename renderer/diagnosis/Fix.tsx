import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Finding, StoredBundle } from '../../engine/api/index.ts';
import { useApi } from '../api/queries.ts';
import { Button, Callout, Choice, LabCuresNote, Section, TextField, toast, toastError } from '../components/index.ts';
import { host } from '../host/index.ts';
import { createStore, useStore } from '../state/store.ts';
import { PlatformChoice } from './PlatformChoice.tsx';
import { runbookOf } from './scripts.ts';
import { StepItem } from './StepItem.tsx';

interface Answers {
  route?: string;
  values: Record<string, string>;
}

const BLANK = /^[\s\p{Cf}\u0085]*$/u;

/** By bundle and finding. Kept in memory only, as a value may be a password. */
const answers = createStore<Record<string, Answers>>({});

export function Fix({ bundle, finding }: { bundle: StoredBundle; finding: Finding }): ReactNode {
  const key = `${bundle.id} ${finding.id}`;
  const given = useStore(answers)[key] ?? { values: {} };
  const answer = (changes: Partial<Answers>): void =>
    answers.set({ ...answers.get(), [key]: { ...given, ...changes } });

  const routes = [...new Set(finding.steps.flatMap((step) => step.route ?? []))];
  // A new analysis may have other routes.
  const route = routes.find((it) => it === given.route) ?? routes[0];
  const isOnRoute = (step: { route: string | null }): boolean => step.route === null || step.route === route;
  const names = [...new Set(finding.steps.filter(isOnRoute).flatMap((step) => step.placeholders))];

  const values = Object.fromEntries(Object.entries(given.values).filter(([, value]) => !BLANK.test(value)));
  const hasValues = Object.keys(values).length > 0;
  const filled = useApi('fillSteps', hasValues ? { bundle: bundle.id, finding: finding.id, values } : null, {
    keepPrevious: true,
  });
  const steps = ((hasValues && filled.data) || finding.steps).filter(isOnRoute);
  // Until the engine has quoted the newest values, what is on screen must not be copied.
  const isStale = hasValues && (!filled.isSuccess || filled.isPlaceholderData);
  const isRefused = (name: string): boolean =>
    !isStale && name in values && steps.some((step) => step.placeholders.includes(name));

  // The steps of an older analysis are not those that the lab ran.
  const isCurrent = finding.pack === null && !finding.engineer?.wrote && !bundle.outOfDate;
  const cures = useApi('getRule', isCurrent ? { rule: finding.rule } : null).data?.curedInLab;

  async function save(): Promise<void> {
    const name = `runbook-${finding.rule.replaceAll(/[^\w.-]+/g, '-')}.txt`;
    if (await host.saveText(name, runbookOf(bundle.name, finding, steps))) toast('The runbook was saved.');
  }

  const saveButton = (
    <Button
      variant="quiet"
      size="small"
      icon={Download}
      isDisabled={isStale}
      onPress={() => void save().catch(toastError)}
    >
      Save as runbook
    </Button>
  );
  return (
    <Section title="Fix" actions={saveButton}>
      {finding.engineer?.wrote && (
        <Callout tone="warning">The engineer wrote these steps. Bundlescope has not checked them.</Callout>
      )}
      {cures && <LabCuresNote cures={cures} />}
      {finding.platform !== undefined && <PlatformChoice bundle={bundle} finding={finding} />}
      {routes.length > 1 && (
        <Choice
          label="Choose one route"
          options={routes.map((id) => ({ id, label: id }))}
          value={route ?? null}
          onChange={(id) => answer({ route: id })}
        />
      )}
      {names.length > 0 && (
        <fieldset className="placeholders card">
          <legend className="muted small">
            The bundle does not contain these values. Fill them in once, for every step.
          </legend>
          {names.map((name) => (
            <TextField
              key={name}
              mono
              label={name}
              value={given.values[name] ?? ''}
              error={isRefused(name) ? 'This value cannot be put into the command safely.' : null}
              onChange={(value) => answer({ values: { ...given.values, [name]: value } })}
            />
          ))}
        </fieldset>
      )}
      {filled.error && <Callout tone="error">{filled.error.message}</Callout>}
      <ol className="steps">
        {steps.map((step, index) => (
          <StepItem key={index} step={step} isStale={isStale} />
        ))}
      </ol>
    </Section>
  );
}
