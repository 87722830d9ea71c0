import { resolveTime } from '../../read/logs/clock.ts';
import { problemLevelOf } from '../../read/logs/problem-level.ts';
import type { Stamp } from '../../read/logs/record.ts';
import { recordAt } from '../../read/logs/records.ts';
import { maskLines } from '../../redact/lines.ts';
import type { StoredLog } from '../../store/log-table.ts';
import type { BundleStore } from '../../store/store.ts';
import { writerOf } from './sources.ts';
import type { Entry } from './types.ts';

const SHOWN = 1000;
/** Masking sees this much of a line, so that a secret on the edge of what is shown is recognised. */
const MASKED = 32_768;

export function inferredIn(stamp: Stamp | null): Entry['inferred'] {
  return [
    ...(stamp?.hasYear === false ? (['year'] as const) : []),
    ...(stamp?.hasZone === false ? (['zone'] as const) : []),
  ];
}

export function shownText(store: BundleStore, text: string): string {
  const masked = store.masker()(text.slice(0, MASKED));
  return masked.length > SHOWN ? `${masked.slice(0, SHOWN)}…` : masked;
}

/** The record at a line, without its header, fit to show. */
export function logEntry(store: BundleStore, log: StoredLog, at: number): Entry {
  const file = store.textFile(log.file);
  const record = recordAt(file, at, log);
  const { line, endLine, stamp } = record;
  const clip = (number: number): string => file.line(number).slice(0, MASKED);
  const clipped = { path: file.path, size: file.size, lineCount: file.lineCount, line: clip };
  const inContext = maskLines(clipped, line, endLine).join('\n');
  const raw = Array.from({ length: endLine - line + 1 }, (_, index) => clip(line + index)).join('\n');
  // Only the lines around it may show that a record is part of a key.
  const standsAlone = inContext === raw || store.masker()(inContext) === store.masker()(raw);
  const { source } = writerOf(store, log);
  const unit = log.origin.pod ? undefined : record.origin?.unit;
  return {
    kind: 'log',
    file: log.file,
    line,
    endLine,
    ordinal: 0,
    time: resolveTime(stamp, log.clock, line),
    resolution: stamp?.resolution ?? null,
    inferred: inferredIn(stamp),
    level: problemLevelOf(record),
    source: unit && unit !== source ? `${source}/${unit}` : source,
    text: shownText(store, standsAlone ? record.text : inContext),
  };
}
