import { FilePlus, PackageOpen } from 'lucide-react';
import { type ReactNode, useEffect, useEffectEvent, useState } from 'react';
import type { StoredBundle } from '../../engine/api/index.ts';
import type { Page } from '../extension.ts';
import { host } from '../host/index.ts';
import { isDialogOpen } from '../navigation/history.ts';
import { isTyping } from '../shortcuts/registry.ts';
import { useOpener } from './open.ts';
import { askForText } from './PasteDialog.tsx';

type Zone = 'new' | 'add';

const hasFiles = (event: DragEvent): boolean => event.dataTransfer?.types.includes('Files') ?? false;
const zoneOf = ({ target }: DragEvent): Zone =>
  target instanceof Element && target.closest('.drop-zone-add') ? 'add' : 'new';

/** Takes files dropped, and text pasted, anywhere in the window. */
export function DropTarget({ bundle, page }: { bundle: StoredBundle | undefined; page: Page | undefined }): ReactNode {
  const [zone, setZone] = useState<Zone | null>(null);
  const { drop } = useOpener();
  const onDrop = useEffectEvent((event: DragEvent) => {
    setZone(null);
    if (!event.dataTransfer || !hasFiles(event)) return;
    event.preventDefault();
    if (page?.drop) page.drop.take(host.droppedPaths(event.dataTransfer));
    else drop(event.dataTransfer, zoneOf(event) === 'add' ? bundle?.id : undefined);
  });

  useEffect(() => {
    const listening = new AbortController();
    const options = { signal: listening.signal };
    const onDragOver = (event: DragEvent): void => {
      if (!hasFiles(event)) return;
      event.preventDefault();
      setZone(zoneOf(event));
    };
    const onPaste = ({ target, clipboardData }: ClipboardEvent): void => {
      const initial = clipboardData?.getData('text/plain');
      if (initial && !isTyping(target) && !isDialogOpen()) askForText({ initial });
    };
    window.addEventListener('dragenter', onDragOver, options);
    window.addEventListener('dragover', onDragOver, options);
    window.addEventListener('dragleave', ({ relatedTarget }) => relatedTarget ?? setZone(null), options);
    window.addEventListener('drop', (event) => onDrop(event), options);
    window.addEventListener('paste', onPaste, options);
    return () => listening.abort();
  }, []);

  if (!zone) return null;
  return (
    <div className="drop-overlay">
      <div className="drop-zone" data-active={zone === 'new'}>
        <PackageOpen aria-hidden />
        <strong>{page?.drop?.title ?? 'Drop to analyse'}</strong>
        <span className="muted">{page?.drop?.note ?? 'What you drop together becomes one bundle.'}</span>
      </div>
      {bundle && (
        <div className="drop-zone drop-zone-add" data-active={zone === 'add'}>
          <FilePlus aria-hidden />
          <strong>Add to the open bundle</strong>
          <span className="muted">{bundle.name}</span>
        </div>
      )}
    </div>
  );
}
