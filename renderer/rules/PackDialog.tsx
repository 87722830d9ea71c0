import type { ReactNode } from 'react';
import type { PackPreview } from '../../engine/api/index.ts';
import { useApiMutation } from '../api/queries.ts';
import { Button, Callout, Dialog, showDialog, toastError } from '../components/index.ts';
import { plural } from '../format/numbers.ts';
import { host } from '../host/index.ts';
import { rulesChanged } from './actions.tsx';
import { PackContents } from './PackContents.tsx';
import { Scrolling } from './parts.tsx';

function Problems({ preview, onClose }: { preview: PackPreview; onClose: () => void }): ReactNode {
  const { problems, problemCount } = preview;
  return (
    <Dialog
      title="This pack cannot be installed"
      size="large"
      onClose={onClose}
      footer={<Button onPress={onClose}>Done</Button>}
    >
      <Callout tone="error">
        It has {plural(problemCount, 'mistake')}, so none of it was installed.
        {problemCount > problems.length && ` These are the first ${problems.length}.`}
      </Callout>
      <Scrolling label="Errors">
        <ul className="stack">
          {problems.map(({ file, line, text }, index) => (
            <li key={index} className="prose">
              <code className="muted">{`${file}:${line}`}</code> {text}
            </li>
          ))}
        </ul>
      </Scrolling>
    </Dialog>
  );
}

function Install({ path, preview, onClose }: { path: string; preview: PackPreview; onClose: () => void }): ReactNode {
  const { pack, rules, replaces } = preview;
  const install = useApiMutation('installPack', { refreshes: ['listRules'] });
  if (!pack) return <Problems preview={preview} onClose={onClose} />;
  function onSuccess(): void {
    onClose();
    rulesChanged(`${preview.pack?.name} was installed`).catch(toastError);
  }
  const footer = (
    <>
      <Button onPress={onClose}>Cancel</Button>
      <Button
        variant="primary"
        isDisabled={install.isPending}
        onPress={() => install.mutate({ path, sha256: pack.sha256 ?? '' }, { onSuccess })}
      >
        {install.isPending ? 'Installing…' : 'Install'}
      </Button>
    </>
  );
  return (
    <Dialog
      title={`Install the pack ${pack.name}, version ${pack.version}?`}
      size="large"
      onClose={onClose}
      footer={footer}
    >
      <Callout tone="warning">
        A pack runs no code, but its findings show commands that its author wrote. Install it only if you trust them.
        {replaces && ` It replaces version ${replaces.version}, which has ${plural(replaces.rules, 'rule')}.`}
      </Callout>
      <PackContents pack={pack} rules={rules} />
    </Dialog>
  );
}

/** Offers to install the pack at a path. False when it is no pack. */
export async function claimPack(path: string): Promise<boolean> {
  const preview = await host.call('previewPack', { path });
  if (preview) showDialog((close) => <Install path={path} preview={preview} onClose={close} />);
  return preview !== null;
}

export async function choosePack(what: 'files' | 'folder'): Promise<void> {
  for (const path of await host.choosePaths(what))
    if (!(await claimPack(path)))
      throw new Error('That is not a rule pack: expected a folder or tgz with a pack.yaml at its top.');
}
