import type { BundleContent } from '../model/index.ts';
import type { Packed } from '../store/codec.ts';
import { ProblemCursor, type StoredLog } from '../store/log-table.ts';
import { positionOf, scoreOfRun } from './run-score.ts';

/** Later patterns are left to the Patterns screen, so that a log whose every line differs cannot fill the memory. */
export const MAX_WEIGHED = 100_000;
/** A power of two, well above that. */
const SLOTS = 2 ** 18;

const LEVELS = ['warning', 'error', 'fatal'] as const;

/** The troubles of one pattern. Those of one log are a run. */
export interface PatternGroup {
  id: number;
  count: number;
  firstTime: number | null;
  lastTime: number | null;
  /** A fallback rule matches some of them. */
  hasFallback: boolean;
  /** This and the rest are of the run that stands out most. */
  score: number;
  log: number;
  firstLine: number;
  lastLine: number;
  level: (typeof LEVELS)[number];
  /** Where its last line falls in its log, from 0 to 1. */
  end: number;
  writerFails: boolean;
}

// A large bundle has nearly as many runs as troubles. As objects, groups cost a cache miss for each number that is
// touched, so each is a row of numbers, with those of the run in the current log first. A missing time is NaN.
const [ID, RUN_COUNT, RUN_GRADE, RUN_FIRST_LINE, RUN_LAST_LINE, RUN_FIRST_TIME, RUN_LAST_TIME] = [0, 1, 2, 3, 4, 5, 6];
const [COUNT, FIRST_TIME, LAST_TIME, SCORE, LOG, FIRST_LINE, LAST_LINE] = [7, 8, 9, 10, 11, 12, 13];
const [GRADE, END, WRITER_FAILS, HAS_FALLBACK] = [14, 15, 16, 17];
const ROW = 18;

/** The warnings and errors that no rule matched, by pattern. They are given in order, log by log. */
export class ProblemGroups {
  readonly #content: BundleContent;
  /** Where the row of each pattern starts. The first row is never used, so zero is an empty slot. */
  readonly #slots = new Int32Array(SLOTS);
  readonly #rows = new Float64Array(ROW * (1 + MAX_WEIGHED));
  /** The names of failing pods and nodes, which spare most logs a query. */
  #failing: Set<string> | undefined;
  #end = ROW;
  /** The rows that the current log has added to. */
  #running: number[] = [];

  constructor(content: BundleContent) {
    this.#content = content;
  }

  add(stretch: Packed): void {
    const rows = this.#rows;
    for (const problem = new ProblemCursor(stretch); problem.next();) {
      const row = problem.matched ? 0 : this.#rowOf(problem.pattern);
      if (row === 0) continue;
      const { line, time } = problem;
      rows[row + RUN_LAST_LINE] = line;
      rows[row + RUN_LAST_TIME] = time ?? NaN;
      if (problem.hasFallback) rows[row + HAS_FALLBACK] = 1;
      if (rows[row + RUN_COUNT]!++ > 0) continue;
      rows[row + RUN_FIRST_LINE] = line;
      rows[row + RUN_FIRST_TIME] = time ?? NaN;
      rows[row + RUN_GRADE] = Number(problem.level === 'error') + Number(problem.isFatal);
      this.#running.push(row);
    }
  }

  /** Its first and last times must be known by now. */
  endLog(log: StoredLog): void {
    if (this.#running.length === 0) return;
    const { cluster, namespace, pod, node, previous = false } = log.origin;
    const writer = pod ? { kind: 'Pod', name: pod, namespace } : { kind: 'Node', name: node ?? '' };
    this.#failing ??= new Set(
      ['Pod', 'Node'].flatMap((kind) => this.#content.resources(kind, { health: 'failing' }).map(({ name }) => name)),
    );
    const setting = {
      writerFails: this.#failing.has(writer.name) && this.#content.find({ ...writer, cluster })?.health === 'failing',
      isPrevious: previous,
    };
    const span = {
      line: log.line,
      endLine: log.endLine,
      firstTime: log.firstTime ?? NaN,
      lastTime: log.lastTime ?? NaN,
    };
    const rows = this.#rows;
    for (const row of this.#running) {
      // The log runs newest first.
      if (rows[row + RUN_FIRST_TIME]! > rows[row + RUN_LAST_TIME]!)
        rows.subarray(row + RUN_FIRST_TIME, row + RUN_LAST_TIME + 1).reverse();
      const start = positionOf(span, rows[row + RUN_FIRST_LINE]!, rows[row + RUN_FIRST_TIME]!);
      const end = positionOf(span, rows[row + RUN_LAST_LINE]!, rows[row + RUN_LAST_TIME]!);
      const score = scoreOfRun(rows[row + RUN_COUNT]!, rows[row + RUN_GRADE]!, start, end, setting);
      this.#endRun(row, log.id, score, end, setting.writerFails);
    }
    this.#running = [];
  }

  all(): PatternGroup[] {
    return Array.from({ length: this.#end / ROW - 1 }, (_, index) => {
      const field = (offset: number): number => this.#rows[(index + 1) * ROW + offset] ?? 0;
      const time = (offset: number): number | null => (Number.isFinite(field(offset)) ? field(offset) : null);
      return {
        id: field(ID),
        count: field(COUNT),
        firstTime: time(FIRST_TIME),
        lastTime: time(LAST_TIME),
        hasFallback: field(HAS_FALLBACK) === 1,
        score: field(SCORE),
        log: field(LOG),
        firstLine: field(FIRST_LINE),
        lastLine: field(LAST_LINE),
        level: LEVELS[field(GRADE)] ?? 'warning',
        end: field(END),
        writerFails: field(WRITER_FAILS) === 1,
      };
    });
  }

  #endRun(row: number, log: number, score: number, end: number, writerFails: boolean): void {
    const rows = this.#rows;
    if (score > rows[row + SCORE]!) {
      rows[row + SCORE] = score;
      rows[row + LOG] = log;
      rows[row + GRADE] = rows[row + RUN_GRADE]!;
      rows[row + END] = end;
      rows[row + WRITER_FAILS] = Number(writerFails);
      rows[row + FIRST_LINE] = rows[row + RUN_FIRST_LINE]!;
      rows[row + LAST_LINE] = rows[row + RUN_LAST_LINE]!;
    }
    if (rows[row + RUN_FIRST_TIME]! < rows[row + FIRST_TIME]!) rows[row + FIRST_TIME] = rows[row + RUN_FIRST_TIME]!;
    if (rows[row + RUN_LAST_TIME]! > rows[row + LAST_TIME]!) rows[row + LAST_TIME] = rows[row + RUN_LAST_TIME]!;
    rows[row + COUNT]! += rows[row + RUN_COUNT]!;
    rows[row + RUN_COUNT] = 0;
  }

  /** Zero for a new pattern once there are too many. */
  #rowOf(id: number): number {
    let slot = id & (SLOTS - 1);
    for (let row; (row = this.#slots[slot]); slot = (slot + 1) & (SLOTS - 1))
      if (this.#rows[row + ID] === id) return row;
    if (this.#end === this.#rows.length) return 0;
    const row = (this.#slots[slot] = this.#end);
    this.#end += ROW;
    this.#rows[row + ID] = id;
    this.#rows[row + FIRST_TIME] = Infinity;
    this.#rows[row + LAST_TIME] = this.#rows[row + SCORE] = -Infinity;
    return row;
  }
}
