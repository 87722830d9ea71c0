import { type JsonObject, valueAt } from '../../model/index.ts';
import { type KindName, kindNamed } from './kinds.ts';

const PODS = 'spec.template.spec.containers';
const SELECTED = `${PODS} spec.selector`;
const NAMESPACED = 'metadata.namespace';

/** Fields that only one kind has together, and with `!` those that it lacks. The first match wins. */
const SHAPES: [kind: string, fields: string][] = [
  ['event', 'involvedObject'],
  ['event', 'regarding reason'],
  ['pod', 'spec.containers'],
  ['node', 'status.nodeInfo'],
  ['node', `status.allocatable !${NAMESPACED}`],
  ['node', `spec.podCIDR !${NAMESPACED}`],
  ['service', 'spec.clusterIP'],
  ['service', 'spec.externalName'],
  ['service', 'spec.ports spec.sessionAffinity'],
  ['service', 'spec.ports status.loadBalancer'],
  ['statefulset', `${SELECTED} spec.serviceName`],
  ['statefulset', `${SELECTED} spec.podManagementPolicy`],
  ['daemonset', `${SELECTED} status.desiredNumberScheduled`],
  ['daemonset', `${SELECTED} spec.updateStrategy !spec.replicas`],
  ['deployment', `${SELECTED} spec.strategy.type !spec.triggers`],
  ['job', `${PODS} spec.parallelism`],
  ['job', `${PODS} spec.backoffLimit`],
  ['deployment', `${SELECTED} spec.replicas status.updatedReplicas !spec.strategy !spec.updateStrategy`],
  ['replicaset', `${PODS} spec.selector.matchLabels spec.replicas !spec.strategy !spec.updateStrategy`],
  [
    'replicationcontroller',
    `${SELECTED} spec.replicas !spec.selector.matchExpressions !spec.strategy !spec.updateStrategy`,
  ],
  ['cronjob', 'spec.jobTemplate spec.schedule'],
  ['podtemplate', 'template.spec.containers'],
  ['controllerrevision', 'revision data'],
  ['persistentvolume', 'spec.capacity.storage spec.accessModes'],
  ['persistentvolumeclaim', 'spec.resources.requests.storage spec.accessModes'],
  ['storageclass', 'provisioner'],
  ['volumeattachment', 'spec.attacher'],
  ['csinode', `spec.drivers !${NAMESPACED}`],
  ['csidriver', 'spec.attachRequired'],
  ['endpoints', 'subsets'],
  ['endpointslice', 'addressType'],
  ['ingress', 'spec.rules status.loadBalancer'],
  ['ingress', 'spec.defaultBackend status.loadBalancer'],
  ['networkpolicy', 'spec.podSelector spec.policyTypes'],
  ['resourcequota', 'spec.hard'],
  ['limitrange', 'spec.limits.0.type'],
  ['poddisruptionbudget', 'status.disruptionsAllowed'],
  ['horizontalpodautoscaler', 'spec.scaleTargetRef spec.maxReplicas'],
  ['namespace', `spec.finalizers status.phase !${NAMESPACED}`],
  ['customresourcedefinition', 'spec.names.kind spec.group'],
  ['apiservice', 'spec.groupPriorityMinimum'],
  ['certificatesigningrequest', `spec.request spec.usages !${NAMESPACED}`],
  ['lease', 'spec.holderIdentity'],
  ['priorityclass', `value preemptionPolicy !${NAMESPACED}`],
  ['mutatingwebhookconfiguration', 'webhooks.0.reinvocationPolicy'],
  ['validatingwebhookconfiguration', 'webhooks.0.clientConfig webhooks.0.matchPolicy'],
  ['rolebinding', `roleRef ${NAMESPACED}`],
  ['clusterrolebinding', 'roleRef'],
  ['role', `rules.0.verbs ${NAMESPACED}`],
  ['clusterrole', 'rules.0.verbs'],
  ['clusterrole', 'aggregationRule'],
  ['serviceaccount', 'secrets !spec'],
  ['serviceaccount', 'imagePullSecrets !spec'],
  ['serviceaccount', 'automountServiceAccountToken !spec'],
  ['secret', `type ${NAMESPACED} !spec !status`],
  ['configmap', `data ${NAMESPACED} !spec !status`],
  ['configmap', `binaryData ${NAMESPACED}`],
];

const TESTS = SHAPES.map(([kind, fields]) => ({
  kind,
  fields: fields.split(' ').map((field) => ({ field: field.replace('!', ''), lacks: field.startsWith('!') })),
}));

/** The built-in kind that an object's fields give away. */
export function kindOfShape(body: JsonObject): KindName | null {
  const shape = TESTS.find(({ fields }) =>
    fields.every(({ field, lacks }) => (valueAt(body, field) === undefined) === lacks),
  );
  return shape ? kindNamed(shape.kind) : null;
}
