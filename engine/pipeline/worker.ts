import { workerData } from 'node:worker_threads';
import { reusedMemory } from '../store/block-memory.ts';
import { BundleStore } from '../store/store.ts';
import { serveTasks } from '../workers/serve.ts';
import type { WorkerData } from '../workers/task.ts';
import type { StoreTask, WorkerSetup } from './task.ts';

const { storeFile, ...setup } = (workerData as WorkerData<WorkerSetup>).setup;
let store: BundleStore | undefined;

serveTasks({
  tasks: import.meta.glob<StoreTask<unknown, unknown>>('../**/*.task.ts', { import: 'default' }),
  context: {
    ...setup,
    get store() {
      return (store ??= BundleStore.open(storeFile, { readonly: true, memory: reusedMemory() }));
    },
  },
  onClose: () => store?.close(),
});
