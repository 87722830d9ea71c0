import { at, type Layout } from '../layout.ts';

const ARCHIVE = '(?:bootstrap|(?:management|workload|unmanaged)-cluster)\\.{cluster}\\.diagnostics(?:\\.tar\\.gz)?/';

const tanzuDiagnostics: Layout = {
  name: 'tanzu diagnostics',
  rank: -1,
  marks: [at(ARCHIVE)],
  cluster: at(ARCHIVE),
  origins: [at('(?<unit>container)\\.log$')],
};

const crashd: Layout = {
  name: 'crashd',
  marks: [at('kubecapture/')],
  origins: [
    at('kubecapture/(?:core_v1/)?{namespace}/(?:pods/)?{pod}/{container}/\\k<container>{log}'),
    at('{maybeNode}/\\w*journalctl_\\w*?_(?:[a-z]*u|unit)_+(?<unit>[a-z]+)\\w*\\.txt$'),
    at('{maybeNode}/\\w+\\.txt$'),
  ],
  lists: [at('kubecapture/(?:\\w[\\w.]*_v\\d\\w*/)?{namespace}/{resource}(?:-[\\dTZ.-]+)?\\.(?:json|yaml)$')],
};

export default [tanzuDiagnostics, crashd];
