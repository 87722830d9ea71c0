import type { Message } from '../model/index.ts';
import { resolveTime } from '../read/logs/clock.ts';
import { objectsNamedIn } from '../read/logs/objects.ts';
import type { LogRecord } from '../read/logs/record.ts';
import { recordAt } from '../read/logs/records.ts';
import type { TextFile } from '../read/reader.ts';
import type { StoredLog } from '../store/log-table.ts';

export function logMessage(log: StoredLog, record: LogRecord): Message {
  const { text, line, endLine, level } = record;
  const { cluster } = log.origin;
  const part = log.parts.find((it) => line >= it.line && line <= it.endLine);
  const named = objectsNamedIn(text);
  return {
    kind: 'log',
    text,
    file: log.file,
    line,
    endLine,
    time: resolveTime(record.stamp, log.clock, line),
    level,
    origin: part || record.origin ? { ...log.origin, ...part?.origin, ...record.origin } : log.origin,
    objects: cluster === undefined ? named : named.map((object) => ({ ...object, cluster })),
    count: 1,
    log: log.id,
  };
}

/** The records that hold lines `from` to `to` of a log. */
export function* recordsOf(file: TextFile, log: StoredLog, from: number, to: number): Generator<LogRecord> {
  for (let line = Math.max(from, log.line); line <= Math.min(to, log.endLine);) {
    const record = recordAt(file, line, log);
    yield record;
    line = Math.max(line, record.endLine) + 1;
  }
}
