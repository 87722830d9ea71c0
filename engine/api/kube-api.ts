import type { KubeApi } from '../explore/kube-api/serve.ts';

export interface KubeApiApi {
  /** Serves until it is stopped, the bundle is deleted or the engine closes. Asking again gives the same answer. */
  startKubeApi(input: { bundle: string }): KubeApi;
  /** Gives what the user must be told. */
  stopKubeApi(input: { bundle: string }): string[];
  listKubeApis(input: Record<string, never>): KubeApi[];
}
