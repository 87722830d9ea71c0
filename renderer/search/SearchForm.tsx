import { Folder, Search } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { type ReadRange, readRange } from '../../engine/api/index.ts';
import { withTimesInUtc } from '../api/log-times.ts';
import { useApi } from '../api/queries.ts';
import { Button, levelOf, LevelSelect, QueryToggles, Select, TextField, toastError } from '../components/index.ts';
import type { Params } from '../navigation/location.ts';
import { narrowingsIn, withNarrowings } from './narrowing.ts';

const CONTEXTS = [
  { id: '0', label: 'No context' },
  { id: '1', label: '1 line around' },
  { id: '3', label: '3 lines around' },
  { id: '5', label: '5 lines around' },
];

/** `group:` and a group's number or name stands for that group. */
function countChoices(groups: (string | null)[], chosen: string | undefined): { id: string; label: string }[] {
  const names = groups.map((name, index) => name ?? String(index + 1));
  const lost = /^group:(?!0$)(.+)/.exec(chosen ?? '')?.[1];
  return [
    { id: 'none', label: 'No count' },
    ...['hour', 'file', 'node'].map((id) => ({ id, label: `Count by ${id}` })),
    { id: 'group:0', label: 'Count by matched text' },
    ...[...new Set([...names, lost ?? []].flat())].map((name) => ({
      id: `group:${name}`,
      label: `Count by group ${name}`,
    })),
  ];
}

export function rangeIn({ from, to }: Params, collectedAt: string | null): ReadRange {
  return readRange({ from, to }, collectedAt === null ? null : Date.parse(collectedAt));
}

interface SearchFormProps {
  bundle: string;
  params: Params;
  collectedAt: string | null;
  onSearch: (params: Params) => void;
}

export function SearchForm({ bundle, params, collectedAt, onSearch }: SearchFormProps): ReactNode {
  const [draft, setDraft] = useState(params);
  const [shown, setShown] = useState(params);
  const [wasRefused, setWasRefused] = useState(false);
  if (shown !== params) {
    setShown(params);
    setDraft(params);
  }

  const submit = (changes: Params = {}): void =>
    void withTimesInUtc(bundle, { ...draft, ...changes }).then(search, toastError);
  function search(next: Params | null): void {
    if (!next) return;
    // What one pattern captured says nothing of another.
    if (next.q !== params.q || next.regex !== params.regex)
      next = { ...next, ...withNarrowings(narrowingsIn(next)?.filter(({ by }) => by !== 'group')) };
    const isRefused = rangeIn(next, collectedAt).refusal !== undefined;
    setDraft(next);
    setWasRefused(isRefused);
    if (!isRefused) onSearch(next);
  }
  const field = (
    name: string,
  ): { hideLabel: true; value: string; onChange: (text: string) => void; onSubmit: () => void } => ({
    hideLabel: true,
    value: draft[name] ?? '',
    onChange: (text) => setDraft({ ...draft, [name]: text || undefined }),
    onSubmit: () => submit(),
  });
  const pattern = draft.regex && draft.q ? { text: draft.q, regex: true } : null;
  const groups = useApi('listGroups', pattern, { keepPrevious: true }).data;
  const { refusal } = rangeIn(draft, collectedAt);
  const timeError = (end: string): string | null => (wasRefused && refusal?.end === end ? refusal.text : null);

  return (
    <search className="search-form stack">
      <div className="row">
        <TextField
          {...field('q')}
          autoFocus={!params.q}
          className="search-text grow"
          label="Search this bundle"
          mono
          icon={Search}
          placeholder="Search every file of this bundle"
        >
          <QueryToggles
            query={{ text: '', regex: Boolean(draft.regex), matchCase: Boolean(draft.case) }}
            onChange={({ regex, matchCase }) =>
              submit({ regex: regex ? '1' : undefined, case: matchCase ? '1' : undefined })
            }
          />
        </TextField>
        <Button variant="primary" onPress={() => submit()}>
          Search
        </Button>
      </div>
      <div className="row wrap">
        <TextField
          {...field('path')}
          className="search-path"
          label="Paths"
          icon={Folder}
          placeholder="Paths, such as kubelet *.log !audit"
        />
        <LevelSelect value={levelOf(draft.level)} onChange={(level) => submit({ level })} />
        <TextField
          {...field('from')}
          className="search-time"
          label="From (UTC)"
          placeholder="From (UTC)"
          error={timeError('from')}
        />
        <TextField
          {...field('to')}
          className="search-time"
          label="To (UTC)"
          placeholder="To (UTC)"
          error={timeError('to')}
        />
        <Select
          label="Context"
          hideLabel
          options={CONTEXTS}
          value={draft.context ?? '0'}
          onChange={(context) => submit({ context })}
        />
        <Select
          label="Count"
          hideLabel
          options={countChoices((pattern && groups) ?? [], draft.by)}
          value={draft.by ?? 'none'}
          onChange={(by) => submit({ by: by === 'none' ? undefined : by, top: undefined })}
        />
      </div>
    </search>
  );
}
