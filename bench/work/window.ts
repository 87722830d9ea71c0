import { setTimeout as delay } from 'node:timers/promises';
import { type Bench, megabytes, row, seconds } from '../bench.ts';
import { writeCluster } from '../bundle/cluster.ts';
import { bundlescope, timeOf } from '../measure.ts';
import { type Service, withService } from '../service.ts';
import { emptied } from '../workspace.ts';

/** No answer should keep the next one waiting for longer, in milliseconds. */
const MUST = 1000;

function check(isRight: boolean, what: string): void {
  if (!isRight) throw new Error(`Wrong ${what}`);
}

/** The slowest answer about the library while some long work goes on. */
async function answersDuring({ call }: Service, work: Promise<unknown>): Promise<number> {
  const ended = work.then(() => true);
  let slowest = 0;
  do slowest = Math.max(slowest, await timeOf(() => call('listBundles', {})));
  while (!(await Promise.race([ended, delay(100, false)])));
  return slowest;
}

async function imported({ call }: Service, path: string): Promise<string> {
  const { id } = await call('startImport', { source: { type: 'paths', paths: [path] } });
  for (;;) {
    const job = (await call('listImports', {})).find((it) => it.id === id);
    if (job?.status === 'done') return job.bundle;
    check(job?.status === 'queued' || job?.status === 'running', `import: ${JSON.stringify(job)}`);
    await delay(150);
  }
}

/** What the window asks about a cluster of 5,000 pods, or with `--tenfold` of 50,000. */
export default async function measure({ at, tenfold }: Bench): Promise<void> {
  const pods = tenfold ? 50_000 : 5000;
  const truth = writeCluster(at('cluster'), { pods, format: 'json', eventOrder: 'time' });
  writeCluster(at('earlier'), { pods: 5000, format: 'json', eventOrder: 'name' });
  bundlescope(emptied(at('library')), 'analyze', at('earlier'), '--fail-on', 'never');

  await withService(at('library'), async (service) => {
    const { call, callToEnd, takeWorst, bundle: before } = service;
    async function beside(name: string, work: Promise<unknown>): Promise<void> {
      let slowest = 0;
      const whole = await timeOf(async () => (slowest = await answersDuring(service, work)));
      row(`The slowest answer during ${name}`, 1000 * slowest, MUST, ' ms', `it takes ${seconds(whole)}`);
    }
    async function screen(name: string, work: () => Promise<unknown>): Promise<void> {
      takeWorst();
      const whole = await timeOf(work);
      const worst = takeWorst();
      row(
        `${name}: the slowest answer`,
        1000 * worst.seconds,
        MUST,
        ' ms',
        `${seconds(whole)} in all, at most ${megabytes(worst.bytes)}`,
      );
    }

    const importing = imported(service, at('cluster'));
    await beside(`the import of ${pods.toLocaleString('en')} pods`, importing);
    const bundle = await importing;
    await screen('Diagnosis', () => call('getDiagnosis', { bundle }));
    await screen('Pods, filtered and sorted, and one of them', async () => {
      await call('listKinds', { bundle });
      check((await callToEnd('listResources', { bundle, kind: 'Pod' })).count === truth.pods, 'count of pods');
      const { rows } = await callToEnd('listResources', { bundle, kind: 'Pod', filter: 'team', sort: { by: 'name' } });
      check(rows[0] !== undefined && (await call('getResource', { bundle, ...rows[0] })) !== null, 'pod');
    });
    await screen('Events', async () => {
      const { count } = await callToEnd('listResources', { bundle, kind: 'Event' });
      check(count === truth.objects - truth.pods, 'count of events');
    });
    await screen('Ownership tree', () => callToEnd('getOwnership', { bundle }));
    await screen('Timeline', async () => {
      const { usual } = await callToEnd('outlineTimeline', { bundle });
      const filter = { bundle, from: 0, to: 0, ...usual, by: 'source' } as const;
      await callToEnd('chartTimeline', filter);
      check((await callToEnd('listEntries', { ...filter, limit: 200 })).hasMore, 'timeline');
    });
    await screen("The report's preview", () => call('getReport', { bundle, format: 'html', redact: 'secrets' }));
    await beside('a report without identifiers', call('getReport', { bundle, format: 'html', redact: 'identifiers' }));
    await beside('a comparison', call('compareBundles', { before, after: bundle }));
  });
}
