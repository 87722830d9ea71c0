import { type LogHit, LogHits } from '../articles/match/log-hits.ts';
import { LAST_READ } from '../kernels/text.ts';
import { type LogScene, LogScenes } from '../match/log-scene.ts';
import { FOR_ANYTHING, FOR_RULES, FOR_TROUBLE, HIDES, type Selection } from '../match/select-lines.ts';
import { SignalSet } from '../match/signal-set.ts';
import { Tally, type TallyData } from '../match/tally.ts';
import { resolveTime } from '../read/logs/clock.ts';
import { PatternIds } from '../read/logs/pattern-id.ts';
import { QuickReader } from '../read/logs/quick-record.ts';
import { timeNear } from '../read/logs/time-near.ts';
import { isFatal, troubleOf } from '../read/logs/trouble.ts';
import type { TextBlock } from '../read/text/text-block.ts';
import { unwrapped } from '../read/text/unwrap.ts';
import { type IndexedBlock, indexedBlock } from '../store/block-index-table.ts';
import type { StoredFile } from '../store/file-table.ts';
import { type MatchedBy, type PackedTroubles, type StoredLog, TroubleList } from '../store/log-table.ts';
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
  troubles: PackedTroubles[];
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
  readonly #troubles = new TroubleList();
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
    const troubles: ScanResult['troubles'] = [];
    const times: ScanResult['times'] = [];
    const quoted: LogHit[] = [];
    for (const stretch of stretches) {
      const { log, from, to } = stretch;
      this.#set.startPart();
      const file = this.#context.store.fileTable.text(stretch.file);
      if (from === log.line) times.push({ log: log.id, time: timeNear('top', file, log) });
      // A wrap can fall inside a literal, so a paste that has any is decoded whole.
      const whole = from === log.line && to === log.endLine ? unwrapped(file, log) : undefined;
      if (whole) this.#visitAll(new LogScenes(whole, log), tally);
      else this.#visitSelected(file, stretch, tally);
      if (to === log.endLine) times.push({ log: log.id, time: timeNear('bottom', file, log) });
      const packed = this.#troubles.take(log.id, from);
      if (packed) troubles.push(packed);
      const hits = whole ? this.#quoted?.ofWrapped([file, whole], log) : this.#quoted?.take(file, log);
      for (const hit of hits ?? []) quoted.push(hit);
    }
    return {
      tally: tally === this.#tally ? undefined : tally.data,
      troubles,
      patterns: this.#patterns.takeNew(),
      quoted,
      times,
      indexed: this.#indexed.splice(0),
    };
  }

  #visitAll(scenes: LogScenes, tally: Tally): void {
    const { log } = scenes;
    for (let line = log.line; line <= log.endLine;) {
      const scene = scenes.at(line);
      this.#visit(scene, log, FOR_ANYTHING, NO_ANCHORS, tally);
      line = Math.max(line, scene.record.endLine) + 1;
    }
  }

  #visitSelected(file: StoredText, { log, from, to }: Stretch, tally: Tally): void {
    const { index } = this.#set;
    const scenes = new LogScenes(file, log);
    let scene: LogScene | undefined;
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
        if (scene && line <= scene.record.endLine) {
          reasons |= reason;
          continue;
        }
        if (scene && scene.record.line >= from) this.#visit(scene, log, reasons, anchors, tally);
        scene = undefined;
        reasons = reason;
        anchors = reason & FOR_RULES ? selected.anchorsOf(line - firstLine) : NO_ANCHORS;
        const isAlone = line > firstLine && !((reason | (selected.reasons[line - 1 - firstLine] ?? 0)) & HIDES);
        if (!isAlone || !this.#quick.read(file.blockAt(line), line)) scene = scenes.at(line);
        else if (!this.#addedAsTrouble(line, log, reason)) scene = scenes.of(this.#quick.record(line), line);
      }
    }
    if (scene && scene.record.line >= from) this.#visit(scene, log, reasons, anchors, tally);
  }

  /** Most lines that are selected state their level and concern no rule, and need never become a string. */
  #addedAsTrouble(line: number, log: StoredLog, reason: number): boolean {
    const { level } = this.#quick;
    if (reason !== FOR_TROUBLE || (level !== 'error' && level !== 'warning')) return false;
    this.#troubles.add(
      line,
      resolveTime(this.#quick.stamp, log.clock, line),
      this.#patterns.idOf(LAST_READ),
      level,
      'none',
    );
    return true;
  }

  /** `anchors` are those of the first line that was selected. */
  #visit(scene: LogScene, log: StoredLog, reasons: number, anchors: readonly number[], tally: Tally): void {
    const { record } = scene;
    let matchedBy: MatchedBy = 'none';
    if (reasons & FOR_RULES) {
      const mayHaveMore = reasons & HIDES || record.endLine > record.line;
      const outcome = this.#set.match(scene, mayHaveMore ? undefined : anchors);
      for (const match of outcome.matches) tally.add(match, scene.message);
      matchedBy = outcome.matchedBy;
    }
    const level = reasons & FOR_TROUBLE ? troubleOf(record) : null;
    if (level === null) return;
    const time = resolveTime(record.stamp, log.clock, record.line);
    this.#troubles.add(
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
