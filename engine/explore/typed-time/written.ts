import { readTime } from '../../model/index.ts';
import type { Stamp } from '../../read/logs/record.ts';
import { stampOf } from '../../read/logs/records.ts';
import {
  accessTimeAt,
  clockAt,
  DAY,
  type FoundTime,
  isDigit,
  isoTimeAt,
  klogTimeAt,
  MINUTE,
  shortYearTimeAt,
  stampOfValue,
  syslogTimeAt,
  weekdayTimeAt,
} from '../../read/logs/times.ts';

/** A time as someone typed or copied it. Without a date, the stamp's time is that of the day. */
export interface Written extends Stamp {
  hasDate: boolean;
}

type Spelling = (text: string, at: number) => FoundTime | null;

const SPELLINGS: Spelling[] = [isoTimeAt, weekdayTimeAt, syslogTimeAt, accessTimeAt, klogTimeAt, shortYearTimeAt];
/** Room for the path that a copied line may have before it. */
const LATEST_START = 1000;
/** In a longer text, a number of ten digits is rather a size or an id. */
const LONGEST_FIELD = 60;

/** The first date and time in some text, wherever it stands, and the reader that took it. */
export function firstStampIn(text: string): (FoundTime & { at: number; spelling: Spelling }) | null {
  for (let at = 0; at < Math.min(text.length, LATEST_START); at++) {
    if (isDigit(text.charCodeAt(at - 1))) continue;
    for (const spelling of SPELLINGS) {
      const found = spelling(text, at);
      if (found) return { ...found, at, spelling };
    }
  }
  return null;
}

function countIn(text: string): Stamp | null {
  const numbers = text.length > LONGEST_FIELD ? [] : (text.match(/\d[\d.]*(?:e\+?\d+)?/g) ?? []);
  return numbers.map(stampOfValue).find(Boolean) ?? null;
}

/** A whole line, the start of one, or a stamp with some of what stood around it. */
function datedIn(text: string): Stamp | null {
  // Some headers are known only by a message that follows them.
  return stampOf(text) ?? stampOf(`${text} x`) ?? firstStampIn(text)?.stamp ?? countIn(text);
}

/** Any other number beside it may be a date that was not understood. */
function clockIn(text: string): Stamp | null {
  const found = clockAt(text, Math.max(0, text.search(/\d/)), 0, true);
  return found && !/\d/.test(text.slice(found.end)) ? found.stamp : null;
}

export function readWritten(text: string): Written | null {
  const typed = readTime(text, 0);
  if (typed) {
    const { from, to, hasDate, hasZone = false } = typed;
    return { time: hasDate ? from : (from + DAY) % DAY, hasYear: true, hasZone, hasDate, resolution: to - from + 1 };
  }
  const dated = datedIn(text) ?? datedIn(text.charAt(0).toUpperCase() + text.slice(1));
  if (dated) return { ...dated, hasDate: true };
  if (/(?<!\d\d:)\d\d:\d\d$/.test(text)) {
    const toMinute = readWritten(`${text}:00`);
    return toMinute && { ...toMinute, resolution: MINUTE };
  }
  const clock = clockIn(text);
  return clock && { ...clock, hasDate: false };
}
