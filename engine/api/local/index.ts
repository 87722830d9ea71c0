import type { Watch } from '../../cases/imports/stage.ts';
import type { LocalAnalysesApi } from './analyses.ts';
import type { LocalChangesApi } from './changes.ts';
import type { LocalKubeApiApi } from './kube-api.ts';
import type { LocalLibraryApi } from './library.ts';
import type { LocalRulesApi } from './rules.ts';
import type { LocalSearchApi } from './search.ts';

export type * from './analyses.ts';
export type * from './changes.ts';
export type * from './kube-api.ts';
export type * from './library.ts';
export type * from './rules.ts';
export type * from './search.ts';

/**
 * What only a host in the engine's own process can ask, as the command line does. These methods may take and give
 * streams and functions, and their input is not validated, so no host passes them on to a page.
 */
export interface LocalApi
  extends LocalAnalysesApi, LocalChangesApi, LocalKubeApiApi, LocalLibraryApi, LocalRulesApi, LocalSearchApi {}

export type LocalMethod = keyof LocalApi;

export type LocalCall = <M extends LocalMethod>(
  method: M,
  input: Parameters<LocalApi[M]>[0],
  watch?: Watch,
) => Promise<Awaited<ReturnType<LocalApi[M]>>>;
