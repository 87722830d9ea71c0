import { type ReactNode, useState } from 'react';
import type { StoredBundle } from '../../engine/api/index.ts';
import { useApiMutation } from '../api/queries.ts';
import { Button, Dialog, showDialog, TextField } from '../components/index.ts';

function RenameDialog({ bundle, onClose }: { bundle: StoredBundle; onClose: () => void }): ReactNode {
  const [name, setName] = useState(bundle.name);
  const rename = useApiMutation('renameBundle', { quiet: true });
  const submit = (): void =>
    rename.mutate({ bundle: bundle.id, name: name.trim() === '' ? null : name }, { onSuccess: onClose });
  const footer = (
    <>
      <Button onPress={onClose}>Cancel</Button>
      <Button variant="primary" isDisabled={rename.isPending} onPress={submit}>
        Rename
      </Button>
    </>
  );
  return (
    <Dialog title="Rename the bundle" onClose={onClose} footer={footer}>
      <TextField
        autoFocus
        label="Name"
        placeholder={bundle.originalName ?? bundle.name}
        description="Lists and reports show it. Leave it empty to use the original name."
        value={name}
        error={rename.error?.message}
        onChange={(typed) => {
          setName(typed);
          rename.reset();
        }}
        onFocus={({ target }) => target.select()}
        onSubmit={submit}
      />
    </Dialog>
  );
}

export function editName(bundle: StoredBundle): void {
  showDialog((close) => <RenameDialog bundle={bundle} onClose={close} />);
}
