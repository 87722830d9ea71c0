import type { ArticleSource } from '../articles/article.ts';
import type { Limits } from '../model/index.ts';
import type { StoredFile } from '../store/file-table.ts';
import { advance, type Progress, type Step } from './progress.ts';

export interface PipelineOptions {
  limits: Limits;
  /** A private folder, for what cannot be read as a stream. */
  spoolDir: string;
  /** The built entry of a worker thread. Without one, all work runs on the calling thread. */
  workerFile: string | null;
  /** Besides the calling thread. By default one for each further core, and none for a bundle too small to repay starting them. */
  workers?: number;
  /** Findings never depend on it. */
  blockBytes?: number;
  articles?: ArticleSource;
  signal?: AbortSignal;
  /** Hears of files once their content is in the store. */
  onStored?: (files: readonly StoredFile[]) => void;
  onProgress?: (progress: Progress) => void;
}

/** Reports progress, and throws if the import was cancelled. */
export function checkpoint({ signal, onProgress }: Pick<PipelineOptions, 'signal' | 'onProgress'>, step: Step): void {
  onProgress?.(advance(onProgress, step));
  // Last, as a thread that is busy learns of a cancellation only when it reports.
  signal?.throwIfAborted();
}
