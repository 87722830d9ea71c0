import { cpSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { APP_IMAGE } from '../cluster/images.ts';
import { mustShell, shell } from '../cluster/node.ts';
import { readState } from '../cluster/state.ts';
import { CACHE, controlPlanePrograms } from '../programs.ts';
import { outputOf, retry, type Exit } from '../shell.ts';
import { comparable, differenceOf } from './compare.ts';
import { whileServed } from './served.ts';

const KINDS = 'all,ep,endpointslices,controllerrevisions,cm,sa,ev';
const CLUSTER_WIDE = 'no,ns,csr,csinodes';
const LOGS = 'logs -n compared';
const COMMANDS = [
  'get all -A -o wide',
  `get ${CLUSTER_WIDE} -o wide --show-labels`,
  'get all -n compared -o yaml',
  'get events -n compared -o wide',
  'events -n compared --for pod/twice',
  'describe pod,deploy,rs -n compared',
  'describe svc,ds -n kube-system',
  'version',
  `${LOGS} twice -c first`,
  `${LOGS} twice -c first --previous`,
  `${LOGS} twice -c first --timestamps --tail 2`,
  `${LOGS} twice -c second`,
  `${LOGS} twice -c second --limit-bytes 20`,
  `${LOGS} deploy/talker`,
  `${LOGS} -l app=talker --prefix --since 1h`,
  'logs -n kube-system deploy/coredns',
];

/** The first container fails once. The second writes a line that the runtime splits. */
const START = `kubectl create namespace compared
until kubectl get serviceaccount default -n compared; do sleep 1; done
kubectl create deployment talker -n compared --image ${APP_IMAGE} -- sh -c 'echo hello; exec sleep 9999'
kubectl create -n compared -f - <<'END'
apiVersion: v1
kind: Pod
metadata: { name: twice }
spec:
  volumes: [{ name: state, emptyDir: {} }]
  containers:
    - name: first
      image: ${APP_IMAGE}
      volumeMounts: [{ name: state, mountPath: /state }]
      command: [sh, -c, 'test -e /state/ran || { touch /state/ran; echo failing >&2; exit 1; }; seq 5; exec sleep 9999']
    - name: second
      image: ${APP_IMAGE}
      command: [sh, -c, 'seq -s " " 9000; echo; echo "  indented"; exec sleep 9999']
END`;

/** As a support bundle has them: the objects, and the kubelet's own log files. */
const COLLECT = `rm -rf compared; mkdir compared
save() { echo "$ kubectl $*"; kubectl "$@"; }
save get ${KINDS} -A -o yaml > compared/objects.txt
save get ${CLUSTER_WIDE} -o yaml > compared/cluster.txt`;

/** With the two-node cluster that `npm run lab -- --keep` left running. */
export async function compareWithLiveCluster(): Promise<string[]> {
  const cluster = readState(join(CACHE, 'clusters', 'kept-1'))?.cluster;
  if (!cluster) throw new Error('There is no cluster. Start one with: npm run lab -- --keep quota-full');
  const { controlPlane, worker } = cluster;
  const runAll = async (): Promise<Exit[]> => {
    const exits: Exit[] = [];
    for (const command of COMMANDS) exits.push(await shell(controlPlane, `kubectl ${command}`));
    return exits;
  };
  const scratch = mkdtempSync(join(tmpdir(), 'bundlescope-lab-'));
  try {
    await mustShell(controlPlane, START);
    const isSettled = `kubectl get pod twice -n compared | grep '2/2 *Running *1 ' && kubectl rollout status -n compared deploy/talker`;
    outputOf('The wait for the pods', await retry(120, () => shell(controlPlane, isSettled), 2));
    const before = await runAll();
    await mustShell(controlPlane, COLLECT);
    const bundle = join(scratch, 'bundle');
    cpSync(join(controlPlane.root, 'root/compared'), bundle, { recursive: true });
    for (const { name, root } of [controlPlane, worker])
      cpSync(join(root, 'var/log/pods'), join(bundle, 'nodes', name, 'var/log/pods'), { recursive: true });
    const after = await runAll();

    return await whileServed(bundle, { programs: await controlPlanePrograms(), scratch }, async (kubectl) => {
      const failures: string[] = [];
      for (const [at, command] of COMMANDS.entries()) {
        const [first, last, served] = [before[at] as Exit, after[at] as Exit, await kubectl(command)];
        // The cluster lives on, so the bundle may equal either.
        const isLikeFirst = comparable(command, first).join() === comparable(command, served).join();
        failures.push(...differenceOf(command, isLikeFirst ? first : last, served));
      }
      console.log(`${COMMANDS.length} commands were compared.`);
      return failures;
    });
  } finally {
    rmSync(scratch, { recursive: true });
    await shell(controlPlane, 'kubectl delete namespace compared --wait=false; rm -rf compared');
  }
}
