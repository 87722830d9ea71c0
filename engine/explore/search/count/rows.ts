import type { CountRow, Counts } from '../types.ts';
import type { CountedValue, ValueCounts } from './value-counts.ts';
import { HOUR } from './values.ts';

/** A longer run of empty hours is one row, or a single line from 1970 would make half a million. */
const LONGEST_EMPTY_RUN = 24;

const byValue = (a: CountedValue, b: CountedValue): number => Number(a.value > b.value) - Number(a.value < b.value);

function hourRows(counted: CountedValue[]): CountRow[] {
  const rows: CountRow[] = [];
  let next = Infinity;
  for (const { value, count } of counted.sort(byValue)) {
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
export function countsIn(counts: ValueCounts, by: Counts['by'], top: number): Counts {
  const counted = counts.values();
  const limit = by === 'hour' ? counted.length : top;
  // Finding the least count that is shown spares sorting all values, which each slice would do.
  const least = Float64Array.from(counted, ({ count }) => count).sort()[counted.length - limit] ?? 0;
  const ranked = counted.filter(({ count }) => count >= least).sort((a, b) => b.count - a.count || byValue(a, b));
  const shown = ranked.slice(0, limit);
  const rest = ranked.slice(limit).concat(counted.filter(({ count }) => count < least));
  const count = rest.reduce((sum, each) => sum + each.count, counts.others);
  const rows =
    by === 'hour'
      ? hourRows(shown)
      : shown.map(({ value, count: lines, matches }) => ({ value, count: lines, ...(by === 'group' && { matches }) }));
  const leftOut = {
    values: rest.length + Math.ceil(counts.others / Math.max(1, counts.floor)),
    isAtLeast: counts.floor > 0,
    count,
    most: rest.reduce((most, each) => Math.max(most, each.count), counts.floor),
  };
  return { by, total: counts.total, rows, none: counts.none, leftOut: count > 0 ? leftOut : null };
}
