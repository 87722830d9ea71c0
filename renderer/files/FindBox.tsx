import { useQuery } from '@tanstack/react-query';
import { ChevronDown, ChevronUp, Search } from 'lucide-react';
import { type ReactNode, useEffect, useRef } from 'react';
import type { LineQuery, MatchCount, ProblemLevel } from '../../engine/api/index.ts';
import { IconButton, QueryToggles, Spinner, TextField, toastError } from '../components/index.ts';
import { formatCount, plural } from '../format/numbers.ts';
import { host } from '../host/index.ts';
import { useShortcut } from '../shortcuts/registry.ts';
import { focusLines } from './focus.ts';

interface FindBoxProps {
  bundle: string;
  file: string;
  level: ProblemLevel | undefined;
  query: LineQuery;
  /** The query once the typing has paused. */
  settled: LineQuery | undefined;
  line: number | undefined;
  onChange: (query: LineQuery) => void;
  onFound: (line: number) => void;
}

type Count = Omit<MatchCount, 'resume'>;

const describe = ({ shown, hidden }: Count): string =>
  `${plural(shown, 'line')}${hidden > 0 ? `, ${formatCount(hidden)} hidden` : ''}`;

export function FindBox({ bundle, file, level, query, settled, line, onChange, onFound }: FindBoxProps): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  // A search that is no longer the latest ends at its next pause.
  const latest = useRef<symbol>(null);
  useEffect(
    () => () => {
      latest.current = null;
    },
    [query],
  );

  const counted = settled && { bundle, file, query: settled, level };
  const count = useQuery({
    queryKey: ['countInFile', counted],
    enabled: counted !== undefined,
    async queryFn({ signal }) {
      const total: Count = { shown: 0, hidden: 0 };
      for (let from: number | null = 1; counted && from !== null;) {
        signal.throwIfAborted();
        const { shown, hidden, resume }: MatchCount = await host.call('countInFile', { ...counted, from });
        [total.shown, total.hidden, from] = [total.shown + shown, total.hidden + hidden, resume];
      }
      return total;
    },
  });

  async function find(backward: boolean): Promise<void> {
    const turn = (latest.current = Symbol());
    const edge = backward ? Number.MAX_SAFE_INTEGER : 1;
    // From the cursor, and then round from the file's edge.
    for (const start of line === undefined ? [edge] : [line + (backward ? -1 : 1), edge]) {
      for (let from: number | null = start; from !== null;) {
        const found: { line: number | null; resume: number | null } = await host.call('findInFile', {
          bundle,
          file,
          query,
          level,
          from,
          backward,
        });
        if (turn !== latest.current) return;
        if (found.line !== null) return onFound(found.line);
        from = found.resume;
      }
    }
  }
  const step = (backward: boolean) => (): void =>
    void (query.text !== '' && !count.isError && find(backward).catch(toastError));

  useShortcut({ keys: 'Mod+F', label: 'Find in this file', group: 'Files' }, () => input.current?.select());
  useShortcut({ keys: 'F3', label: 'Next match', group: 'Files' }, step(false));
  useShortcut({ keys: 'Shift+F3', label: 'Previous match', group: 'Files' }, step(true));

  return (
    <div className="find-box row">
      <TextField
        className="grow"
        label="Find in this file"
        hideLabel
        mono
        icon={Search}
        placeholder="Find"
        inputRef={input}
        value={query.text}
        error={count.error?.message}
        onChange={(text) => onChange({ ...query, text })}
        onKeyDown={({ key, shiftKey }) => {
          if (key === 'Enter') step(shiftKey)();
          if (key === 'Escape') focusLines();
        }}
      >
        <output className="row small numeric" title={count.data?.hidden ? 'Hidden by the level filter' : undefined}>
          {count.isFetching ? <Spinner /> : count.isSuccess && describe(count.data)}
        </output>
        <QueryToggles query={query} onChange={onChange} />
      </TextField>
      <IconButton
        icon={ChevronUp}
        label="Previous match"
        repeats
        keys="Shift+F3"
        isDisabled={query.text === ''}
        onPress={step(true)}
      />
      <IconButton
        icon={ChevronDown}
        label="Next match"
        repeats
        keys="F3"
        isDisabled={query.text === ''}
        onPress={step(false)}
      />
    </div>
  );
}
