import {
  Briefcase,
  ClipboardPaste,
  Clock,
  Download,
  Ellipsis,
  FileMinus,
  FilePlus,
  Pencil,
  RefreshCw,
  Trash2,
} from 'lucide-react';
import type { ReactNode } from 'react';
import type { StoredBundle } from '../../engine/api/index.ts';
import { Button, Callout, IconButton, Menu, MenuItem, toastError } from '../components/index.ts';
import { useOpener } from '../imports/open.ts';
import { askForText } from '../imports/PasteDialog.tsx';
import { useShortcut } from '../shortcuts/registry.ts';
import { deleteAfterAsking, exportWithWarning, reanalyze } from './actions.tsx';
import { editCase } from './CaseDialog.tsx';
import { showLateFiles } from './LateFilesDialog.tsx';
import { editName } from './RenameDialog.tsx';
import { editTime } from './TimeDialog.tsx';

type Props = { bundle: StoredBundle };

export function BundleMenu({ bundle, label }: Props & { label: string }): ReactNode {
  const { choose } = useOpener();
  const { id, name, caseId, damage } = bundle;
  const run = (action: () => Promise<void>) => () => void action().catch(toastError);
  const needsContent = { isDisabled: damage !== null };
  return (
    <Menu trigger={<IconButton icon={Ellipsis} label={label} />}>
      <MenuItem icon={Pencil} onAction={() => editName(bundle)}>
        Rename…
      </MenuItem>
      <MenuItem icon={Briefcase} onAction={() => editCase({ bundle: id, caseId })}>
        {caseId === null ? 'Add to a case…' : 'Edit case…'}
      </MenuItem>
      <MenuItem icon={FilePlus} {...needsContent} onAction={() => choose('files', id)}>
        Add late files…
      </MenuItem>
      <MenuItem icon={ClipboardPaste} {...needsContent} onAction={() => askForText({ addTo: id })}>
        Add pasted text…
      </MenuItem>
      <MenuItem icon={FileMinus} {...needsContent} onAction={() => showLateFiles(bundle)}>
        Remove a late file…
      </MenuItem>
      <MenuItem icon={RefreshCw} {...needsContent} onAction={run(() => reanalyze([bundle]))}>
        Reanalyse
      </MenuItem>
      <MenuItem icon={Clock} {...needsContent} onAction={() => editTime(bundle)}>
        Time zone and year…
      </MenuItem>
      <MenuItem icon={Download} {...needsContent} onAction={run(() => exportWithWarning({ bundle: id }, name))}>
        Export bundle…
      </MenuItem>
      {caseId !== null && (
        <MenuItem icon={Download} onAction={run(() => exportWithWarning({ caseId }, caseId))}>
          Export whole case…
        </MenuItem>
      )}
      <MenuItem icon={Trash2} danger onAction={run(() => deleteAfterAsking(bundle))}>
        Delete…
      </MenuItem>
    </Menu>
  );
}

export function BundleActions({ bundle }: Props): ReactNode {
  const { id, caseId } = bundle;
  useShortcut({ keys: 'F2', label: 'Rename', group: 'Bundle' }, () => editName(bundle));
  return (
    <>
      <BundleMenu bundle={bundle} label="Bundle actions" />
      <Button icon={Briefcase} className="history-case-button" onPress={() => editCase({ bundle: id, caseId })}>
        <span className="truncate">{caseId === null ? 'Add to case' : `Case ${caseId}`}</span>
      </Button>
    </>
  );
}

export function BundleBanners({ bundle }: Props): ReactNode {
  if (bundle.damage) {
    return (
      <Callout tone="error">
        This bundle's content cannot be opened, because {bundle.damage}. Its findings and notes are intact. Open the
        original again to repair it.
      </Callout>
    );
  }
  if (!bundle.outOfDate) return null;
  const action = (
    <Button size="small" onPress={() => void reanalyze([bundle]).catch(toastError)}>
      Reanalyse
    </Button>
  );
  return (
    <Callout action={action}>
      The rules or articles have changed since this bundle was analysed. Reanalysing keeps your notes, pins and
      verdicts.
    </Callout>
  );
}
