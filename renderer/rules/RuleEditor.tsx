import { lazy, type ReactNode, Suspense, useId, useRef, useState } from 'react';
import type { RuleCheck } from '../../engine/api/index.ts';
import { useApi, useApiMutation } from '../api/queries.ts';
import { Button, Callout, Dialog, Loading, showDialog, toastError } from '../components/index.ts';
import { plural } from '../format/numbers.ts';
import { currentLocation, setParams } from '../navigation/history.ts';
import { useDebounced } from '../state/debounced.ts';
import { rulesChanged } from './actions.tsx';
import { LibraryTrial } from './LibraryTrial.tsx';
import { LiveMatches } from './LiveMatches.tsx';
import type { YamlFieldHandle } from './YamlField.tsx';

// CodeMirror is large, and most users never write a rule.
const YamlField = lazy(async () => ({ default: (await import('./YamlField.tsx')).YamlField }));

interface EditedRule {
  yaml: string;
  /** The bundle to show live matches in. */
  bundle?: string;
  /** The id that it was saved under. */
  replaces?: string;
}

function CheckResult({ check, onPick }: { check: RuleCheck; onPick: (line: number) => void }): ReactNode {
  const { problems, failures, examples } = check;
  const faults = [...problems, ...failures];
  if (faults.length === 0) return <Callout tone="ok">The rule is valid, and its {examples} examples pass.</Callout>;
  const count = problems.length > 0 ? plural(problems.length, 'mistake') : plural(failures.length, 'failing example');
  return (
    <Callout tone="warning">
      <strong>{count}</strong>
      <ul className="rules-problems">
        {faults.map(({ line, text }, index) => (
          <li key={index}>
            <button type="button" className="link numeric" onClick={() => onPick(line)}>
              Line {line}
            </button>{' '}
            {text}
          </li>
        ))}
      </ul>
    </Callout>
  );
}

function RuleEditor({ draft, onClose }: { draft: EditedRule; onClose: () => void }): ReactNode {
  const { bundle, replaces } = draft;
  const [yaml, setYaml] = useState(draft.yaml);
  const settled = useDebounced(yaml, 300);
  const check = useApi('checkRule', { yaml: settled, replaces }, { keepPrevious: true });
  const save = useApiMutation('saveRule', { refreshes: ['listRules'] });
  const field = useRef<YamlFieldHandle>(null);
  const statusId = useId();

  // The last text that was found valid, so that matches stay in view while the next is checked.
  const [valid, setValid] = useState<string | null>(null);
  const checked = check.data && !check.isPlaceholderData ? (check.data.id === null ? null : settled) : valid;
  if (checked !== valid) setValid(checked);
  const faults = [...(check.data?.problems ?? []), ...(check.data?.failures ?? [])];

  function onSuccess({ id }: { id: string }): void {
    onClose();
    if ('page' in currentLocation()) setParams({ rule: id }, { replace: true });
    rulesChanged('The rule was saved').catch(toastError);
  }

  const pack = check.data?.id?.split(':')[0];
  const footer = (
    <>
      <span className="grow muted truncate">
        {pack && `It goes into your pack ${pack}, which you can export under Rules.`}
      </span>
      <Button slot="close">Cancel</Button>
      <Button
        variant="primary"
        isDisabled={!check.data || faults.length > 0 || save.isPending}
        onPress={() => save.mutate({ yaml, replaces }, { onSuccess })}
      >
        Save rule
      </Button>
    </>
  );
  return (
    <Dialog
      title={replaces ? 'Edit a rule' : 'New rule'}
      size="full"
      onClose={onClose}
      footer={footer}
      unsaved={yaml.trim() === draft.yaml.trim() ? undefined : yaml}
    >
      <div className="rules-editor">
        <Suspense fallback={<div className="rules-yaml" />}>
          <YamlField
            ref={field}
            initial={draft.yaml}
            onChange={setYaml}
            faultyLines={faults.map(({ line }) => line)}
            describedBy={statusId}
          />
        </Suspense>
        <div className="rules-editor-side">
          <div id={statusId} aria-live="polite">
            {check.isError && <Callout tone="error">{check.error.message}</Callout>}
            {check.isPending && <Loading label="Checking…" />}
            {check.data && <CheckResult check={check.data} onPick={(line) => field.current?.selectLine(line)} />}
          </div>
          <LibraryTrial key={valid} yaml={valid} />
          {bundle && <LiveMatches yaml={valid} bundle={bundle} />}
        </div>
      </div>
    </Dialog>
  );
}

export function openEditor(draft: EditedRule): void {
  showDialog((close) => <RuleEditor draft={draft} onClose={close} />);
}
