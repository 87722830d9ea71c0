import { Clock, X } from 'lucide-react';
import type { ReactNode } from 'react';
import type { ImportJob, Progress } from '../../engine/api.ts';
import { useApiMutation } from '../api/queries.ts';
import { Button, Callout, FilePath, IconButton, ProgressBar, Spinner } from '../components/index.ts';
import { formatBytes } from '../format/numbers.ts';
import { formatDuration } from '../format/time.ts';
import { host } from '../host/index.ts';
import { useStore } from '../state/store.ts';
import { ChangeList } from './ChangeList.tsx';
import { DONE } from './jobs.ts';
import { pendingOpens } from './open.ts';
import './imports.css';

const STAGES: Record<Progress['stage'], string> = {
  storing: 'Unpacking',
  reading: 'Reading resources',
  placing: 'Placing resources',
  surveying: 'Surveying the files',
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

function Job({ job }: { job: ImportJob }): ReactNode {
  const cancel = useApiMutation('cancelImport', { refreshes: ['listImports'] });
  const dismiss = useApiMutation('dismissImport', { refreshes: ['listImports'] });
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
    return (
      <Callout tone={job.remarks.length > 0 ? 'warning' : 'accent'} action={close}>
        <strong>{job.remarks.length > 0 ? name : `${name} was ${DONE[job.kind]}.`}</strong>
        {job.remarks.map((remark) => (
          <p key={remark}>{remark}</p>
        ))}
        {job.changes && <ChangeList bundle={job.bundle} changes={job.changes} />}
      </Callout>
    );
  }
  const running = job.status === 'running' ? job : null;
  return (
    <div className="stack">
      <div className="row">
        {running ? <Spinner /> : <Clock aria-hidden className="muted" />}
        <strong className="truncate grow">{name}</strong>
        <span className="muted small numeric">
          {cancel.isSuccess ? 'Cancelling' : running ? describe(running.progress, running.secondsLeft) : 'Waiting'}
        </span>
        <Button
          size="small"
          aria-label={`Cancel ${name}`}
          isDisabled={!cancel.isIdle && !cancel.isError}
          onPress={() => cancel.mutate({ id })}
        >
          Cancel
        </Button>
      </div>
      {running && (
        <>
          <ProgressBar label={`Importing ${name}`} fraction={running.progress.fraction} />
          <div className="import-file muted small">
            {running.progress.file && <FilePath file={running.progress.file} />}
          </div>
        </>
      )}
    </div>
  );
}

export function ImportQueue({ jobs }: { jobs: ImportJob[] }): ReactNode {
  const isUploading = useStore(pendingOpens) > 0 && host.kind === 'browser';
  if (jobs.length === 0 && !isUploading) return null;
  return (
    <section className="import-queue" aria-label="Imports">
      {jobs.map((job) => (
        <Job key={job.id} job={job} />
      ))}
      {isUploading && (
        <output className="row muted">
          <Spinner />
          Receiving files from the browser…
        </output>
      )}
    </section>
  );
}
