import { type Progress, secondsLeft, type Watch } from '../engine/api/index.ts';
import { bytes, printable, tell } from './output.ts';

const BAR_WIDTH = 20;
const REDRAW_MS = 100;
const CLEAR_LINE = '\r\u001b[2K';

function lineOf(progress: Progress, left: number | null): string {
  const { stage, done, fraction, file } = progress;
  const filled = Math.round(Math.min(1, fraction ?? 0) * BAR_WIDTH);
  const amount =
    fraction === null ? bytes(done) : `[${'#'.repeat(filled).padEnd(BAR_WIDTH, '-')}] ${Math.floor(fraction * 100)}%`;
  return [stage, amount, left !== null && `${left} s left`, file?.split('/').at(-1)].filter(Boolean).join('  ');
}

/** Runs long work that Ctrl-C can cancel. Its remarks go to stderr, and so does a bar if that is a terminal. */
export async function withProgress<T>(signal: AbortSignal, work: (watch: Watch) => Promise<T>): Promise<T> {
  const remarks: string[] = [];
  try {
    return await withBar((onProgress) =>
      work({ signal, onProgress, onRemark: (it) => remarks.push(it), onWarning: tell }),
    );
  } finally {
    remarks.forEach(tell);
  }
}

async function withBar<T>(work: (onProgress?: Watch['onProgress']) => Promise<T>): Promise<T> {
  const { stderr } = process;
  if (!stderr.isTTY || process.env.TERM === 'dumb') return work();
  const started = performance.now();
  let drawn = started;
  const onProgress = (progress: Progress): void => {
    if (performance.now() - drawn < REDRAW_MS) return;
    drawn = performance.now();
    const line = printable(lineOf(progress, secondsLeft(started, progress)));
    stderr.write(CLEAR_LINE + line.slice(0, (stderr.columns || 80) - 1));
  };
  try {
    return await work(onProgress);
  } finally {
    if (drawn !== started) stderr.write(CLEAR_LINE);
  }
}
