import { resolveTime } from '../../../read/logs/clock.ts';
import { extentAt } from '../../../read/logs/records.ts';
import { MASK } from '../../../redact/spans.ts';
import type { StoredLog } from '../../../store/log-table.ts';
import { logAt } from '../../../store/logs-by-file.ts';
import type { BundleStore } from '../../../store/store.ts';
import { withPauses } from '../../../workers/slices.ts';
import { hostNamesOf } from '../../hosts/names.ts';
import { type LogTimes, timeAt, timesOf } from '../../timeline/log-times.ts';
import type { LineFinder } from '../line-finder.ts';
import type { CountBy, Narrowing } from '../types.ts';
import { captureReader } from './captures.ts';

export const HOUR = 3_600_000;

/** For each of some lines of one block, what it is counted under: nothing, one value, or one for each of its matches. */
export type ValueReader = (file: string, lines: readonly number[]) => Promise<string[][]>;

/** By the timeline's times. Those are kept for the first line of each record, and its other lines go with that one. */
function hourReader(store: BundleStore): ValueReader {
  let last = { hour: NaN, values: [] as string[] };
  return async (file, lines) => {
    const logs = lines.map((line) => logAt(store, file, line));
    const times = new Map<StoredLog | undefined, LogTimes | null>();
    for (const log of new Set(logs)) if (log) times.set(log, await withPauses(timesOf(store, log)));
    return lines.map((line, index) => {
      const log = logs[index];
      const of = times.get(log);
      if (!log || !of) return [];
      let time = timeAt(of, line);
      if (Number.isNaN(time)) {
        const record = extentAt(store.textFile(file), line, log);
        time = resolveTime(record.stamp, log.clock, record.line) ?? timeAt(of, record.line);
      }
      if (Number.isNaN(time)) return [];
      const hour = Math.floor(time / HOUR) * HOUR;
      if (hour !== last.hour) last = { hour, values: [new Date(hour).toISOString()] };
      return last.values;
    });
  };
}

/** `isShown` is that of `captureReader`. */
export function valueReader(
  store: BundleStore,
  finder: LineFinder,
  { by, group }: CountBy,
  isShown: (value: string) => boolean,
): ValueReader {
  switch (by) {
    case 'hour':
      return hourReader(store);
    case 'file':
      return async (file, lines) => lines.map(() => [file]);
    case 'node':
      return async (file, lines) => {
        const names = hostNamesOf(store);
        return lines.map((line) => {
          const host = names.hostAt(file, line);
          return host ? [host.id] : [];
        });
      };
    case 'group':
      return captureReader(store, finder, finder.groupNumber(group), isShown);
  }
}

/** Keeps the lines that a count has in each of some rows. */
export function narrower(
  store: BundleStore,
  finder: LineFinder,
  only: readonly Narrowing[],
): (file: string, lines: number[]) => Promise<number[]> {
  const rows = only.map(({ value, ...by }) => ({
    value,
    read: valueReader(store, finder, by, (own) => own === value || Boolean(value?.includes(MASK))),
  }));
  return async (file, lines) => {
    for (const { value, read } of rows) {
      const values = await read(file, lines);
      lines = lines.filter((_, at) => (value === null ? values[at]?.length === 0 : values[at]?.includes(value)));
    }
    return lines;
  };
}
