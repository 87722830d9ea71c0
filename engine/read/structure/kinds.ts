export interface KindName {
  kind: string;
  group: string;
}

/** By API group: each kind, then the short names that kubectl takes for it. A name in two groups means the first. */
const KINDS: Record<string, string> = {
  '': `Pod:po Node:no Namespace:ns Service:svc Endpoints:ep Event:ev ConfigMap:cm Secret ServiceAccount:sa
    PersistentVolume:pv PersistentVolumeClaim:pvc ReplicationController:rc ResourceQuota:quota LimitRange:limits
    ComponentStatus:cs PodTemplate`,
  apps: 'Deployment:deploy ReplicaSet:rs StatefulSet:sts DaemonSet:ds ControllerRevision',
  batch: 'Job CronJob:cj',
  policy: 'PodDisruptionBudget:pdb PodSecurityPolicy:psp',
  autoscaling: 'HorizontalPodAutoscaler:hpa',
  'networking.k8s.io': 'Ingress:ing IngressClass NetworkPolicy:netpol',
  'discovery.k8s.io': 'EndpointSlice',
  'storage.k8s.io': 'StorageClass:sc VolumeAttachment CSIDriver CSINode',
  'snapshot.storage.k8s.io': 'VolumeSnapshot',
  'scheduling.k8s.io': 'PriorityClass:pc',
  'coordination.k8s.io': 'Lease',
  'certificates.k8s.io': 'CertificateSigningRequest:csr',
  'rbac.authorization.k8s.io': 'Role RoleBinding ClusterRole ClusterRoleBinding',
  'apiextensions.k8s.io': 'CustomResourceDefinition:crd',
  'apiregistration.k8s.io': 'APIService',
  'admissionregistration.k8s.io': 'ValidatingWebhookConfiguration MutatingWebhookConfiguration',
  'cluster.x-k8s.io': `Cluster:cl ClusterClass:cc Machine:ma MachineSet:ms MachineDeployment:md MachinePool:mp
    MachineHealthCheck:mhc`,
  'controlplane.cluster.x-k8s.io': 'KubeadmControlPlane:kcp',
  'bootstrap.cluster.x-k8s.io': 'KubeadmConfig KubeadmConfigTemplate',
  'infrastructure.cluster.x-k8s.io':
    'VSphereCluster VSphereMachine VSphereMachineTemplate VSphereVM VCDCluster VCDMachine',
  'run.tanzu.vmware.com': `TanzuKubernetesCluster:tkc TanzuKubernetesRelease:tkr TkgServiceConfiguration
    ClusterBootstrap:cb OSImage`,
  'kubernetes.vmware.com': 'KubernetesRelease:kr',
  'vmoperator.vmware.com': `VirtualMachine:vm VirtualMachineClass:vmclass VirtualMachineClassBinding
    VirtualMachineImage:vmi ClusterVirtualMachineImage:cvmi VirtualMachineService:vmservice`,
  'packaging.carvel.dev': 'PackageInstall:pkgi PackageRepository:pkgr',
  'data.packaging.carvel.dev': 'Package:pkg',
  'kappctrl.k14s.io': 'App',
  'cert-manager.io': 'Certificate:cert CertificateRequest:cr Issuer ClusterIssuer',
  'velero.io': 'BackupStorageLocation:bsl',
  'config.openshift.io': 'ClusterOperator:co ClusterVersion',
};

function pluralOf(name: string): string {
  if (name.endsWith('s')) return `${name}es`;
  return name.endsWith('y') ? `${name.slice(0, -1)}ies` : `${name}s`;
}

const LONG_NAMES = new Map<string, KindName>();
const SHORT_NAMES = new Map<string, KindName>();
for (const [group, entries] of Object.entries(KINDS)) {
  for (const entry of entries.split(/\s+/)) {
    const [kind = '', short] = entry.split(':');
    for (const name of [kind.toLowerCase(), pluralOf(kind.toLowerCase())]) LONG_NAMES.set(name, { kind, group });
    if (short) for (const name of [short, `${short}s`]) SHORT_NAMES.set(name, { kind, group });
  }
}

/** From any name that kubectl takes or prints, such as `po`, `pods` or `deployment.apps`. */
export function kindNamed(resource: string): KindName | null {
  const [name = '', ...rest] = resource.toLowerCase().split('.');
  const known = LONG_NAMES.get(name) ?? SHORT_NAMES.get(name);
  if (!known) return null;
  const group = rest.filter((part, index) => index > 0 || !/^v\d/.test(part)).join('.');
  // kubectl also takes the first labels of a group.
  return known.group.startsWith(group) ? known : { kind: known.kind, group };
}

export function shortNamesOf({ kind, group }: KindName): string[] {
  const names = [...SHORT_NAMES].flatMap(([name, it]) => (it.kind === kind && it.group === group ? name : []));
  // kubectl takes the plural of only this one.
  return kind === 'CustomResourceDefinition' ? names : names.slice(0, 1);
}

export function groupOf(apiVersion: string): string {
  return apiVersion.slice(0, Math.max(0, apiVersion.indexOf('/')));
}

/** The kind that a file is named after, such as `kube-system_pods.txt`. */
export function kindOfFile(path: string): KindName | null {
  const file = path.slice(path.lastIndexOf('/') + 1).toLowerCase();
  const stem = file.replace(/\.(?:txt|json|ya?ml|log|out)$/, '');
  const joined = kindNamed(stem.replaceAll(/[-_ ]/g, '').replace(/\..*/, ''));
  if (joined) return joined;
  // Short names are common words, as in `no-proxy.txt`.
  const words = stem.split(/[^a-z]+/).filter((word) => LONG_NAMES.has(word) || word.length > 2 || word === 'md');
  const named = words.filter((word) => kindNamed(word));
  const plural = named.filter((word) => word.endsWith('s') || !LONG_NAMES.has(word));
  const [only, other] = plural.length > 0 ? plural : named;
  return only && !other ? kindNamed(only) : null;
}

const CLUSTER_WIDE =
  /^(?:Node|Namespace|PersistentVolume|ComponentStatus|PodSecurityPolicy|(?:Ingress|Storage|Priority)Class|VolumeAttachment|CSI\w+|CertificateSigningRequest|Cluster(?:Role|RoleBinding|Issuer|Operator|Version|VirtualMachineImage)|CustomResourceDefinition|APIService|\w+WebhookConfiguration|\w*KubernetesRelease|TkgServiceConfiguration|OSImage)$/;

/** kubectl ignores `-n` for these. */
export function isClusterWide(kind: string): boolean {
  return CLUSTER_WIDE.test(kind);
}
