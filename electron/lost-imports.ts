import type { ImportJob } from '../engine/api/index.ts';
import { isUnfinished } from '../hosting/imports.ts';
import type { UncheckedCall } from '../hosting/requests.ts';

const ERROR =
  'The analysis engine stopped before this import finished, possibly because it ran out of memory; open it again.';

/** A new engine knows nothing of the imports that died with the last one. This shows them as failed. */
export class LostImports {
  private unfinished: ImportJob[] = [];
  private lost: ImportJob[] = [];

  engineDied(): void {
    for (const { id, kind, name } of this.unfinished)
      this.lost.push({ id, kind, name, status: 'failed', error: ERROR });
    this.unfinished = [];
  }

  around(call: UncheckedCall): UncheckedCall {
    return async (method, input) => {
      if (method === 'dismissImport' && this.forget((input as { id?: unknown }).id)) return null;
      const output = await call(method, input);
      if (method === 'startImport') {
        const job = output as ImportJob;
        this.forget(job.id);
        this.unfinished.push(job);
      }
      if (method !== 'listImports') return output;
      const jobs = output as ImportJob[];
      this.unfinished = jobs.filter(isUnfinished);
      return [...this.lost, ...jobs];
    };
  }

  private forget(id: unknown): boolean {
    const before = this.lost.length;
    this.lost = this.lost.filter((job) => job.id !== id);
    return this.lost.length < before;
  }
}
