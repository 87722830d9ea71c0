import type { CountBy, Narrowing } from '../../engine/api/index.ts';
import { formatTime } from '../format/time.ts';
import type { Params } from '../navigation/location.ts';

export const NO_VALUE = { hour: 'No time', file: 'No file', node: 'No node', group: 'Nothing captured' };

/** The param `only` has the rows that were clicked, as JSON. */
export function narrowingsIn({ only }: Params): Narrowing[] | undefined {
  try {
    const rows: unknown = JSON.parse(only ?? 'null');
    return Array.isArray(rows) ? (rows as Narrowing[]) : undefined;
  } catch {
    return undefined;
  }
}

export const withNarrowings = (rows: Narrowing[] = []): Params => ({
  only: rows.length > 0 ? JSON.stringify(rows) : undefined,
});

export const isSameCount = (a: CountBy, b: CountBy): boolean => a.by === b.by && a.group === b.group;

export function labelOf({ by, group, value }: Narrowing): string {
  if (value === null) return NO_VALUE[by];
  if (by === 'hour') return `Hour from ${formatTime(value, 'minute')}`;
  if (by === 'group') return `${group === '0' ? 'Match' : `Group ${group}`}: ${value || '(empty)'}`;
  return by === 'node' ? `Node ${value}` : value;
}
