import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { type Limits, parseLimit } from '../engine/api/index.ts';
import { libraryFolder } from '../engine/service/index.ts';

/** Printed once the window is up, which tells the command line that it need not fall back to loopback. */
export const READY_LINE = 'Bundlescope is ready.';

export interface Launch {
  library: string;
  limits: Partial<Limits>;
  paths: string[];
}

/**
 * Reads `--library`, `--limit` and paths as the command line does, and passes over Chromium's own switches.
 * Run unpackaged, Electron has the app's own path first.
 */
export function parseLaunch(args: string[], packaged: boolean): Launch {
  const { values, positionals } = parseArgs({
    args,
    strict: false,
    options: { library: { type: 'string' }, limit: { type: 'string', multiple: true } },
  });
  const limits = (values.limit ?? [])
    .map((text) => String(text).split('='))
    .map(([key = '', value]) => parseLimit(key, value));
  return {
    library: libraryFolder(typeof values.library === 'string' ? values.library : undefined),
    limits: Object.assign({}, ...limits) as Partial<Limits>,
    paths: positionals.slice(packaged ? 0 : 1).map((path) => resolve(path)),
  };
}
