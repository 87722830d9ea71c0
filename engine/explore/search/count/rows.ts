import type { CountRow, Counts } from '../types.ts';
import type { CountedValue, ValueCounts } from './value-counts.ts';
import { HOUR } from './values.ts';

/** A longer run of empty hours is one row, or a single line from 1970 would make half a million. */
const LONGEST_EMPTY_RUN = 24;

const byValue = (a: CountedValue, b: CountedValue): number => Number(a.value > b.value) - Number(a.value < b.value);

function hourRows(tallied: CountedValue[]): CountRow[] {
  const rows: CountRow[] = [];
  let next = Infinity;
  for (const { value, count } of tallied.sort(byValue)) {
    const start = Date.parse(value);
    const empty = (start - next) / HOUR;
    if (empty > LONGEST_EMPTY_RUN) rows.push({ value: new Date(next).toISOString(), count: 0, hours: empty });
    else for (; next < start; next += HOUR) rows.push({ value: new Date(next).toISOString(), count: 0, hours: 1 });
    rows.push({ value, count, hours: 1 });
    next = start + HOUR;
  }
  return rows;
}

/** Every hour in order, or else the `top` most frequent values. */
export function countsIn(tally: ValueCounts, by: Counts['by'], top: number): Counts {
  const tallied = tally.values();
  const limit = by === 'hour' ? tallied.length : top;
  // Finding the least count that is shown spares sorting all values, which each slice would do.
  const least = Float64Array.from(tallied, ({ count }) => count).sort()[tallied.length - limit] ?? 0;
  const ranked = tallied.filter(({ count }) => count >= least).sort((a, b) => b.count - a.count || byValue(a, b));
  const shown = ranked.slice(0, limit);
  const rest = ranked.slice(limit).concat(tallied.filter(({ count }) => count < least));
  const count = rest.reduce((sum, each) => sum + each.count, tally.others);
  const rows =
    by === 'hour'
      ? hourRows(shown)
      : shown.map(({ value, count: lines, matches }) => ({ value, count: lines, ...(by === 'group' && { matches }) }));
  const leftOut = {
    values: rest.length + Math.ceil(tally.others / Math.max(1, tally.floor)),
    isAtLeast: tally.floor > 0,
    count,
    most: rest.reduce((most, each) => Math.max(most, each.count), tally.floor),
  };
  return { by, total: tally.total, rows, none: tally.none, leftOut: count > 0 ? leftOut : null };
}
