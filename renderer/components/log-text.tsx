import { CaseSensitive, Regex } from 'lucide-react';
import type { ReactNode } from 'react';
import type { LineQuery, ShownLine, ProblemLevel } from '../../engine/api/index.ts';
import { SeverityIcon } from './Badge.tsx';
import { IconToggle } from './Button.tsx';
import { Select } from './fields.tsx';
import { Highlighted } from './text.tsx';
import './log-text.css';

/** The shape that goes with a line's colour. It keeps its room when the line has no level. */
export function LevelMark({ level }: Pick<ShownLine, 'level'>): ReactNode {
  return (
    <span className="level-mark">
      {(level === 'error' || level === 'warning') && <SeverityIcon severity={level} />}
    </span>
  );
}

export function LogText({ line: { text, matches, level, isCut } }: { line: ShownLine }): ReactNode {
  return (
    <span className="log-text" data-level={level}>
      <Highlighted text={text} ranges={matches} />
      {isCut && <span className="muted">…</span>}
    </span>
  );
}

const LEVELS = [
  { id: 'all', label: 'All levels' },
  { id: 'warning', label: 'Warnings and errors' },
  { id: 'error', label: 'Errors' },
] as const;

export function levelOf(param: string | undefined): ProblemLevel | undefined {
  return param === 'error' || param === 'warning' ? param : undefined;
}

export function LevelSelect({
  value,
  onChange,
}: {
  value?: ProblemLevel;
  onChange: (level?: ProblemLevel) => void;
}): ReactNode {
  return (
    <Select label="Level" hideLabel options={LEVELS} value={value ?? 'all'} onChange={(id) => onChange(levelOf(id))} />
  );
}

export function QueryToggles({
  query,
  onChange,
}: {
  query: LineQuery;
  onChange: (query: LineQuery) => void;
}): ReactNode {
  return (
    <>
      <IconToggle
        icon={CaseSensitive}
        label="Match case"
        isSelected={query.matchCase ?? false}
        onChange={(matchCase) => onChange({ ...query, matchCase })}
      />
      <IconToggle
        icon={Regex}
        label="Regular expression"
        isSelected={query.regex ?? false}
        onChange={(regex) => onChange({ ...query, regex })}
      />
    </>
  );
}
