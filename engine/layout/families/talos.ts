import { at, type Layout } from '../layout.ts';

const ADDRESS = '[\\d.]{7,15}';
const CONTAINER = '{container}(?<exited>-exited)?(?: \\(\\d+\\))?\\.log$';

/** A node's folder is named as `talosctl` was told to reach it, mostly by its address. Older releases have no folders for logs in it. */
export default {
  name: 'Talos support bundle',
  marks: [
    at('service-logs/(?:machined|apid|kubelet|cri)\\.(?:log|state)$'),
    at('kubernetesResources/systemPods\\.yaml$'),
    at('machined\\.state$'),
    at('(?:resources|talosResources)/{any}\\.talos\\.dev\\.yaml$'),
  ],
  origins: [
    at('service-logs/{unit}(?:\\.state$|{log})'),
    at(`kubernetes-logs/{namespace}/${CONTAINER}`),
    at(`${ADDRESS}/(?<namespace>kube-system)/${CONTAINER}`),
    at(`${ADDRESS}/{unit}\\.(?:state|log)$`),
    at('(?<unit>controller-runtime|dns-resolve-cache)\\.log$'),
  ],
  lists: [
    at('kubernetesResources/(?<resource>nodes)\\.yaml$'),
    at('kubernetesResources/systemPods\\.yaml$', { resource: 'pods', namespace: 'kube-system' }),
  ],
  notLogs: at('dependencies\\.dot$'),
  machine: at(`(?:(?<node>${ADDRESS})|{maybeNode}|{any})/(?=service-logs/|controller-runtime\\.log$)`),
  hostnameFiles: ['resources', 'talosResources'].flatMap((folder) =>
    ['nodenames.kubernetes', 'hostnamestatuses.net'].map((type) => `${folder}/${type}.talos.dev.yaml`),
  ),
  products: ['talos', 'kubernetes'],
  versions: [{ product: 'talos', file: at('summary$'), text: /^Server:\s+Tag: +(\S+)/m }],
  platform: 'talos',
} satisfies Layout;
