import { ChevronDown, ChevronRight } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { Evidence, ReportOptions } from '../../engine/api/index.ts';
import { useApi } from '../api/queries.ts';
import { Badge, Checkbox, FilePath, Loaded } from '../components/index.ts';
import { WithMasks } from './Preview.tsx';

export const CONTEXT_LINES = 2;

export type Place = Pick<Evidence, 'file' | 'line'>;
type Cited = Place & { text: string };

const isAt = (a: Place, b: Place): boolean => a.file === b.file && a.line === b.line;

interface ContextBlockProps {
  cited: Cited;
  options: ReportOptions;
  isAdded: boolean;
  onChange: (isAdded: boolean) => void;
}

/** The box that adds the lines appears only with them, so that nothing is added unseen. */
function Surrounding({ cited: { file, line, text }, options, isAdded, onChange }: ContextBlockProps): ReactNode {
  const context = { lines: CONTEXT_LINES, around: [{ file, line }] };
  const query = useApi('getReport', { ...options, format: 'summary', context });
  return (
    <Loaded query={query}>
      {({ context: [around] }) => {
        if (!around) return <p className="muted small">There are no lines to add here.</p>;
        const lines = [...around.before, ' '.repeat(around.indent) + text.trimStart(), ...around.after];
        return (
          <>
            <div className="report-lines mono small">
              {lines.map((each, index) => (
                <div key={index} className={index === around.before.length ? 'muted' : 'report-added'}>
                  <span className="muted numeric">{line - around.before.length + index}</span>
                  <span>
                    <WithMasks text={each} />
                  </span>
                </div>
              ))}
            </div>
            <Checkbox isSelected={isAdded} onChange={onChange}>
              Add these lines to the report
            </Checkbox>
          </>
        );
      }}
    </Loaded>
  );
}

function ContextBlock(props: ContextBlockProps): ReactNode {
  const { cited, isAdded } = props;
  const [isOpen, setOpen] = useState(isAdded);
  const Chevron = isOpen ? ChevronDown : ChevronRight;
  return (
    <li className="stack">
      <button type="button" className="report-piece" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
        <span className="row small">
          <Chevron aria-hidden />
          <FilePath file={cited.file} line={cited.line} />
          {isAdded && <Badge tone="accent">Added</Badge>}
        </span>
        {!isOpen && <span className="truncate mono small muted">{cited.text}</span>}
      </button>
      {isOpen && <Surrounding {...props} />}
    </li>
  );
}

interface ContextPickerProps {
  /** The findings of the report, and its pinned lines. */
  groups: { id: string; title: string; evidence: Cited[] }[];
  options: ReportOptions;
  added: Place[];
  onChange: (added: Place[]) => void;
}

export function ContextPicker({ groups, options, added, onChange }: ContextPickerProps): ReactNode {
  const change = ({ file, line }: Place, isAdded: boolean): void =>
    onChange([...added.filter((it) => !isAt(it, { file, line })), ...(isAdded ? [{ file, line }] : [])]);
  return (
    <section className="scroll report-context" aria-label="Evidence">
      <p className="muted">Open a cited line to read the lines around it, masked as they would be in the report.</p>
      {groups.map(({ id, title, evidence }) => (
        <div key={id} className="stack">
          <h3>{title}</h3>
          <ul className="stack">
            {evidence.map((cited, index) => (
              <ContextBlock
                key={index}
                cited={cited}
                options={options}
                isAdded={added.some((it) => isAt(it, cited))}
                onChange={(isAdded) => change(cited, isAdded)}
              />
            ))}
          </ul>
        </div>
      ))}
    </section>
  );
}
