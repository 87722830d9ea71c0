import { Folder, Search } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { readRange, type ReadRange } from '../../hosting/typed-time.ts';
import { withTimesInUtc } from '../api/log-times.ts';
import { Button, levelOf, LevelSelect, QueryToggles, Select, TextField, toastError } from '../components/index.ts';
import type { Params } from '../navigation/location.ts';

const CONTEXTS = [
  { id: '0', label: 'No context' },
  { id: '1', label: '1 line around' },
  { id: '3', label: '3 lines around' },
  { id: '5', label: '5 lines around' },
];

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
      </div>
    </search>
  );
}
