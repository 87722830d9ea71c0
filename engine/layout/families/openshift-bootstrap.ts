import { at, type Layout } from '../layout.ts';

const MACHINE = '(?:bootstrap|control-plane/{any})';

/** What `openshift-install gather bootstrap` writes. The pod of a container is in the `.inspect` file beside its log. */
export default {
  name: 'OpenShift bootstrap gather',
  marks: [
    at('bootstrap/(?:journals|services)/(?:bootkube|release-image)\\.'),
    at(`${MACHINE}/journals/(?:crio|kubelet)\\.log$`),
  ],
  origins: [
    at(`${MACHINE}/journals/(?!journal\\.log){unit}\\.log$`),
    at('unit-status/{unit}(?:\\.service)?\\.(?:log|txt)$'),
    at('bootstrap/services/{unit}\\.json$'),
    at(`${MACHINE}/containers/{container}-[0-9a-f]{64}\\.log$`),
    at(`${MACHINE}/(?:pods|containers)/{unit}-[0-9a-f]{12}\\.log$`),
    at('containers/bootstrap-control-plane/{unit}{log}'),
  ],
  lists: [at('resources/{resource}\\.json$')],
  notLogs: at('(?:rendered-assets/.*\\.(?:ya?ml|json)|(?:containers|pods)/{any}\\.inspect)$'),
  machine: at('(?:bootstrap|control-plane/(?:(?<node>[\\d.]{7,15})|{maybeNode}|{any}))/(?=journals/)'),
  hostnameFiles: ['network/hostname.txt', 'journals/kubelet.log', 'journals/crio.log', 'journals/bootkube.log'],
  products: ['openshift', 'kubernetes'],
  platform: 'openshift',
} satisfies Layout;
