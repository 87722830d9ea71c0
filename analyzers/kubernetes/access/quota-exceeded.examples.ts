import type { ExampleInput, Examples, JsonObject } from '../../../engine/model/index.ts';
import { asking, listOf, pending } from '../scheduling/samples.ts';
import { claim, MOUNTS_CLAIM } from '../storage/samples.ts';

const inBooks = (name: string): JsonObject => ({ name, namespace: 'books', resourceVersion: '7' });

function quota(resource: string, used: string, hard: string, spec: JsonObject = {}): Record<string, string> {
  const status = { hard: { [resource]: hard }, used: { [resource]: used } };
  const item = { apiVersion: 'v1', kind: 'ResourceQuota', metadata: inBooks('team'), spec, status };
  return { 'quota.txt': listOf('ResourceQuota', [item]) };
}

function workload(kind: string, name: string, pod: JsonObject, status: JsonObject): JsonObject {
  return {
    apiVersion: 'apps/v1',
    kind,
    metadata: inBooks(name),
    spec: { replicas: 3, template: { spec: pod } },
    status,
  };
}

function lackingPods(limit: Record<string, string>, pod: JsonObject, message?: string): ExampleInput {
  const conditions = message ? [{ type: 'ReplicaFailure', status: 'True', reason: 'FailedCreate', message }] : [];
  const set = workload('ReplicaSet', 'ledger', pod, { replicas: 1, readyReplicas: 1, conditions });
  return { files: { ...limit, 'sets.txt': listOf('ReplicaSet', [set]) } };
}

const DEFAULTS = listOf('LimitRange', [
  {
    apiVersion: 'v1',
    kind: 'LimitRange',
    metadata: inBooks('usual'),
    spec: { limits: [{ type: 'Container', default: { memory: '512Mi' } }] },
  },
]);

const services = (usage: string): string => `$ kubectl get resourcequota -n books
NAME   AGE   REQUEST          LIMIT
team   9m    services: ${usage}
$ kubectl get services -n books
NAME   TYPE        CLUSTER-IP   EXTERNAL-IP   PORT(S)   AGE
shop   ClusterIP   10.96.0.41   <none>        80/TCP    9m
`;
const LEDGER_SERVICE =
  'apiVersion: v1\nkind: Service\nmetadata: { name: ledger, namespace: books }\nspec: { ports: [{ port: 80 }] }\n';
const READY = { replicas: 3, readyReplicas: 3, updatedReplicas: 3 };
const CALLER = workload(
  'Deployment',
  'shop',
  { containers: [{ name: 'main', env: [{ name: 'LEDGER_ADDR', value: 'ledger:80' }] }] },
  READY,
);
const withDeployments = (...items: JsonObject[]): ExampleInput => ({
  files: { 'state.txt': services('1/1'), 'deployments.txt': listOf('Deployment', items) },
});

const lackingClaim = (used: string): ExampleInput => ({
  files: {
    ...quota('requests.storage', used, '10Gi'),
    'claims.txt': '$ kubectl get pvc -n books\nNo resources found in books namespace.\n',
    'pods.txt': listOf('Pod', [pending('ledger-a', MOUNTS_CLAIM, 'persistentvolumeclaim "ledger-data" not found')]),
    'deploy/claim.json': JSON.stringify(claim()),
  },
});

const CPU = asking({ cpu: '500m' });

export const QUOTA_EXCEEDED: Examples = {
  matches: [
    {
      ...lackingPods(
        quota('requests.cpu', '1800m', '2'),
        CPU,
        'pods "ledger-x" is forbidden: exceeded quota: team, requested: requests.cpu=600m, used: requests.cpu=1800m, limited: requests.cpu=2',
      ),
      expect: {
        title: 'too little requests.cpu left (1800m of 2 used, 600m more requested), so pods of ledger cannot',
        fix: '{"spec":{"hard":{"requests.cpu":"3"}}}',
      },
    },
    { ...lackingPods(quota('pods', '4', '4'), CPU), expect: { title: 'no pods left (4 of 4 used)' } },
    {
      ...lackingPods({ ...quota('limits.memory', '768Mi', '1Gi'), 'range.txt': DEFAULTS }, CPU),
      expect: { title: '512Mi more requested' },
    },
    {
      files: { 'state.txt': services('1/1'), 'deploy/ledger.yaml': LEDGER_SERVICE },
      expect: { title: 'no services left (1 of 1 used), so Service ledger cannot be created' },
    },
    { ...withDeployments(CALLER, workload('Deployment', 'ledger', CPU, READY)), expect: { cause: 'needed by shop' } },
    {
      ...lackingClaim('6Gi'),
      expect: { title: '5Gi more requested), so PersistentVolumeClaim ledger-data', fix: '"11Gi"' },
    },
  ],
  ignores: [
    services('1/1'),
    { files: { 'state.txt': services('1/2'), 'deploy/ledger.yaml': LEDGER_SERVICE } },
    withDeployments(CALLER),
    lackingClaim('5Gi'),
    lackingPods(quota('requests.cpu', '1500m', '2'), CPU),
    lackingPods(quota('pods', '4', '4', { scopes: ['BestEffort'] }), CPU),
    lackingPods(quota('pods', '4', '4'), CPU, 'admission webhook "policy.example.com" denied the request'),
  ],
};
