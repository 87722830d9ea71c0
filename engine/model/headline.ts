import type { Finding } from './finding.ts';

type Linked = Pick<Finding, 'id' | 'causedBy'>;

interface GivenVerdict {
  about: string;
  verdict: 'confirmed' | 'dismissed';
}

export function dismissedIds(verdicts: readonly GivenVerdict[]): Set<string> {
  return new Set(verdicts.flatMap(({ about, verdict }) => (verdict === 'dismissed' ? about : [])));
}

/**
 * What heads a diagnosis: the first root cause that the engineer has not dismissed. `findings` are in rank order.
 * A symptom never does. Dismissing its cause leaves it unexplained, and does not make it a cause.
 */
export function headlineOf<T extends Linked>(findings: readonly T[], verdicts: readonly GivenVerdict[]): T | undefined {
  const dismissed = dismissedIds(verdicts);
  return findings.find(({ id, causedBy }) => causedBy === null && !dismissed.has(id));
}
