import { type ReactNode, useState } from 'react';
import { useAction } from '../api/queries.ts';
import { Button, Dialog, showDialog, TextField, toastError } from '../components/index.ts';
import { isSubmitKey } from '../shortcuts/keys.ts';
import { startImport } from './open.ts';

interface Paste {
  initial?: string;
  addTo?: string;
}

function PasteDialog({ initial = '', addTo, onClose }: Paste & { onClose: () => void }): ReactNode {
  const [text, setText] = useState(initial);
  const [name, setName] = useState('');
  const start = useAction(() => startImport({ type: 'text', text, name: name.trim() || undefined }, addTo), {
    onSuccess: onClose,
    onError: toastError,
  });
  const isDisabled = text.trim() === '' || start.isPending || start.isSuccess;
  const submit = (): void => start.mutate();
  const footer = (
    <>
      <Button onPress={onClose}>Cancel</Button>
      <Button variant="primary" isDisabled={isDisabled} onPress={submit}>
        Analyse
      </Button>
    </>
  );
  return (
    <Dialog title={addTo ? 'Add text to this bundle' : 'Paste text'} size="large" onClose={onClose} footer={footer}>
      <div className="stack">
        <TextField
          autoFocus
          mono
          rows={14}
          label="Log lines, kubectl output or a terminal session"
          value={text}
          onChange={setText}
          onKeyDown={(event) => {
            if (isSubmitKey(event) && !isDisabled) submit();
          }}
        />
        <TextField
          label={addTo ? 'File name (optional)' : 'Name (optional)'}
          placeholder={addTo ? 'pasted.txt' : 'By default, it is named after its content'}
          value={name}
          onChange={setName}
          onSubmit={() => !isDisabled && submit()}
        />
      </div>
    </Dialog>
  );
}

export function askForText(paste: Paste = {}): void {
  showDialog((close) => <PasteDialog {...paste} onClose={close} />);
}
