import type { EngineSettings } from '../engine/service/index.ts';
import type { Reply } from '../renderer/host/bridge.ts';

/** The utility process's one argument, as JSON. */
export type ProcessSettings = Pick<EngineSettings, 'libraryDir' | 'limits'>;

export type ToEngine = { type: 'call'; id: number; method: string; input: unknown } | { type: 'close' };

export interface FromEngine {
  id: number;
  reply: Reply;
}
