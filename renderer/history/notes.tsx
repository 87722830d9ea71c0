import { Pencil, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Note } from '../../engine/api/index.ts';
import { useApiMutation } from '../api/queries.ts';
import { Button, confirm, IconButton, TextField, watchUnsaved } from '../components/index.ts';
import { formatTime } from '../format/time.ts';
import { isSubmitKey } from '../shortcuts/keys.ts';
import { createStore, useStore } from '../state/store.ts';
import { ANNOTATED } from './actions.tsx';
import { promptForText } from './TextPrompt.tsx';

/** Kept outside the form, so that a half-written note survives a look at another tab. */
const drafts = createStore<Record<string, string>>({});
watchUnsaved(() => Object.values(drafts.get()).filter((text) => text.trim() !== ''));

/** `children` say what the note is about. */
export function NoteCard({ bundle, note, children }: { bundle: string; note: Note; children?: ReactNode }): ReactNode {
  const change = useApiMutation('changeNote', ANNOTATED);
  const { id, text, createdAt } = note;
  const edit = (): void =>
    promptForText({
      title: 'Edit note',
      label: 'Note',
      action: 'Save',
      initial: text,
      save: (edited) => change.mutateAsync({ bundle, id, text: edited }),
    });
  async function remove(): Promise<void> {
    const body = <p className="history-text">{text}</p>;
    if (await confirm({ title: 'Remove this note?', body, action: 'Remove', danger: true })) {
      change.mutate({ bundle, id, text: null });
    }
  }
  return (
    <div className="card history-card">
      <div className="row small">
        <span className="muted numeric">{formatTime(createdAt, 'minute')}</span>
        <div className="grow truncate">{children}</div>
        <IconButton icon={Pencil} label="Edit note" onPress={edit} />
        <IconButton icon={Trash2} label="Remove note" onPress={() => void remove()} />
      </div>
      <p className="history-text">{text}</p>
    </div>
  );
}

export function NoteForm({ bundle, about }: { bundle: string; about?: string }): ReactNode {
  const key = `${bundle}/${about ?? ''}`;
  const text = useStore(drafts)[key] ?? '';
  const setText = (value: string): void => drafts.set({ ...drafts.get(), [key]: value });
  const add = useApiMutation('addNote', ANNOTATED);
  const isDisabled = text.trim() === '' || add.isPending;
  // This also runs if the form is gone by then, and keeps what was typed meanwhile.
  function clear(): void {
    const now = drafts.get()[key] ?? '';
    if (now.startsWith(text)) setText(now.slice(text.length));
  }
  // The mutation shows its own error.
  const submit = (): void => void add.mutateAsync({ bundle, about, text }).then(clear, () => {});
  return (
    <div className="row history-note-form">
      <TextField
        className="grow"
        label="New note"
        hideLabel
        placeholder="Write a note. Reports include it."
        rows={2}
        value={text}
        onChange={setText}
        onKeyDown={(event) => {
          if (isSubmitKey(event) && !isDisabled) submit();
        }}
      />
      <Button isDisabled={isDisabled} onPress={submit}>
        Add note
      </Button>
    </div>
  );
}
