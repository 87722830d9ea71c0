import { type Bench, row } from '../bench.ts';
import { median, run, timeOf } from '../measure.ts';
import { type Service, withService } from '../service.ts';
import { analyzeChecked, bundleIn, emptied } from '../workspace.ts';

const sum = (numbers: number[]): number => numbers.reduce((total, each) => total + each, 0);

/** Every line of the bundle's logs is a record with a time, but for the spaces that fill each file. */
function recordsIn(file: string): number {
  return Number(run('sh', ['-c', 'tar xzOf "$0" --wildcards "*.log" | rg -c "^[^ ]"', file]).stdout);
}

/** The seconds until the chart is there, and until its list and count are too. */
async function openTimeline({ bundle, callToEnd }: Service, records: number): Promise<[chart: number, all: number]> {
  let [filter, charted, counted] = [{ bundle, from: 0, to: 0, by: 'source' as const }, 0, 0];
  let whole = filter;
  const chart = await timeOf(async () => {
    const outline = await callToEnd('outlineTimeline', { bundle });
    [filter, whole] = [
      { ...filter, ...outline.usual },
      { ...filter, ...outline.whole },
    ];
    charted = sum((await callToEnd('chartTimeline', filter)).total.lines);
  });
  const rest = await timeOf(async () => {
    await callToEnd('listEntries', { ...filter, limit: 200 });
    counted = await callToEnd('countEntries', filter);
  });
  const lines = await callToEnd('countEntries', { ...whole, only: 'logs' });
  if (lines !== records || charted === 0 || charted > counted)
    throw new Error(`Wrong timeline: ${JSON.stringify({ lines, records, charted, counted })}`);
  return [chart, chart + rest];
}

/** Each run starts the engine afresh. */
export default async function measure({ at, cache, bytes, runs }: Bench): Promise<void> {
  const mixed = await bundleIn(cache, { shape: 'mixed', bytes });
  analyzeChecked(emptied(at('library')), mixed);
  const records = recordsIn(mixed.file);
  const taken: [number, number][] = [];
  while (taken.length < runs) taken.push(await withService(at('library'), (service) => openTimeline(service, records)));
  row('The first timeline after a start: its chart', median(taken.map(([chart]) => chart)), 1, ' s');
  row('With its first 200 lines and their count', median(taken.map(([, all]) => all)), 1, ' s');
}
