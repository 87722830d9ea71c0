import type { ReactNode } from 'react';
import type { MaskedItem } from '../../engine/api/index.ts';
import { useFirstFew } from '../components/index.ts';

export function MaskedList({ items }: { items: MaskedItem[] }): ReactNode {
  const [shown, more] = useFirstFew(items, 100);
  return (
    <section className="stack" aria-label="What was masked">
      <h3 className="field-label">What was masked</h3>
      {items.length === 0 && <p className="muted small">Nothing in this report.</p>}
      {items.length > 0 && (
        <ul className="report-masked">
          {shown.map(({ shownAs, original, count }) => (
            <li key={shownAs}>
              <span className="grow mono">
                {shownAs} {original !== null && <span className="muted">{original}</span>}
              </span>
              <span className="muted small numeric">{count}×</span>
            </li>
          ))}
        </ul>
      )}
      {more}
      {items.some(({ original }) => original !== null) && (
        <p className="muted small">The real value of each pseudonym stays in the library.</p>
      )}
    </section>
  );
}
