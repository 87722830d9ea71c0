/** A log's ends. A missing time is NaN. */
interface Span {
  line: number;
  endLine: number;
  firstTime: number;
  lastTime: number;
}

/** Where a line falls in its log, from 0 to 1: by time where there is one. */
export function positionOf(log: Span, line: number, time: number): number {
  if (!Number.isNaN(time) && log.lastTime > log.firstTime)
    return Math.min(1, Math.max(0, (time - log.firstTime) / (log.lastTime - log.firstTime)));
  return log.endLine > log.line ? (line - log.line) / (log.endLine - log.line) : 1;
}

/**
 * For the warnings and errors of one pattern in one log, between two positions. High for what is new, bursty, still going on and
 * near a failing resource; low for the constant and the long past.
 */
export function scoreOfRun(
  count: number,
  /** 0 for a warning, 1 for an error, 2 for a fatal one. */
  grade: number,
  start: number,
  end: number,
  { writerFails, isPrevious }: { writerFails: boolean; isPrevious: boolean },
): number {
  const goesOn = end > 0.9;
  const isNew = goesOn && start > 0.5;
  const isBurst = count >= 5 && end - start < 0.1 && start > 0.1;
  const isConstant = start < 0.1 && goesOn && count >= 10;
  return (
    (writerFails ? 8 : 0) +
    4 * grade +
    (isNew ? 3 : 0) +
    (isBurst ? 1.5 : 0) +
    (isConstant ? -3 : 2 * end) +
    (isPrevious && !writerFails ? -3 : 0) +
    Math.min(1, Math.log10(count) / 2)
  );
}
