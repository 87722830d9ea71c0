import { useEffect, useRef } from 'react';
import type { ImportJob, ImportKind } from '../../engine/api/index.ts';
import { refresh, useApi } from '../api/queries.ts';
import { toast, toastError } from '../components/index.ts';
import { host } from '../host/index.ts';
import { currentLocation, isDialogOpen, isRestored, navigate } from '../navigation/history.ts';
import { HOME, type Location, sameLocation, toBundle } from '../navigation/location.ts';

type Done = Extract<ImportJob, { status: 'done' }>;

/** Where the user was when a job appeared, and how much they had typed and scrolled by then. */
interface Start {
  location: Location;
  activity: number;
}

export const DONE: Record<ImportKind, string> = {
  open: 'imported',
  add: 'added',
  remove: 'removed',
  reanalyze: 'reanalysed',
};

const isUnderWay = ({ status }: ImportJob): boolean => status === 'queued' || status === 'running';
/** It stays in view until it is dismissed. */
const needsReading = (job: ImportJob): boolean =>
  job.status === 'failed' || (job.status === 'done' && (job.remarks.length > 0 || job.changes !== undefined));
const willOpen = (job: ImportJob): boolean => job.kind === 'open' && (isUnderWay(job) || job.status === 'done');

let activity = 0;
for (const type of ['beforeinput', 'wheel']) window.addEventListener(type, () => activity++, { passive: true });

/** Someone who went on to other work while they waited is not pulled away from it. */
function isWaiting(start: Start): boolean {
  const location = currentLocation();
  return (
    !isDialogOpen() && (sameLocation(location, HOME) || (location === start.location && activity === start.activity))
  );
}

function announce(job: Done, isOpened: boolean): void {
  const { kind, name, known } = job;
  if (needsReading(job)) return;
  if (kind !== 'open') toast(`${name} was ${DONE[kind]}.`);
  else if (known) toast(`${name} was already in the library.`);
  else if (!isOpened) toast(`${name} is ready in the library.`);
}

/** `start` is given for the one job that may lead to its bundle. */
async function finish(job: ImportJob, start: Start | undefined): Promise<void> {
  if (job.status === 'done') {
    await refresh();
    const opens = start !== undefined && isWaiting(start);
    if (opens) navigate(toBundle(job.bundle));
    announce(job, opens);
  }
  if (!needsReading(job)) await host.call('dismissImport', { id: job.id });
  await refresh('listImports');
}

/** Follows the engine's imports, also those that the command line starts, and opens the bundle asked for last. */
export function useImportJobs(): ImportJob[] {
  const { data: jobs } = useApi('listImports', {}, { poll: (all) => (all?.some(isUnderWay) ? 150 : 1000) });
  const seen = useRef(new Map<string, Start | 'finished'>());
  const isReloading = useRef(isRestored);
  useEffect(() => {
    // What ended before a reload has had its turn to be shown.
    const awaited = jobs?.findLast((job) => willOpen(job) && (isUnderWay(job) || !isReloading.current));
    if (jobs) isReloading.current = false;
    for (const job of jobs ?? []) {
      const start = seen.current.get(job.id) ?? { location: currentLocation(), activity };
      if (start === 'finished') continue;
      const isFinished = job.status === 'done' || job.status === 'cancelled';
      seen.current.set(job.id, isFinished ? 'finished' : start);
      if (isFinished) finish(job, job === awaited ? start : undefined).catch(toastError);
    }
  }, [jobs]);
  return jobs?.filter((job) => isUnderWay(job) || needsReading(job)) ?? [];
}
