import { type LogHit, LogHits } from '../articles/match/log-hits.ts';
import { LAST_READ } from '../kernels/text.ts';
import { type LogCandidate, LogCandidates } from '../match/log-candidate.ts';
import { FOR_ANYTHING, FOR_PROBLEMS, FOR_RULES, HIDES, type Selection } from '../match/select-lines.ts';
import { SignalSet } from '../match/signal-set.ts';
import { Tally, type TallyData } from '../match/tally.ts';
import { resolveTime } from '../read/logs/clock.ts';
import { PatternIds } from '../read/logs/pattern-id.ts';
import { isFatal, problemLevelOf } from '../read/logs/problem-level.ts';
import { QuickReader } from '../read/logs/quick-record.ts';
import { timeNear } from '../read/logs/time-near.ts';
import type { TextBlock } from '../read/text/text-block.ts';
import { unwrapped } from '../read/text/unwrap.ts';
import { type IndexedBlock, indexedBlock } from '../store/block-index-table.ts';
import type { StoredFile } from '../store/file-table.ts';
import { type MatchedBy, type PackedProblems, ProblemList, type StoredLog } from '../store/log-table.ts';
import type { StoredText } from '../store/stored-text.ts';
import { defineTask, type TaskContext } from './task.ts';

/** Part of a log. It takes the records that start in it. */
export interface Stretch {
  log: StoredLog;
  file: StoredFile;
  from: number;
  to: number;
}

export interface ScanResult {
  /** A thread keeps its hits until it is given no stretches, as most of those that a batch keeps give way to later ones. */
  tally?: TallyData;
  problems: PackedProblems[];
  patterns: Map<number, string>;
  /** Lines that articles quote. */
  quoted: LogHit[];
  /** Those at the top and the bottom of each log. */
  times: { log: number; time: number | null }[];
  /** For search and the timeline. */
  indexed: IndexedBlock[];
}

const NO_ANCHORS: readonly number[] = [];

/** What a thread keeps from one batch of a scan to the next. */
class Scanner {
  readonly #context: TaskContext;
  readonly #set: SignalSet;
  readonly #patterns = new PatternIds();
  readonly #quick = new QuickReader();
  readonly #problems = new ProblemList();
  readonly #indexed: IndexedBlock[] = [];
  readonly #quoted: LogHits | undefined;
  #tally: Tally;
  /** The lines that `describe` leaves over are hundreds of logs in one block. */
  #selected: (Selection & { block: TextBlock }) | undefined;

  constructor(context: TaskContext) {
    this.#context = context;
    this.#tally = new Tally(context.signals);
    this.#set = new SignalSet(context.signals, 'logs');
    if (context.quotes) this.#quoted = new LogHits(context.quotes);
  }

  scan(stretches: readonly Stretch[]): ScanResult {
    const tally = this.#tally;
    this.#selected = undefined;
    if (stretches.length === 0) this.#tally = new Tally(this.#context.signals);
    this.#context.store.fileTable.fetchSmall(stretches.map(({ file }) => file));
    const problems: ScanResult['problems'] = [];
    const times: ScanResult['times'] = [];
    const quoted: LogHit[] = [];
    for (const stretch of stretches) {
      const { log, from, to } = stretch;
      this.#set.startPart();
      const file = this.#context.store.fileTable.text(stretch.file);
      if (from === log.line) times.push({ log: log.id, time: timeNear('top', file, log) });
      // A wrap can fall inside a literal, so a paste that has any is decoded whole.
      const whole = from === log.line && to === log.endLine ? unwrapped(file, log) : undefined;
      if (whole) this.#visitAll(new LogCandidates(whole, log), tally);
      else this.#visitSelected(file, stretch, tally);
      if (to === log.endLine) times.push({ log: log.id, time: timeNear('bottom', file, log) });
      const packed = this.#problems.take(log.id, from);
      if (packed) problems.push(packed);
      const hits = whole ? this.#quoted?.ofWrapped([file, whole], log) : this.#quoted?.take(file, log);
      for (const hit of hits ?? []) quoted.push(hit);
    }
    return {
      tally: tally === this.#tally ? undefined : tally.data,
      problems,
      patterns: this.#patterns.takeNew(),
      quoted,
      times,
      indexed: this.#indexed.splice(0),
    };
  }

  #visitAll(candidates: LogCandidates, tally: Tally): void {
    const { log } = candidates;
    for (let line = log.line; line <= log.endLine;) {
      const candidate = candidates.at(line);
      this.#visit(candidate, log, FOR_ANYTHING, NO_ANCHORS, tally);
      line = Math.max(line, candidate.record.endLine) + 1;
    }
  }

  #visitSelected(file: StoredText, { log, from, to }: Stretch, tally: Tally): void {
    const { index } = this.#set;
    const candidates = new LogCandidates(file, log);
    let candidate: LogCandidate | undefined;
    let reasons = 0;
    let anchors = NO_ANCHORS;
    if (this.#selected?.block !== file.blockAt(from)) index.adapt();
    for (let line = from; line <= to;) {
      const { firstLine, lastLine } = file.blockAt(line);
      if (line === firstLine) this.#indexed.push(...indexedBlock(file, line));
      this.#quoted?.look(file, log, line, Math.min(to, lastLine));
      const block = file.blockAt(line);
      if (this.#selected?.block !== block) this.#selected = { block, ...index.select(block) };
      const selected = this.#selected;
      // The last record may go on in lines that the next stretch filters and then passes over.
      if (to <= lastLine && to < log.endLine) selected.reasons[to - firstLine] = FOR_ANYTHING;
      for (const last = Math.min(to, lastLine); line <= last; line++) {
        const reason = selected.reasons[line - firstLine] ?? 0;
        if (reason === 0) continue;
        if (candidate && line <= candidate.record.endLine) {
          reasons |= reason;
          continue;
        }
        if (candidate && candidate.record.line >= from) this.#visit(candidate, log, reasons, anchors, tally);
        candidate = undefined;
        reasons = reason;
        anchors = reason & FOR_RULES ? selected.anchorsOf(line - firstLine) : NO_ANCHORS;
        const isAlone = line > firstLine && !((reason | (selected.reasons[line - 1 - firstLine] ?? 0)) & HIDES);
        if (!isAlone || !this.#quick.read(file.blockAt(line), line)) candidate = candidates.at(line);
        else if (!this.#addedAsProblem(line, log, reason)) candidate = candidates.of(this.#quick.record(line), line);
      }
    }
    if (candidate && candidate.record.line >= from) this.#visit(candidate, log, reasons, anchors, tally);
  }

  /** Most lines that are selected state their level and concern no rule, and need never become a string. */
  #addedAsProblem(line: number, log: StoredLog, reason: number): boolean {
    const { level } = this.#quick;
    if (reason !== FOR_PROBLEMS || (level !== 'error' && level !== 'warning')) return false;
    this.#problems.add(
      line,
      resolveTime(this.#quick.stamp, log.clock, line),
      this.#patterns.idOf(LAST_READ),
      level,
      'none',
    );
    return true;
  }

  /** `anchors` are those of the first line that was selected. */
  #visit(candidate: LogCandidate, log: StoredLog, reasons: number, anchors: readonly number[], tally: Tally): void {
    const { record } = candidate;
    let matchedBy: MatchedBy = 'none';
    if (reasons & FOR_RULES) {
      const mayHaveMore = reasons & HIDES || record.endLine > record.line;
      const outcome = this.#set.match(candidate, mayHaveMore ? undefined : anchors);
      for (const match of outcome.matches) tally.add(match, candidate.message);
      matchedBy = outcome.matchedBy;
    }
    const level = reasons & FOR_PROBLEMS ? problemLevelOf(record) : null;
    if (level === null) return;
    const time = resolveTime(record.stamp, log.clock, record.line);
    this.#problems.add(
      record.line,
      time,
      this.#patterns.idOf(record.text),
      isFatal(record) ? 'fatal' : level,
      matchedBy,
    );
  }
}

const scanners = new WeakMap<TaskContext, Scanner>();

/** Filters stretches of logs as bytes, decodes the lines selected, and matches them. */
export default defineTask('scan-logs', function* (stretches: Stretch[], context): Generator<ScanResult> {
  const scanner = scanners.get(context) ?? new Scanner(context);
  scanners.set(context, scanner);
  yield scanner.scan(stretches);
});
