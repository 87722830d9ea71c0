import { platformOfLayouts } from '../layout/layouts.ts';
import { platformShownBy } from '../layout/platform-signs.ts';
import {
  type BundleView,
  type ClusterPlatform,
  type ClusterState,
  type FieldPath,
  type Finding,
  mostExact,
  objectAt,
  type Platform,
  PLATFORM_IDS,
  PLATFORMS,
  type Resource,
  type Snapshot,
  textAt,
} from '../model/index.ts';

interface Place {
  resource: Resource;
  field: FieldPath;
}

/** Finds the field that shows something of a cluster. */
type Sign = (snapshot: Snapshot) => Place | undefined;

/** An installer marks every node alike, so a few tell as much as thousands. */
const NODES_READ = 12;
const NAME = ['metadata', 'name'];
const KUBELET_VERSION = ['status', 'nodeInfo', 'kubeletVersion'];
const PROVIDER_ID = ['spec', 'providerID'];

function onNode(fieldIn: (node: Resource) => FieldPath | undefined): Sign {
  return (snapshot) => {
    for (const resource of snapshot.objects('Node').slice(0, NODES_READ)) {
      const field = fieldIn(resource);
      if (field) return { resource, field };
    }
    return undefined;
  };
}

const nodeField = (field: FieldPath, pattern: RegExp): Sign =>
  onNode(({ body }) => (pattern.test(textAt(body, field) ?? '') ? field : undefined));

const nodeKey = (map: 'labels' | 'annotations', start: string): Sign =>
  onNode(({ body }) => {
    const key = Object.keys(objectAt(body, ['metadata', map])).find((it) => it.startsWith(start));
    return key === undefined ? undefined : ['metadata', map, key];
  });

const label = (start: string): Sign => nodeKey('labels', start);
const annotation = (start: string): Sign => nodeKey('annotations', start);
const kubelet = (pattern: RegExp): Sign => nodeField(KUBELET_VERSION, pattern);
const provider = (scheme: string): Sign => nodeField(PROVIDER_ID, new RegExp(`^${scheme}://`));

const object =
  (kind: string, name?: string, namespace?: string): Sign =>
  (snapshot) => {
    const resource = name === undefined ? snapshot.objects(kind)[0] : snapshot.find({ kind, name, namespace });
    return resource && { resource, field: NAME };
  };

const namespace =
  (name: string): Sign =>
  (snapshot) => {
    const [pod] = snapshot.objects('Pod', { namespace: name });
    return object('Namespace', name)(snapshot) ?? (pod && { resource: pod, field: ['metadata', 'namespace'] });
  };

/** VKS and CSE clusters have `tkg-system` too. It means TKG only where their own namespaces would have shown. */
const tkgNamespace: Sign = (snapshot) =>
  (snapshot.listing('Namespace') ?? snapshot.listing('Pod')) && namespace('tkg-system')(snapshot);

/** EKS Anywhere runs the same kubelet, on nodes that Cluster API builds. */
const eksKubelet: Sign = (snapshot) =>
  annotation('cluster.x-k8s.io/machine')(snapshot) ? undefined : kubelet(/-eks-/)(snapshot);

/** A platform comes before those that it is built on: kind uses kubeadm, and VKS uses Cluster API. */
const SIGNS: [id: Platform, name: string, ...signs: Sign[]][] = [
  [
    'supervisor',
    'vSphere Supervisor',
    kubelet(/\+vmware\.wcp\b|-sph-/),
    namespace('vmware-system-vmop'),
    object('TanzuKubernetesCluster'),
    object('TkgServiceConfiguration'),
  ],
  [
    'vks',
    'VKS guest cluster',
    label('run.tanzu.vmware.com/kubernetesDistributionVersion'),
    label('vks.vmware.com/'),
    namespace('vmware-system-cloud-provider'),
    namespace('vmware-system-auth'),
  ],
  ['tkgi', 'TKGI', label('pks-system/'), namespace('pks-system')],
  ['cse', 'Cloud Director CSE', namespace('rdeprojector-system')],
  ['cse', 'Kubernetes on Cloud Director', provider('vmware-cloud-director')],
  ['tkg', 'TKG', tkgNamespace],
  [
    'openshift',
    'OpenShift',
    label('node.openshift.io/os_id'),
    object('ClusterVersion', 'version'),
    namespace('openshift-apiserver'),
  ],
  ['rke2', 'RKE2', kubelet(/\+rke2r\d/)],
  ['k3s', 'k3s', kubelet(/\+k3s\d/), provider('k3s')],
  ['other', 'k0s', kubelet(/\+k0s/)],
  ['microk8s', 'MicroK8s', label('microk8s.io/')],
  ['talos', 'Talos', nodeField(['status', 'nodeInfo', 'osImage'], /^Talos\b/)],
  ['kind', 'kind', provider('kind')],
  ['minikube', 'minikube', label('minikube.k8s.io/')],
  ['managed', 'EKS', label('eks.amazonaws.com/'), eksKubelet],
  ['managed', 'GKE', label('cloud.google.com/gke-'), kubelet(/-gke\.\d/)],
  ['managed', 'AKS', label('kubernetes.azure.com/cluster')],
  ['kubeadm', 'kURL', label('kurl.sh/cluster')],
  ['cluster-api', 'Cluster API', annotation('cluster.x-k8s.io/machine')],
  [
    'kubeadm',
    'kubeadm',
    annotation('kubeadm.alpha.kubernetes.io/'),
    object('ConfigMap', 'kubeadm-config', 'kube-system'),
  ],
];

function firstOf(signs: Sign[], snapshot: Snapshot): Place | undefined {
  return signs.reduce<Place | undefined>((found, sign) => found ?? sign(snapshot), undefined);
}

function shownByObjects(view: BundleView, snapshot: Snapshot): ClusterPlatform | null {
  for (const [id, name, ...signs] of SIGNS) {
    const place = firstOf(signs, snapshot);
    if (place) return { id, name, from: 'objects', evidence: view.cite(place.resource, place.field) };
  }
  return null;
}

function shownByFiles(view: BundleView, cluster: string | undefined): Platform | undefined {
  const paths = cluster === undefined ? view.files().map((it) => it.path) : view.logs({ cluster }).map((it) => it.file);
  const isPaste = cluster === undefined && view.isPaste();
  const pasted = isPaste ? view.files().flatMap((it) => view.lines(it.path, 1, it.lines)) : [];
  const ofLayout = cluster === undefined ? platformOfLayouts(view.facts.layouts) : undefined;
  return ofLayout ?? platformShownBy('path', paths) ?? platformShownBy('text', pasted);
}

/** After the user's word, the cluster's own objects come first. */
export function platformOf(view: BundleView, snapshot: Snapshot): ClusterPlatform | null {
  const { platform, clusterPlatforms } = view.facts;
  const name = snapshot.cluster ?? (clusterPlatforms && clusterNameOf(snapshot));
  const set = clusterPlatforms?.find(({ cluster }) => cluster === name)?.platform ?? platform;
  if (set) return { id: set, name: PLATFORMS[set].name, from: 'user' };
  const shown = shownByObjects(view, snapshot);
  const id = mostExact([shown?.id, shownByFiles(view, snapshot.cluster)]);
  return id && id !== shown?.id ? { id, name: PLATFORMS[id].name, from: 'files' } : shown;
}

/** Where only the lines of findings tell the platform, it is the one that their steps are for. */
export function platformOfSteps({ cluster }: Snapshot, findings: Finding[]): ClusterPlatform | null {
  const names = new Set(findings.filter((it) => it.cluster === cluster).map(({ platform }) => platform));
  const [id, another] = PLATFORM_IDS.filter((it) => names.has(PLATFORMS[it].name));
  return id && !another ? { id, name: PLATFORMS[id].name, from: 'files' } : null;
}

/** OpenShift's own version, and then those of the kubelets, the commonest first. */
export function versionsOf(view: BundleView, snapshot: Snapshot): ClusterState['versions'] {
  const stated = (product: string, resources: readonly Resource[], field: FieldPath): ClusterState['versions'] => {
    const holders = new Map<string, { first: Resource; count: number }>();
    for (const resource of resources) {
      const version = textAt(resource.body, field) ?? '';
      const { first = resource, count = 0 } = holders.get(version) ?? {};
      if (/^v?\d+\.\d+[\w.+-]{0,60}$/.test(version)) holders.set(version, { first, count: count + 1 });
    }
    return [...holders]
      .sort(([a, one], [b, other]) => other.count - one.count || (a < b ? -1 : 1))
      .map(([version, { first }]) => ({ product, version, evidence: view.cite(first, field) }));
  };
  return [
    ...stated('OpenShift', snapshot.objects('ClusterVersion'), ['status', 'desired', 'version']),
    ...stated('Kubernetes', snapshot.objects('Node'), KUBELET_VERSION),
  ];
}

/** Kubernetes has no name for a cluster, but many installers write theirs on the nodes. */
export function clusterNameOf(snapshot: Snapshot): string | undefined {
  const valueOf = (...signs: Sign[]): string | undefined => {
    const place = firstOf(signs, snapshot);
    return place && textAt(place.resource.body, place.field);
  };
  const labels = ['pks-system/cluster.name', 'minikube.k8s.io/name', 'alpha.eksctl.io/cluster-name'].map(label);
  return (
    valueOf(annotation('cluster.x-k8s.io/cluster-name'), ...labels) ??
    // kind://RUNTIME/CLUSTER/NODE
    valueOf(provider('kind'))?.split('/')[3] ??
    textAt(snapshot.find({ kind: 'Infrastructure', name: 'cluster' })?.body, 'status.infrastructureName')
  );
}
