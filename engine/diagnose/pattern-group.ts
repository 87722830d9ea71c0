import type { StoredLog, Trouble } from '../library/bundle/log-table.ts';

/** Where a line falls in its log, from 0 to 1: by time where there is one. A missing time is NaN. */
function positionOf(log: StoredLog, line: number, time: number): number {
  const { firstTime, lastTime } = log;
  if (!Number.isNaN(time) && firstTime !== null && lastTime !== null && lastTime > firstTime) {
    return Math.min(1, Math.max(0, (time - firstTime) / (lastTime - firstTime)));
  }
  return log.endLine > log.line ? (line - log.line) / (log.endLine - log.line) : 1;
}

/**
 * The troubles of one pattern, given log by log. Those of one log are a run. A large bundle has nearly as many runs
 * as troubles, so all is kept in plain numbers.
 */
export class PatternGroup {
  readonly id: number;
  count = 0;
  /** Infinite while there is none. */
  firstTime = Infinity;
  lastTime = -Infinity;
  /** Of the run that stands out most. */
  score = -Infinity;
  log: StoredLog;
  firstLine = 0;
  lastLine = 0;

  #runCount = 0;
  #runIsError = false;
  #runFirstLine = 0;
  #runLastLine = 0;
  #runFirstTime = NaN;
  #runLastTime = NaN;

  constructor(id: number, log: StoredLog) {
    this.id = id;
    this.log = log;
  }

  /** True if it starts a run. */
  add(trouble: Trouble): boolean {
    this.#runLastLine = trouble.line;
    this.#runLastTime = trouble.time ?? NaN;
    if (this.#runCount++ > 0) return false;
    this.#runFirstLine = this.#runLastLine;
    this.#runFirstTime = this.#runLastTime;
    this.#runIsError = trouble.level === 'error';
    return true;
  }

  endRun(log: StoredLog, writerFails: boolean): void {
    const score = this.#scoreOfRun(log, writerFails);
    if (score > this.score) {
      this.score = score;
      this.log = log;
      this.firstLine = this.#runFirstLine;
      this.lastLine = this.#runLastLine;
    }
    this.count += this.#runCount;
    if (this.#runFirstTime < this.firstTime) this.firstTime = this.#runFirstTime;
    if (this.#runLastTime > this.lastTime) this.lastTime = this.#runLastTime;
    this.#runCount = 0;
  }

  /** High for what is new, bursty, still going on and near a failing resource; low for the constant and the long past. */
  #scoreOfRun(log: StoredLog, writerFails: boolean): number {
    const count = this.#runCount;
    const start = positionOf(log, this.#runFirstLine, this.#runFirstTime);
    const end = positionOf(log, this.#runLastLine, this.#runLastTime);
    const goesOn = end > 0.9;
    const isNew = goesOn && start > 0.5;
    const isBurst = count >= 5 && end - start < 0.1 && start > 0.1;
    const isConstant = start < 0.1 && goesOn && count >= 10;
    return (
      (writerFails ? 8 : 0) +
      (this.#runIsError ? 4 : 0) +
      (isNew ? 3 : 0) +
      (isBurst ? 1.5 : 0) +
      (isConstant ? -3 : 2 * end) +
      (!writerFails && log.origin.previous ? -3 : 0) +
      Math.min(1, Math.log10(count) / 2)
    );
  }
}
