import { at, type Layout, SERVER_VERSION } from '../layout.ts';

const SERVICE = 'snap\\.microk8s\\.daemon-[a-z\\d-]+/(?:journal|systemctl|snapctl)\\.log$';
const JOURNALS = ['kubelite', 'kubelet', 'containerd', 'cluster-agent'];

export default {
  name: 'MicroK8s inspection report',
  marks: [at(SERVICE), at('inspection-report/(?:k8s|args)/')],
  origins: [at('snap\\.(?<unit>microk8s\\.daemon-[a-z\\d-]+)/'), at('apparmor/(?<unit>dmesg)$')],
  lists: [at('k8s/get-{resource}$')],
  machine: at(`(?=${SERVICE})`),
  ofCluster: at('k8s/{any}$'),
  hostnameFiles: JOURNALS.map((name) => `snap.microk8s.daemon-${name}/journal.log`),
  products: ['microk8s', 'kubernetes'],
  versions: [
    { product: 'microk8s', file: at('sys/snap-list$'), text: /^microk8s +(\S+)/m },
    { product: 'kubernetes', file: at('k8s/version$'), text: SERVER_VERSION },
  ],
  platform: 'microk8s',
} satisfies Layout;
