import type { LocalCall, WatchedCall } from '../api/index.ts';
import type { EngineOptions } from '../cases/context.ts';
import type { OpenBundles } from '../library/open-bundles.ts';
import { UserError } from '../model/index.ts';
import type { LoadedEngine } from './engine.ts';
import { localCall } from './local-methods.ts';

export type EngineSettings = Omit<EngineOptions, 'knowledge'>;

/** All that a host holds. */
export interface Engine {
  /** Validates its input, which may come from anywhere. Unless it is cancelled, it rejects with a UserError. */
  call: WatchedCall;
  /** Never for a page. It rejects with what was thrown, so that the caller can tell a refusal from a fault. */
  local: LocalCall;
  /** Turns a fault of the disk or of the library into a UserError. Any other error comes back as it is. */
  explainFault: (error: unknown) => Promise<unknown>;
  close: () => Promise<void>;
}

/** Nothing is loaded or opened before a call needs it, so a library that cannot be opened is that call's answer. */
export function startEngine(
  settings: EngineSettings,
  loadKnowledge: () => Promise<EngineOptions['knowledge']>,
): Engine {
  let engine: LoadedEngine | undefined;
  let withoutRules: OpenBundles | undefined;
  let closed = false;

  function refuseIfClosed(): void {
    if (closed) throw new UserError('Bundlescope is closing.');
  }

  async function loaded(): Promise<LoadedEngine> {
    const [{ createEngine }, knowledge] = await Promise.all([import('./engine.ts'), loadKnowledge()]);
    refuseIfClosed();
    return (engine ??= createEngine({ ...settings, knowledge }));
  }

  async function bundles(): Promise<OpenBundles> {
    const { OpenBundles } = await import('../library/open-bundles.ts');
    refuseIfClosed();
    return engine?.context ?? (withoutRules ??= new OpenBundles(settings.libraryDir));
  }

  return {
    call: async (method, input, watch) => (await loaded()).call(method, input, watch),
    local: localCall({ context: async () => (await loaded()).context, bundles, workerFile: settings.workerFile }),
    async explainFault(error) {
      if (error instanceof UserError) return error;
      return (await import('../library/faults.ts')).explainFault((await bundles()).library, error);
    },
    async close() {
      closed = true;
      await engine?.close();
      withoutRules?.closeAll();
    },
  };
}

/** Makes this worker thread the one that `sideThreadFile` names: a second engine, which answers the first. */
export async function startSideThread(knowledge: EngineOptions['knowledge']): Promise<void> {
  const [{ createEngine }, { serveRequests }] = await Promise.all([import('./engine.ts'), import('./side-thread.ts')]);
  serveRequests((settings) => createEngine({ ...settings, knowledge }));
}
