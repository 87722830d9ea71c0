import { expect, it } from 'vitest';
import { maskResource } from '../../../../engine/redact/resource.ts';
import { read } from './read.ts';

const POD = `Name:             api-0
Namespace:        billing
Node:             node-a/10.0.0.4
Labels:           <none>
Status:           Terminating (lasts 5m)
Termination Grace Period:  30s
IP:               10.8.1.7
IPs:
  IP:  10.8.1.7
  IP:  fd00::7
Containers:
  api:
    Image:       api:2
    Image ID:    registry.example/api@sha256:ab12
    Ports:       8443/TCP (web), 53/UDP
    Host Ports:  0/TCP (web), 5353/UDP
    State:       Running
    Ready:       True
    Liveness:    http-get https://:web/live%3Fdeep=1 delay=5s timeout=1s period=10s #success=1 #failure=3
    Readiness:   grpc <pod>:9000  delay=0s timeout=2s period=5s successThreshold=2 failureThreshold=4
    Startup:     exec [/bin/sh -ec test -f /tmp/up] delay=0s timeout=1s period=1s #success=1 #failure=30
    Environment Variables from:
      settings  ConfigMap                 Optional: true
      login     Secret with prefix 'DB_'  Optional: false
    Environment:
      KEY:   <set to the key 'key' in secret 'login'>  Optional: true
      SELF:  api-0 (v1:metadata.name)
      CPUS:  2 (limits.cpu)
    Mounts:
      /etc/api.conf from all (ro,path="api.conf")
  proxy:
    Image:      proxy:1
    Port:       <none>
    Liveness:   tcp-socket :15000 delay=1s timeout=1s period=2s #success=1 #failure=3
    Readiness:  http-get http://[::1]:15021/ delay=1s timeout=1s period=2s #success=1 #failure=3
Volumes:
  all:
    Type:                    Projected (a volume that contains injected data from multiple sources)
    TokenExpirationSeconds:  3607
    ConfigMapName:           roots
    ConfigMapOptional:       <nil>
    SecretName:              extra
    Optional:                true
    DownwardAPI:             true
  scratch:
    Type:       EmptyDir (a temporary directory that shares a pod's lifetime)
    Medium:
    SizeLimit:  <unset>
  data:
    Type:       PersistentVolumeClaim (a reference to a PersistentVolumeClaim in the same namespace)
    ClaimName:  data-api-0
    ReadOnly:   true
  tls:
    Type:        Secret (a volume populated by a Secret)
    SecretName:  api-tls
    Optional:    true
Node-Selectors:               <none>
Tolerations:                  op=Exists
                              :NoSchedule op=Exists
                              pool=batch:NoSchedule
                              spot:NoSchedule
                              node.kubernetes.io/not-ready:NoExecute op=Exists for 300s
Topology Spread Constraints:  zone:DoNotSchedule when max skew 1 is exceeded for selector app=api,tier in (a,b)
Events:                       <none>
`;

it('reads what a container listens on, how it is probed and what it needs', () => {
  const { resources, cited, scanned } = read(POD);
  const [api, proxy] = resources[0].body.spec.containers;
  expect(api.ports).toEqual([
    { containerPort: 8443, protocol: 'TCP', name: 'web' },
    { containerPort: 53, protocol: 'UDP', hostPort: 5353 },
  ]);
  expect(api.livenessProbe).toEqual({
    httpGet: { path: '/live?deep=1', port: 'web', scheme: 'HTTPS' },
    initialDelaySeconds: 5,
    timeoutSeconds: 1,
    periodSeconds: 10,
    successThreshold: 1,
    failureThreshold: 3,
  });
  expect(api.readinessProbe).toMatchObject({ grpc: { port: 9000, service: '' }, failureThreshold: 4 });
  expect(api.startupProbe.exec).toEqual({ command: ['/bin/sh', '-ec', 'test -f /tmp/up'] });
  expect(api.envFrom).toEqual([
    { configMapRef: { name: 'settings', optional: true } },
    { secretRef: { name: 'login' }, prefix: 'DB_' },
  ]);
  expect(api.env.map(({ valueFrom }) => valueFrom)).toEqual([
    { secretKeyRef: { name: 'login', key: 'key', optional: true } },
    { fieldRef: { fieldPath: 'metadata.name' } },
    { resourceFieldRef: { resource: 'limits.cpu' } },
  ]);
  expect(api.volumeMounts).toEqual([{ name: 'all', mountPath: '/etc/api.conf', readOnly: true, subPath: 'api.conf' }]);
  expect(proxy.ports).toEqual([]);
  expect(proxy.livenessProbe.tcpSocket).toEqual({ port: 15000 });
  expect(proxy.readinessProbe.httpGet).toEqual({ host: '::1', port: 15021, path: '/', scheme: 'HTTP' });
  expect(cited(resources[0], 'spec.containers.0.readinessProbe.grpc.port')).toMatch(/^Readiness: +grpc/);
  expect(scanned).toEqual([]);
});

it("reads a pod's volumes, placement and addresses", () => {
  const { body } = read(POD).resources[0];
  expect(body.spec.volumes).toEqual([
    {
      name: 'all',
      projected: {
        sources: [
          { serviceAccountToken: { expirationSeconds: 3607 } },
          { configMap: { name: 'roots' } },
          { secret: { name: 'extra', optional: true } },
          { downwardAPI: {} },
        ],
      },
    },
    { name: 'scratch', emptyDir: {} },
    { name: 'data', persistentVolumeClaim: { claimName: 'data-api-0', readOnly: true } },
    { name: 'tls', secret: { secretName: 'api-tls', optional: true } },
  ]);
  expect(body.spec.nodeSelector).toEqual({});
  expect(body.spec.tolerations).toEqual([
    { operator: 'Exists' },
    { operator: 'Exists', effect: 'NoSchedule' },
    { key: 'pool', operator: 'Equal', value: 'batch', effect: 'NoSchedule' },
    { key: 'spot', operator: 'Equal', effect: 'NoSchedule' },
    { key: 'node.kubernetes.io/not-ready', operator: 'Exists', effect: 'NoExecute', tolerationSeconds: 300 },
  ]);
  expect(body.spec.topologySpreadConstraints).toEqual([
    {
      topologyKey: 'zone',
      whenUnsatisfiable: 'DoNotSchedule',
      maxSkew: 1,
      labelSelector: {
        matchLabels: { app: 'api' },
        matchExpressions: [{ key: 'tier', operator: 'In', values: ['a', 'b'] }],
      },
    },
  ]);
  expect(body).toMatchObject({ terminatingFor: '5m', metadata: { deletionGracePeriodSeconds: 30 } });
  expect(body.status.podIPs).toEqual([{ ip: '10.8.1.7' }, { ip: 'fd00::7' }]);
  expect(body.status.containerStatuses[0].imageID).toBe('registry.example/api@sha256:ab12');
});

it.each([
  ['<none>', []],
  [
    '\n             spot:NoExecute for 60s',
    [{ operator: 'Exists' }, { key: 'spot', operator: 'Exists', effect: 'NoExecute', tolerationSeconds: 60 }],
  ],
  ['spot=:Exists:NoSchedule', [{ key: 'spot', operator: 'Exists', effect: 'NoSchedule' }]],
])('reads the tolerations %j of a version that prints no operator', (text, tolerations) => {
  const { resources } = read(`Name:  api-0\nNamespace:  billing\nQoS Class:  BestEffort\nTolerations:  ${text}\n`);
  expect(resources[0].body.spec.tolerations).toEqual(tolerations);
});

it('reads how a workload rolls out, and leaves unset what its template does not show', () => {
  const [deployment, set] = read(`Name:                   api
Namespace:              billing
Selector:               app=api,!canary,track notin (old),team
Replicas:               2 desired | 2 updated | 2 total | 2 available | 0 unavailable
StrategyType:           RollingUpdate
RollingUpdateStrategy:  0 max unavailable, 25% max surge
Pod Template:
  Labels:  app=api
  Containers:
   api:
    Image:  api:2
    Port:   80/TCP
Conditions:
  Type         Status   Reason
  ----         ------   ------
  Progressing  Unknown  DeploymentPaused
Events:        <none>

Name:             db
Namespace:        billing
Replicas:         3 desired | 3 total
Update Strategy:  RollingUpdate
  Partition:      2
`).resources;
  expect(deployment.body.spec).toMatchObject({
    paused: true,
    strategy: { type: 'RollingUpdate', rollingUpdate: { maxUnavailable: 0, maxSurge: '25%' } },
    selector: {
      matchLabels: { app: 'api' },
      matchExpressions: [
        { key: 'canary', operator: 'DoesNotExist' },
        { key: 'track', operator: 'NotIn', values: ['old'] },
        { key: 'team', operator: 'Exists' },
      ],
    },
  });
  expect(deployment.body.spec.template.spec).toEqual({
    containers: [{ name: 'api', image: 'api:2', ports: [{ containerPort: 80, protocol: 'TCP' }] }],
  });
  expect(set.body.spec.updateStrategy).toEqual({ type: 'RollingUpdate', rollingUpdate: { partition: 2 } });
});

it.each([
  `  Resource           Requests     Limits
  --------           --------     ------
  cpu                1250m (62%)  2 (100%)
  memory             300Mi (7%)   0 (0%)`,
  `  CPU Requests  CPU Limits  Memory Requests  Memory Limits
  ------------  ----------  ---------------  -------------
  1250m (62%)   2 (100%)    300Mi (7%)       0 (0%)`,
])('reads what runs on a node: %#', (table) => {
  const { resources, cited } = read(`Name:    node-a
Taints:  <none>
Lease:
  HolderIdentity:  node-a
  RenewTime:       Tue, 04 Mar 2025 10:00:00 +0100
Non-terminated Pods:  (1 in total)
  Namespace           Name   CPU Requests  CPU Limits  Memory Requests  Memory Limits  Age
  ---------           ----   ------------  ----------  ---------------  -------------  ---
  billing             api-0  1250m (62%)   2 (100%)    300Mi (7%)       0 (0%)         3d
Allocated resources:
  (Total limits may be over 100 percent, i.e., overcommitted.)
${table}
Events:  <none>
`);
  const { spec, lease, pods, allocated } = resources[0].body;
  expect({ spec, lease, pods, allocated }).toEqual({
    spec: { taints: [] },
    lease: { renewTime: '2025-03-04T09:00:00Z' },
    pods: [{ namespace: 'billing', name: 'api-0' }],
    allocated: { requests: { cpu: '1250m', memory: '300Mi' }, limits: { cpu: '2', memory: '0' } },
  });
  expect(cited(resources[0], 'allocated.requests.cpu')).toContain('1250m');
});

it('has no secret left in a probe once it is masked', () => {
  const [pod] = read(POD.replace('test -f /tmp/up', 'dbadmin ping --password=Zx81-plum')).resources;
  expect(JSON.stringify(pod.body)).toContain('Zx81-plum');
  expect(JSON.stringify(maskResource(pod))).not.toContain('Zx81-plum');
});
