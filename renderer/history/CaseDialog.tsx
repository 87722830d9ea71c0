import { type ReactNode, useState } from 'react';
import { refresh, useAction, useApi } from '../api/queries.ts';
import { Button, Callout, Choice, confirm, Dialog, showDialog, TextField } from '../components/index.ts';
import { host } from '../host/index.ts';
import { currentLocation, setParams } from '../navigation/history.ts';
import { type Edit, type Field, FIELDS, valueOf } from './case-edits.ts';

const SUGGESTIONS = 5;

interface Target {
  caseId: string | null;
  /** With a bundle, another id may also mean that only this bundle moves. */
  bundle?: string;
}

/** What takes the new id. */
type Scope = 'case' | 'bundle';

function CaseDialog({ caseId, bundle, onClose }: Target & { onClose: () => void }): ReactNode {
  const cases = useApi('listCases', {}).data ?? [];
  const [typedId, setTypedId] = useState(caseId ?? '');
  const [edits, setEdits] = useState<Partial<Record<Field, Edit>>>({});
  const [chosen, setChosen] = useState<{ scope: Scope; exists: boolean }>();
  const id = typedId.trim();
  const existing = cases.find((it) => it.id === id);
  const exists = existing !== undefined;
  const isOtherId = caseId !== null && id !== caseId && id !== '';
  // A new id is most often a correction, and an id that exists a move.
  const scope = chosen?.exists === exists ? chosen.scope : exists && bundle ? 'bundle' : 'case';
  const renames = isOtherId && scope === 'case';
  const merges = renames && exists;
  /** The case whose text the fields show. In a merge that is the old one, whose text is then added to the other's. */
  const shownId = caseId !== null && (renames || id === '') ? caseId : id;
  const stored = cases.find((it) => it.id === shownId);
  const suggested =
    exists || !bundle ? [] : cases.filter((it) => it.id !== caseId && it.id.includes(id)).slice(0, SUGGESTIONS);
  const change = useAction((work: () => Promise<unknown>) => work(), {
    onSuccess: () => refresh().then(onClose),
    onError: () => refresh('listCases'),
  });

  async function write(): Promise<void> {
    const now = await host.call('listCases', {});
    const latest = now.find((it) => it.id === shownId);
    if (FIELDS.some((name) => latest?.[name] !== stored?.[name]) || now.some((it) => it.id === id) !== exists) {
      throw new Error('The case was changed elsewhere while you edited it. Check its current text, and save again.');
    }
    const fields = Object.fromEntries(FIELDS.map((name) => [name, valueOf(name, stored, edits[name])]));
    await host.call('saveCase', { id: shownId, ...fields });
    if (renames) {
      await host.call('renameCase', { id: shownId, to: id, merge: merges });
      if (currentLocation().params.case === caseId) setParams({ case: id }, { replace: true });
    } else if (bundle) await host.call('setBundleCase', { bundle, caseId: id });
  }
  const save = (): void => {
    if (id !== '') change.mutate(write);
  };
  async function remove(): Promise<void> {
    if (bundle) return change.mutate(() => host.call('setBundleCase', { bundle, caseId: null }));
    const body = 'Its customer, notes and resolution will be deleted permanently. Its bundles stay, without a case.';
    if (await confirm({ title: `Delete case ${caseId}?`, body, action: 'Delete', danger: true })) {
      change.mutate(() => host.call('deleteCase', { id: caseId ?? '' }));
    }
  }
  const field = (name: Field): { value: string; onChange: (value: string) => void } => ({
    value: valueOf(name, stored, edits[name]),
    onChange: (text) => setEdits({ ...edits, [name]: { text, seen: stored?.[name] ?? '' } }),
  });
  const typedCustomer = edits.customer?.text;
  const scopes: { id: Scope; label: string }[] = [
    { id: 'case', label: exists ? `Merge case ${caseId} into it` : `Rename case ${caseId}` },
    { id: 'bundle', label: 'Move only this bundle' },
  ];
  const joining = merges
    ? `This case exists${existing.customer && `, for ${existing.customer}`}. It keeps its text, and the bundles and the text below are added to it.`
    : 'This case exists, and the bundle will join it. Its text is shown below.';

  const footer = (
    <>
      {caseId !== null && (
        <Button variant="quiet" onPress={() => void remove()}>
          {bundle ? 'Remove bundle from case' : 'Delete case…'}
        </Button>
      )}
      <span className="grow" />
      <Button onPress={onClose}>Cancel</Button>
      <Button variant="primary" isDisabled={id === '' || change.isPending} onPress={save}>
        {merges ? 'Merge' : 'Save'}
      </Button>
    </>
  );
  return (
    <Dialog title={caseId === null ? 'Add to a case' : `Case ${caseId}`} onClose={onClose} footer={footer}>
      <div className="history-form">
        <TextField
          autoFocus={caseId === null}
          label="Case id"
          description={exists && id !== caseId ? joining : undefined}
          value={typedId}
          onChange={setTypedId}
          onSubmit={merges ? undefined : save}
        />
        {bundle && isOtherId && (
          <Choice
            label="What gets this id"
            hideLabel
            options={scopes}
            value={scope}
            onChange={(it) => setChosen({ scope: it, exists })}
          />
        )}
        {suggested.length > 0 && (
          <div className="row wrap">
            <span className="muted small">Recent</span>
            {suggested.map((it) => (
              <Button key={it.id} size="small" onPress={() => setTypedId(it.id)}>
                {`${it.id} ${it.customer}`.trim()}
              </Button>
            ))}
          </div>
        )}
        <TextField
          label="Customer"
          description={
            typedCustomer && typedCustomer !== field('customer').value
              ? `The case has this customer already. You typed ${typedCustomer}.`
              : undefined
          }
          {...field('customer')}
          onSubmit={save}
        />
        <TextField label="Case notes" rows={3} {...field('notes')} />
        <TextField
          label="Resolution"
          description="How the problem was fixed. It is shown when one of this case's findings is seen again."
          rows={3}
          {...field('resolution')}
        />
        {change.error && <Callout tone="error">{change.error.message}</Callout>}
      </div>
    </Dialog>
  );
}

export function editCase(target: Target): void {
  showDialog((close) => <CaseDialog {...target} onClose={close} />);
}
