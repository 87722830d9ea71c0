import { setTimeout } from 'node:timers/promises';
import type { Call, ImportJob } from '../engine/api/index.ts';

export const isUnfinished = (job: ImportJob): boolean => job.status === 'queued' || job.status === 'running';

/** Waits for an import to end, or for the window to dismiss it. */
export async function importEnded(call: Call, id: string): Promise<void> {
  for (;;) {
    const job = (await call('listImports', {})).find((candidate) => candidate.id === id);
    if (!job || !isUnfinished(job)) return;
    await setTimeout(200, null, { ref: false });
  }
}
