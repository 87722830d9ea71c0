import type { Analysis, Total, Totals } from './report.ts';

/** Where Bundlescope 1.0.0 cut each list, without keeping its length. */
const UNCOUNTED_CAPS = { unexplained: 25, alerts: 50 };

export function totalsOf(analysis: Analysis): Totals {
  const uncounted = (list: keyof Totals): Total => ({
    count: analysis[list].length,
    exact: analysis[list].length < UNCOUNTED_CAPS[list],
  });
  return analysis.totals ?? { unexplained: uncounted('unexplained'), alerts: uncounted('alerts') };
}

export function hasUnlistedPatterns(analysis: Analysis): boolean {
  const { count, exact } = totalsOf(analysis).unexplained;
  return !exact || count > analysis.unexplained.length;
}
