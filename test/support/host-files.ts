const POD_UID = '0a1b2c3d-0000-4000-8000-000000000001';
export const BOOT_IDS = ['1'.repeat(32), '2'.repeat(32)] as const;

export const nodeYaml = (name: string, memoryPressure = 'False') => `apiVersion: v1
kind: Node
metadata:
  name: ${name}
  uid: uid-of-${name}
status:
  capacity:
    ephemeral-storage: 40Gi
    memory: 8Gi
  allocatable:
    memory: 7Gi
  conditions:
  - type: MemoryPressure
    status: "${memoryPressure}"
    lastTransitionTime: "2026-03-04T09:30:00Z"
  - type: Ready
    status: "True"
`;

export const killed = (pid: number, name: string, kb = 900_000) =>
  `Killed process ${pid} (${name}) total-vm:${kb + pid}kB, anon-rss:${kb}kB, file-rss:0kB`;

/** Each with its time, and with its uptime if it is the kernel's. */
const EVENTS: [clock: string, uptime: number | null, text: string][] = [
  ['08:00:00', 0, 'Linux version 5.15.0-1-test (builder@example) #1 SMP'],
  ['09:00:00', 0, 'Linux version 5.15.0-2-test (builder@example) #1 SMP'],
  ...[1, 2, 3].flatMap((count): [string, null, string][] => [
    [`09:1${count}:00`, null, 'kubelet.service: Main process exited, code=exited, status=1/FAILURE'],
    [`09:1${count}:00`, null, "kubelet.service: Failed with result 'exit-code'."],
    [`09:1${count}:10`, null, `kubelet.service: Scheduled restart job, restart counter is at ${count}.`],
    [`09:1${count}:10`, null, 'Stopped The Node Agent.'],
    [`09:1${count}:10`, null, 'Started The Node Agent.'],
  ]),
  ['09:20:00', null, 'Stopped The Node Agent.'],
  ['09:20:01', null, 'Started The Node Agent.'],
  ...[1, 2].flatMap((count): [string, number, string][] => [
    [
      `09:3${count}:00`,
      1800 + 60 * count,
      `oom-kill:constraint=CONSTRAINT_MEMCG,nodemask=(null),task_memcg=/kubepods.slice/kubepods-pod${POD_UID.replaceAll('-', '_')}.slice/c,task=java,pid=${count},uid=0`,
    ],
    [`09:3${count}:00`, 1800 + 60 * count, `Memory cgroup out of memory: ${killed(count, 'java')}`],
  ]),
  ['09:40:00', 2400, `Out of memory: ${killed(7, 'etcd')}`],
];

const stamped = (uptime: number) => `[${uptime.toFixed(6).padStart(12)}]`;
const text = (lines: string[]) => `${lines.join('\n')}\n`;
const aSecondLater = (clock: string) => clock.replace(/0$/, '1');
const rsyslog = EVENTS.map(
  ([clock, uptime, told]) =>
    `Mar  4 ${aSecondLater(clock)} worker-1 ${uptime === null ? 'systemd[1]:' : `kernel: ${stamped(uptime)}`} ${told}`,
);

/** A cluster of two nodes. One has been collected in full, with each event in up to four logs; of the other there is only the object. */
export const HOST_FILES = {
  'objects.yaml': `${nodeYaml('worker-1', 'True')}---\n${nodeYaml('worker-2')}---
apiVersion: v1
kind: Pod
metadata: {name: web-0, namespace: shop, uid: ${POD_UID}}
spec: {nodeName: worker-1}
status:
  phase: Running
  containerStatuses:
  - name: web
    restartCount: 2
    lastState:
      terminated:
        exitCode: 137
        reason: OOMKilled
`,
  'nodes/worker-1/journal.log': text(
    EVENTS.flatMap(([clock, uptime, told], at) => [
      ...(at === 1 ? [`-- Boot ${BOOT_IDS[1]} --`] : []),
      `2026-03-04T${clock}+0000 worker-1.corp.test ${uptime === null ? 'systemd[1]' : 'kernel'}: ${told}`,
    ]),
  ),
  'nodes/worker-1/var/log/syslog': text(rsyslog),
  'nodes/worker-1/var/log/kern.log': text(rsyslog.filter((line) => line.includes('kernel:'))),
  'nodes/worker-1/dmesg': text(
    EVENTS.slice(1).flatMap(([, uptime, told]) => (uptime === null ? [] : `${stamped(uptime)} ${told}`)),
  ),
  'nodes/worker-1/boots.txt': text([
    `-1 ${BOOT_IDS[0]} Wed 2026-03-04 08:00:00 UTC—Wed 2026-03-04 08:59:00 UTC`,
    ` 0 ${BOOT_IDS[1]} Wed 2026-03-04 09:00:00 UTC—Wed 2026-03-04 09:40:00 UTC`,
  ]),
  'nodes/worker-1/df.txt': text([
    'Filesystem      Size  Used Avail Use% Mounted on',
    '/dev/sda1        40G   38G  2.0G  95% /',
    '/dev/sdb1       100G   10G   90G  10% /var/lib/etcd',
    '/dev/loop0       64M   64M     0 100% /snap/core/1',
    'Filesystem      Inodes IUsed IFree IUse% Mounted on',
    '/dev/sda1         1000   120   880   12% /',
  ]),
  'nodes/worker-1/meminfo': text([
    'MemTotal:  8388608 kB',
    'MemFree:  100000 kB',
    'MemAvailable:  1048576 kB',
    'SwapTotal:  0 kB',
    'SwapFree:  0 kB',
  ]),
};
