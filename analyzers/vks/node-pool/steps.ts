import type { StepSource, StepTemplate } from '../../../engine/model/index.ts';
import { BACK_UP_CLUSTER, TRY_MANIFEST } from '../clusters.ts';

const POOL_PATH = '/spec/topology/workers/machineDeployments/{{index}}/name';

const LIST_POOLS: StepTemplate = {
  text: 'List the pools in order. The first has index 0.',
  command: `kubectl get clusters.cluster.x-k8s.io {{cluster}} -n {{namespace}} -o jsonpath='{range .spec.topology.workers.machineDeployments[*]}{.name}{"\\n"}{end}'`,
  runOn: 'management-cluster',
  risk: 'read-only',
  expect:
    'One name has upper case, an underscore or another character outside a-z, 0-9, hyphen and dot. If none has, stop: the cause is different.',
};

const CHECK_NO_NODES: StepTemplate = {
  text: 'Check that the pool never came up. Pools are keyed by name, so a rename deletes one pool and creates another.',
  command:
    'kubectl get machinedeployments.cluster.x-k8s.io -n {{namespace}} -l cluster.x-k8s.io/cluster-name={{cluster}} -L topology.cluster.x-k8s.io/deployment-name',
  runOn: 'management-cluster',
  risk: 'read-only',
  expect:
    'No row has {{pool|or:the invalid name}} as its DEPLOYMENT-NAME. If one has, the rename replaces its nodes: plan for that first.',
};

const VERIFY: StepSource = { use: 'capi-await-topology', expect: 'The new pool then starts to get nodes.' };

function rename(hasNodes: boolean): StepTemplate {
  const effect = hasNodes
    ? "This drains and deletes the pool's nodes and creates new ones."
    : 'The pool is then created, and any upgrade or scaling that was blocked starts too, which can replace nodes.';
  return {
    text: `Rename the pool{{#newName}} to {{newName}}{{/newName}}. The patch fails harmlessly if the list has changed. ${effect} Make the same change in any manifest that the cluster is applied from.`,
    command: `kubectl patch clusters.cluster.x-k8s.io {{cluster}} -n {{namespace}} --type json -p '[{"op":"test","path":"${POOL_PATH}","value":{{pool|json}}},{"op":"replace","path":"${POOL_PATH}","value":{{newName|json}}}]'`,
    runOn: 'management-cluster',
    risk: 'disruptive',
  };
}

export function renameSteps({ poolKnown, hasNodes }: { poolKnown: boolean; hasNodes: boolean }): StepSource[] {
  return [...(poolKnown ? [] : [LIST_POOLS]), CHECK_NO_NODES, BACK_UP_CLUSTER, rename(hasNodes), VERIFY];
}

/** For a name that was never stored: in a manifest, or in a request that was refused. */
export const MANIFEST_STEPS: StepSource[] = [
  {
    text: 'In the manifest, rename the pool {{pool}} to {{newName}}.',
    runOn: 'workstation',
    risk: 'changes',
    byHand: 'the change belongs in your own manifest.',
  },
  TRY_MANIFEST,
];
