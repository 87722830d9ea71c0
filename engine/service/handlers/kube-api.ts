import { z } from 'zod';
import type { KubeApiApi } from '../../api/kube-api.ts';
import type { KubeApi, Serving } from '../../explore/kube-api/serve.ts';
import { findBundle } from '../../library/bundles.ts';
import { remembered } from '../../model/index.ts';
import { bundleRef, handler, type Handlers, noInput, perContext } from '../handler.ts';

const inBundle = z.object({ bundle: bundleRef });

async function stop(starting: Promise<Serving> | undefined): Promise<string[]> {
  const serving = await starting?.catch(() => undefined);
  serving?.stop();
  return serving?.stopped ?? [];
}

/** By bundle id. */
const servings = perContext((context) => {
  const all = new Map<string, Promise<Serving>>();
  context.onClose(async () => {
    await Promise.all(Array.from(all.values(), stop));
  });
  return all;
});

const shown = ({ bundle, kubeconfig, exportLine, contexts }: Serving): KubeApi => ({
  bundle,
  kubeconfig,
  exportLine,
  contexts,
});

export default {
  startKubeApi: handler(inBundle, async ({ bundle }, context) => {
    const { id } = findBundle(context.library, bundle);
    const all = servings(context);
    const serving = remembered(all, id, () => {
      const starting = import('../../explore/kube-api/serve.ts').then(({ serveBundle }) => serveBundle(context, id));
      const forget = (): unknown => all.delete(id);
      starting.then(({ stopped }) => stopped.then(forget), forget).catch(forget);
      return starting;
    });
    return shown(await serving);
  }),
  stopKubeApi: handler(inBundle, ({ bundle }, context) =>
    stop(servings(context).get(findBundle(context.library, bundle).id)),
  ),
  listKubeApis: handler(noInput, async (_, context) => {
    const all = await Promise.allSettled(servings(context).values());
    return all.flatMap((it) => (it.status === 'fulfilled' ? shown(it.value) : []));
  }),
} satisfies Handlers<KubeApiApi>;
