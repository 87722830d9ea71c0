import { at, type Layout, SERVER_VERSION } from '../layout.ts';

const DISTRIBUTION = '(?:rke2?|k3s|kubeadm|pod)';

const rancherCollector: Layout = {
  name: 'Rancher log collector',
  marks: [
    at('systeminfo/(?:hostname|date|osrelease|dmesg|ps|uptime)$'),
    at('collector-output\\.log$'),
    at(`${DISTRIBUTION}/(?:podlogs|crictl|agent-logs)/`),
  ],
  origins: [
    at('rke/podlogs/k8s_{container}_{pod}_{namespace}_[\\w-]+_\\d+$', { isLocal: true }),
    at(`${DISTRIBUTION}/podlogs/{namespaceAndPod}(?<previous>-previous)?$`),
    at('containerlogs/{unit}$'),
    at('journald/{unit}$'),
    at('system(?:info|logs)/(?<unit>dmesg)(?:\\.\\d)?$'),
  ],
  lists: [at(`${DISTRIBUTION}/kubectl/(?<resource>nodes)\\.json$`), at(`${DISTRIBUTION}/kubectl/{resource}$`)],
  notLogs: at('(?:systeminfo/lsof|etcd/etcd-metrics-{any})$'),
  machine: at('(?=systeminfo/)'),
  ofCluster: at(`${DISTRIBUTION}/kubectl/`),
  hostnameFiles: ['systeminfo/hostname'],
  dateFiles: ['systeminfo/timedatectl', 'systeminfo/date'],
  versions: [
    { product: 'rke2', file: at('rke2/version$'), text: /^rke2 version (\S+)/m },
    { product: 'k3s', file: at('k3s/version$'), text: /^k3s version (\S+)/m },
    { product: 'kubernetes', file: at('kubectl/version$'), text: SERVER_VERSION },
  ],
};

/** A node's own folders, copied as they are. Their logs have the usual names. */
const ownFolders = (name: string, id: 'rke2' | 'k3s'): Layout => ({
  name: `${name} log folders`,
  marks: [
    at(`${id}/(?:agent/(?:logs|containerd)|server/logs)/{any}{log}`),
    at(`var/log/${id}(?:-agent|-service)?{log}`),
  ],
  yields: true,
  products: [id, 'kubernetes'],
  platform: id,
});

export default [rancherCollector, ownFolders('RKE2', 'rke2'), ownFolders('k3s', 'k3s')];
