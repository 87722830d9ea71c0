import type { ReactNode } from 'react';
import type { Evidence } from '../../engine/api/index.ts';
import { CodeBlock, EvidenceLine, useFirstFew } from '../components/index.ts';

/** The first few of a list that may be long, and a way to the rest. */
export function FirstFew<Item>({
  items,
  first,
  children,
}: {
  items: readonly Item[];
  first: number;
  children: (item: Item) => ReactNode;
}): ReactNode {
  const [shown, more] = useFirstFew(items, first);
  return (
    <>
      <ul className="stack first-few">
        {shown.map((item, index) => (
          <li key={index}>{children(item)}</li>
        ))}
      </ul>
      {more}
    </>
  );
}

export function EvidenceList({
  bundle,
  evidence,
  first = 2,
}: {
  bundle: string;
  evidence: Evidence[];
  first?: number;
}): ReactNode {
  return (
    <FirstFew items={evidence} first={first}>
      {(item) =>
        item.line > 0 ? (
          <EvidenceLine bundle={bundle} evidence={item} />
        ) : (
          // There is no line to unfold, pin or open.
          <div className="stack">
            <span className="muted small">{item.file}</span>
            <CodeBlock>{item.text}</CodeBlock>
          </div>
        )
      }
    </FirstFew>
  );
}
