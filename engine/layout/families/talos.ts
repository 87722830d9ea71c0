import { at, type Layout } from '../layout.ts';

/** A node's folder is named as `talosctl` was told to reach it, mostly by its address. */
export default {
  name: 'Talos support bundle',
  marks: [
    at('service-logs/(?:machined|apid|kubelet|cri)\\.(?:log|state)$'),
    at('kubernetesResources/systemPods\\.yaml$'),
    at('resources/{any}\\.talos\\.dev\\.yaml$'),
  ],
  origins: [
    at('service-logs/{unit}(?:\\.state$|{log})'),
    at('kubernetes-logs/{namespace}/{container}(?<exited>-exited)?(?: \\(\\d+\\))?\\.log$'),
    at('(?<unit>controller-runtime|dns-resolve-cache)\\.log$'),
  ],
  lists: [
    at('kubernetesResources/(?<resource>nodes)\\.yaml$'),
    at('kubernetesResources/systemPods\\.yaml$', { resource: 'pods', namespace: 'kube-system' }),
  ],
  notLogs: at('dependencies\\.dot$'),
  machine: at('(?:(?<node>[\\d.]{7,15})|{maybeNode}|{any})/(?=service-logs/|controller-runtime\\.log$)'),
  hostnameFiles: ['resources/nodenames.kubernetes.talos.dev.yaml', 'resources/hostnamestatuses.net.talos.dev.yaml'],
  products: ['talos', 'kubernetes'],
  versions: [{ product: 'talos', file: at('summary$'), text: /^Server:\s+Tag: +(\S+)/m }],
  platform: 'talos',
} satisfies Layout;
