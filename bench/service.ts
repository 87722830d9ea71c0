import { once } from 'node:events';
import type { Call, InputOf, Method, OutputOf, Sliced } from '../engine/api/index.ts';
import { type Reply, unwrap } from '../renderer/host/bridge.ts';
import { startBundlescope } from './measure.ts';

type ResultOf<M extends Method> = OutputOf<M> extends Sliced<infer Result> ? Result : never;

/** The engine as the window has it, newly started, with its newest bundle open at the diagnosis. */
export interface Service {
  bundle: string;
  call: Call;
  /** For a method that works in slices. */
  callToEnd: <M extends Method>(method: M, input: InputOf<M>) => Promise<ResultOf<M>>;
  /** The slowest answer in seconds, and the largest in bytes, since this was last called. */
  takeWorst: () => { seconds: number; bytes: number };
}

/** `serve` has the handlers and the threads of the desktop window. */
export async function withService<Result>(
  library: string,
  work: (service: Service) => Promise<Result>,
): Promise<Result> {
  const child = startBundlescope(library, 'serve');
  const closed = once(child, 'close');
  try {
    const [printed] = (await Promise.race([once(child.stdout, 'data'), closed])) as unknown[];
    const url = new URL('api/call', String(printed).trim());
    let worst = { seconds: 0, bytes: 0 };
    const call = (async (method: Method, input: unknown) => {
      const started = performance.now();
      const text = await (await fetch(url, { method: 'POST', body: JSON.stringify({ method, input }) })).text();
      const seconds = (performance.now() - started) / 1000;
      worst = { seconds: Math.max(worst.seconds, seconds), bytes: Math.max(worst.bytes, text.length) };
      return unwrap(JSON.parse(text) as Reply);
    }) as Call;
    const callToEnd: Service['callToEnd'] = async (method, input) => {
      for (;;) {
        const reply = (await call(method, input)) as Sliced<ResultOf<typeof method>>;
        if ('result' in reply) return reply.result;
      }
    };
    const takeWorst: Service['takeWorst'] = () => {
      const taken = worst;
      worst = { seconds: 0, bytes: 0 };
      return taken;
    };
    const bundle = (await call('listBundles', {}))[0]?.id ?? '';
    await call('getDiagnosis', { bundle });
    takeWorst();
    return await work({ bundle, call, callToEnd, takeWorst });
  } finally {
    child.kill();
    await closed;
  }
}
