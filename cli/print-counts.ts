import type { CountRow, Counts } from '../engine/api/index.ts';
import { minute, plural, printable } from './output.ts';

const BAR_WIDTH = 24;
const EIGHTHS = ' ▏▎▍▌▋▊▉';
const NONE = { hour: '(no time)', file: '', node: '(no node)', group: '(nothing captured)' };

/** Anything above zero shows. */
export function bar(share: number, width = BAR_WIDTH): string {
  const eighths = share > 0 ? Math.max(1, Math.round(Math.min(1, share) * width * 8)) : 0;
  return ('█'.repeat(eighths >> 3) + (EIGHTHS[eighths & 7] ?? '')).padEnd(width).slice(0, width);
}

function labelOf({ value, hours }: CountRow): string {
  if (hours === undefined) return value === '' ? '(empty)' : printable(value);
  return hours === 1 ? minute(value) : `${minute(value)} and the next ${hours - 1} hours`;
}

/** The value comes last, as it may be of any length. */
export function countsText({ by, rows, none, total }: Counts): string {
  if (total === 0) return '';
  const all = [
    ...rows.map((row) => ({ ...row, label: labelOf(row) })),
    ...(none > 0 ? [{ count: none, matches: undefined, label: NONE[by] }] : []),
  ];
  const most = all.reduce((highest, { count }) => Math.max(highest, count), 0);
  const hasMatches = rows.some(({ count, matches = count }) => matches !== count);
  const line = (count: number | string, matches: number | string, middle: string, label: string): string =>
    [
      String(count).padStart(Math.max(5, String(total).length)),
      ...(hasMatches ? [String(matches).padStart(9)] : []),
      middle.padEnd(BAR_WIDTH),
      label,
    ].join('  ');
  return [
    line('LINES', 'MATCHES', '', { hour: 'HOUR (UTC)', file: 'FILE', node: 'NODE', group: 'VALUE' }[by]),
    ...all.map(({ count, matches, label }) => line(count, matches ?? '', bar(count / most), label)),
    line(total, '', '', '(all matching lines)'),
  ].join('\n');
}

export function leftOutText({ values, isAtLeast, count, most }: NonNullable<Counts['leftOut']>): string {
  const what = `${isAtLeast ? 'at least ' : ''}${plural(values, 'more value')} with ${plural(count, 'line')}`;
  return `Left out: ${what}; none has more than ${most}.${isAtLeast ? '' : ' Raise --top to see them.'}`;
}
