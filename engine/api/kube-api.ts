/** A bundle that is being served to kubectl. */
export interface KubeApi {
  bundle: string;
  /** The path of the file. */
  kubeconfig: string;
  /** Points a shell at it: `export …`, or PowerShell's form on Windows. */
  exportLine: string;
  /** One for each cluster. The first is the current one. */
  contexts: string[];
}

export interface KubeApiApi {
  /** Serves until it is stopped, the bundle is deleted or the engine closes. Asking again gives the same answer. */
  startKubeApi(input: { bundle: string }): KubeApi;
  /** Gives what the user must be told. */
  stopKubeApi(input: { bundle: string }): string[];
  listKubeApis(input: Record<string, never>): KubeApi[];
}
