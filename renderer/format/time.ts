import { readTime } from '../../engine/api/index.ts';

/** ISO 8601 or epoch milliseconds. */
type Time = string | number;

export const DAY_MS = 86_400_000;

const MONTHS = ['Jan', 'Feb', 'Mar', 'Apr', 'May', 'Jun', 'Jul', 'Aug', 'Sep', 'Oct', 'Nov', 'Dec'];
const CLOCK_LENGTH = { minute: 5, second: 8, millisecond: 12 };
type Precision = keyof typeof CLOCK_LENGTH;

/** `30 Jan 2026` */
export function formatDate(time: Time): string {
  const date = new Date(time);
  return `${date.getUTCDate()} ${MONTHS[date.getUTCMonth()]} ${date.getUTCFullYear()}`;
}

function clockOf(time: Time, precision: Precision): string {
  return new Date(time).toISOString().slice(-13).slice(0, CLOCK_LENGTH[precision]);
}

/** `11:40:05 UTC` */
export function formatClock(time: Time, precision: Precision = 'second'): string {
  return `${clockOf(time, precision)} UTC`;
}

/** `30 Jan 2026 11:40:05 UTC` */
export function formatTime(time: Time, precision: Precision = 'second'): string {
  return `${formatDate(time)} ${formatClock(time, precision)}`;
}

/** With no digit that is not known: `30 Jan 2026 11:40:05.25 UTC` for a `resolution` of 10 ms, `30 Jan 2026 11 h UTC` for an hour. */
export function formatAsKnown(time: Time, resolution: number): string {
  if (resolution >= DAY_MS) return formatDate(time);
  const clock = clockOf(time, 'millisecond');
  if (resolution >= 3_600_000) return `${formatDate(time)} ${clock.slice(0, 2)} h UTC`;
  if (resolution >= 1000) return formatTime(time, resolution >= 60_000 ? 'minute' : 'second');
  return `${formatDate(time)} ${clock.slice(0, CLOCK_LENGTH.millisecond - Math.log10(resolution))} UTC`;
}

/** `30 Jan 2026 09:02 – 11:40 UTC` */
export function formatRange(from: Time, to: Time, precision: Precision = 'minute'): string {
  if (formatTime(from, precision) === formatTime(to, precision)) return formatTime(to, precision);
  const end = formatDate(from) === formatDate(to) ? formatClock(to, precision) : formatTime(to, precision);
  return `${formatDate(from)} ${clockOf(from, precision)} – ${end}`;
}

/** `45 s`, `2 min 5 s`, `3 h 10 min`, `12 d` */
export function formatDuration(milliseconds: number): string {
  const seconds = Math.round(milliseconds / 1000);
  const parts = [
    [Math.floor(seconds / 86_400), 'd'],
    [Math.floor(seconds / 3600) % 24, 'h'],
    [Math.floor(seconds / 60) % 60, 'min'],
    [seconds % 60, 's'],
  ] as const;
  const first = parts.findIndex(([amount]) => amount > 0);
  if (first < 0) return '0 s';
  return parts
    .slice(first, first + 2)
    .filter(([amount]) => amount > 0)
    .map((part) => part.join(' '))
    .join(' ');
}

/** The start of a typed time, as `readTime` reads it. */
export function parseTime(text: string, reference: Time | null): number | null {
  return readTime(text, reference === null ? null : new Date(reference).getTime())?.from ?? null;
}
