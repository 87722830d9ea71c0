import { FileText } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { StoredBundle } from '../../engine/api/index.ts';
import { Button } from '../components/index.ts';
import { useHostCommand, useShortcut } from '../shortcuts/registry.ts';
import { ReportDialog } from './ReportDialog.tsx';

export function ReportButton({ bundle }: { bundle: StoredBundle }): ReactNode {
  const [isOpen, setOpen] = useState(false);
  const open = (): void => setOpen(true);
  useShortcut({ keys: 'Mod+E', label: 'Write a report', group: 'Bundle' }, open);
  useHostCommand('report', open);
  return (
    <>
      <Button icon={FileText} onPress={open}>
        Report
      </Button>
      {isOpen && <ReportDialog key={bundle.id} bundle={bundle} onClose={() => setOpen(false)} />}
    </>
  );
}
