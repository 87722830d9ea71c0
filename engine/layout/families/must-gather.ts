import { at, type Layout } from '../layout.ts';

const mustGather: Layout = {
  name: 'OpenShift must-gather',
  marks: [
    at('(?:cluster-scoped-resources|host_service_logs)/'),
    at('namespaces/{any}/core/(?:pods|events)\\.yaml$'),
    at('namespaces/{any}/pods/{any}/({any})/\\1/logs/'),
  ],
  origins: [
    at('namespaces/{namespace}/pods/{pod}/{container}/{any}/logs/(?<previous>previous)?'),
    at('host_service_logs/{any}/{unit}_service{log}'),
  ],
  lists: [at('namespaces/{namespace}/{any}/{resource}\\.yaml$')],
  eventPage: at('event-filter\\.html$'),
  collectionLog: at('timestamp$'),
  products: ['openshift'],
};

const gpuOperator: Layout = {
  name: 'NVIDIA GPU Operator must-gather',
  marks: [
    at('gpu_(?:operator_pod|operand_pods|operand_ds)\\.(?:status|yaml|log)$'),
    at('gpu_nodes\\.(?:status|descr)$'),
  ],
  origins: [
    at('gpu_operand_pod_{pod}(?<previous>\\.previous)?\\.log$'),
    at('gpu_operator_pod(?<previous>\\.previous)?\\.log$', { container: 'gpu-operator' }),
    at('(?:nvidia-bug-report|gpu_device_usage)_{node}\\.log$'),
  ],
  // The script's trace of itself.
  notLogs: at('must-gather\\.stderr\\.log$'),
  products: ['kubernetes'],
};

const crustGather: Layout = {
  name: 'crust-gather',
  marks: [at('v1/pod/{any}/{any}/(?:current|previous)\\.log$')],
  origins: [at('namespaces/{namespace}/v1/pod/{pod}/{container}/(?:current|(?<previous>previous))\\.log$')],
};

export default [mustGather, gpuOperator, crustGather];
