import { instantOf, wallTimeIn } from '../../layout/wall-clock.ts';
import type { Stamp } from '../../read/logs/record.ts';
import { isoTimeAt, stampOfValue } from '../../read/logs/times.ts';

const COUNT = /^\d{10,19}(?:\.\d+)?$/;
/** Kibana's `Mar 12, 2026 @ 09:05:00.000`, and its older `March 12th 2026, 09:05:00.000`. */
const MONTH_FIRST = /^(?:[A-Z][a-z]+, )?([A-Z][a-z]{2})[a-z]*\.? (\d\d?)(?:st|nd|rd|th)?,? (\d{4})/;
const NUMERIC = /^(\d\d?)([/.-])(\d\d?)\2(\d{4}|\d\d)\b/;

/** Unlike a line's stamp, it keeps what is finer than a millisecond, which orders rows. */
function withFraction(stamp: Stamp | null, digits = ''): Stamp | null {
  return stamp && { ...stamp, time: stamp.time + Number(`0.${digits}0`) };
}

function spelledTime(text: string, isDayFirst: boolean): Stamp | null {
  const plain = text
    .replace(MONTH_FIRST, '$2 $1 $3')
    .replace(NUMERIC, (_, first: string, mark: string, second: string, year: string) => {
      const [month, day] = isDayFirst || mark === '.' ? [second, first] : [first, second];
      return `${year.padStart(4, '20')}-${month.padStart(2, '0')}-${day.padStart(2, '0')}`;
    })
    // A spreadsheet drops the seconds.
    .replace(/(?<=[ T]\d\d?:\d\d)(?![:\d])/, ':00')
    .replace(/(?<=\d)T(?=\d)|\s+|(?<=:\d\d(?:\.\d+)?)(?=[+-])/g, ' ')
    .replace(/(?<=:\d\d),(?=\d)/, '.')
    .replace(/ (?:GMT|UTC)(?=[+-]\d\d)/, ' ');
  const wall = wallTimeIn(plain);
  if (!wall) return null;
  const fraction = /:\d\d(\.\d+)/.exec(plain)?.[1];
  const time = instantOf(wall) + Math.round(1e6 * Number(fraction ?? 0)) / 1000;
  return { time, hasYear: true, hasZone: wall.offsetMinutes !== null, resolution: fraction ? 1 : 1000 };
}

/** A time as log tools and spreadsheets write it. `isDayFirst` decides `03/04/2026`. */
export function timeOf(text: string, isDayFirst = false): Stamp | null {
  if (COUNT.test(text)) return withFraction(stampOfValue(text), text.replace('.', '').slice(13));
  const iso = isoTimeAt(text, 0);
  if (iso?.end === text.length) return withFraction(iso.stamp, /\.\d{3}(\d+)/.exec(text)?.[1]);
  return text.length > 60 ? null : spelledTime(text, isDayFirst);
}

/** As `kubectl logs --timestamps` writes it. With no zone it has the form of a program's own time. */
export function printed({ time, hasZone, resolution }: Stamp): string {
  const text = new Date(Math.floor(time)).toISOString().slice(0, resolution === 1 ? 23 : 19);
  return hasZone ? `${text}Z` : text.replace('T', ' ');
}
