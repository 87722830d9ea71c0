import type { ArticlesApi } from './api/articles.ts';
import type { BundlesApi } from './api/bundles.ts';
import type { DecisionsApi } from './api/decisions.ts';
import type { FilesApi } from './api/files.ts';
import type { HistoryApi } from './api/history.ts';
import type { HostsApi } from './api/hosts.ts';
import type { ImportsApi } from './api/imports.ts';
import type { KubeApiApi } from './api/kube-api.ts';
import type { PatternsApi } from './api/patterns.ts';
import type { ReportsApi } from './api/reports.ts';
import type { ResourcesApi } from './api/resources.ts';
import type { RulesApi } from './api/rules.ts';
import type { SearchApi } from './api/search.ts';
import type { TimelineApi } from './api/timeline.ts';

export type * from './api/articles.ts';
export type * from './api/bundles.ts';
export type * from './api/decisions.ts';
export type * from './api/files.ts';
export type * from './api/history.ts';
export type * from './api/hosts.ts';
export type * from './api/imports.ts';
export type * from './api/kube-api.ts';
export type * from './api/patterns.ts';
export type * from './api/reports.ts';
export type * from './api/resources.ts';
export type * from './api/rules.ts';
export type * from './api/search.ts';
export type * from './api/timeline.ts';
export type * from './model/index.ts';

/**
 * The whole back end, as every host sees it. Each method takes one JSON value and gives one.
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
