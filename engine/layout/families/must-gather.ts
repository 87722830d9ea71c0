import { at, type Layout } from '../layout.ts';

export const mustGather: Layout = {
  name: 'OpenShift must-gather',
  marks: [at('cluster-scoped-resources/'), at('namespaces/{any}/pods/{any}/({any})/\\1/logs/')],
  origins: [
    at('namespaces/{namespace}/pods/{pod}/{container}/{any}/logs/(?<previous>previous)?'),
    at('host_service_logs/{any}/{unit}_service{log}'),
  ],
  lists: [at('namespaces/{namespace}/{any}/{resource}\\.yaml$')],
  eventPage: at('event-filter\\.html$'),
  collectionLog: at('timestamp$'),
  products: ['openshift'],
};

export const crustGather: Layout = {
  name: 'crust-gather',
  marks: [at('v1/pod/{any}/{any}/(?:current|previous)\\.log$')],
  origins: [at('namespaces/{namespace}/v1/pod/{pod}/{container}/(?:current|(?<previous>previous))\\.log$')],
};
