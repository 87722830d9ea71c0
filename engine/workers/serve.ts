import { parentPort, workerData } from 'node:worker_threads';
import { codeOf, UserError } from '../model/index.ts';
import { type FromWorker, movedBy, type Task, type ToWorker, type WorkerData } from './task.ts';

interface Served<Context> {
  /** What loads each task, by the path of its file. */
  tasks: Record<string, () => Promise<Task<unknown, unknown, Context>>>;
  context: Context;
  onClose: () => void;
}

/** A worker's side of the pool. */
export function serveTasks<Context>({ tasks, context, onClose }: Served<Context>): void {
  const { stopping } = workerData as WorkerData;
  const send = (message: FromWorker): void =>
    parentPort?.postMessage(message, message.type === 'output' ? movedBy(message.output) : []);
  const isStopping = (): boolean => Atomics.load(stopping, 0) !== 0;

  async function run(name: string, input: unknown): Promise<void> {
    const task = await Object.entries(tasks).find(([file]) => file.endsWith(`/${name}.task.ts`))?.[1]();
    if (!task) throw new Error(`There is no task ${name}`);
    if (isStopping()) return;
    for (const output of task.run(input, context)) {
      if (isStopping()) return;
      send({ type: 'output', output });
    }
  }

  async function answer(message: ToWorker): Promise<void> {
    if (message === 'close') {
      onClose();
      parentPort?.close();
      return;
    }
    try {
      await run(message.task, message.input);
      send({ type: 'done' });
    } catch (error) {
      send({
        type: 'error',
        error: error instanceof Error ? error : new Error(String(error)),
        // An error loses its code on the way to another thread, and SQLite's its message too.
        code: codeOf(error),
        isUsers: error instanceof UserError,
      });
    }
  }

  // In order, since the pool knows an answer by its turn.
  let answered = Promise.resolve();
  parentPort?.on('message', (message: ToWorker) => void (answered = answered.then(() => answer(message))));
}
