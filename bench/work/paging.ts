import { appendFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { showLines } from '../../engine/explore/files/show-lines.ts';
import { BundleStore } from '../../engine/store/store.ts';
import { type Bench, row } from '../bench.ts';
import { bundlescope, timeOf } from '../measure.ts';
import { Random } from '../random.ts';
import { emptied } from '../workspace.ts';

const LINES = 5_000_000;
const LINES_PER_WRITE = 100_000;
const PAGE_LINES = 200;
const PAGES = 50;

/** Times some random pages, the first included. */
export default async function measure({ at }: Bench): Promise<void> {
  const folder = emptied(at('paging'));
  const random = new Random(5);
  const file = join(folder, 'long.log');
  for (let written = 0; written < LINES; written += LINES_PER_WRITE) {
    const lineAt = (_: unknown, index: number): string =>
      `2026-03-09T10:00:00Z INFO request ${written + index} served for ${random.hex(12)}\n`;
    appendFileSync(file, Array.from({ length: LINES_PER_WRITE }, lineAt).join(''));
  }
  const library = join(folder, 'paging-library');
  bundlescope(library, 'analyze', file);
  const [stored = ''] = readdirSync(join(library, 'bundles'));
  const store = BundleStore.open(join(library, 'bundles', stored), { readonly: true });
  let slowest = 0;
  for (let page = 0; page < PAGES; page++) {
    const first = 1 + random.below(LINES - PAGE_LINES);
    const lines = Array.from({ length: PAGE_LINES }, (_, index) => first + index);
    slowest = Math.max(slowest, await timeOf(() => showLines(store, 'long.log', lines, { width: 2000 })));
  }
  store.close();
  row('The slowest page of a 5-million-line file', 1000 * slowest, 100, ' ms');
}
