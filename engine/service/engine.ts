import type { Call } from '../api/index.ts';
import { EngineContext, type EngineOptions } from '../cases/context.ts';
import { explainFault } from '../library/faults.ts';
import { UserError } from '../model/index.ts';
import { checked } from '../system/checked.ts';
import { logUnexpected } from '../system/error-log.ts';
import type { Handler } from './handler.ts';

export type { EngineOptions } from '../cases/context.ts';

export interface Engine {
  /** Validates its input, which may come from anywhere. Rejects with a UserError, whose message is fit to show. */
  call: Call;
  context: EngineContext;
  close: () => Promise<void>;
}

type Area = Record<string, Handler<unknown, unknown>>;

const AREAS = import.meta.glob<{ default?: Area }>('./handlers/*.ts');

async function loadHandlers(): Promise<Map<string, Area[string]>> {
  const areas = await Promise.all(Object.values(AREAS).map((load) => load()));
  return new Map(areas.flatMap((area) => Object.entries(area.default ?? {})));
}

export function createEngine(options: EngineOptions): Engine {
  const context = new EngineContext(options);
  let handlers: ReturnType<typeof loadHandlers> | undefined;
  let closed = false;

  async function call(method: string, input: unknown): Promise<unknown> {
    try {
      const found = (await (handlers ??= loadHandlers())).get(method);
      if (closed) throw new UserError('Bundlescope is closing.');
      if (!found) throw new UserError(`There is no method "${method}".`);
      return await found.run(checked(found.schema, input), context);
    } catch (error) {
      throw logUnexpected(explainFault(context.library, error), method);
    }
  }

  return {
    call: call as Call,
    context,
    close() {
      closed = true;
      return context.close();
    },
  };
}
