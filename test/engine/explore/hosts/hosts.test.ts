import fc from 'fast-check';
import { expect, test } from 'vitest';
import type { HostPage } from '../../../../engine/api/index.ts';
import { StoredView } from '../../../../engine/diagnose/view.ts';
import { Hosts } from '../../../../engine/explore/hosts/hosts.ts';
import { bytesOf } from '../../../../engine/explore/hosts/read/sizes.ts';
import { sameUnitEvents } from '../../../../engine/explore/hosts/same-events.ts';
import { DEFAULT_LIMITS } from '../../../../engine/model/index.ts';
import { toEnd } from '../../../../engine/workers/slices.ts';
import { BOOT_IDS, HOST_FILES, killed, nodeYaml } from '../../../support/host-files.ts';
import { examineFiles } from '../../../support/store.ts';

const GIB = 2 ** 30;
const VM = 'worker/0a1b2c3d-0000-4000-8000-000000000002';
const FACTS = { layouts: [], products: [], clusters: [], collectedAt: null };

async function hostsOf(files: Record<string, string | string[]>) {
  const texts = Object.entries(files).map(([path, lines]) => [
    path,
    typeof lines === 'string' ? lines : `${lines.join('\n')}\n`,
  ]);
  const { store } = await examineFiles(Object.fromEntries(texts));
  return toEnd(Hosts.of(new StoredView(store, FACTS, DEFAULT_LIMITS)));
}

/** The page of the only host. */
async function pageOf(files: Record<string, string | string[]>) {
  const hosts = await hostsOf(files);
  expect(hosts.summaries.map(({ id }) => id)).toHaveLength(1);
  return hosts.page(hosts.summaries[0]!.id, 100);
}

const journal = (writer: string, lines: [second: number, text: string][], host = 'web-1') =>
  lines.map(
    ([second, text]) =>
      `${new Date(Date.UTC(2026, 2, 4, 9, 0, second)).toISOString().slice(0, 19)}+0000 ${host} ${writer}: ${text}`,
  );
const unitsIn = ({ units }: HostPage) =>
  units.rows.map((it) => [it.name, it.automatic.count, it.requested.count, it.failures.count]);
const killsIn = ({ oomKills }: HostPage) => oomKills.rows.map((it) => [it.process, it.scope, it.figure.count]);

test('an event that stands in several logs counts once, and each figure has its lines', async () => {
  const hosts = await hostsOf(HOST_FILES);
  const nothing = { boots: null, restarts: null, oomKills: null, diskPercent: null, memoryPercent: null };
  expect(hosts.summaries).toMatchObject([
    {
      id: 'worker-1',
      state: 'Ready, MemoryPressure',
      boots: 2,
      restarts: 4,
      oomKills: 3,
      diskPercent: 95,
      memoryPercent: 88,
    },
    { id: 'worker-2', state: 'Ready', isFailing: false, ...nothing },
  ]);
  const page = hosts.page('WORKER-1.corp.test', 1);
  expect(page.boots.rows).toMatchObject([
    {
      time: '2026-03-04T09:00:00.000Z',
      isLatestPossible: false,
      id: BOOT_IDS[1],
      kernel: '5.15.0-2-test',
      figure: { count: 6 },
    },
    {
      time: '2026-03-04T08:00:00.000Z',
      isLatestPossible: false,
      id: BOOT_IDS[0],
      kernel: '5.15.0-1-test',
      figure: { count: 4 },
    },
  ]);
  expect(unitsIn(page)).toEqual([['kubelet.service', 3, 1, 3]]);
  expect(page.units).toMatchObject({ isPartial: false, rows: [{ lastFailure: 'exit-code, status=1/FAILURE' }] });
  expect(page.oomKills.rows).toMatchObject([
    { process: 'java', scope: 'cgroup', pod: 'shop/web-0', mostBytes: 900_000 * 1024, figure: { count: 2 } },
    { process: 'etcd', scope: 'host', pod: null, figure: { count: 1 } },
  ]);
  expect(page.disks).toMatchObject([
    { mount: '/', usedPercent: 95, inodePercent: 12, sizeBytes: 40 * GIB, freeBytes: 2 * GIB },
    { mount: '/var/lib/etcd', inodePercent: null },
    { mount: '/snap/core/1', isMinor: true },
  ]);
  expect(page.node).toMatchObject({
    capacity: [
      { bytes: 8 * GIB, allocatable: 7 * GIB },
      { bytes: 40 * GIB, allocatable: null },
    ],
    conditions: [
      { type: 'MemoryPressure', isBad: true },
      { type: 'Ready', isBad: false },
    ],
    oomKilled: [{ pod: 'shop/web-0', container: 'web' }],
  });
  const linesOf = async ({ id }: { id: string }) => (await hosts.lines('worker-1', id, 10)).lines;
  const kills = await linesOf(page.oomKills.rows[0]!.figure);
  expect(kills.map(({ text, copies }) => [/Killed process \d/.exec(text)?.[0], copies.length])).toEqual([
    ['Killed process 2', 3],
    ['Killed process 1', 3],
  ]);
  expect((await linesOf(page.node!.conditions[0]!.figure))[0]?.text).toContain('status: "True"');
  expect(() => hosts.page('worker', 1)).toThrow('matches several hosts: worker-1, worker-2');
  expect(() => hosts.page('db', 1)).toThrow('has no data about a host "db"');
});

test('none is said only of a log that would have told', async () => {
  const unit = await pageOf({
    'kubelet.log': journal('systemd[1]', [[0, 'Started Agent.']]),
    dmesg: ['dmesg: read kernel buffer failed: Operation not permitted'],
  });
  expect(unit).toMatchObject({
    boots: { total: null },
    oomKills: { total: null },
    units: { total: 0, isPartial: true },
    disks: [],
    memory: [],
  });
  const kernel = await pageOf({
    dmesg: ['[ 9000.000001] eth0: link up', '[ 9000.000002] systemd[1]: Started Journal.'],
  });
  expect(kernel).toMatchObject({ boots: { total: 0 }, oomKills: { total: 0 }, units: { total: null } });
  const others = await hostsOf({
    version: ['Linux version 5.15.0 (builder@example) #1 SMP'],
    'var/log/pods/shop_web-0_0a1b2c3d-0000-4000-8000-000000000001/web/0.log': journal('kernel', [
      [0, `Out of memory: ${killed(1, 'a')}`],
    ]),
  });
  expect(others.summaries).toEqual([]);
});

test.each<[string, string[], unknown[]]>([
  [
    '3.10',
    [
      'Out of memory: Kill process 5 (sh) score 900 or sacrifice child',
      'Killed process 6 (java), UID 0, total-vm:9kB, anon-rss:8kB',
    ],
    [['java', 'host', 1]],
  ],
  ['2.6', ['Out of memory: Killed process 5, UID 48, (httpd).'], [['httpd', 'host', 1]]],
  [
    '4.15',
    ['Memory cgroup out of memory: Kill process 5 (Web Content) score 9 or sacrifice child', killed(5, 'Web Content')],
    [['Web Content', 'cgroup', 1]],
  ],
  [
    'grep',
    [1, 2].map((pid) => `Out of memory: Kill process ${pid} (java) score 9 or sacrifice child`),
    [['java', 'host', 2]],
  ],
  [
    'summary',
    ['oom-kill:constraint=CONSTRAINT_NONE,global_oom,task_memcg=/a,task=runc:[2:INIT],pid=5,uid=0'],
    [['runc:[2:INIT]', 'host', 1]],
  ],
  ['group', [5, 6, 5].map((pid) => `Memory cgroup out of memory: ${killed(pid, 'node')}`), [['node', 'cgroup', 2]]],
  [
    'reaper',
    [
      `Out of memory (oom_kill_allocating_task): ${killed(5, '(sd-pam)')}`,
      'oom_reaper: reaped process 5 ((sd-pam)), now anon-rss:0kB',
    ],
    [['(sd-pam)', 'host', 1]],
  ],
])('OOM kills as told by %s', async (_name, lines, expected) => {
  const forms = [
    journal(
      'kernel',
      lines.map((line) => [0, line]),
    ),
    lines.map((line) => `[  123.456789] ${line}`),
    lines.map((line) => `[Wed Mar  4 09:00:00 2026] ${line}`),
    lines.map((line) =>
      JSON.stringify({
        __REALTIME_TIMESTAMP: '1772614800000000',
        _HOSTNAME: 'web-1',
        SYSLOG_IDENTIFIER: 'kernel',
        MESSAGE: line,
      }),
    ),
  ];
  for (const form of forms) expect(killsIn(await pageOf({ 'a.log': form }))).toEqual(expected);
  expect(killsIn(await pageOf(Object.fromEntries(forms.map((form, at) => [`${at}.log`, form]))))).toEqual(expected);
});

test('the rest of a cgroup that is killed as a whole are of its pod', async () => {
  const uid = '0a1b2c3d-0000-4000-8000-000000000003';
  const lines = [
    `Task in /kubepods/pod${uid}/c killed as a result of limit of /kubepods/pod${uid}`,
    `Memory cgroup out of memory: ${killed(1, 'a')}`,
    `Tasks in /kubepods/pod${uid}/c are going to be killed due to memory.oom.group set`,
    `Memory cgroup out of memory: ${killed(2, 'b')}`,
    `Memory cgroup out of memory: ${killed(3, 'c')}`,
    'd invoked oom-killer: gfp_mask=0xcc0(GFP_KERNEL), order=0',
    `Memory cgroup out of memory: ${killed(4, 'd')}`,
  ];
  const { oomKills } = await pageOf({ dmesg: lines.map((line) => `[  123.456789] ${line}`) });
  expect(oomKills.rows.map(({ pod }) => pod)).toEqual([uid, uid, uid, null]);
});

test('a process id that comes again is another kill, and a drifted clock or an event is not', async () => {
  const line = `Out of memory: ${killed(5, 'java')}`;
  const event = (name: string, reason: string, message: string) =>
    `---\napiVersion: v1\nkind: Event\nmetadata: {name: ${name}, namespace: default}\ninvolvedObject: {kind: Node, name: web-1}\nreason: ${reason}\nmessage: "${message}"\ntype: Warning\nlastTimestamp: "2026-03-04T10:00:03Z"\n`;
  const page = await pageOf({
    'journal.log': journal('kernel', [
      [0, line],
      [3600, line],
    ]),
    'dmesg.txt': [`[Wed Mar  4 12:34:00 2026] ${line}`],
    'objects.yaml':
      nodeYaml('web-1') +
      event('a', 'SystemOOM', 'System OOM encountered, victim process: java, pid: 5') +
      event('b', 'Rebooted', 'Node web-1 has been rebooted, boot id: 11111111-1111-1111-1111-111111111111'),
  });
  expect(killsIn(page)).toEqual([['java', 'host', 2]]);
  expect(page.oomKills.rows[0]?.figure.lines[0]?.copies).toHaveLength(2);
  expect(page.boots.rows).toMatchObject([{ id: BOOT_IDS[0], isLatestPossible: true }]);
});

test.each<[number, string[]]>([
  [
    219,
    [
      'a.service: main process exited, code=exited, status=1/FAILURE',
      'Unit a.service entered failed state.',
      'a.service failed.',
      'a.service holdoff time over, scheduling restart.',
      'Stopped The A.',
      'Started The A.',
    ],
  ],
  [
    229,
    [
      'a.service: Unit entered failed state.',
      "a.service: Failed with result 'exit-code'.",
      'a.service: Service hold-off time over, scheduling restart.',
      'Stopped The A.',
      'Started The A.',
    ],
  ],
  [
    239,
    [
      "a.service: Failed with result 'exit-code'.",
      'a.service: Service RestartSec=10s expired, scheduling restart.',
      'a.service: Scheduled restart job, restart counter is at 1.',
      'Stopped The A.',
      'Starting The A...',
      'Started The A.',
    ],
  ],
  [
    255,
    [
      "a.service: Failed with result 'oom-kill'.",
      'a.service: Scheduled restart job, restart counter is at 1.',
      'Started a.service - The A.',
    ],
  ],
])('restarts as told by systemd %i', async (version, loop) => {
  const name = version > 250 ? 'a.service - The A' : 'The A';
  const lines: [number, string][] = [
    ...[0, 20].flatMap((second) => loop.map((line): [number, string] => [second, line])),
    [100, `Stopped ${name}.`],
    [101, `Starting ${name}...`],
    [102, `Started ${name}.`],
    [200, `Stopped ${name}.`],
    [260, `Started ${name}.`],
    [300, 'trim.timer: Succeeded.'],
    [300, 'Stopped Trim.'],
    [300, 'Started Trim.'],
  ];
  const own = journal(version === 219 ? 'systemd' : 'systemd[1]', lines).map((it) =>
    version === 219 ? it.replace(/^\S+T(\S+)\+0000/, 'Mar  4 $1') : it,
  );
  const others = [...journal('systemd[900]', lines), ...journal('agent[3]', lines)];
  // As when one terminal shows the same lines twice.
  const page = await pageOf({ 'a.log': [...own, ...own, ...others] });
  expect(unitsIn(page)).toEqual([['a.service', 2, 1, 2]]);
  expect(unitsIn(await pageOf({ 'reversed.log': own.toReversed() }))).toEqual(unitsIn(page));
});

test('an exit with no verdict is a failure, in text, in an indented paste and in JSON', async () => {
  const exit = (unit: string) => `${unit}.service: Main process exited, code=exited, status=143/n/a`;
  const lines: [number, string][] = [
    [0, exit('a')],
    [0, 'a.service: Succeeded.'],
    [0, 'Stopped A.'],
    [1, 'Started A.'],
    [10, exit('b')],
    [20, exit('b')],
  ];
  const asEntry = (pid: string) =>
    lines.map(([second, MESSAGE]) =>
      JSON.stringify({
        __REALTIME_TIMESTAMP: `${1772614800 + second}000000`,
        _HOSTNAME: 'web-1',
        SYSLOG_IDENTIFIER: 'systemd',
        _PID: pid,
        MESSAGE: MESSAGE.replace('b.', pid === '1' ? 'b.' : 'c.'),
      }),
    );
  const text = journal('systemd[1]', lines);
  const pasted = ['root@web-1:~# dmesg', '[    1.000000] eth0: link up', ...text].map((it) => `    ${it}`);
  for (const form of [text, pasted, [...asEntry('1'), ...asEntry('900')]]) {
    const page = await pageOf({ 'a.log': form });
    expect(unitsIn(page)).toEqual([
      ['b.service', 0, 0, 2],
      ['a.service', 0, 1, 0],
    ]);
    expect(page.oomKills.total).toBe(form === pasted ? 0 : null);
  }
});

test.each<[string, (second: number, program: string, text: string) => string]>([
  [
    'with-unit',
    (second, program, text) =>
      `Wed 2026-03-04 09:00:${second} UTC web-1 ${program === 'kernel' ? program : 'init.scope[1]'}: ${text}`,
  ],
  [
    'short-unix',
    (second, program, text) =>
      `${1772614800 + second}.000000 web-1 ${program === 'kernel' ? program : 'systemd[1]'}: ${text}`,
  ],
  [
    'RFC 5424',
    (second, program, text) =>
      `<30>1 2026-03-04T09:00:${second}Z web-1 ${program} ${program === 'kernel' ? '-' : 1} - - ${text}`,
  ],
  [
    'export',
    (second, program, text) =>
      `__CURSOR=s=${second}\n__REALTIME_TIMESTAMP=${1772614800 + second}000000\n_HOSTNAME=web-1\nSYSLOG_IDENTIFIER=${program}\nMESSAGE=${text}\n`,
  ],
])('a journal as %s tells the same', async (_name, line) => {
  const page = await pageOf({
    'a.log': [
      line(10, 'kernel', 'Linux version 5.4.0 (builder@example)'),
      line(20, 'kernel', `Out of memory: ${killed(5, 'java')}`),
      line(21, 'systemd', "a.service: Failed with result 'oom-kill'."),
      line(30, 'systemd', 'a.service: Scheduled restart job, restart counter is at 1.'),
      line(40, 'systemd', 'Stopped a.service - A.'),
      line(41, 'systemd', 'Started a.service - A.'),
    ],
  });
  expect(page).toMatchObject({
    id: 'web-1',
    boots: { rows: [{ time: '2026-03-04T09:00:10.000Z' }], isPartial: false },
  });
  expect([killsIn(page), unitsIn(page)]).toEqual([[['java', 'host', 1]], [['a.service', 1, 1, 1]]]);
});

test('lines with no year are still compared by their times, which are not shown', async () => {
  const lines = [
    '09:00:00 a kernel: Linux version 5.4.0 (builder@example)',
    '09:10:00 a systemd[1]: Stopped A.',
    '09:20:00 a systemd[1]: Started A.',
  ].map((it) => `Mar  4 ${it}`);
  const page = await pageOf({ syslog: lines, 'kern.log': lines.slice(0, 1) });
  expect(page).toMatchObject({ boots: { rows: [{ time: null, figure: { count: 2 } }] }, units: { total: 0 } });
});

test('what each log has several times in a second happened that often', () => {
  const property = fc.property(
    fc.array(fc.nat(40), { maxLength: 30 }),
    fc.integer({ min: 1, max: 3 }),
    (seconds, logs) => {
      const hitGroups = Array.from({ length: logs }, (_, log) =>
        seconds.map(
          (second, line) =>
            ({
              file: `${log}`,
              stream: `${log}`,
              line,
              time: 1000 * (second + (log % 2)),
              kind: 'failures',
              manager: 'systemd',
              name: 'a',
            }) as const,
        ),
      );
      expect(sameUnitEvents(hitGroups.flat())).toHaveLength(seconds.length);
    },
  );
  fc.assert(property, { seed: 1 });
});

test('marks in the journals of several units, last and rotated dmesg tell of the same boots', async () => {
  const unit = (name: string, seconds: number[]) =>
    seconds.flatMap((second, at) => [...(at ? ['-- Reboot --'] : []), ...journal(`${name}[5]`, [[second, 'runs']])]);
  const marks = { 'a.log': unit('a', [0, 3600, 7200]), 'b.log': unit('b', [60, 7100]) };
  expect((await pageOf(marks)).boots).toMatchObject({
    isPartial: true,
    rows: [
      { after: '2026-03-04T10:00:00.000Z', time: '2026-03-04T10:58:20.000Z', isLatestPossible: true },
      { after: '2026-03-04T09:00:00.000Z', time: '2026-03-04T10:00:00.000Z' },
    ],
  });
  const banner = (version: string) => [`[    0.000000] Linux version ${version} (builder@example) #1`];
  const { boots } = await pageOf({
    ...marks,
    last: [
      'Wed Mar  4 10:57   still running',
      'Wed Mar  4 09:58 - 10:55  (00:57)',
      'Mon Mar  4 07:00 - 09:55 (730+02:55)',
    ].map((it, at) => `reboot   system boot  5.4.${9 - at}        ${it}`),
    dmesg: banner('5.4.9'),
    'dmesg.0': banner('5.4.8'),
  });
  expect(boots.rows.map(({ time, kernel, figure }) => [time, kernel, figure.count])).toEqual([
    ['2026-03-04T10:57:00.000Z', '5.4.9', 4],
    ['2026-03-04T09:58:00.000Z', '5.4.8', 3],
    ['2024-03-04T07:00:00.000Z', '5.4.7', 1],
  ]);
});

test('the hosts of a merged journal are kept apart, and so are namesakes in two clusters', async () => {
  const failure = (host: string) =>
    journal('systemd[1]', [[0, 'a.service: Scheduled restart job, restart counter is at 1.']], host);
  const merged = await hostsOf({ 'all.log': [...failure('a'), '-- Reboot --', ...failure('b')] });
  expect(merged.summaries).toMatchObject([
    { id: 'a', restarts: 1, boots: null },
    { id: 'b', restarts: 1, boots: null },
  ]);
  const cluster = (name: string) =>
    `${nodeYaml('cp').replace('uid-of-cp', name)}---\napiVersion: v1\nkind: Namespace\nmetadata: {name: kube-system, uid: ${name}}\n`;
  const two = await hostsOf({
    'prod/all.yaml': cluster('prod'),
    'prod/journal.log': failure('cp'),
    'test/all.yaml': cluster('test'),
  });
  expect(two.summaries).toMatchObject([
    { id: 'prod/cp', restarts: 1 },
    { id: 'test/cp', restarts: null },
  ]);
});

test.each<[string, string[], object]>([
  [
    'df',
    ['Filesystem 1K-blocks Used Available Use% Mounted on', 'proc 0 0 0 - /proc', '/dev/sda1 1048576 1 2 91% /data'],
    { sizeBytes: GIB, freeBytes: 2048, usedPercent: 91 },
  ],
  [
    '-P',
    ['Filesystem 1024-blocks Used Available Capacity Mounted on', '/dev/sda1 1048576 1 2 91% /my data'],
    { mount: '/my data', sizeBytes: GIB, usedPercent: 91 },
  ],
  [
    '-mT',
    [
      'Filesystem Type 1M-blocks Used Available Use% Mounted on',
      'df: /mnt: Stale file handle',
      'nas:/a nfs4 1024 1 2 91% /a',
    ],
    { device: 'nas:/a', sizeBytes: GIB },
  ],
  [
    '-H',
    ['$ df -H', 'Filesystem Size Used Avail Use% Mounted on', '/dev/sda1 1,5G 1G 0 100% /'],
    { sizeBytes: 1.5e9, freeBytes: 0 },
  ],
  [
    'wrapped',
    ['Filesystem Size Used Avail Use% Mounted on', '/dev/mapper/a-long-name', '    2.0G 1G 1G 50% /'],
    { device: '/dev/mapper/a-long-name', usedPercent: 50 },
  ],
  [
    '-ih',
    ['Filesystem Inodes IUsed IFree IUse% Mounted on', '/dev/sda1 5.0M 5.0M 0 100% /'],
    { inodePercent: 100, usedPercent: null, sizeBytes: null },
  ],
  [
    'BusyBox -i',
    ['Filesystem Inodes Used Available Use% Mounted on', '/dev/sda1 100 99 1 99% /'],
    { inodePercent: 99, usedPercent: null, freeBytes: null },
  ],
  [
    '--output',
    [
      'Filesystem Type Inodes IUsed IFree IUse% 1K-blocks Used Avail Use% File Mounted on',
      'overlay overlay 9 1 8 11% 4 1 3 25% - /',
    ],
    { inodePercent: 11, usedPercent: 25, isMinor: false },
  ],
  ['a full tmpfs', ['Filesystem Size Used Avail Use% Mounted on', 'tmpfs 1G 1G 0 100% /run'], { isMinor: false }],
])('disks from %s', async (_name, lines, disk) => {
  expect((await pageOf({ 'out.txt': lines })).disks).toMatchObject([disk]);
});

const HEADINGS = '       total used free shared buff/cache available';
test.each<[string, string[], object]>([
  [
    'out.txt',
    [HEADINGS, 'Mem:   8388608 1 1 1 1 2097152', 'Swap:  1048576 524288 524288'],
    { totalBytes: 8 * GIB, swapBytes: GIB, swapPercent: 50 },
  ],
  [
    'out.txt',
    [HEADINGS, 'Mem:   8192 1 1 1 1 2048', 'Swap: 0 0 0'],
    { totalBytes: 8 * GIB, swapBytes: 0, swapPercent: null },
  ],
  ['out.txt', [HEADINGS, 'Mem:   8.0Gi 1Gi 1Gi 1Mi 1Gi 2.0Gi', 'Swap: 0B 0B 0B'], { availableBytes: 2 * GIB }],
  ['out.txt', [HEADINGS, 'Mem:   1048576 1 1 1 1 262144'], { totalBytes: null, swapBytes: null }],
  ['free_-m', [HEADINGS, 'Mem:   1048576 1 1 1 1 262144'], { totalBytes: 1024 * GIB }],
  ['out.txt', ['# free', HEADINGS, 'Mem:   1048576 1 1 1 1 262144'], { totalBytes: GIB }],
  [
    'out.txt',
    [
      '  total used free shared buffers cached',
      'Mem:  8192 7168 1024 0 512 512',
      '-/+ buffers/cache: 6144 2048',
      'Swap: 8 2 6',
    ],
    { swapPercent: 25 },
  ],
  [
    'meminfo',
    ['MemTotal: 400 kB', 'MemFree: 50 kB', 'Buffers: 25 kB', 'Cached: 25 kB'],
    { source: 'meminfo', totalBytes: 409_600 },
  ],
])('memory from %s: %j', async (file, lines, memory) => {
  expect((await pageOf({ [file]: lines })).memory).toMatchObject([{ usedPercent: 75, ...memory }]);
});

test('a size is read as it was printed', () => {
  const property = fc.property(fc.nat(9999), fc.nat(4), fc.constantFrom('', 'i', 'iB'), (amount, power, suffix) => {
    expect(bytesOf(`${amount}${'KMGTP'[power]}${suffix}`)).toBe(amount * 1024 ** (power + 1));
  });
  fc.assert(property, { seed: 1 });
});

test('output with no host goes by its prompt or its name, and is not given to one of several', async () => {
  const df = (percent: number) => ['Filesystem Size Used Avail Use% Mounted on', `/dev/sda1 1G 1G 0 ${percent}% /`];
  const hosts = await hostsOf({
    'nodes.yaml': ['a', 'web-1', 'web-10'].map((name) => nodeYaml(name)).join('---\n'),
    'session.txt': [
      'root@web-1:~# df -h',
      ...df(10),
      'root@web-1:~# ssh core@a df -h',
      ...df(20),
      '[me@db ~]$ df -h',
      ...df(30),
    ],
    'df_web-10.txt': df(40),
    'df.txt': df(50),
  });
  const disks = Object.fromEntries(hosts.summaries.map(({ name, diskPercent }) => [name, diskPercent]));
  expect(disks).toEqual({ 'web-1': 10, a: 20, db: 30, 'web-10': 40, 'Unnamed host': 50 });
});

const VITALS = {
  memory_usage: '61% (4.9 GB)',
  swap_usage: '2% (20 MB)',
  system_disk_usage: '45% (32i%)',
  ephemeral_disk_usage: '97% (8i%)',
  persistent_disk_usage: '-',
};
const row = [VM, 'running', 'az1', '10.0.0.5', '0.10, 0.20, 0.30', '1.0%', ...Object.values(VITALS)];
const asJson = { Tables: [{ Rows: [{ instance: VM, process_state: 'running', ...VITALS }] }], Lines: [] };
const aligned = (cells: string[]) => cells.map((cell, at) => cell.padEnd(at ? 18 : 45)).join('');

test.each([
  [
    aligned([
      'Instance',
      'Process State',
      'AZ',
      'IPs',
      'Load',
      'CPU',
      'Memory',
      'Swap',
      'System',
      'Ephemeral',
      'Persistent',
    ]),
    aligned(['', '', '', '', '(1m, 5m, 15m)', 'User', 'Usage', 'Usage', 'Disk Usage', 'Disk Usage', 'Disk Usage']),
    aligned(row),
  ],
  [`${row.join('\t')}\t`],
  [JSON.stringify(asJson, null, 4)],
  [JSON.stringify(asJson)],
])('a BOSH VM has its vitals and what monit did, form %#', async (...vitals) => {
  const monit = (clock: string, text: string) => `[UTC Mar  4 ${clock}] ${text}`;
  const page = await pageOf({
    'vms.txt': vitals,
    [`${VM.replace('/', '.')}.2026-03-04-10-00-00/monit/monit.log`]: [
      monit('09:00:00', "error    : 'kubelet' process is not running"),
      monit('09:00:00', "info     : 'kubelet' trying to restart"),
      monit('09:00:30', "error    : 'kubelet' failed to start"),
      monit('09:00:40', "error    : 'kubelet' process is not running"),
      monit('09:00:40', "info     : 'kubelet' trying to restart"),
      monit('09:10:00', "info     : restart service 'containerd' on user request"),
    ],
  });
  expect(page).toMatchObject({
    id: VM,
    state: 'running',
    memory: [{ usedPercent: 61, swapPercent: 2 }],
    units: { isPartial: false },
  });
  expect(page.disks.map((it) => [it.mount, it.usedPercent, it.inodePercent])).toEqual([
    ['ephemeral disk', 97, 8],
    ['system disk', 45, 32],
  ]);
  expect(unitsIn(page)).toEqual([
    ['kubelet', 2, 0, 2],
    ['containerd', 0, 1, 0],
  ]);
});

test('a secret in a device is masked, in the figure and in its line', async () => {
  const hosts = await hostsOf({
    'df.txt': ['Filesystem Size Used Avail Use% Mounted on', 'https://me:Made-up-Pa55@nas.test/a 1G 1G 0 9% /mnt'],
  });
  const page = hosts.page('unnamed', 1);
  const { lines } = await hosts.lines('unnamed', page.disks[0]!.figure.id, 1);
  expect([page.disks[0]?.device, lines[0]?.text]).toEqual(Array(2).fill(expect.stringContaining('me:[masked]@')));
});
