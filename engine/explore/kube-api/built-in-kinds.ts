import { groupOf, isClusterWide } from '../../read/structure/kinds.ts';

/** In the order in which an API server gives its groups, since kubectl settles a shared name by that. */
const KINDS: Record<string, string> = {
  v1: `ComponentStatus ConfigMap Endpoints Event LimitRange Namespace Node PersistentVolumeClaim PersistentVolume Pod
    PodTemplate ReplicationController ResourceQuota Secret ServiceAccount Service`,
  'apiregistration.k8s.io/v1': 'APIService',
  'apps/v1': 'ControllerRevision DaemonSet Deployment ReplicaSet StatefulSet',
  'events.k8s.io/v1': 'Event',
  'autoscaling/v2': 'HorizontalPodAutoscaler',
  'batch/v1': 'CronJob Job',
  'certificates.k8s.io/v1': 'CertificateSigningRequest',
  'networking.k8s.io/v1': 'IngressClass Ingress NetworkPolicy',
  'policy/v1': 'PodDisruptionBudget',
  'rbac.authorization.k8s.io/v1': 'ClusterRoleBinding ClusterRole RoleBinding Role',
  'storage.k8s.io/v1': 'CSIDriver CSINode StorageClass VolumeAttachment',
  'admissionregistration.k8s.io/v1': 'MutatingWebhookConfiguration ValidatingWebhookConfiguration',
  'apiextensions.k8s.io/v1': 'CustomResourceDefinition',
  'scheduling.k8s.io/v1': 'PriorityClass',
  'coordination.k8s.io/v1': 'Lease',
  'node.k8s.io/v1': 'RuntimeClass',
  'discovery.k8s.io/v1': 'EndpointSlice',
  'flowcontrol.apiserver.k8s.io/v1': 'FlowSchema PriorityLevelConfiguration',
};

const IN_ALL =
  /^(?:Pod|ReplicationController|Service|DaemonSet|Deployment|ReplicaSet|StatefulSet|HorizontalPodAutoscaler|CronJob|Job)$/;
const EXTENDS_API = /^(?:APIService|CustomResourceDefinition|\w+WebhookConfiguration)$/;

export interface BuiltInKind {
  kind: string;
  group: string;
  version: string;
  namespaced: boolean;
  categories: string[];
}

export const versionOf = (apiVersion: string): string => apiVersion.slice(apiVersion.indexOf('/') + 1);

/** These are always served, so that kubectl is told that one was not collected, and not that there is no such kind. */
export const BUILT_IN_KINDS: readonly BuiltInKind[] = Object.entries(KINDS).flatMap(([apiVersion, kinds]) =>
  kinds.split(/\s+/).map((kind) => ({
    kind,
    group: groupOf(apiVersion),
    version: versionOf(apiVersion),
    namespaced: !isClusterWide(kind) && !/^(?:node|flowcontrol)\./.test(apiVersion),
    categories: IN_ALL.test(kind) ? ['all'] : EXTENDS_API.test(kind) ? ['api-extensions'] : [],
  })),
);
