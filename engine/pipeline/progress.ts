/** How much of what is left of the bar each stage takes. A stage that is left out, or done twice, then needs no plan. */
const SHARES: Record<Progress['stage'], number> = {
  storing: 0.45,
  reading: 0.2,
  placing: 0.05,
  surveying: 0.05,
  scanning: 0.5,
  matching: 0.15,
  diagnosing: 0.55,
  linking: 0.5,
  articles: 0.3,
  saving: 0.5,
};

/** Judging one object takes about as long as scanning this many lines, and judging none as long as these objects. */
const LINES_PER_OBJECT = 40;
const LEAST_OBJECTS = 5000;

export interface Step extends Pick<Progress, 'stage'>, Partial<Pick<Progress, 'done' | 'total' | 'file'>> {
  /** For the first step of a stage, in place of its usual share. */
  share?: number;
}

interface Bar {
  stage: Progress['stage'];
  start: number;
  end: number;
  fraction: number;
}

/** Each listener has one bar, however many analyses its work takes. */
const bars = new WeakMap<object, Bar>();

export function shareOfScan(logLines: number, objects: number): number {
  return logLines / (logLines + LINES_PER_OBJECT * (objects + LEAST_OBJECTS));
}

/** Moves a listener's bar, which never goes back. */
export function advance(listener: object, { stage, done = 0, total = null, file = null, share }: Step): Progress {
  let bar = bars.get(listener);
  if (bar?.stage !== stage) {
    const start = bar?.end ?? 0;
    bars.set(listener, (bar = { stage, start, end: start + (share ?? SHARES[stage]) * (1 - start), fraction: start }));
  }
  const reached = bar.start + (total ? done / total : 0) * (bar.end - bar.start);
  bar.fraction = Math.max(bar.fraction, Math.min(bar.end, reached));
  return { stage, done, total, file, fraction: total === null && bar.fraction === 0 ? null : bar.fraction };
}

export interface Progress {
  /** In their order. An import may leave some out, or go through them twice. */
  stage:
    | 'storing'
    | 'reading'
    | 'placing'
    | 'surveying'
    | 'scanning'
    | 'matching'
    | 'diagnosing'
    | 'linking'
    | 'articles'
    | 'saving';
  /** Within this stage: bytes while storing, reading and scanning, and steps otherwise. */
  done: number;
  total: number | null;
  /** Of the whole import, from 0 to 1, and never less than before; null while the size of the input is unknown. */
  fraction: number | null;
  file: string | null;
}
