import { z } from 'zod';
import type { Watch } from '../api/index.ts';
import type { EngineContext } from '../cases/context.ts';

export { perContext, type EngineContext } from '../cases/context.ts';

export interface Handler<Input, Output> {
  schema: z.ZodType<Input>;
  /** `watch` is empty unless the caller is in this process. */
  run(input: Input, context: EngineContext, watch: Watch): Output | Promise<Output>;
}

/** The default export of engine/service/handlers/<area>.ts satisfies this for the interface in engine/api/<area>.ts. */
export type Handlers<Area> = {
  [Method in keyof Area]: Area[Method] extends (input: infer Input) => infer Output ? Handler<Input, Output> : never;
};

export function handler<Input, Output>(
  schema: z.ZodType<Input>,
  run: (input: Input, context: EngineContext, watch: Watch) => Output | Promise<Output>,
): Handler<Input, Output> {
  return { schema, run };
}

export const noInput: z.ZodType<Record<string, never>> = z.record(z.string(), z.never());
export const bundleRef = z.string().min(1);
export const focusSchema = z.object({ text: z.string().optional(), since: z.number().optional() });
