import { Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import type { StoredBundle } from '../../engine/api/index.ts';
import { useApi, useApiMutation } from '../api/queries.ts';
import { Button, confirm, Dialog, Loaded, showDialog } from '../components/index.ts';
import { formatBytes, plural } from '../format/numbers.ts';

function LateFilesDialog({ bundle, onClose }: { bundle: StoredBundle; onClose: () => void }): ReactNode {
  const lateFiles = useApi('listLateFiles', { bundle: bundle.id });
  const removal = useApiMutation('removeLateFile', { refreshes: ['listImports'] });
  async function remove(name: string): Promise<void> {
    const body = (
      <p>The bundle is analysed again without it. Notes and verdicts stay, and its pinned lines become notes.</p>
    );
    if (await confirm({ title: `Remove ${name}?`, body, action: 'Remove', danger: true }))
      removal.mutate({ bundle: bundle.id, name }, { onSuccess: onClose });
  }
  return (
    <Dialog title={`Late files of ${bundle.name}`} onClose={onClose}>
      <Loaded query={lateFiles}>
        {(all) => (
          <div className="stack">
            {all.length === 0 && <p className="muted">No file was added to this bundle.</p>}
            {all.map(({ name, files, bytes }) => (
              <div key={name} className="row">
                <span className="grow truncate" title={name}>
                  {name}
                </span>
                <span className="muted small numeric">{`${plural(files, 'file')}, ${formatBytes(bytes)}`}</span>
                <Button size="small" icon={Trash2} aria-label={`Remove ${name}`} onPress={() => void remove(name)}>
                  Remove…
                </Button>
              </div>
            ))}
          </div>
        )}
      </Loaded>
    </Dialog>
  );
}

export function showLateFiles(bundle: StoredBundle): void {
  showDialog((close) => <LateFilesDialog bundle={bundle} onClose={close} />);
}
