import { ArrowDown, ArrowUp, CircleCheck, Download, Eye, TextWrap } from 'lucide-react';
import { type ReactNode, useMemo, useState } from 'react';
import type { LineQuery, ListedFile } from '../../engine/api/index.ts';
import { useApi } from '../api/queries.ts';
import {
  Badge,
  Callout,
  confirm,
  CopyButton,
  EmptyState,
  FilePath,
  IconButton,
  IconToggle,
  levelOf,
  LevelSelect,
  Loaded,
  PaneToggle,
  toast,
  toastError,
} from '../components/index.ts';
import { formatCount, plural } from '../format/numbers.ts';
import { host } from '../host/index.ts';
import { setParams } from '../navigation/history.ts';
import type { Params } from '../navigation/location.ts';
import { useShortcut } from '../shortcuts/registry.ts';
import { useDebounced } from '../state/debounced.ts';
import { usePreference } from '../state/preference.ts';
import { citedLines, saveFile } from './export.ts';
import { FindBox } from './FindBox.tsx';
import { GoTo } from './GoTo.tsx';
import { LineScroller } from './LineScroller.tsx';
import { allRows, someRows } from './rows.ts';
import { StatusBar } from './StatusBar.tsx';

const REVEAL = {
  title: 'Show the secrets in this file?',
  body: 'Passwords, tokens and keys will be on screen, and in the lines that you copy, until you leave this file.',
  action: 'Show secrets',
};

/** The titles of the findings that cite each line of a file. */
function useEvidence(bundle: string, file: string): ReadonlyMap<number, string> {
  const { data } = useApi('getDiagnosis', { bundle });
  return useMemo(() => {
    const cited = (data?.findings ?? []).flatMap(({ title, evidence }) =>
      evidence.filter((item) => item.file === file).map(({ line }) => [line, title] as const),
    );
    return new Map(cited.toReversed());
  }, [data, file]);
}

/** Takes the params `line` and `level`, and `find`, `regex` and `case` for its query. */
export function Viewer({ bundle, file, params }: { bundle: string; file: ListedFile; params: Params }): ReactNode {
  const inFile = { bundle, file: file.path };
  const level = levelOf(params.level);
  const [wrap, setWrap] = usePreference<boolean>('files.wrap', false);
  const [reveal, setReveal] = useState(false);
  const [query, setQuery] = useState<LineQuery>({
    text: params.find ?? '',
    regex: Boolean(params.regex),
    matchCase: Boolean(params.case),
  });
  function find(next: LineQuery): void {
    setQuery(next);
    const flag = (isOn?: boolean): string | undefined => (isOn ? '1' : undefined);
    setParams({ find: next.text || undefined, regex: flag(next.regex), case: flag(next.matchCase) }, { replace: true });
  }
  const paused = useDebounced(query);
  const settled = paused.text === '' ? undefined : paused;
  const { data: errorLines = [] } = useApi('markErrors', level === 'error' ? null : { ...inFile, level });
  const evidence = useEvidence(bundle, file.path);

  const filtered = useApi('listProblemLines', level ? { ...inFile, level } : null);
  const rows = level ? someRows(filtered.data ?? []) : allRows(file.lines);
  const cursor = Number(params.line) >= 1 && rows.count > 0 ? rows.rowOf(Number(params.line)) : -1;
  const line = cursor < 0 ? undefined : rows.lineOf(cursor);
  const start = params.start && cursor >= 0 ? rows.rowOf(Number(params.start)) : cursor;
  const selection: [number, number] = [Math.min(start, cursor), Math.max(start, cursor)];

  const moveTo = (target: number, extend = false): void =>
    setParams({ line: String(target), start: extend ? (params.start ?? params.line) : undefined }, { replace: true });
  function goTo(target: number): void {
    if (rows.count > 0 && rows.lineOf(rows.rowOf(target)) === target) return moveTo(target);
    setParams({ line: String(target), start: undefined, level: undefined }, { replace: true });
    toast(`The level filter hid line ${formatCount(target)}, so it is off now.`);
  }
  const asked = Number(params.line);
  const whyElsewhere =
    asked > file.lines ? `the file ends at line ${formatCount(file.lines)}` : 'the level filter hides it';
  const textToCopy = (): Promise<string> => citedLines({ ...inFile, reveal }, selection, rows.lineOf);
  const copy = async (): Promise<void> => {
    await host.copy(await textToCopy());
    toast('Copied with file and line.');
  };

  async function findError(backward: boolean): Promise<void> {
    const edge = backward ? file.lines : 1;
    const next = (from: number): Promise<number | null> => host.call('findError', { ...inFile, from, backward });
    const found = (await next(line === undefined ? edge : line + (backward ? -1 : 1))) ?? (await next(edge));
    if (found !== null) moveTo(found);
  }
  const toError = (backward: boolean) => (): void => void findError(backward).catch(toastError);
  useShortcut({ keys: 'E', label: 'Next error', group: 'Files' }, toError(false));
  useShortcut({ keys: 'Shift+E', label: 'Previous error', group: 'Files' }, toError(true));
  useShortcut({ keys: 'W', label: 'Wrap long lines', group: 'Files' }, () => setWrap(!wrap));

  const source = { ...inFile, reveal, query: settled };
  const lines =
    rows.count === 0 ? (
      <EmptyState
        icon={CircleCheck}
        title={`This file has no ${level === 'error' ? 'errors' : 'warnings or errors'}`}
      />
    ) : (
      <LineScroller
        key={level}
        source={source}
        rows={rows}
        wrap={wrap}
        cursor={cursor}
        selection={selection}
        evidence={evidence}
        errorLines={errorLines}
        onSelect={(row, extend) => moveTo(rows.lineOf(row), extend)}
        onCopy={() => void copy().catch(toastError)}
      />
    );

  return (
    <div className="screen">
      <div className="toolbar viewer-title">
        <PaneToggle id="file-tree" label="file tree" keys="T" group="Files" />
        <h2 className="row">
          <FilePath file={file.path} />
        </h2>
        <CopyButton iconOnly label="Copy the path" text={file.path} />
        <span className="grow" />
        {reveal && <Badge tone="warning">Secrets shown</Badge>}
        <div className="viewer-actions">
          <IconToggle icon={TextWrap} label="Wrap long lines" keys="W" isSelected={wrap} onChange={setWrap} />
          <IconToggle
            icon={Eye}
            label="Show secrets"
            isSelected={reveal}
            onChange={(on) => (on ? void confirm(REVEAL).then(setReveal) : setReveal(false))}
          />
          <IconButton icon={Download} label="Save this file" onPress={() => saveFile(bundle, file.path)} />
        </div>
      </div>
      <div className="toolbar viewer-tools">
        <FindBox
          {...inFile}
          level={level}
          query={query}
          settled={settled}
          line={line}
          onChange={find}
          onFound={moveTo}
        />
        <GoTo {...inFile} lines={file.lines} onFound={goTo} />
        {file.errors + file.warnings > 0 && (
          <LevelSelect value={level} onChange={(next) => setParams({ level: next }, { replace: true })} />
        )}
        {file.errors > 0 && (
          <div className="viewer-actions">
            <span className="viewer-errors small muted numeric">{plural(file.errors, 'error')}</span>
            <IconButton icon={ArrowUp} label="Previous error" repeats keys="Shift+E" onPress={toError(true)} />
            <IconButton icon={ArrowDown} label="Next error" repeats keys="E" onPress={toError(false)} />
          </div>
        )}
      </div>
      {line !== undefined && line !== asked && (
        <Callout>
          Line {formatCount(asked)} is not shown: {whyElsewhere}. Line {formatCount(line)} is selected instead.
        </Callout>
      )}
      {level ? <Loaded query={filtered}>{() => lines}</Loaded> : lines}
      <StatusBar
        source={source}
        file={file}
        line={line}
        selected={selection[1] - selection[0] + 1}
        textToCopy={textToCopy}
      />
    </div>
  );
}
