import type { ReactNode } from 'react';
import type { Pattern } from '../../engine/api/index.ts';
import { formatTime } from '../format/time.ts';
import { barsPath } from '../timeline/Strip.tsx';

const HEIGHT = 18;

export function Sparkline({ pattern: { spark, level } }: { pattern: Pattern }): ReactNode {
  return (
    <svg className="patterns-spark" viewBox={`0 0 ${spark.length} ${HEIGHT}`} preserveAspectRatio="none" aria-hidden>
      <path className={`timeline-${level}s`} d={barsPath(spark, Math.max(1, ...spark), HEIGHT, 0.75)} />
    </svg>
  );
}

/** A pattern from its first line to its last. */
export function History({ pattern }: { pattern: Pattern }): ReactNode {
  const { firstSeen, lastSeen } = pattern;
  if (firstSeen === null || lastSeen === null) return <p className="muted small">Its lines have no times.</p>;
  if (firstSeen === lastSeen) return <p className="muted small">Seen only at {formatTime(firstSeen)}.</p>;
  return (
    <div className="patterns-history row muted small numeric">
      {formatTime(firstSeen)}
      <Sparkline pattern={pattern} />
      {formatTime(lastSeen)}
    </div>
  );
}
