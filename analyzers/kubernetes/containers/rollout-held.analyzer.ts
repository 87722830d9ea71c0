import {
  conditionsOf,
  labelOf,
  numberAt,
  polarityOf,
  textAt,
  type Analyzer,
  type AnalyzerContext,
  type BundleView,
  type Draft,
  type Evidence,
  type Resource,
  type Snapshot,
  type StepTemplate,
} from '../../../engine/model/index.ts';
import { EDITS_WORKLOAD, WORKLOAD } from '../shared/steps.ts';
import { workloadValues } from '../shared/workloads.ts';
import { listed, named } from './examples.ts';

/** These install workloads, and fail while a rollout does not end. */
const INSTALLERS = ['Cluster', 'ClusterBootstrap', 'PackageInstall', 'App', 'HelmRelease', 'Kustomization'];

interface Hold {
  why: string;
  field: string;
  release: Pick<StepTemplate, 'text' | 'command'>;
}

function holdOf({ kind, body }: Resource): Hold | undefined {
  const patch = (json: string): string => `kubectl patch ${WORKLOAD} -p '${json}'`;
  if (kind === 'Deployment' && textAt(body, 'spec.paused') === 'true')
    return {
      why: 'it is paused',
      field: 'spec.paused',
      release: { text: 'Resume it.', command: `kubectl rollout resume ${WORKLOAD}` },
    };
  if (textAt(body, 'spec.updateStrategy.type') === 'OnDelete') {
    const command = patch('{"spec":{"updateStrategy":{"type":"RollingUpdate"}}}');
    const release = { text: 'Set the strategy to RollingUpdate.', command };
    return { why: 'its updateStrategy is OnDelete', field: 'spec.updateStrategy.type', release };
  }
  const field = 'spec.updateStrategy.rollingUpdate.partition';
  const command = patch('{"spec":{"updateStrategy":{"rollingUpdate":{"partition":0}}}}');
  return numberAt(body, field)
    ? {
        why: 'a partition blocks the update of its first pods',
        field,
        release: { text: 'Remove the partition.', command },
      }
    : undefined;
}

/** An installer whose failing condition names the workload, or the add-on that it is named after. */
function waiterFor(bundle: BundleView, { name }: Resource): { installer: Resource; evidence: Evidence } | undefined {
  const [addOn = name] = name.split('-');
  for (const installer of INSTALLERS.flatMap((kind) => bundle.resources(kind, { health: 'failing' }))) {
    const condition = conditionsOf(installer.body).find((it) => {
      const text = `${it.type} ${it.message}`.toLowerCase();
      const namesAddOn = addOn !== 'kube' && addOn !== 'cluster' && text.includes(`${addOn}-reconcile`);
      return polarityOf(it) === 'bad' && (namesAddOn || text.split(/[^a-z\d.-]+/).includes(name));
    });
    if (condition) return { installer, evidence: bundle.cite(installer, [...condition.path, 'message']) };
  }
  return undefined;
}

function draftFor(bundle: BundleView, snapshot: Snapshot, workload: Resource): Draft[] {
  const [wantedField, updatedField] =
    workload.kind === 'DaemonSet'
      ? ['status.desiredNumberScheduled', 'status.updatedNumberScheduled']
      : ['spec.replicas', 'status.updatedReplicas'];
  const wanted = numberAt(workload.body, wantedField) ?? 0;
  const updated = numberAt(workload.body, updatedField) ?? (workload.partial ? wanted : 0);
  const hold = updated < wanted && workload.body.status ? holdOf(workload) : undefined;
  const waiter = hold && waiterFor(bundle, workload);
  // Operators hold rollouts on purpose, so it is a fault only where something waits for the new pods.
  if (!hold || (!waiter && workload.health !== 'failing')) return [];
  const evidence = bundle.cite(workload, hold.field);
  return [
    {
      key: [snapshot.cluster ?? '', workload.kind, workload.namespace ?? '', workload.name],
      title: `The rollout of {{kind}} {{workload}} cannot progress: ${hold.why}`,
      subject: '{{owner}}',
      cause: `Only {{updated}} of its {{wanted}} pods have the current template, and Kubernetes replaces no more of them because ${hold.why}.{{#waiter}} {{waiter}} waits for the rollout and reports a failure.{{/waiter}}`,
      values: {
        ...workloadValues(workload),
        updated: String(updated),
        wanted: String(wanted),
        waiter: waiter && labelOf(waiter.installer),
      },
      // Its pods may fail for a reason that new ones would share.
      ...(!waiter && { severity: 'warning' }),
      confidence: 'likely',
      verdict: { state: 'active', reason: 'Its status shows pods with an old template.', backed: true },
      about: waiter ? [waiter.installer] : [workload],
      fault: { object: workload, state: `${updated} of ${wanted} updated`, evidence },
      evidence: [evidence, bundle.cite(workload, updatedField), ...(waiter ? [waiter.evidence] : [])],
      steps: [
        { use: 'save-object', with: { name: 'workload', objectNamespace: 'namespace' } },
        {
          text: `Find out whether the rollout is stopped on purpose. If it is not: ${hold.release.text} The old pods are then replaced.`,
          command: hold.release.command,
          runOn: 'cluster',
          // A pause is no part of what a chart declares, so an upgrade would leave it.
          ...(hold.field !== 'spec.paused' && { edits: EDITS_WORKLOAD }),
          risk: 'disruptive',
        },
        { use: 'await-workload' },
      ],
    },
  ];
}

function analyze({ bundle }: AnalyzerContext): Draft[] {
  const hasInstaller = INSTALLERS.some((kind) => bundle.resources(kind, { health: 'failing' }).length > 0);
  return bundle
    .snapshots()
    .flatMap((snapshot) =>
      ['Deployment', 'StatefulSet', 'DaemonSet']
        .flatMap((kind) => snapshot.objects(kind, hasInstaller ? {} : { health: 'failing' }))
        .flatMap((workload) => draftFor(bundle, snapshot, workload)),
    );
}

const setWith = (type: string): string =>
  listed('StatefulSet', {
    apiVersion: 'apps/v1',
    metadata: named('crane'),
    spec: { replicas: 3, updateStrategy: { type } },
    status: { readyReplicas: 3, updatedReplicas: 1 },
  });
const APP = listed('App', {
  apiVersion: 'kappctrl.k14s.io/v1alpha1',
  metadata: named('yard'),
  status: {
    conditions: [{ type: 'ReconcileFailed', status: 'True', message: 'Timed out waiting for statefulset/crane' }],
  },
});

export default {
  id: 'kubernetes/rollout-held',
  title: 'A rollout cannot progress',
  description:
    'A workload is paused, has the update strategy OnDelete or has a partition, and something waits for its new pods.',
  severity: 'error',
  analyze,
  source:
    'kubernetes/kubernetes pkg/controller/daemon/daemon_controller.go, pkg/controller/statefulset/stateful_set_control.go',
  examples: {
    matches: [
      {
        text: setWith('OnDelete') + APP,
        expect: { title: 'its updateStrategy is OnDelete', waiter: 'App depot/yard' },
      },
    ],
    ignores: [setWith('OnDelete'), setWith('RollingUpdate') + APP],
  },
} satisfies Analyzer;
