import { Clock, X } from 'lucide-react';
import type { ReactNode } from 'react';
import type { ImportJob, Progress } from '../../engine/api/index.ts';
import { useApi, useApiMutation } from '../api/queries.ts';
import { Button, Callout, FilePath, IconButton, ProgressBar, Spinner } from '../components/index.ts';
import { formatBytes } from '../format/numbers.ts';
import { formatDuration } from '../format/time.ts';
import { type Upload, uploads } from '../host/uploads.ts';
import { useStore } from '../state/store.ts';
import { ChangeList } from './ChangeList.tsx';
import { DONE } from './jobs.ts';
import './imports.css';

const STAGES: Record<Progress['stage'], string> = {
  storing: 'Unpacking',
  reading: 'Reading resources',
  placing: 'Identifying resources',
  surveying: 'Inspecting the files',
  scanning: 'Scanning logs',
  matching: 'Scanning events and statuses',
  diagnosing: 'Diagnosing',
  linking: 'Linking causes',
  articles: 'Matching articles',
  saving: 'Saving',
};
const IN_BYTES = new Set<Progress['stage']>(['storing', 'reading', 'scanning']);

function describe({ stage, done, total }: Progress, secondsLeft: number | null): string {
  if (stage === 'storing' && done === 0 && total === null) return 'Starting';
  const bytes = IN_BYTES.has(stage) && done > 0 && `${formatBytes(done)}${total ? ` of ${formatBytes(total)}` : ''}`;
  const time = secondsLeft !== null && `about ${formatDuration(Math.max(1, secondsLeft) * 1000)} left`;
  return [STAGES[stage], bytes, time].filter(Boolean).join(' · ');
}

interface UnderWayProps {
  name: string;
  status: string;
  /** Null while it waits. */
  progress: ({ label: string } & Pick<Progress, 'fraction' | 'file'>) | null;
  /** Undefined once it has been asked for. */
  onCancel: (() => void) | undefined;
}

function UnderWay({ name, status, progress, onCancel }: UnderWayProps): ReactNode {
  return (
    <div className="stack">
      <div className="row">
        {progress ? <Spinner /> : <Clock aria-hidden className="muted" />}
        <strong className="truncate grow">{name}</strong>
        <span className="muted small numeric">{status}</span>
        <Button size="small" aria-label={`Cancel ${name}`} isDisabled={!onCancel} onPress={onCancel}>
          Cancel
        </Button>
      </div>
      {progress && (
        <>
          <ProgressBar label={progress.label} fraction={progress.fraction} />
          <div className="import-file muted small">{progress.file && <FilePath file={progress.file} />}</div>
        </>
      )}
    </div>
  );
}

function Job({ job }: { job: ImportJob }): ReactNode {
  const cancel = useApiMutation('cancelImport', { refreshes: ['listImports'] });
  const dismiss = useApiMutation('dismissImport', { refreshes: ['listImports'] });
  const bundles = useApi('listBundles', {});
  const { id, name } = job;
  const close = <IconButton icon={X} label="Dismiss" onPress={() => dismiss.mutate({ id })} />;
  if (job.status === 'failed') {
    return (
      <Callout tone="error" action={close}>
        <strong>{`${name} was not ${DONE[job.kind]}.`}</strong> {job.error}
      </Callout>
    );
  }
  if (job.status === 'done') {
    // It stays in view in every bundle, so it names its own.
    const owner = bundles.data?.find((it) => it.id === job.bundle)?.name ?? 'the bundle';
    const done = `${name} was ${DONE[job.kind]} ${job.kind === 'remove' ? 'from' : 'to'} ${owner}.`;
    return (
      <Callout tone={job.remarks.length > 0 ? 'warning' : 'accent'} action={close}>
        <strong>{job.remarks.length > 0 ? name : done}</strong>
        {job.remarks.map((remark) => (
          <p key={remark}>{remark}</p>
        ))}
        {job.changes && <ChangeList bundle={job.bundle} changes={job.changes} />}
      </Callout>
    );
  }
  const running = job.status === 'running' ? job : null;
  return (
    <UnderWay
      name={name}
      status={cancel.isSuccess ? 'Cancelling' : running ? describe(running.progress, running.secondsLeft) : 'Waiting'}
      progress={running && { ...running.progress, label: `Importing ${name}` }}
      onCancel={cancel.isIdle || cancel.isError ? () => cancel.mutate({ id }) : undefined}
    />
  );
}

function Uploading({ upload: { name, sent, total, file, cancel } }: { upload: Upload }): ReactNode {
  return (
    <UnderWay
      name={name}
      status={`Uploading · ${formatBytes(sent)} of ${formatBytes(total)}`}
      onCancel={cancel}
      progress={{ label: `Uploading ${name}`, fraction: total > 0 ? sent / total : null, file }}
    />
  );
}

export function ImportQueue({ jobs }: { jobs: ImportJob[] }): ReactNode {
  const sending = useStore(uploads);
  if (jobs.length + sending.length === 0) return null;
  return (
    <section className="import-queue" aria-label="Imports">
      {jobs.map((job) => (
        <Job key={job.id} job={job} />
      ))}
      {sending.map((upload) => (
        <Uploading key={upload.id} upload={upload} />
      ))}
    </section>
  );
}
