import { MessageSquare, Pin as PinIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Pin } from '../../engine/api/index.ts';
import { useApi, useApiMutation } from '../api/queries.ts';
import { Button, confirm, EvidenceLine, IconToggle } from '../components/index.ts';
import type { LineRef } from '../extension.ts';
import { ANNOTATED } from './actions.tsx';
import { promptForText } from './TextPrompt.tsx';

export function PinToggle({ line: { bundle, file, line, text } }: { line: LineRef }): ReactNode {
  const pinned = useApi('getAnnotations', { bundle }).data?.pins.find((it) => it.file === file && it.line === line);
  const pin = useApiMutation('pinLine', ANNOTATED);
  const unpin = useApiMutation('unpinLine', ANNOTATED);
  async function toggle(): Promise<void> {
    if (!pinned) return pin.mutate({ bundle, file, line, near: text });
    const question = { title: 'Unpin this line and lose its comment?', body: pinned.comment, action: 'Unpin' };
    if (pinned.comment === '' || (await confirm(question))) unpin.mutate({ bundle, file, line });
  }
  return (
    <IconToggle icon={PinIcon} label="Pin this line" isSelected={pinned !== undefined} onChange={() => void toggle()} />
  );
}

export function PinCard({ bundle, pin: { file, line, text, comment } }: { bundle: string; pin: Pin }): ReactNode {
  const pin = useApiMutation('pinLine', ANNOTATED);
  const edit = (): void =>
    promptForText({
      title: 'Comment on a pinned line',
      label: 'Why it matters',
      action: 'Save',
      initial: comment,
      optional: true,
      save: (edited) => pin.mutateAsync({ bundle, file, line, near: text, comment: edited }),
    });
  return (
    <div className="stack">
      <EvidenceLine bundle={bundle} evidence={{ file, line, text, time: null }} />
      <div className="row">
        {comment && <p className="history-text">{comment}</p>}
        <Button variant="quiet" size="small" icon={MessageSquare} onPress={edit}>
          {comment ? 'Edit comment' : 'Add a comment'}
        </Button>
      </div>
    </div>
  );
}
