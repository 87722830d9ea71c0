import { Play, Square } from 'lucide-react';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import type { StoredBundle, Trial } from '../../engine/api/index.ts';
import { useApi } from '../api/queries.ts';
import { Badge, Button, ProgressBar, Section } from '../components/index.ts';
import { formatCount, plural } from '../format/numbers.ts';
import { host } from '../host/index.ts';

interface Outcome {
  bundle: StoredBundle;
  trial: Trial;
}

function labelOf({ fires, failure }: Trial): ReactNode {
  if (failure)
    return (
      <Badge tone="error" title={failure}>
        Not tried
      </Badge>
    );
  return <Badge tone={fires ? 'accent' : 'neutral'}>{fires ? 'Fires' : 'Resolved'}</Badge>;
}

/** Give it a new key for each text of the rule: that ends the trial under way and clears its results. */
export function LibraryTrial({ yaml }: { yaml: string | null }): ReactNode {
  const bundles = useApi('listBundles', {}).data ?? [];
  const [outcomes, setOutcomes] = useState<Outcome[]>([]);
  const [isRunning, setRunning] = useState(false);
  const run = useRef<AbortController>(null);
  useEffect(() => () => run.current?.abort(), []);

  async function start(text: string): Promise<void> {
    const { signal } = (run.current = new AbortController());
    setOutcomes([]);
    setRunning(true);
    for (const bundle of bundles) {
      const trial = await host
        .call('tryRule', { yaml: text, bundle: bundle.id })
        .catch((error: Error): Trial => ({ fires: false, findings: [], failure: error.message }));
      if (signal.aborted) return;
      setOutcomes((before) => [...before, { bundle, trial }]);
    }
    setRunning(false);
  }
  function toggle(): void {
    run.current?.abort();
    if (isRunning) setRunning(false);
    else if (yaml !== null) void start(yaml);
  }

  const firing = outcomes.filter(({ trial }) => trial.fires).length;
  const untried = bundles.length - outcomes.length;
  return (
    <Section title="In the library">
      <div className="row wrap">
        <Button
          size="small"
          icon={isRunning ? Square : Play}
          isDisabled={yaml === null || bundles.length === 0}
          onPress={toggle}
        >
          {isRunning ? 'Stop' : 'Try on the whole library'}
        </Button>
        <output>
          {outcomes.length > 0 && (
            <strong>
              Would fire in {formatCount(firing)} of {plural(outcomes.length, 'bundle')}
              {untried > 0 && ` so far, with ${formatCount(untried)} left`}
            </strong>
          )}
        </output>
      </div>
      {isRunning && <ProgressBar label="Bundles tried" fraction={outcomes.length / bundles.length} />}
      {outcomes
        .filter(({ trial }) => trial.failure ?? trial.findings.length > 0)
        .map(({ bundle, trial }) => (
          <div key={bundle.id} className="row">
            <span className="truncate grow">
              {bundle.name} {bundle.caseId && <span className="muted">· Case {bundle.caseId}</span>}
            </span>
            {labelOf(trial)}
          </div>
        ))}
    </Section>
  );
}
