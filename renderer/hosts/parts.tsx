import type { ReactNode } from 'react';
import type { Figure } from '../../engine/api/index.ts';
import { setParams, useNavigation } from '../navigation/history.ts';

const [NEARLY_FULL, FULL] = [80, 90];

/** In the powers of 1024 that `df -h` and `free -h` use. */
export function formatSize(bytes: number | null): string {
  if (bytes === null) return '–';
  const power = Math.floor(Math.log2(Math.max(1, bytes)) / 10);
  return power === 0 ? `${bytes} B` : `${(bytes / 1024 ** power).toFixed(1)} ${'KMGTPE'[power - 1]}iB`;
}

export function NotCollected(): ReactNode {
  return <span className="muted small">not collected</span>;
}

export function Gauge({ percent }: { percent: number }): ReactNode {
  const level = percent >= FULL ? 'error' : percent >= NEARLY_FULL ? 'warning' : 'normal';
  return (
    <span className="hosts-gauge" data-level={level}>
      <span className="numeric">{percent}%</span>
      <span className="hosts-gauge-track">
        <span style={{ width: `${Math.min(100, percent)}%` }} />
      </span>
    </span>
  );
}

/** The pane of lines may open over it. */
function keepInView(element: HTMLElement | null): void {
  requestAnimationFrame(() => element?.scrollIntoView({ block: 'nearest' }));
}

/** A figure that shows its lines when it is clicked. `title` says what they are. */
export function FigureLink({
  figure,
  title,
  children,
}: {
  figure: Figure;
  title: string;
  children: ReactNode;
}): ReactNode {
  const isOpen = useNavigation().location.params.figure === figure.id;
  if (figure.count === 0) return <span className="muted">{children}</span>;
  return (
    <button
      type="button"
      ref={isOpen ? keepInView : undefined}
      className="link hosts-figure"
      title={`${title}: show the lines`}
      aria-pressed={isOpen}
      onClick={() => setParams(isOpen ? NO_FIGURE : { figure: figure.id, title }, { replace: true })}
    >
      {children}
    </button>
  );
}

export const NO_FIGURE = { figure: undefined, title: undefined };
