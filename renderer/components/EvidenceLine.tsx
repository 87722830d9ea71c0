import { ArrowUpRight, ChevronDown, ChevronRight } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { Evidence } from '../../engine/api/index.ts';
import { useApi } from '../api/queries.ts';
import { formatTime } from '../format/time.ts';
import { navigate } from '../navigation/history.ts';
import { toLine } from '../navigation/location.ts';
import { IconButton } from './Button.tsx';
import { CopyButton } from './CopyButton.tsx';
import { Slot } from './Slot.tsx';
import { Loaded } from './states.tsx';
import { FilePath } from './text.tsx';
import './evidence-line.css';

const LINES_AROUND = 5;

interface EvidenceProps {
  bundle: string;
  evidence: Evidence;
}

function keepInView(element: HTMLElement | null): void {
  element?.scrollIntoView({ block: 'nearest' });
}

/** A line in its surrounding lines. */
function Excerpt({ bundle, evidence: { file, line, text } }: EvidenceProps): ReactNode {
  const query = useApi('getExcerpt', { bundle, file, line, around: LINES_AROUND, near: text });
  return (
    <Loaded query={query}>
      {({ firstLine, lines }) => (
        <ol className="excerpt mono" aria-label={`Lines around line ${line}`}>
          {lines.map((content, index) => (
            <li
              key={index}
              ref={firstLine + index === line ? keepInView : undefined}
              aria-current={firstLine + index === line}
            >
              <span className="excerpt-number">{firstLine + index}</span>
              <span>{content}</span>
            </li>
          ))}
        </ol>
      )}
    </Loaded>
  );
}

/** A cited line: it unfolds into its surrounding lines, leads to Files, and has every line action. */
export function EvidenceLine({
  bundle,
  evidence,
  unfolded = false,
}: EvidenceProps & { unfolded?: boolean }): ReactNode {
  const [open, setOpen] = useState(unfolded);
  const { file, line, text, time } = evidence;
  const Chevron = open ? ChevronDown : ChevronRight;
  return (
    <div className="evidence">
      <div className="evidence-header">
        <button type="button" className="row grow" aria-expanded={open} onClick={() => setOpen(!open)}>
          <Chevron aria-hidden className="muted" />
          <FilePath file={file} line={line} />
        </button>
        {time && <span className="evidence-time muted numeric">{formatTime(time)}</span>}
        <Slot name="lineActions" props={{ line: { bundle, ...evidence } }} />
        <CopyButton iconOnly label="Copy with file and line" text={`${file}:${line}:${text}`} />
        <IconButton icon={ArrowUpRight} label="Open in Files" onPress={() => navigate(toLine(bundle, file, line))} />
      </div>
      {open ? <Excerpt bundle={bundle} evidence={evidence} /> : <pre className="evidence-text">{text}</pre>}
    </div>
  );
}
