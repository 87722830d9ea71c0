import {
  conditionOf,
  listAt,
  textAt,
  type Analyzer,
  type AnalyzerContext,
  type BundleView,
  type Draft,
  type Resource,
  type HitGroup,
} from '../../../engine/model/index.ts';
import { clusterNamed, clustersIn, CLUSTERS_NEED } from '../clusters.ts';
import { exampleCluster } from '../examples.ts';
import { faultOf, freePoolName, isValidPoolName } from './names.ts';
import { MANIFEST_STEPS, renameSteps } from './steps.ts';

const POOLS = ['spec', 'topology', 'workers', 'machineDeployments'];
const SUBJECT = 'Cluster {{#namespace}}{{namespace}}/{{/namespace}}{{cluster|or:of unknown name}}';
const TITLE = 'Node pool name "{{pool}}" is not a valid Kubernetes name';
const RULE = 'A pool name may contain only lower-case letters, digits, hyphens and dots.';
const EFFECT = 'While that lasts no topology change reaches the cluster, upgrades and scaling included.';

const poolsOf = (cluster: Resource): string[] => listAt(cluster.body, POOLS).map((pool) => textAt(pool, 'name') ?? '');

function hasDeployment(bundle: BundleView, cluster: Resource, pool: string): boolean {
  return bundle.resources('MachineDeployment', { namespace: cluster.namespace }).some(({ body, cluster: heldIn }) => {
    const label = (name: string): string | undefined => textAt(body, ['metadata', 'labels', name]);
    return (
      heldIn === cluster.cluster &&
      label('cluster.x-k8s.io/cluster-name') === cluster.name &&
      label('topology.cluster.x-k8s.io/deployment-name') === pool
    );
  });
}

function fromObject(bundle: BundleView, cluster: Resource, logged: HitGroup[]): Draft[] {
  const pools = poolsOf(cluster);
  const taken = new Set(pools);
  const condition = conditionOf(cluster.body, 'TopologyReconciled');
  const fails =
    condition?.status === 'False' && /got failure response|is invalid|Invalid value/.test(condition.message);
  const wasStored = cluster.body.status !== undefined || textAt(cluster.body, 'metadata.uid') !== undefined;
  return pools.flatMap((pool, index): Draft[] => {
    const hasNodes = hasDeployment(bundle, cluster, pool);
    const isActive = fails || (logged.length > 0 && condition?.status !== 'True');
    // A pool that has nodes in a cluster that reconciles shows that this platform accepts the name.
    if (pool === '' || isValidPoolName(pool) || (hasNodes && !isActive)) return [];
    const newName = freePoolName(pool, taken);
    taken.add(newName);
    return [
      {
        key: [cluster.namespace ?? '', cluster.name, pool],
        title: TITLE,
        subject: SUBJECT,
        cause: `The name of node pool {{pool}} in cluster {{cluster}} {{fault}}. ${RULE} The Cluster itself is accepted, but objects are named after the pool, and the API server ${isActive ? 'rejects' : 'will reject'} those. ${EFFECT}`,
        values: {
          cluster: cluster.name,
          namespace: cluster.namespace,
          pool,
          newName,
          index: String(index),
          fault: faultOf(pool),
        },
        confidence: isActive ? 'confirmed' : condition?.status === 'True' ? 'possible' : 'likely',
        verdict: isActive
          ? {
              state: 'active',
              reason: 'The Cluster still has the name, and its topology fails to reconcile.',
              backed: fails,
            }
          : {
              state: 'latent',
              reason: 'The Cluster has the name, and no failure from it is in the bundle.',
              backed: false,
            },
        about: [cluster],
        evidence: [
          bundle.cite(cluster, [...POOLS, index, 'name']),
          ...(fails ? [bundle.cite(cluster, [...condition.path, 'message'])] : []),
        ],
        hitGroups: logged,
        steps: wasStored ? renameSteps({ poolKnown: true, hasNodes }) : MANIFEST_STEPS,
      },
    ];
  });
}

/** The rejected name shows that some part of it is invalid. How it was built from the pool's name is not known. */
function fromLog(hitGroup: HitGroup, cluster: Resource | undefined, { judge }: AnalyzerContext): Draft {
  const { cluster: name, namespace, secret = '' } = hitGroup.best.values;
  const isRenamed = cluster !== undefined && poolsOf(cluster).length > 0;
  return {
    key: [namespace ?? '', name ?? ''],
    title: `A node pool of {{#cluster}}cluster {{cluster}}{{/cluster}}{{^cluster}}a cluster{{/cluster}} ${isRenamed ? 'had' : 'has'} a name that is not a valid Kubernetes name`,
    subject: SUBJECT,
    cause: `VKS could not create the Secret {{secret|or:that it needs}}, because its name {{fault}}. Such Secrets are named after the cluster's node pools, so a pool has the same fault. ${RULE} ${EFFECT}`,
    values: { cluster: name, namespace, secret, fault: /[A-Z_]/.test(secret) ? faultOf(secret) : 'is not valid' },
    confidence: /[A-Z_]/.test(secret) ? 'likely' : 'possible',
    verdict: isRenamed
      ? { state: 'resolved', reason: 'Every pool of the Cluster has a valid name now.', backed: false }
      : judge(hitGroup),
    about: name ? [{ kind: 'Cluster', name, namespace }] : [],
    hitGroups: [hitGroup],
    steps: renameSteps({ poolKnown: false, hasNodes: false }),
  };
}

function fromRefusal(hitGroup: HitGroup): Draft {
  const { cluster, pool = '' } = hitGroup.best.values;
  return {
    key: ['refused', cluster ?? '', pool],
    title: TITLE,
    subject: SUBJECT,
    cause: `The API server refused the Cluster, because the name of node pool {{pool}} {{fault}}. ${RULE} Nothing was changed.`,
    values: { cluster, pool, fault: faultOf(pool), newName: freePoolName(pool, new Set()) },
    confidence: 'confirmed',
    verdict: { state: 'active', reason: 'The request was refused.', backed: false },
    about: [],
    hitGroups: [hitGroup],
    steps: MANIFEST_STEPS,
  };
}

function analyze(context: AnalyzerContext): Draft[] {
  const { bundle } = context;
  const logged = context.hitGroups('rejected').map((hitGroup) => ({
    hitGroup,
    cluster: clusterNamed(bundle, hitGroup.best.values.cluster, hitGroup.best.values.namespace),
  }));
  const loggedFor = ({ id }: Resource): HitGroup[] =>
    logged.filter(({ cluster }) => cluster?.id === id).map(({ hitGroup }) => hitGroup);
  const unproved = logged.filter(({ cluster }) => !cluster || poolsOf(cluster).every(isValidPoolName));
  return [
    ...clustersIn(bundle).flatMap((cluster) => fromObject(bundle, cluster, loggedFor(cluster))),
    ...unproved.map(({ hitGroup, cluster }) => fromLog(hitGroup, cluster, context)),
    ...context.hitGroups('refused').map(fromRefusal),
  ];
}

const rejection = (wording: string): string =>
  String.raw`I0502 07:10:11.120044 1 client.go:357] "Failed to call extension handler \"generate-patches.runtime-extension\": got failure response with message could not run mutators: unable to create or update secret within cluster namespace: Secret \"freight-GPU-x\" is invalid: Invalid value: \"freight-GPU-x\": ${wording} subdomain must consist of lower case alphanumeric characters" controllerKind="Cluster" Cluster="depot/freight" namespace="depot" name="freight"`;

export default {
  id: 'vks/node-pool-name-invalid',
  platforms: ['cluster-api', 'supervisor'],
  title: 'A node pool name is not a valid Kubernetes name',
  description: `${RULE} The Cluster is still accepted, and then its topology fails to reconcile. Rename the pool.`,
  severity: 'error',
  priority: 20,
  signals: {
    rejected: {
      match: [
        {
          all: ['got failure response', 'subdomain must consist of lower case alphanumeric characters'],
          capture: [
            String.raw`Secret "(?<secret>[^"]+)" is invalid`,
            String.raw`\bcluster="(?<logged>[^"/]+)"`,
            String.raw`\bnamespace="(?<loggedIn>[^"]+)"`,
          ],
        },
      ],
      defaults: { cluster: ['Cluster.name', 'logged'], namespace: ['Cluster.namespace', 'loggedIn'] },
      key: ['namespace', 'cluster'],
      about: 'none',
    },
    refused: {
      match: [
        {
          all: ['spec.topology.workers.machineDeployments', 'should match'],
          pattern: String.raw`machineDeployments\[\d+\]\.name: Invalid value: "(?<pool>[^"]+)"`,
          capture: [String.raw`(?:Cluster|x-k8s\.io) "(?<cluster>[^"]+)" is invalid`],
        },
      ],
      key: ['cluster', 'pool'],
    },
  },
  analyze,
  needs: [CLUSTERS_NEED],
  source:
    'kubernetes-sigs/cluster-api internal/runtime/client/client.go; kubernetes/apimachinery pkg/util/validation/validation.go',
  references: [
    {
      title: 'KB 427437: adding a node pool gives "error computing the desired state of the Cluster topology"',
      url: 'https://knowledge.broadcom.com/external/article/427437',
    },
  ],
  examples: {
    matches: [
      {
        text: exampleCluster({ pools: ['gpu', 'GPU'], reconciled: 'False' }),
        state: 'active',
        expect: { newName: '"value":"gpu-2"', index: '/1/name' },
      },
      { text: exampleCluster({ pools: ['big_disks'] }), state: 'latent', expect: { newName: 'big-disks' } },
      {
        text: rejection('a lowercase RFC 1123'),
        state: 'active',
        expect: { secret: 'freight-GPU-x', cluster: 'freight -n depot' },
      },
      {
        text: rejection('a DNS-1123'),
        files: { 'cluster.json': exampleCluster({ reconciled: 'True' }) },
        state: 'resolved',
      },
      {
        text: `The Cluster "freight" is invalid: spec.topology.workers.machineDeployments[0].name: Invalid value: "Pool-1": spec.topology.workers.machineDeployments[0].name in body should match '^[a-z0-9]'`,
        expect: { newName: 'pool-1' },
      },
    ],
    ignores: [exampleCluster({ pools: ['2nd.pool'], reconciled: 'False' })],
  },
} satisfies Analyzer;
