import { messageOf } from '../engine/api/index.ts';
import type { Reply } from '../renderer/host/bridge.ts';

export async function toReply<T>(work: () => T | Promise<T>): Promise<Reply<T>> {
  try {
    return { ok: true, value: await work() };
  } catch (error) {
    return { ok: false, error: messageOf(error) };
  }
}
