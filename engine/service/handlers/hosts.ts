import { z } from 'zod';
import type { HostsApi } from '../../api/hosts.ts';
import { StoredView } from '../../diagnose/view.ts';
import { Hosts } from '../../explore/hosts/hosts.ts';
import { remembered } from '../../model/index.ts';
import { sliced } from '../../store/slices.ts';
import type { BundleStore } from '../../store/store.ts';
import { shared, type Sliced, withPauses, type Work } from '../../workers/slices.ts';
import { bundleRef, type EngineContext, handler, type Handlers } from '../handler.ts';

const ofHost = z.object({ bundle: bundleRef, host: z.string().min(1) });
const started = new WeakMap<BundleStore, () => Work<Hosts>>();
const nextSlice = sliced((store) => (started.get(store) as () => Work<Hosts>)());

/** A bundle's hosts are worked out once, when they are first asked for. */
function start(context: EngineContext, bundle: string): () => Work<Hosts> {
  const store = context.store(bundle);
  const view = (): StoredView => new StoredView(store, context.analysis(bundle).bundle, context.limits());
  return remembered(started, store, () => shared(Hosts.of(view())));
}

function answer<Result>(context: EngineContext, bundle: string, ask: (hosts: Hosts) => Result): Sliced<Result> {
  start(context, bundle);
  const reply = nextSlice(context.store(bundle), null);
  return 'result' in reply ? { result: ask(reply.result) } : reply;
}

export default {
  listHosts: handler(z.object({ bundle: bundleRef }), ({ bundle }, context) =>
    answer(context, bundle, (hosts) => hosts.summaries),
  ),
  getHost: handler(ofHost.extend({ lines: z.int().min(0).optional() }), ({ bundle, host, lines = 1 }, context) =>
    answer(context, bundle, (hosts) => hosts.page(host, lines)),
  ),
  listFigureLines: handler(
    ofHost.extend({ figure: z.string(), limit: z.int().min(1) }),
    async ({ bundle, host, figure, limit }, context) =>
      (await withPauses(start(context, bundle)())).lines(host, figure, limit),
  ),
} satisfies Handlers<HostsApi>;
