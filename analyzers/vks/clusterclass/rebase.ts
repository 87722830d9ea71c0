import {
  listAt,
  textAt,
  valueAt,
  type BundleView,
  type FieldPath,
  type Resource,
  type StepSource,
  type StepTemplate,
  type Values,
} from '../../../engine/model/index.ts';
import { BACK_UP_CLUSTER, classOf, SUPERVISOR } from '../clusters.ts';

export const SKIP_ANNOTATION = 'kubernetes.vmware.com/skip-auto-cc-rebase';
export const SKIP_FIELD = ['metadata', 'annotations', SKIP_ANNOTATION];

/** The variables of the classes up to builtin-generic-v3.1.0 that later classes do not have. */
export const OLD_VARIABLES = [
  'clusterEncryptionConfigYaml',
  'controlPlaneCertificateRotation',
  'controlPlaneVolumes',
  'defaultRegistrySecret',
  'defaultStorageClass',
  'defaultVolumeSnapshotClass',
  'extensionCert',
  'kubeAPIServerFQDNs',
  'nodePoolLabels',
  'nodePoolTaints',
  'nodePoolVolumes',
  'ntp',
  'podSecurityStandard',
  'proxy',
  'storageClasses',
  'trust',
  'user',
  'volumeSnapshotClasses',
];

export const REFERENCES = [
  {
    title: 'KB 404143: Variable conversion for vSphere Kubernetes Service clusters',
    url: 'https://knowledge.broadcom.com/external/article/404143',
  },
];

const builtInMinor = (name: string | undefined): number => Number(/^builtin-generic-v3\.(\d+)\./.exec(name ?? '')?.[1]);

export const isOldClass = (name: string | undefined): boolean =>
  name === 'tanzukubernetescluster' || builtInMinor(name) < 2;
export const isNewClass = (name: string | undefined): boolean => builtInMinor(name) >= 2;

/** The annotation's value is the empty string, so only its presence counts. */
export const isPinned = ({ body }: Resource): boolean => valueAt(body, SKIP_FIELD) !== undefined;

/** A Cluster's variables and all their overrides. */
export function variablesOf({ body }: Resource): { name: string; field: FieldPath }[] {
  const topology = ['spec', 'topology'];
  const pools = [...topology, 'workers', 'machineDeployments'];
  const overriders = [[...topology, 'controlPlane'], ...listAt(body, pools).map((_, index) => [...pools, index])];
  const lists = [[...topology, 'variables'], ...overriders.map((path) => [...path, 'variables', 'overrides'])];
  return lists.flatMap((list) =>
    listAt(body, list).map((item, index) => ({ name: textAt(item, 'name') ?? '', field: [...list, index, 'name'] })),
  );
}

/** The newest built-in class that the cluster can use, its own namespace's copy first. */
export function targetClass(bundle: BundleView, namespace: string | undefined): Resource | undefined {
  const usable = bundle
    .resources('ClusterClass')
    .filter((it) => isNewClass(it.name) && [namespace, 'vmware-system-vks-public'].includes(it.namespace));
  return usable.sort(
    (a, b) =>
      builtInMinor(b.name) - builtInMinor(a.name) ||
      Number(b.namespace === namespace) - Number(a.namespace === namespace),
  )[0];
}

export function rebaseValues(bundle: BundleView, cluster: Resource | undefined, namespace: string | undefined): Values {
  const target = targetClass(bundle, namespace);
  return {
    namespace,
    oldClass: cluster && classOf(cluster).name,
    oldVersion: textAt(cluster?.body, 'spec.topology.version'),
    class: target?.name,
    classNamespace: target?.namespace === namespace ? undefined : target?.namespace,
  };
}

function routeSteps(route: string, resource: string, topology: string, change: string): StepTemplate[] {
  const patch = `kubectl patch ${resource} {{cluster}} -n {{namespace}} --type merge -p '{"metadata":{"annotations":{"${SKIP_ANNOTATION}":null}},"spec":{"topology":{${topology}}}}'`;
  return [
    {
      route,
      text: `Try the change without making it: remove the annotation and ${change}.`,
      command: `${patch} --dry-run=server`,
      runOn: SUPERVISOR,
      risk: 'read-only',
      expect:
        'patched. If it is refused, stop, and do not share the message: it repeats the values of the variables, including an encryption key.',
    },
    {
      route,
      text: 'Make the change. VKS converts the variables, and every node of the cluster is replaced, one after another.',
      command: patch,
      runOn: SUPERVISOR,
      risk: 'disruptive',
    },
  ];
}

/** Either the version or the class changes, never both in one request, and never the variables. */
export function rebaseSteps(cluster: Resource | undefined): StepSource[] {
  const usesClassRef = cluster !== undefined && classOf(cluster).field.includes('classRef');
  const classField = usesClassRef
    ? '"classRef":{"name":{{class|json}}{{#classNamespace}},"namespace":{{classNamespace|json}}{{/classNamespace}}}'
    : '"class":{{class|json}}{{#classNamespace}},"classNamespace":{{classNamespace|json}}{{/classNamespace}}';
  const versionRoute = 'Upgrade Kubernetes, and let the class follow';
  const classRoute = 'Change only the class';
  return [
    BACK_UP_CLUSTER,
    {
      route: versionRoute,
      text: 'Choose the version: at most one minor version above {{oldVersion|or:the current one}}.',
      command: 'kubectl get tanzukubernetesreleases',
      runOn: SUPERVISOR,
      risk: 'read-only',
      expect: 'Take the VERSION of a row that is READY and COMPATIBLE.',
    },
    ...routeSteps(versionRoute, 'clusters.cluster.x-k8s.io', '"version":{{version|json}}', 'set only the version'),
    {
      route: classRoute,
      text: 'See which classes there are. Kubernetes 1.33 and later need builtin-generic-v3.4.0 or newer.',
      command: 'kubectl get clusterclasses.cluster.x-k8s.io -A',
      runOn: SUPERVISOR,
      risk: 'read-only',
      expect: '{{class|or:The builtin-generic class of your VKS version}} is listed.',
    },
    ...routeSteps(
      classRoute,
      `clusters.${usesClassRef ? 'v1beta2' : 'v1beta1'}.cluster.x-k8s.io`,
      classField,
      'set only the class',
    ),
    {
      text: 'Check the class and follow the new nodes.',
      command:
        'kubectl get clusters.cluster.x-k8s.io,machines.cluster.x-k8s.io -n {{namespace}} -l cluster.x-k8s.io/cluster-name={{cluster}}',
      runOn: SUPERVISOR,
      risk: 'read-only',
      expect: 'CLUSTERCLASS is the new class, and in the end every Machine is new and Running.',
    },
    {
      text: 'Check that the cluster is on a class with the new variables.',
      command: `kubectl get clusters.cluster.x-k8s.io {{cluster}} -n {{namespace}} -o jsonpath='{.spec.topology.class}{.spec.topology.classRef.name}' | grep -E '^builtin-generic-v3[.]([2-9]|[1-9][0-9])[.]'`,
      runOn: SUPERVISOR,
      risk: 'read-only',
    },
  ];
}
