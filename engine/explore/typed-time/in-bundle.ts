import { resolveTime } from '../../read/logs/clock.ts';
import { DAY, MINUTE } from '../../read/logs/times.ts';
import type { StoredLog } from '../../store/log-table.ts';
import { sliced } from '../../store/slices.ts';
import type { BundleStore } from '../../store/store.ts';
import { stage, type Work } from '../../workers/slices.ts';
import { mayBeCopied, stampedLine } from './stamped-line.ts';
import { firstStampIn, readWritten, type Written } from './written.ts';

/** As `readTime` takes it, with no digit that is not known. */
function spelled(time: number, { resolution = 1, hasDate = true }: Partial<Written>): string {
  const length =
    resolution >= DAY ? 10 : resolution >= MINUTE ? 16 : resolution >= 1000 ? 19 : 23 - Math.log10(resolution);
  return new Date(time)
    .toISOString()
    .slice(hasDate ? 0 : 11, length)
    .replace('T', ' ');
}

function* timeOfCopied(
  store: BundleStore,
  logs: readonly StoredLog[],
  text: string,
  written: Written | null,
): Work<number | null> {
  const clocks = [...new Map(logs.map(({ file, clock }) => [file, clock]))];
  for (const [index, [file, clock]] of clocks.entries()) {
    const from = written?.hasDate ? resolveTime(written, clock) : null;
    const found = yield* stage(
      index / clocks.length,
      (index + 1) / clocks.length,
      stampedLine(store, file, text, written, from),
    );
    if (found && found.time !== null) return found.time;
  }
  return null;
}

/** By the clock under which most lines were written, of the logs that spell their times in this way if any do. */
function* likeliestTime(
  store: BundleStore,
  logs: readonly StoredLog[],
  text: string,
  written: Written,
): Work<number | null> {
  const spelling = firstStampIn(written.resolution === MINUTE ? `${text}:00` : text)?.spelling;
  const [alike, all] = [new Map<number, number>(), new Map<number, number>()];
  for (const [index, { file, line, endLine, clock }] of logs.entries()) {
    const time = resolveTime(written, clock);
    if (time === null) continue;
    const isAlike = firstStampIn(store.textFile(file).line(endLine))?.spelling === spelling;
    for (const lines of isAlike ? [alike, all] : [all]) lines.set(time, (lines.get(time) ?? 0) + endLine - line + 1);
    yield index / logs.length;
  }
  const [most] = [...(alike.size > 0 ? alike : all)].sort((a, b) => b[1] - a[1] || a[0] - b[0]);
  return most?.[0] ?? resolveTime(written, { reference: null, offsetMinutes: null });
}

/** A time in a log's spelling, as UTC in ours. A missing year or zone is that of the log that has such a line. */
export function* timeInUtc(store: BundleStore, typed: string): Work<string | null> {
  const text = typed.trim();
  const written = readWritten(text);
  if (written?.hasYear && written.hasZone) return spelled(written.time, written);
  const logs = store.logTable.all();
  const copied = mayBeCopied(text, written) ? yield* timeOfCopied(store, logs, text, written) : null;
  if (copied !== null) return spelled(copied, { resolution: written?.resolution });
  const time = written?.hasDate ? yield* likeliestTime(store, logs, text, written) : (written?.time ?? null);
  return written && time !== null ? spelled(time, written) : null;
}

export const readTimeInBundle = sliced(timeInUtc);
