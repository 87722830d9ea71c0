import { packTroubles, type PackedTroubles, type StoredLog, type Trouble } from '../library/bundle/log-table.ts';
import type { StoredText } from '../library/bundle/stored-text.ts';
import { defineTask, type TaskContext } from '../pipeline/task.ts';
import { resolveTime } from '../read/logs/clock.ts';
import { patternOf } from '../read/logs/pattern.ts';
import type { LogRecord } from '../read/logs/record.ts';
import { recordAt } from '../read/logs/records.ts';
import { troubleOf } from '../read/logs/trouble.ts';
import { unwrapped } from '../read/text/unwrap.ts';
import { logMessage, recordsOf, textAround } from './log-message.ts';
import { patternId } from './pattern-id.ts';
import { FOR_ANYTHING, FOR_RULES, FOR_TROUBLE, HIDES } from './select-lines.ts';
import { SignalSet } from './signal-set.ts';
import { Tally, type TallyData } from './tally.ts';

/** Part of a log. It takes the records that start in it. */
export interface Stretch {
  log: StoredLog;
  from: number;
  to: number;
}

interface ScanResult {
  tally: TallyData;
  troubles: PackedTroubles[];
  patterns: Map<number, string>;
  times: { log: number; firstTime?: number | null; lastTime?: number | null }[];
}

/** How far from each end of a log a time is looked for. */
const EDGE_LINES = 200;

/** Takes a record, why it may matter, and its anchors if its bytes have shown them all. */
type Visit = (record: LogRecord, reasons: number, anchors?: readonly number[]) => void;

const NO_ANCHORS: readonly number[] = [];

function visitSelected(file: StoredText, { log, from, to }: Stretch, set: SignalSet, visit: Visit): void {
  let record: LogRecord | undefined;
  let reasons = 0;
  let anchors = NO_ANCHORS;
  const finish = (): void => {
    if (!record || record.line < from) return;
    visit(record, reasons, reasons & HIDES || record.endLine > record.line ? undefined : anchors);
  };
  for (const block of file.blocks(from, to)) {
    const selected = set.index.select(block);
    for (let line = Math.max(from, block.firstLine), last = Math.min(to, block.lastLine); line <= last; line++) {
      // The last record may go on in lines that the next stretch filters and then passes over.
      const reason = line === to && to < log.endLine ? FOR_ANYTHING : (selected.reasons[line - block.firstLine] ?? 0);
      if (reason === 0) continue;
      if (!record || line > record.endLine) {
        finish();
        record = recordAt(file, line, log);
        reasons = 0;
        anchors = selected.anchors[line - block.firstLine] ?? NO_ANCHORS;
      }
      reasons |= reason;
    }
  }
  finish();
}

function timeNear(file: StoredText, log: StoredLog, edge: number, step: 1 | -1): number | null {
  for (let line = edge; line >= log.line && line <= log.endLine && Math.abs(line - edge) < EDGE_LINES;) {
    const record = recordAt(file, line, log);
    if (record.stamp) return resolveTime(record.stamp, log.clock);
    line = step === 1 ? record.endLine + 1 : record.line - 1;
  }
  return null;
}

function scanStretch(
  file: StoredText,
  stretch: Stretch,
  { set, sentPatterns }: Scanner,
  tally: Tally,
  result: ScanResult,
): void {
  const { log, from, to } = stretch;
  const troubles: Trouble[] = [];
  if (from === log.line) result.times.push({ log: log.id, firstTime: timeNear(file, log, from, 1) });
  // A wrap can fall inside a literal, so a paste that has any is decoded whole.
  const whole = from === log.line && to === log.endLine ? unwrapped(file, log) : undefined;
  const visit: Visit = (record, reasons, anchors) => {
    let matched = false;
    const candidates = reasons & FOR_RULES ? set.candidates(record.text, anchors) : NO_ANCHORS;
    if (candidates.length > 0) {
      const message = logMessage(log, record);
      const matches = set.match(message, candidates, (before, after) =>
        textAround(whole ?? file, log, message, before, after),
      );
      for (const match of matches) tally.add(match, message);
      matched = set.explains(matches);
    }
    const level = reasons & FOR_TROUBLE ? troubleOf(record) : null;
    if (level === null) return;
    const text = patternOf(record.text);
    const pattern = patternId(text);
    if (!sentPatterns.has(pattern)) result.patterns.set(pattern, text);
    sentPatterns.add(pattern);
    troubles.push({ line: record.line, time: resolveTime(record.stamp, log.clock), pattern, level, matched });
  };
  set.index.adapt();
  if (whole) for (const record of recordsOf(whole, log, from, to)) visit(record, FOR_ANYTHING);
  else visitSelected(file, stretch, set, visit);
  if (to === log.endLine) result.times.push({ log: log.id, lastTime: timeNear(file, log, to, -1) });
  if (troubles.length > 0) result.troubles.push(packTroubles(log.id, from, troubles));
}

/** What a thread keeps from one batch of a scan to the next. */
interface Scanner {
  set: SignalSet;
  sentPatterns: Set<number>;
}

const MAX_REMEMBERED_PATTERNS = 100_000;
const scanners = new WeakMap<TaskContext, Scanner>();

function scannerFor(context: TaskContext): Scanner {
  let scanner = scanners.get(context);
  if (!scanner)
    scanners.set(context, (scanner = { set: new SignalSet(context.signals, 'logs'), sentPatterns: new Set() }));
  if (scanner.sentPatterns.size > MAX_REMEMBERED_PATTERNS) scanner.sentPatterns.clear();
  return scanner;
}

/** Filters stretches of logs as bytes, decodes the lines selected, and matches them. */
export default defineTask('scan-logs', function* (stretches: Stretch[], context): Generator<ScanResult> {
  const { store, signals } = context;
  const scanner = scannerFor(context);
  const tally = new Tally(signals);
  const result: ScanResult = { tally: tally.data, troubles: [], patterns: new Map(), times: [] };
  for (const stretch of stretches) scanStretch(store.textFile(stretch.log.file), stretch, scanner, tally, result);
  yield result;
});
