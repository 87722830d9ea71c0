import { randomBytes } from 'node:crypto';
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { startControlPlane } from '../commands/control-plane.ts';
import { outputOf, type Exit } from '../shell.ts';
import { differenceOf, unmet, type Expectation } from './compare.ts';
import { fill } from './fill.ts';
import { kubectlOn, whileServed, type Kubectl } from './served.ts';

const words = (text: string): string => text.trim().split(/\s+/).join();
const WORKLOADS = 'po,deploy,rs,sts,ds,jobs,cj,hpa,pdb';
const NAMESPACED = words(`${WORKLOADS} rc podtemplates controllerrevisions svc ep endpointslices ing netpol pvc cm sa
  limits quota secrets roles rolebindings leases gadgets`);
const CLUSTER_WIDE = words(`no ns pv sc volumeattachments csidrivers csinodes ingressclasses runtimeclasses pc crd
  apiservices clusterroles clusterrolebindings validatingwebhookconfigurations flowschemas prioritylevelconfigurations`);
const DESCRIBED = `${WORKLOADS},svc,ep,ing,netpol,pvc,quota,gadgets`;

/** Each must print the same for the cluster and for its bundle. */
const COMMANDS = [
  `get ${NAMESPACED} -A`,
  `get ${NAMESPACED} -A -o wide --show-labels`,
  `get ${CLUSTER_WIDE}`,
  `get ${CLUSTER_WIDE} -o wide`,
  'get all -n shop',
  'get toys -A -L example.com/owner',
  `get ${WORKLOADS},svc,pvc,cm,gd,ev -n shop -o yaml`,
  'get no,pv,crd,validatingwebhookconfigurations -o json',
  'get pod web-5d8f-good -n shop -o yaml --show-managed-fields',
  'get deploy/web svc/web gadgets.v1beta2.toys.example/large -n shop',
  'get pods -A -o name --chunk-size 2',
  `get pods -n shop -o jsonpath='{range .items[*]}{.metadata.name} {.status.phase}{"\\n"}{end}'`,
  'get pods -A -o custom-columns=NAME:.metadata.name,NODE:.spec.nodeName --chunk-size 5',
  `get pods -n shop -l 'app=web,tier in (edge, back),!old'`,
  `get pods -A -l 'tier notin (front),app!=db' --chunk-size 3`,
  `get pods -A -l 'rank>5'`,
  'get pods -A --field-selector status.phase!=Running,spec.nodeName=worker-1',
  'get pods -A --field-selector spec.nodeName=',
  'get nodes --field-selector spec.unschedulable=false',
  'get gd -A --field-selector spec.colour=red',
  `get pods -n shop --sort-by '.status.containerStatuses[0].restartCount' -l app=web`,
  'get events -A -o wide',
  'get events -n shop --sort-by .lastTimestamp --field-selector type=Warning',
  'get events.events.k8s.io -n shop',
  'get events.events.k8s.io -n shop -o yaml',
  'events -A',
  'events -n shop --for pod/web-5d8f-crashes --types Warning',
  `describe ${DESCRIBED} -n shop`,
  'describe no,pv,sc',
  'describe ns shop',
  'api-resources --api-group apps -o name',
  'api-resources --api-group toys.example',
  'get pods -n shop -l app=web --watch --request-timeout 1s',
  'wait -n shop pod/web-5d8f-good --for condition=Ready',
  'get pod missing -n shop',
  'get pods -n shop --field-selector status.phaze=Running',
];

const READ_ONLY = /support bundle, not a live cluster/;
const STAMP = '2026-01-30T09:00:0';
const LOGS = {
  'shop_web-5d8f-good_0a1b/app/0.log': `${STAMP}1.000000001Z stdout F serving\n`,
  'shop_web-5d8f-crashes_0a1c/app/13.log': `${STAMP}1.000000001Z stderr F out of memory\n`,
  'shop_web-5d8f-crashes_0a1c/proxy/1.log': `${STAMP}1.000000001Z stdout F proxying\n`,
  'shop_web-5d8f-crashes_0a1c/app/14.log': [2, 3, 4]
    .map((it) => `${STAMP}${it}.000000001Z stdout F line ${it}\n`)
    .join(''),
};

/** What an API server without nodes cannot show, or must answer otherwise. */
function expectations(secret: string): Expectation[] {
  const leak = new RegExp(`${secret}|${btoa(secret)}`);
  const logs = 'logs -n shop web-5d8f-crashes';
  return [
    ['version', 0, /Server Version: v1\.34\.3/],
    ['config current-context', 0, /^read-only-bundle-/],
    [`${logs} -c app --tail 2 -f`, 0, /^line 3\nline 4\n$/],
    [`${logs} -c app --previous`, 0, /^line 2\nline 3\nline 4\n$/],
    [`${logs} -c app --timestamps --since-time ${STAMP}4Z`, 0, /^2026-01-30T09:00:04\.000000001Z line 4\n$/],
    [`${logs} -c proxy --previous`, 1, /did not collect the previous log of container proxy/],
    ['logs -n shop deploy/web -c app', 0, /using pod\/web-5d8f-good\nserving\n$/],
    ['get secrets,cm -n shop-test -o yaml', 0, /word: W21hc2tlZF0=/, leak],
    ['describe secrets,cm -n shop-test', 0, /db\.password=\[masked\]/, leak],
    [`get secret login -n shop-test -o go-template='{{.data.word | base64decode}}'`, 0, /\[masked\]$/],
    ['get csr', 0, /Warning: this bundle did not collect certificatesigningrequests/],
    ['auth can-i list pods', 0, /^yes/],
    ['auth can-i delete pods', 1, /^no/],
    ['auth can-i --list', 0, /gadgets\.toys\.example .*\[get list watch\]/, /delete|patch/],
    ['delete pod done -n shop', 1, READ_ONLY],
    ['scale deploy web -n shop --replicas 0', 1, READ_ONLY],
    ['drain worker-1', 1, READ_ONLY],
    [`apply -f - <<< '{"apiVersion":"v1","kind":"Namespace","metadata":{"name":"new"}}'`, 1, READ_ONLY],
    ['exec -n shop web-5d8f-good -- ls', 1, READ_ONLY],
    ['attach -n shop web-5d8f-good', 1, READ_ONLY],
    ['port-forward -n shop web-5d8f-good :8080', 1, READ_ONLY],
    ['get --raw /api/v1/nodes/worker-1/proxy/stats', 1, READ_ONLY],
  ];
}

/** These are printed the same from a bundle that has only tables and `describe` text. */
const FROM_TEXT = [
  `get ${WORKLOADS},svc,ep,ing,netpol,pvc,quota -n shop -o wide`,
  'get no -o wide',
  'get pods -n shop -l app=web',
];
const TEXT_EXPECTATIONS: Expectation[] = [
  [`describe ${DESCRIBED} -n shop`, 0, /BackOff +9h \(x310 over 40h\) +kubelet/, /panic|Error from server/],
  ['describe no', 0, /Warning: the bundle shows only part of node worker-1[^]*Rebooted/, /panic/],
  ['get events -n shop --sort-by .lastTimestamp', 0, /Killing[^]*BackOff/, /BackOff[^]*BackOff/],
  ['get pods -n shop -o yaml', 0, /image: registry\.example/, /uid:|creationTimestamp:|columns:/],
  ['get gadgets -n shop', 0, /large/],
];

async function collect(kubectl: Kubectl, folder: string, commands: Record<string, string>): Promise<string> {
  mkdirSync(folder);
  for (const [name, command] of Object.entries(commands))
    writeFileSync(join(folder, name), `$ kubectl ${command}\n${outputOf(command, await kubectl(command))}`);
  return folder;
}

/** With etcd and an API server alone, so that nothing changes but by a command. */
export async function compareWithApiServer(programs: string, scratch: string): Promise<string[]> {
  const plane = await startControlPlane(programs, join(scratch, 'plane'), 6443);
  const secret = randomBytes(12).toString('hex');
  await fill(plane, secret);
  const cluster = kubectlOn(programs, plane.kubeconfig, scratch);
  const whole = await collect(cluster, join(scratch, 'whole'), {
    'namespaced.txt': `get ${NAMESPACED},ev -A -o yaml --show-managed-fields`,
    'cluster.txt': `get ${CLUSTER_WIDE} -o json`,
  });
  for (const [path, text] of Object.entries(LOGS)) {
    const file = join(whole, 'var/log/pods', path);
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, text);
  }
  const text = await collect(cluster, join(scratch, 'text'), {
    'get.txt': FROM_TEXT[0] ?? '',
    'nodes.txt': 'get no -o wide',
    'events.txt': 'get events -n shop',
    'describe.txt': `describe ${DESCRIBED} -n shop`,
    'describe-nodes.txt': 'describe no',
  });

  const check = (folder: string, commands: string[], expected: Expectation[]): Promise<string[]> =>
    whileServed(folder, { programs, scratch }, async (bundle) => {
      const failures: string[] = [];
      for (const command of commands) {
        const outputs: [Exit, Exit] = await Promise.all([cluster(command), bundle(command)]);
        failures.push(...differenceOf(command, ...outputs));
      }
      console.log(`${commands.length} commands were compared, and ${expected.length} more were run on the bundle.`);
      return [...failures, ...(await unmet(bundle, expected))];
    });
  return (
    await Promise.all([check(whole, COMMANDS, expectations(secret)), check(text, FROM_TEXT, TEXT_EXPECTATIONS)])
  ).flat();
}
