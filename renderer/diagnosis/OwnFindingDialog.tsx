import { Plus, Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { Confidence, OwnFinding, OwnLine, OwnWords, Pin, Severity, State } from '../../engine/api/index.ts';
import { refresh, useAction, useApi } from '../api/queries.ts';
import {
  Button,
  Callout,
  Checkbox,
  Dialog,
  FilePath,
  IconButton,
  Loaded,
  Select,
  showDialog,
  TextField,
} from '../components/index.ts';
import { host } from '../host/index.ts';
import { navigate } from '../navigation/history.ts';
import { toFinding } from '../navigation/location.ts';

const SEVERITIES: { id: Severity; label: string }[] = [
  { id: 'critical', label: 'Critical' },
  { id: 'error', label: 'Error' },
  { id: 'warning', label: 'Warning' },
  { id: 'info', label: 'Info' },
];
const CONFIDENCES: { id: Confidence; label: string }[] = [
  { id: 'confirmed', label: 'Confirmed' },
  { id: 'likely', label: 'Likely' },
  { id: 'possible', label: 'Possible' },
];
const STATES: { id: State; label: string }[] = [
  { id: 'active', label: 'Active' },
  { id: 'latent', label: 'At risk' },
  { id: 'resolved', label: 'Resolved' },
];
const BLANK: OwnWords = {
  title: '',
  cause: '',
  impact: '',
  severity: 'error',
  confidence: 'confirmed',
  state: 'active',
  steps: [{ text: '' }],
};

type Steps = OwnWords['steps'];

const keyOf = ({ file, line }: OwnLine): string => `${file}:${line}`;

function StepFields({ steps, onChange }: { steps: Steps; onChange: (steps: Steps) => void }): ReactNode {
  return (
    <section className="stack" aria-label="Steps">
      {steps.map((step, index) => (
        <div key={index} className="own-step">
          <TextField
            label={`Step ${index + 1}`}
            placeholder="What to do, where, and what to check first"
            rows={2}
            value={step.text}
            onChange={(text) => onChange(steps.with(index, { ...step, text }))}
          />
          <TextField
            label={`Command of step ${index + 1}`}
            placeholder="Optional"
            mono
            rows={2}
            value={step.command ?? ''}
            onChange={(command) => onChange(steps.with(index, { ...step, command }))}
          />
          <IconButton
            icon={Trash2}
            label={`Remove step ${index + 1}`}
            onPress={() => onChange(steps.toSpliced(index, 1))}
          />
        </div>
      ))}
      <div className="row">
        <Button size="small" icon={Plus} onPress={() => onChange([...steps, { text: '' }])}>
          Add a step
        </Button>
        <span className="muted small">Reports mark these steps as yours, and as not checked by Bundlescope.</span>
      </div>
    </section>
  );
}

interface FormProps {
  bundle: string;
  /** Absent for a new one. */
  own?: OwnFinding;
  onClose: () => void;
}

function Form({ bundle, own, pins, onClose }: FormProps & { pins: Pin[] }): ReactNode {
  const [words, setWords] = useState<OwnWords>(own ?? BLANK);
  const offered = [...new Map([...(own?.lines ?? []), ...pins].map((it) => [keyOf(it), it])).values()];
  const [cited, setCited] = useState((own?.lines ?? pins).map(keyOf));
  const [headline, setHeadline] = useState(true);
  const change = (changed: Partial<OwnWords>): void => setWords({ ...words, ...changed });

  function write(): Promise<OwnFinding> {
    const steps = words.steps.filter(({ text, command = '' }) => (text + command).trim() !== '');
    const input = { ...words, bundle, steps, lines: offered.filter((it) => cited.includes(keyOf(it))) };
    return own
      ? host.call('changeOwnFinding', { ...input, finding: own.id })
      : host.call('addOwnFinding', { ...input, headline });
  }
  const saving = useAction(write, {
    async onSuccess({ id }) {
      await refresh();
      onClose();
      if (!own) navigate(toFinding(bundle, id));
    },
  });
  const isIncomplete = words.title.trim() === '' || words.cause.trim() === '' || cited.length === 0;
  const footer = (
    <>
      <div className="grow">
        {saving.error && <Callout tone="error">{saving.error.message}</Callout>}
        {!own && (
          <Checkbox isSelected={headline} onChange={setHeadline}>
            Make it the headline
          </Checkbox>
        )}
      </div>
      <Button onPress={onClose}>Cancel</Button>
      <Button variant="primary" isDisabled={isIncomplete || saving.isPending} onPress={() => saving.mutate()}>
        Save
      </Button>
    </>
  );
  return (
    <Dialog title={own ? 'Edit your finding' : 'Write a finding'} size="large" onClose={onClose} footer={footer}>
      <div className="own-form">
        <TextField
          autoFocus
          label="Title"
          placeholder="What is wrong, in one line"
          value={words.title}
          onChange={(title) => change({ title })}
        />
        <TextField
          label="Cause"
          placeholder="Why it happened, in words for the customer"
          rows={3}
          value={words.cause}
          onChange={(cause) => change({ cause })}
        />
        <TextField
          label="Impact"
          placeholder="Optional: what it did to the customer"
          rows={1}
          value={words.impact}
          onChange={(impact) => change({ impact })}
        />
        <div className="own-choices">
          <Select
            label="Severity"
            options={SEVERITIES}
            value={words.severity}
            onChange={(severity) => change({ severity })}
          />
          <Select
            label="Confidence"
            options={CONFIDENCES}
            value={words.confidence}
            onChange={(confidence) => change({ confidence })}
          />
          <Select label="State" options={STATES} value={words.state} onChange={(state) => change({ state })} />
        </div>
        <section className="stack own-lines" aria-label="Lines that show it">
          <h3 className="field-label">Lines that show it</h3>
          {offered.map((it) => (
            <Checkbox
              key={keyOf(it)}
              isSelected={cited.includes(keyOf(it))}
              onChange={(isCited) =>
                setCited([...cited.filter((key) => key !== keyOf(it)), ...(isCited ? [keyOf(it)] : [])])
              }
            >
              <span className="grow small">
                <FilePath file={it.file} line={it.line} />
                <span className="truncate mono muted">{it.text}</span>
              </span>
            </Checkbox>
          ))}
        </section>
        <StepFields steps={words.steps} onChange={(steps) => change({ steps })} />
      </div>
    </Dialog>
  );
}

function OwnFindingDialog(props: FormProps): ReactNode {
  return (
    <Loaded query={useApi('getAnnotations', { bundle: props.bundle })}>
      {({ pins }) =>
        pins.length > 0 || props.own ? (
          <Form {...props} pins={pins} />
        ) : (
          <Dialog
            title="Pin a line first"
            onClose={props.onClose}
            footer={<Button onPress={props.onClose}>Done</Button>}
          >
            <p>
              A finding needs lines of the bundle as evidence. Pin them in Diagnosis, Files or Search. Then write the
              finding.
            </p>
          </Dialog>
        )
      }
    </Loaded>
  );
}

export function writeFinding(bundle: string, own?: OwnFinding): void {
  showDialog((close) => <OwnFindingDialog bundle={bundle} own={own} onClose={close} />);
}
