import { resolveTime } from '../../read/logs/clock.ts';
import type { Clock } from '../../read/logs/record.ts';
import { stampOf } from '../../read/logs/records.ts';
import { DAY } from '../../read/logs/times.ts';
import { offsetOfText } from '../../read/logs/zone.ts';
import { logAt } from '../../store/logs-by-file.ts';
import { sliced } from '../../store/slices.ts';
import type { BundleStore } from '../../store/store.ts';
import type { Work } from '../../workers/slices.ts';
import { spanOf } from '../files/find.ts';
import type { TimeRange } from '../timeline/types.ts';
import { mayBeCopied, stampedLine } from './stamped-line.ts';
import { firstStampIn, readWritten, type Written } from './written.ts';

const NO_TIMES = 'This file has no times: give a line number.';
const NO_TIME = 'Give a line number, a time such as 09:30, or a time as this log writes it.';

/** The zone in which a log's times are seen: the one that a line states first, else that of the log's clock. */
function shownClock(raw: string, clock: Clock): Clock {
  const first = firstStampIn(raw);
  // A count since 1970 shows no zone, and the window shows it in UTC.
  if (!first && stampOf(raw)?.hasZone) return { reference: clock.reference, offsetMinutes: 0 };
  if (!first?.stamp.hasZone) return clock;
  const [stated = ''] = /[+-]\d\d:?\d\d(?=(?: UTC)?$)/.exec(raw.slice(first.at, first.end)) ?? [];
  return { reference: clock.reference, offsetMinutes: offsetOfText(stated) };
}

/** The last such time of day up to the file's end. One that the file lacks lies on its nearer side. */
function onDayOf(span: TimeRange, written: Written, clock: Clock): number | null {
  const lastDay = Math.floor(span.to / DAY) * DAY;
  const times = [2, 1, 0, -1, -2].flatMap(
    (days) => resolveTime({ ...written, time: lastDay + days * DAY + written.time }, clock) ?? [],
  );
  const [last, next] = [times.find((time) => time <= span.to), times.findLast((time) => time > span.to)];
  if (last === undefined || next === undefined) return null;
  return span.from - (last + written.resolution - 1) > next - span.to ? next : last;
}

function* startOf(store: BundleStore, file: string, written: Written): Work<number | null> {
  const span = yield* spanOf(store, file);
  const log = span && logAt(store, file, span.lastLine);
  if (!span || !log) return null;
  const clock = written.hasYear ? shownClock(store.textFile(file).line(span.lastLine), log.clock) : log.clock;
  // A log whose lines all have a year needs none from the bundle, but a stamp without one does.
  const dated = { ...clock, reference: clock.reference ?? span.to };
  return written.hasDate ? resolveTime(written, dated) : onDayOf(span, written, dated);
}

/** Reads a time in the spelling, the year and the zone of one file. */
export const readTimeInFile = sliced(function* (store, input: { file: string; text: string }): Work<TimeInFile> {
  const [file, text] = [input.file, input.text.trim()];
  const written = readWritten(text);
  const from = written && (yield* startOf(store, file, written));
  const copied = mayBeCopied(text, written) ? yield* stampedLine(store, file, text, written, from) : null;
  if (copied) return { line: copied.line };
  if (written && from !== null) return { from, to: from + written.resolution - 1 };
  return { refusal: (yield* spanOf(store, file)) ? NO_TIME : NO_TIMES };
});

/** The line that the text was copied from, else the time that it means, else why it means none. */
export type TimeInFile = { line: number } | TimeRange | { refusal: string };
