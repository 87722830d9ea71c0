import { constants, mkdirSync } from 'node:fs';
import { copyFile } from 'node:fs/promises';
import { join } from 'node:path';
import { articlesOf } from '../../articles/source.ts';
import { changedSettings, checkClusters, type SettingsChange } from '../../layout/settings.ts';
import { createWorkspace } from '../../library/workspace.ts';
import type { Analysis } from '../../model/index.ts';
import { analyzeStore } from '../../pipeline/analyze.ts';
import { checkpoint, type PipelineOptions } from '../../pipeline/options.ts';
import type { Progress } from '../../pipeline/progress.ts';
import type { Knowledge } from '../../rules/knowledge.ts';
import { BundleStore } from '../../store/store.ts';
import { startSync } from '../../system/disk.ts';
import type { EngineContext } from '../context.ts';

export interface Watch {
  signal?: AbortSignal;
  onProgress?: (progress: Progress) => void;
  /** Hears what the user must be told about a change that was made, each a sentence. */
  onRemark?: (remark: string) => void;
  /** Hears at once of something that the work must do without. */
  onWarning?: (warning: string) => void;
}

export type Fill = (store: BundleStore, options: PipelineOptions) => Promise<void>;

export interface StagePlan extends Watch {
  /** The folder to work in. */
  parent: string;
  /** A stored bundle's file, to start from a copy of it. */
  base?: string;
  settings?: SettingsChange;
  fill?: Fill;
  /** By default, the rules in force. */
  knowledge?: Knowledge;
}

/** An analysed bundle that is not in the library. */
export interface Staged {
  analysis: Analysis;
  store: BundleStore;
  token: string;
  /** Closes the store and gives its file. */
  seal(): string;
}

/** Stores and analyses in a private workspace, which is gone when `finish` has ended, however it ends. */
export async function stage<T>(
  context: EngineContext,
  { parent, base, settings, fill, signal, onProgress, knowledge = context.knowledge() }: StagePlan,
  finish: (staged: Staged) => T | Promise<T>,
): Promise<T> {
  const limits = context.limits();
  const articles = articlesOf(context.library);
  const workspace = createWorkspace(parent);
  const file = join(workspace.folder, 'bundle.db');
  let open: BundleStore | undefined;
  let syncing: Promise<void> | undefined;
  const seal = (): string => {
    const closing = open;
    open = undefined;
    closing?.close();
    return file;
  };
  try {
    const spoolDir = join(workspace.folder, 'spool');
    mkdirSync(spoolDir);
    if (base) await copyFile(base, file, constants.COPYFILE_FICLONE);
    const store = (open = base ? BundleStore.open(file) : BundleStore.create(file));
    if (settings) store.settings = changedSettings(store.settings, settings);
    const options = { limits, spoolDir, workerFile: context.workerFile, articles, signal, onProgress };
    const analysis = await analyzeStore(store, knowledge, options, async (filling) => {
      await fill?.(store, filling);
      if (parent === context.library.paths.incoming) syncing = startSync(file);
      // A failed write may be reported only once, so it is not dropped, but met below.
      syncing?.catch(() => {});
    });
    await syncing;
    checkpoint(options, { stage: 'saving', done: 1, total: 2 });
    if (settings) checkClusters(settings, analysis);
    return await finish({ analysis, store, token: workspace.token, seal });
  } finally {
    await syncing?.catch(() => {});
    try {
      seal();
    } catch {
      // Only a file that is being thrown away is still open here, and the first error says more.
    }
    workspace.release();
  }
}

/** Stores without analysing, for content that is to join a stored bundle. */
export async function storeAside<T>(
  context: EngineContext,
  { signal, onProgress }: Watch,
  fill: Fill,
  finish: (store: BundleStore) => Promise<T>,
): Promise<T> {
  const limits = context.limits();
  const workspace = createWorkspace(context.library.paths.incoming);
  let store: BundleStore | undefined;
  try {
    const spoolDir = join(workspace.folder, 'spool');
    mkdirSync(spoolDir);
    store = BundleStore.create(join(workspace.folder, 'bundle.db'));
    await fill(store, { limits, spoolDir, workerFile: context.workerFile, signal, onProgress });
    return await finish(store);
  } finally {
    store?.close();
    workspace.release();
  }
}
