import {
  ChevronDown,
  ChevronRight,
  CircleAlert,
  File,
  FileDigit,
  Folder,
  ListFilter,
  Package,
  SearchX,
} from 'lucide-react';
import { type KeyboardEvent, type ReactNode, useDeferredValue, useMemo, useState } from 'react';
import type { ListedFile } from '../../engine/api/index.ts';
import { EmptyState, IconToggle, TextField, VirtualList } from '../components/index.ts';
import { formatBytes, formatCompact, plural } from '../format/numbers.ts';
import { isArchive, rowsOf, treeOf, type TreeRow } from './tree.ts';

function Row({ row: { node, depth, isUnfolded } }: { row: TreeRow }): ReactNode {
  const Chevron = isUnfolded ? ChevronDown : ChevronRight;
  const Icon = node.file ? (node.file.binary ? FileDigit : File) : isArchive(node.name) ? Package : Folder;
  // Collectors give many files the same long start, so a name that does not fit loses its middle.
  const tail = Math.max(Math.ceil(node.name.length / 2), node.name.length - 14);
  return (
    <>
      <span className="tree-indent" style={{ width: 15 + Math.min(depth, 10) * 9 }}>
        {!node.file && <Chevron aria-hidden />}
      </span>
      <Icon aria-hidden className="muted" />
      <span className="tree-name grow" title={node.path}>
        <span className="truncate">{node.name.slice(0, tail)}</span>
        <span>{node.name.slice(tail)}</span>
      </span>
      {node.errors > 0 && (
        <span className="tree-errors numeric" title={plural(node.errors, 'error')}>
          <CircleAlert aria-hidden />
          {formatCompact(node.errors)}
        </span>
      )}
      <span className="tree-size numeric">{formatBytes(node.size)}</span>
    </>
  );
}

interface FileTreeProps {
  files: ListedFile[];
  open: string | undefined;
  onSelect: (file: string, how: 'pointer' | 'keyboard') => void;
  /** Enter on a file. */
  onEnter: () => void;
}

export function FileTree({ files, open, onSelect, onEnter }: FileTreeProps): ReactNode {
  const [typed, setTyped] = useState('');
  const [onlyErrors, setOnlyErrors] = useState(false);
  const [folds, setFolds] = useState<ReadonlyMap<string, boolean>>(new Map());
  const [onFolder, setOnFolder] = useState<string | null>(null);
  const [revealed, setRevealed] = useState(open);
  if (revealed !== open) {
    setRevealed(open);
    setOnFolder(null);
    setFolds(new Map([...folds].filter(([path, isUnfolded]) => isUnfolded || !open?.startsWith(path))));
  }

  const filter = useDeferredValue(typed).toLowerCase().trim();
  const tree = useMemo(() => {
    const words = filter.split(/\s+/);
    return treeOf(
      files.filter(
        ({ path, errors }) => (!onlyErrors || errors > 0) && words.every((word) => path.toLowerCase().includes(word)),
      ),
    );
  }, [files, filter, onlyErrors]);
  const rows = useMemo(
    () =>
      rowsOf(
        tree,
        ({ path }, isAlone) =>
          folds.get(path) ?? (filter !== '' || onlyErrors || isAlone || open?.startsWith(path) === true),
      ),
    [tree, folds, filter, onlyErrors, open],
  );
  const cursor = rows.findIndex(({ node }) => node.path === (onFolder ?? open));

  const fold = ({ node }: TreeRow, isUnfolded: boolean): void => setFolds(new Map(folds).set(node.path, isUnfolded));

  function select(row: TreeRow, how: 'pointer' | 'keyboard'): void {
    const { node } = row;
    setOnFolder(node.file ? null : node.path);
    if (!node.file) return how === 'pointer' ? fold(row, !row.isUnfolded) : undefined;
    // The folders of the file that is left stay unfolded, or rows would jump.
    const ofOpen = rows.filter((each) => each.isUnfolded && open?.startsWith(each.node.path));
    setFolds(new Map([...folds, ...ofOpen.map((each) => [each.node.path, true] as const)]));
    onSelect(node.path, how);
  }

  function handleKey(event: KeyboardEvent): void {
    const row = rows[cursor];
    if (!row || (event.key !== 'ArrowLeft' && event.key !== 'ArrowRight')) return;
    event.preventDefault();
    const unfolds = event.key === 'ArrowRight';
    const target = unfolds ? rows[cursor + 1] : rows.slice(0, cursor).findLast(({ depth }) => depth < row.depth);
    if (!row.node.file && row.isUnfolded !== unfolds) fold(row, unfolds);
    else if (target && !(unfolds && row.node.file)) select(target, 'keyboard');
  }

  const refilter =
    <Value,>(set: (value: Value) => void) =>
    (value: Value) => {
      set(value);
      setFolds(new Map());
    };

  return (
    <>
      <div className="toolbar">
        <TextField
          className="grow"
          label="Filter files"
          hideLabel
          placeholder="Filter files"
          icon={ListFilter}
          value={typed}
          onChange={refilter(setTyped)}
        >
          <IconToggle
            icon={CircleAlert}
            label="Only files with errors"
            isSelected={onlyErrors}
            onChange={refilter(setOnlyErrors)}
          />
        </TextField>
      </div>
      {rows.length === 0 ? (
        <EmptyState icon={SearchX} title="No file matches the filter" />
      ) : (
        <VirtualList
          label="Files"
          role="tree"
          className="file-tree"
          rowHeight={24}
          items={rows}
          selected={cursor}
          onSelect={(row, _index, how) => select(row, how)}
          onOpen={(row) => (row.node.file ? onEnter() : fold(row, !row.isUnfolded))}
          onKeyDown={handleKey}
          rowProps={({ node, depth, isUnfolded }) => ({
            'aria-label': [node.name, node.errors > 0 && plural(node.errors, 'error'), formatBytes(node.size)]
              .filter(Boolean)
              .join(', '),
            'aria-level': depth + 1,
            'aria-expanded': node.file ? undefined : isUnfolded,
          })}
        >
          {(row) => <Row row={row} />}
        </VirtualList>
      )}
    </>
  );
}
