import type { ReactNode } from 'react';
import { Dialog, Keys } from '../components/index.ts';
import { useStore } from '../state/store.ts';
import { type Shortcut, shortcuts } from './registry.ts';
import './help-sheet.css';

const IN_LISTS: Shortcut[] = [
  { keys: 'ArrowDown', label: 'Next row', group: 'In a list' },
  { keys: 'ArrowUp', label: 'Previous row', group: 'In a list' },
  { keys: 'ArrowRight', label: 'Expand', group: 'In a list' },
  { keys: 'ArrowLeft', label: 'Collapse', group: 'In a list' },
  { keys: 'Enter', label: 'Open', group: 'In a list' },
];

export function HelpSheet({ onClose }: { onClose: () => void }): ReactNode {
  const all = [...useStore(shortcuts), ...IN_LISTS];
  const groups = [...new Set(all.map(({ group }) => group))];
  return (
    <Dialog title="Keyboard shortcuts" size="large" onClose={onClose}>
      <div className="help-sheet">
        {groups.map((name) => (
          <section key={name}>
            <h3 className="eyebrow">{name}</h3>
            <dl>
              {all
                .filter(({ group }) => group === name)
                .map(({ keys, label }) => (
                  <div key={keys} className="row">
                    <dt className="grow">{label}</dt>
                    <dd>
                      <Keys keys={keys} />
                    </dd>
                  </div>
                ))}
            </dl>
          </section>
        ))}
      </div>
      <p className="muted">A screen’s own shortcuts are listed while it is open.</p>
    </Dialog>
  );
}
