/** What each file in `work/` is given. Its default export is a `Work`. */
export interface Bench {
  /** Where generated bundles are kept between runs. */
  cache: string;
  /** A folder of real bundles, each a tar archive. None is kept in the repository. */
  real: string | undefined;
  /** Runs for each median. */
  runs: number;
  /** The unpacked size of the bundle of logs. */
  bytes: number;
  /** Whether to run ten times each size as well. */
  tenfold: boolean;
  /** A path in a folder of this work's own, which is removed after it. */
  at: (name: string) => string;
}

export type Work = (bench: Bench) => Promise<void>;

export const seconds = (value: number): string => `${value.toFixed(2)} s`;
export const megabytes = (value: number): string => `${(value / 1e6).toFixed(0)} MB`;

export function row(work: string, value: number, must: number, unit: '×' | ' MB' | ' ms' | ' s', detail = ''): void {
  const shown = value.toFixed(unit === '×' || unit === ' s' ? 2 : 0);
  console.log(
    `| ${work} | ${shown}${unit}${detail && ` (${detail})`} | ${must}${unit} | ${value <= must ? 'met' : 'missed'} |`,
  );
}

/** A row for a time against its baseline. */
export function ratioRow(work: string, time: number, baseline: number, must: number): void {
  row(work, time / baseline, must, '×', `${seconds(time)} against ${seconds(baseline)}`);
}
