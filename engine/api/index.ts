import type { Watch } from '../cases/imports/stage.ts';
import type { ArticlesApi } from './articles.ts';
import type { BundlesApi } from './bundles.ts';
import type { DecisionsApi } from './decisions.ts';
import type { FilesApi } from './files.ts';
import type { HistoryApi } from './history.ts';
import type { HostsApi } from './hosts.ts';
import type { ImportsApi } from './imports.ts';
import type { KubeApiApi } from './kube-api.ts';
import type { PatternsApi } from './patterns.ts';
import type { ReportsApi } from './reports.ts';
import type { ResourcesApi } from './resources.ts';
import type { RulesApi } from './rules.ts';
import type { SearchApi } from './search.ts';
import type { TimelineApi } from './timeline.ts';

export type * from './articles.ts';
export type * from './bundles.ts';
export type * from './decisions.ts';
export type * from './files.ts';
export type * from './history.ts';
export type * from './hosts.ts';
export type * from './imports.ts';
export type * from './kube-api.ts';
export type * from './local/index.ts';
export type * from './patterns.ts';
export type * from './reports.ts';
export type * from './resources.ts';
export type * from './rules.ts';
export type * from './search.ts';
export type * from './timeline.ts';
export type * from './types.ts';
// The model imports nothing, so even the renderer can use its functions.
export * from '../model/index.ts';

/**
 * The back end, as every host and the page see it. Each method takes one JSON value and gives one.
 * Long work is started by one call and polled by another, so a host needs no channel but request and reply.
 */
export interface Api
  extends
    ArticlesApi,
    BundlesApi,
    DecisionsApi,
    FilesApi,
    HistoryApi,
    HostsApi,
    ImportsApi,
    KubeApiApi,
    PatternsApi,
    ReportsApi,
    ResourcesApi,
    RulesApi,
    SearchApi,
    TimelineApi {}

export type Method = keyof Api;
export type InputOf<M extends Method> = Parameters<Api[M]>[0];
export type OutputOf<M extends Method> = ReturnType<Api[M]>;

export type Call = <M extends Method>(method: M, input: InputOf<M>) => Promise<OutputOf<M>>;

/** The same in the engine's own process, where the methods that say so can be cancelled and followed. */
export type WatchedCall = <M extends Method>(method: M, input: InputOf<M>, watch?: Watch) => Promise<OutputOf<M>>;
