import { FileSearch, Search } from 'lucide-react';
import { type ReactNode, useMemo, useState } from 'react';
import type { ListedFile, StoredBundle } from '../../engine/api/index.ts';
import { useApi } from '../api/queries.ts';
import { movedCursor } from '../components/cursor.ts';
import { Dialog, EmptyState, FilePath, Loaded, showDialog, TextField, VirtualList } from '../components/index.ts';
import { formatBytes } from '../format/numbers.ts';
import { navigate } from '../navigation/history.ts';
import { toLine } from '../navigation/location.ts';
import { useShortcut } from '../shortcuts/registry.ts';
import { focusLinesWhenShown } from './focus.ts';
import { bestMatches } from './fuzzy.ts';

function QuickOpen({ bundle, onClose }: { bundle: string; onClose: () => void }): ReactNode {
  const files = useApi('listFiles', { bundle });
  const [typed, setTyped] = useState('');
  const [selected, setSelected] = useState(0);
  // As in a stack trace, `name:120` opens a line.
  const [, name = typed, line] = /^(.*):(\d+)$/.exec(typed) ?? [];
  const matches = useMemo(() => bestMatches(files.data ?? [], name), [files.data, name]);

  function open(file: ListedFile | undefined): void {
    if (!file) return;
    onClose();
    focusLinesWhenShown();
    navigate(toLine(bundle, file.path, line ? Number(line) : undefined));
  }

  return (
    <Dialog title="Go to file" size="large" onClose={onClose}>
      <TextField
        autoFocus
        label="File name"
        hideLabel
        icon={Search}
        placeholder="Some letters of its name or path"
        value={typed}
        onChange={(text) => {
          setTyped(text);
          setSelected(0);
        }}
        onSubmit={() => open(matches[selected])}
        onKeyDown={(event) => {
          const moved = /Up|Down/.test(event.key) ? movedCursor(event.key, selected, matches.length, 10) : null;
          if (moved === null) return;
          event.preventDefault();
          setSelected(moved);
        }}
      />
      <output className="visually-hidden">{matches[selected]?.path}</output>
      <div className="quick-open screen">
        <Loaded query={files}>
          {() =>
            matches.length === 0 ? (
              <EmptyState icon={FileSearch} title="No file matches that name" />
            ) : (
              <VirtualList
                label="Matching files"
                items={matches}
                selected={selected}
                onSelect={(file, index, how) => (how === 'pointer' ? open(file) : setSelected(index))}
                onOpen={open}
              >
                {({ path, size }) => (
                  <>
                    <FilePath file={path} />
                    <span className="grow" />
                    <span className="muted small numeric">{formatBytes(size)}</span>
                  </>
                )}
              </VirtualList>
            )
          }
        </Loaded>
      </div>
    </Dialog>
  );
}

export function showQuickOpen(bundle: string): void {
  showDialog((close) => <QuickOpen bundle={bundle} onClose={close} />);
}

export function QuickOpenShortcut({ bundle }: { bundle: StoredBundle }): null {
  useShortcut({ keys: 'Mod+P', label: 'Go to file', group: 'Bundle' }, () => showQuickOpen(bundle.id));
  return null;
}
