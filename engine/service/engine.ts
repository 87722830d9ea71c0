import type { Watch, WatchedCall } from '../api/index.ts';
import { EngineContext, type EngineOptions } from '../cases/context.ts';
import { explainFault } from '../library/faults.ts';
import { UserError } from '../model/index.ts';
import { checked } from '../system/checked.ts';
import { logUnexpected } from '../system/error-log.ts';
import { handlerOf } from './methods.ts';

export type { EngineOptions } from '../cases/context.ts';

/** An engine with its context in the open: for this folder and for tests, never for a host. */
export interface LoadedEngine {
  call: WatchedCall;
  context: EngineContext;
  close: () => Promise<void>;
}

export function createEngine(options: EngineOptions): LoadedEngine {
  const context = new EngineContext(options);
  let closed = false;

  async function call(method: string, input: unknown, watch: Watch = {}): Promise<unknown> {
    try {
      const found = await handlerOf(method);
      if (closed) throw new UserError('Bundlescope is closing.');
      if (!found) throw new UserError(`There is no method "${method}".`);
      return await found.run(checked(found.schema, input), context, watch);
    } catch (error) {
      // What a cancellation throws is no fault to log.
      throw watch.signal?.aborted ? error : logUnexpected(explainFault(context.library, error), method);
    }
  }

  return {
    call: call as WatchedCall,
    context,
    close() {
      closed = true;
      return context.close();
    },
  };
}
