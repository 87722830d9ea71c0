import type { LocalKubeApiApi } from '../../../api/index.ts';
import { serveBundle } from '../../../explore/kube-api/serve.ts';
import type { OpenBundles } from '../../../library/open-bundles.ts';

export default (bundles: OpenBundles): LocalKubeApiApi => ({
  serveKubeApi: ({ bundle, kubeconfig }) => serveBundle(bundles, bundle, kubeconfig),
});
