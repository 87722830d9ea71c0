import { ChevronDown, ChevronRight } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { Evidence } from '../../engine/api/index.ts';
import { EvidenceLine } from '../components/index.ts';
import { baseName } from '../format/paths.ts';

interface CitedProps {
  bundle: string;
  evidence: Evidence;
  children: ReactNode;
}

/** A statement that unfolds into the line that shows it. */
export function Cited({ bundle, evidence, children }: CitedProps): ReactNode {
  const [open, setOpen] = useState(false);
  const Chevron = open ? ChevronDown : ChevronRight;
  return (
    <div className="cited">
      <button type="button" className="cited-button" aria-expanded={open} onClick={() => setOpen(!open)}>
        <span className="cited-statement">{children}</span>
        <span className="cited-place small" title={`${evidence.file}:${evidence.line}`}>
          <span className="truncate">{baseName(evidence.file)}</span>:{evidence.line}
          <Chevron aria-hidden />
        </span>
      </button>
      {open && <EvidenceLine bundle={bundle} evidence={evidence} unfolded />}
    </div>
  );
}

/** A label such as `Pod shop/web-0`, with the name standing out from its kind. */
export function ObjectLabel({ label }: { label: string }): ReactNode {
  const [, kind, name = label] = /^(\S+) (.+)$/.exec(label) ?? [];
  return (
    <span>
      <span className="muted">{kind}</span> <strong>{name}</strong>
    </span>
  );
}
