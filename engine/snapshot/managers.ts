import { listAt, type Resource, type Snapshot, textAt, valueAt, type Values } from '../model/index.ts';

/** What would undo a change that is made on the object itself. */
export interface Manager {
  type: 'cluster-class' | 'operator' | 'gitops' | 'kapp' | 'helm' | 'add-on';
  /** What its playbook takes. */
  values: Values;
}

/** These make objects, and leave them as they are afterwards. */
const PLAIN_OWNERS =
  /^(?:Deployment|ReplicaSet|StatefulSet|DaemonSet|Job|CronJob|ReplicationController|Node|Pod|MachineSet)$/;
const FLUX = { 'helm.toolkit.fluxcd.io': 'HelmRelease', 'kustomize.toolkit.fluxcd.io': 'Kustomization' };

/** kapp labels objects with a number, which only the app's own ConfigMap turns into a name. */
function kappApp(snapshot: Snapshot, number: string): Values {
  const record = snapshot
    .objects('ConfigMap')
    .find(({ body }) => textAt(body, 'data.spec')?.includes(`"labelValue":"${number}"`));
  const owner = record?.name.replace(/(?:\.app|-ctrl)?(?:\.apps\.k14s\.io)?$/, '');
  return { owner, ownerNamespace: record?.namespace, number };
}

/** The outermost comes first: a GitOps tool may apply a chart, and an operator may run one. */
export function managerOf(snapshot: Snapshot, { kind, namespace, body }: Resource): Manager | undefined {
  const label = (key: string): string | undefined => textAt(body, ['metadata', 'labels', key]);
  const annotation = (key: string): string | undefined => textAt(body, ['metadata', 'annotations', key]);

  if (kind !== 'Cluster' && kind !== 'Machine' && label('topology.cluster.x-k8s.io/owned') !== undefined)
    return {
      type: 'cluster-class',
      values: { owner: label('cluster.x-k8s.io/cluster-name'), ownerNamespace: namespace },
    };
  const controller = listAt(body, 'metadata.ownerReferences').find((it) => valueAt(it, 'controller') === true);
  const ownerKind = textAt(controller, 'kind');
  if (ownerKind && !PLAIN_OWNERS.test(ownerKind)) {
    const group = /^(.+)\//.exec(textAt(controller, 'apiVersion') ?? '')?.[1];
    const ownerType = [ownerKind.toLowerCase(), group].filter(Boolean).join('.');
    return {
      type: 'operator',
      values: { ownerKind, ownerType, owner: textAt(controller, 'name'), ownerNamespace: namespace },
    };
  }
  const argo = annotation('argocd.argoproj.io/tracking-id')?.split(':')[0] ?? label('argocd.argoproj.io/instance');
  if (argo) return { type: 'gitops', values: { ownerKind: 'Argo CD Application', owner: argo } };
  for (const [prefix, fluxKind] of Object.entries(FLUX)) {
    const owner = label(`${prefix}/name`);
    if (owner) return { type: 'gitops', values: { ownerKind: `Flux ${fluxKind}`, owner } };
  }
  const number = label('kapp.k14s.io/app');
  if (number) return { type: 'kapp', values: kappApp(snapshot, number) };
  // The label managed-by=Helm proves nothing: `helm template` writes it too.
  const release = annotation('meta.helm.sh/release-name');
  if (release) {
    const version = /-(v?\d+\.\d+\.\d+\S*)$/.exec(label('helm.sh/chart') ?? label('chart') ?? '')?.[1];
    const ownerNamespace = annotation('meta.helm.sh/release-namespace') ?? namespace;
    return { type: 'helm', values: { owner: release, ownerNamespace, chartVersion: version?.replace('_', '+') } };
  }
  const isAddOn =
    label('addonmanager.kubernetes.io/mode') === 'Reconcile' || annotation('objectset.rio.cattle.io/owner-name');
  return isAddOn ? { type: 'add-on', values: {} } : undefined;
}
