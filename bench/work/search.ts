import type { SearchCursor } from '../../engine/api/index.ts';
import { type Bench, ratioRow } from '../bench.ts';
import { bundlescope, median, medianOf, run, timeOf, timeToOutput } from '../measure.ts';
import { withService } from '../service.ts';
import { analyzeChecked, bundleIn, emptied } from '../workspace.ts';

const ID = /[\da-f]{8}-[\da-f]{4}-[\da-f]{4}-[\da-f]{4}-[\da-f]{12}/;

const linesIn = (text: string): number => text.split('\n').length - 1;

/** The first search after a start, asked for as the window does. */
function searchInWindow(library: string, text: string, regex: boolean): Promise<{ seconds: number; lines: number }> {
  return withService(library, async ({ bundle, call }) => {
    let lines = 0;
    const seconds = await timeOf(async () => {
      let cursor: SearchCursor | undefined;
      do {
        const page = await call('searchBundle', {
          bundle,
          query: { text, regex, matchCase: true },
          perFile: 10,
          cursor,
        });
        for (const { count } of page.files) lines += count;
        cursor = page.cursor ?? undefined;
      } while (cursor);
    });
    return { seconds, lines };
  });
}

export default async function measure({ at, cache, bytes, runs }: Bench): Promise<void> {
  const mixed = await bundleIn(cache, { shape: 'mixed', bytes });
  const [unpacked, library] = [emptied(at('unpacked')), emptied(at('library'))];
  run('tar', ['xzf', mixed.file, '-C', unpacked]);
  analyzeChecked(library, mixed);
  run('sync', []);

  const { planted } = mixed.truth;
  const ids = run('rg', ['-m1', '-F', 'reconcileID', `${unpacked}/${planted.at(-1)?.file}`]).stdout;
  const searches = [
    { name: 'a rare literal', text: planted.at(-1)?.registry ?? '', regex: false },
    // The index of a block tells no digit from another, and so rules out few blocks of logs that are full of ids.
    { name: 'one id among millions', text: ID.exec(ids)?.[0] ?? '', regex: false },
    { name: 'a regular expression that requires a literal', text: String.raw`harbor-\d+\.\w+.*x509`, regex: true },
    { name: 'one that requires none', text: String.raw`[a-z]{6}-\d+\.[a-z]{7}\.[a-z]{3}\b`, regex: true },
  ];
  for (const { name, text, regex } of searches) {
    const taken: Record<'rg' | 'cli' | 'window', number[]> = { rg: [], cli: [], window: [] };
    for (let turn = 0; turn < runs; turn++) {
      const rg = run('rg', [regex ? '-e' : '-F', text, unpacked]);
      const cli = bundlescope(library, 'search', ...(regex ? ['-E'] : []), text);
      const window = await searchInWindow(library, text, regex);
      const counts = [linesIn(rg.stdout), linesIn(cli.stdout), window.lines];
      if (new Set(counts).size > 1)
        throw new Error(`rg, the command and the window found ${counts.join(', ')} for ${text}`);
      taken.rg.push(rg.seconds);
      taken.cli.push(cli.seconds);
      taken.window.push(window.seconds);
    }
    const must = regex ? 4 : 2;
    ratioRow(`\`search\` for ${name}, against \`rg\` on the unpacked files`, median(taken.cli), median(taken.rg), must);
    ratioRow('The same in the window', median(taken.window), median(taken.rg), must);
  }
  // A pattern with no literal, so that the whole search is long enough to tell.
  const early = ['search', '-E', searches.at(-1)?.text ?? ''];
  const whole = await medianOf(runs, () => bundlescope(library, ...early).seconds);
  const firstHit = await medianOf(runs, () => timeToOutput(library, ...early));
  ratioRow('A hit early in the bundle is printed, against the whole search', firstHit, whole, 1);
}
