import { type ReactNode, useState } from 'react';
import type { StoredBundle } from '../../engine/api/index.ts';
import { refresh, useAction } from '../api/queries.ts';
import { Button, Callout, Dialog, showDialog, TextField } from '../components/index.ts';
import { host } from '../host/index.ts';

function TimeDialog({ bundle, onClose }: { bundle: StoredBundle; onClose: () => void }): ReactNode {
  const [zone, setZone] = useState(bundle.zone ?? '');
  const [year, setYear] = useState(String(bundle.year ?? ''));
  const change = useAction(
    () =>
      host.call('changeBundleSettings', {
        bundle: bundle.id,
        zone: zone.trim() || 'auto',
        year: year.trim() || 'auto',
      }),
    { onSuccess: () => refresh('listImports').then(onClose) },
  );
  const save = (): void => {
    if (!change.isPending) change.mutate();
  };

  const footer = (
    <>
      <span className="grow" />
      <Button onPress={onClose}>Cancel</Button>
      <Button variant="primary" isDisabled={change.isPending} onPress={save}>
        Save and reanalyse
      </Button>
    </>
  );
  return (
    <Dialog title="Time zone and year" onClose={onClose} footer={footer}>
      <div className="history-form">
        <p>For log lines that state no zone or no year. Leave a field empty to detect it from the bundle.</p>
        <TextField
          autoFocus
          label="Time zone"
          placeholder="Automatic"
          description="Such as Europe/Berlin or +05:30. Pod and BOSH job logs stay in UTC, unless they are the only logs without a zone."
          value={zone}
          onChange={setZone}
          onSubmit={save}
        />
        <TextField
          label="Year"
          placeholder="Automatic"
          description="The year of the newest line."
          value={year}
          onChange={setYear}
          onSubmit={save}
        />
        {change.error && <Callout tone="error">{change.error.message}</Callout>}
      </div>
    </Dialog>
  );
}

export function editTime(bundle: StoredBundle): void {
  showDialog((close) => <TimeDialog bundle={bundle} onClose={close} />);
}
