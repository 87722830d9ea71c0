// 7-Zip cannot pause, so it runs on a thread that is made to wait until what it has given is taken.
import { parentPort } from 'node:worker_threads';
import { extract } from './extract.ts';
import type { Batch, Job } from './messages.ts';

const BATCH_BYTES = 2 ** 20;
const BATCH_REPORTS = 1000;
const MOST_UNREAD = 4;

async function work(job: Job): Promise<void> {
  let reports: Batch['reports'] = [];
  let [bytes, bytesRead] = [0, 0];
  function send(isLast: boolean): void {
    while (Atomics.load(job.unread, 0) >= MOST_UNREAD) Atomics.wait(job.unread, 0, MOST_UNREAD);
    Atomics.add(job.unread, 0, 1);
    const moved = reports.flatMap((report) => (report instanceof Uint8Array ? [report.buffer as ArrayBuffer] : []));
    parentPort?.postMessage({ reports, bytesRead, isLast } satisfies Batch, moved);
    [reports, bytes] = [[], 0];
  }
  try {
    await extract(job, {
      onRead: (count) => (bytesRead += count),
      report(report) {
        reports.push(report);
        if (report instanceof Uint8Array) bytes += report.length;
        if (bytes >= BATCH_BYTES || reports.length >= BATCH_REPORTS) send(false);
      },
    });
  } catch (error) {
    if (!(error instanceof Error && 'syscall' in error)) throw error;
    reports.push({ type: 'failure', fault: 'unreadable', isUnopened: false });
  }
  send(true);
}

parentPort?.on('message', (job: Job) => void work(job));
