import type { SettingsChange } from '../../layout/settings.ts';
import { explainFault } from '../../library/faults.ts';
import { logUnexpected } from '../../system/error-log.ts';
import type { Input } from '../../unpack/entry.ts';
import type { EngineContext } from '../context.ts';
import { withChanges } from './changes.ts';
import { importBundle } from './import-bundle.ts';
import { reanalyzeBundle, removeLateFile } from './late-files.ts';
import type { Watch } from './stage.ts';
import type { ImportResult, ImportSource, ImportState } from './types.ts';

/** What a queued import is to do, as data that can be sent to another thread. */
export type Job =
  | { type: 'open'; source: ImportSource; caseId?: string }
  | { type: 'open-case'; path: string }
  | { type: 'add'; bundle: string; source: ImportSource }
  | { type: 'remove'; bundle: string; name: string }
  | { type: 'reanalyze'; bundle: string; settings?: SettingsChange };

export type Ending = Extract<ImportState, { status: 'done' | 'failed' | 'cancelled' }>;
export type JobWatch = Required<Pick<Watch, 'signal' | 'onProgress'>>;

export const nameGiven = (source: ImportSource): string | undefined =>
  source.type === 'text' ? source.name : undefined;

/** `fileName` is for pasted text. */
export function inputsOf(source: ImportSource, { sampleDir }: EngineContext, fileName = 'pasted.txt'): Input[] {
  if (source.type === 'text')
    return [{ type: 'stream', name: fileName.replace(/[\\/]/g, '-'), bytes: [Buffer.from(source.text)] }];
  return (source.type === 'sample' ? [sampleDir] : source.paths).map((path) => ({ type: 'path', path }));
}

async function work(context: EngineContext, job: Job, watch: Watch): Promise<Omit<ImportResult, 'remarks'>> {
  if (job.type === 'open') {
    const asked = { ...watch, caseId: job.caseId, name: nameGiven(job.source) };
    return importBundle(context, inputsOf(job.source, context), asked, ({ analysis, known }) => ({
      bundle: analysis.bundle.id,
      known,
    }));
  }
  if (job.type === 'open-case') {
    const { importCase } = await import('../case-file/import.ts');
    const { bundles } = await importCase(context, job.path, watch);
    return { bundle: bundles.at(-1)?.id ?? '', known: bundles.every(({ known }) => known) };
  }
  const { bundle } = job;
  if (job.type === 'reanalyze') {
    await reanalyzeBundle(context, bundle, [], { ...watch, settings: job.settings });
    return { bundle, known: false };
  }
  const { changes } = await withChanges(context, bundle, () =>
    job.type === 'remove'
      ? removeLateFile(context, bundle, job.name, watch)
      : reanalyzeBundle(context, bundle, inputsOf(job.source, context, nameGiven(job.source)), watch),
  );
  return { bundle, known: false, changes };
}

export async function runJob(context: EngineContext, job: Job, watch: JobWatch): Promise<Ending> {
  const remarks: string[] = [];
  try {
    return { status: 'done', ...(await work(context, job, { ...watch, onRemark: (it) => remarks.push(it) })), remarks };
  } catch (error) {
    if (watch.signal.aborted) return { status: 'cancelled' };
    return { status: 'failed', error: logUnexpected(explainFault(context.library, error), 'import').message };
  }
}
