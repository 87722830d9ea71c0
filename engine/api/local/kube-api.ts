import type { Serving } from '../../explore/kube-api/serve.ts';

export interface LocalKubeApiApi {
  /** The caller stops it. `kubeconfig` is the file to write: by default, one in a private temporary folder. */
  serveKubeApi(input: { bundle: string; kubeconfig?: string }): Promise<Serving>;
}
