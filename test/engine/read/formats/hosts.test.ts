import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { healthOf } from '../../../../engine/model/index.ts';
import { read } from '../structure/read.ts';

const STATUS = `● kubelet.service - kubelet: The Kubernetes Node Agent
     Loaded: loaded (/lib/systemd/system/kubelet.service; enabled; preset: disabled)
    Drop-In: /etc/systemd/system/kubelet.service.d
             └─10-kubeadm.conf
     Active: activating (auto-restart) (Result: exit-code) since Tue 2025-03-04 10:00:00 CET; 1h 8min ago
    Process: 811 ExecStart=/usr/bin/kubelet $KUBELET_ARGS (code=exited, status=1/FAILURE)
   Main PID: 811 (code=exited, status=1/FAILURE)

Mar 04 09:59:00 localhost systemd[1]: Started kubelet.
Mar 04 10:00:00 birch-2 systemd[1]: kubelet.service: Failed with result 'exit-code'.

● docker.socket - Docker Socket
     Loaded: loaded (/lib/systemd/system/docker.socket; enabled)
     Active: active (listening)

○ containerd.service
     Loaded: masked (Reason: Unit containerd.service is masked.)
     Active: inactive (dead)
Unit crio.service could not be found.
`;

describe('systemctl status', () => {
  it('gives each service, and leaves all its lines to be scanned', () => {
    const { resources, names, cited, scanned } = read(STATUS);
    expect(names).toEqual(['Unit kubelet', 'Unit containerd', 'Unit crio']);
    expect(resources[0]).toMatchObject({ group: 'systemd', partial: true });
    expect(resources[0].body).toMatchObject({
      host: 'birch-2',
      load: 'loaded',
      enabled: 'enabled',
      active: 'activating',
      sub: 'auto-restart',
      result: 'exit-code',
      since: 'Tue 2025-03-04 10:00:00 CET',
      age: '1h 8min',
      exit: 'code=exited, status=1/FAILURE',
      status: { phase: 'Failed' },
    });
    expect(cited(resources[0], 'active')).toMatch(/^Active: /);
    expect(resources.slice(1).map(({ body }) => [body.load, body.enabled, body.host, healthOf('Unit', body)])).toEqual([
      ['masked', undefined, undefined, 'unknown'],
      ['not-found', undefined, undefined, 'unknown'],
    ]);
    expect(scanned).toEqual(STATUS.split('\n').filter(Boolean));
  });

  it.each(['× ', '* ', '', 'â—? ', 'root@birch-2:~# systemctl status kubelet\n● '])('is read after %j', (start) => {
    expect(read(STATUS.replace('● ', start)).names[0]).toBe('Unit kubelet');
  });

  it.each([
    [
      'active (running) since Tue 2025-03-04 10:00:00 UTC; 3s ago',
      'running',
      'healthy',
      'code=exited, status=0/SUCCESS',
    ],
    ['failed (Result: exit-code)', 'failed', 'failing', 'code=exited, status=203/EXEC'],
    ['deactivating (stop-sigterm)', 'stop-sigterm', 'unknown', 'code=exited, status=0/SUCCESS'],
  ])('reads %s', (state, sub, health, exit) => {
    const [{ body }] = read(`etcd.service - etcd
   Loaded: loaded (/etc/systemd/system/etcd.service; static)
   Active: ${state}
  Process: 9 ExecStartPre=/opt/prepare (code=exited, status=203/EXEC)
 Main PID: 7 (code=exited, status=0/SUCCESS)
`).resources;
    expect([body.enabled, body.sub, healthOf('Unit', body), body.exit]).toEqual(['static', sub, health, exit]);
  });

  it('gives a unit that is truncated nothing of the next one', () => {
    const lines = STATUS.split('\n');
    const cuts = fc.tuple(fc.integer({ min: 1, max: 4 }), fc.constantFrom(10, 11, 14, 15));
    const check = ([from, to]) => {
      expect(read([...lines.slice(0, from), ...lines.slice(to)].join('\n')).names).toEqual([
        'Unit containerd',
        'Unit crio',
      ]);
    };
    fc.assert(fc.property(cuts, check), { seed: 1 });
  });
});

it('reads the services in a list of units', () => {
  const { resources, scanned } = read(`  UNIT                 LOAD      ACTIVE     SUB          JOB   DESCRIPTION
● data.mount           loaded    failed     failed             /data
  getty@tty1.service   loaded    active     running            Getty on tty1
● kubelet.service      loaded    activating auto-restart start kubelet
* ntp.service          not-found inactive   dead               ntp.service
etcd.service loaded failed failed etcd

LOAD   = Reflects whether the unit definition was properly loaded.
`);
  expect(resources.map(({ name, body }) => [name, body.load, body.active, body.sub, body.status.phase])).toEqual([
    ['getty@tty1', 'loaded', 'active', 'running', 'Running'],
    ['kubelet', 'loaded', 'activating', 'auto-restart', 'Failed'],
    ['ntp', 'not-found', 'inactive', 'dead', 'Inactive'],
    ['etcd', 'loaded', 'failed', 'failed', 'Failed'],
  ]);
  expect(scanned).toContainEqual(expect.stringContaining('data.mount'));
});

describe('a list of containers', () => {
  const EXITED = { state: 'Exited', status: { phase: 'Exited' } };
  it.each([
    [
      '0a1b2c3d4e5f6  9f8e7d6c5b4a3  About a minute ago  Exited  etcd  12  1b2c3d4e5f6a7  etcd-birch-1  kube-system',
      {
        image: '9f8e7d6c5b4a3',
        created: 'About a minute ago',
        container: 'etcd',
        attempt: 12,
        pod: 'etcd-birch-1',
        namespace: 'kube-system',
        ...EXITED,
      },
    ],
    [
      '0a1b2c3d4e5f6  etcd:3  2 hours ago  CONTAINER_RUNNING  etcd  0',
      {
        image: 'etcd:3',
        created: '2 hours ago',
        container: 'etcd',
        attempt: 0,
        state: 'Running',
        status: { phase: 'Running' },
      },
    ],
    [
      '0a1b2c3d4e5f  etcd:3  "etcd --name=a  b…"  3 days ago  Exited (137) 2 days ago    k8s_etcd_etcd-birch-1.example_kube-system_7c1d_4',
      {
        image: 'etcd:3',
        created: '3 days ago',
        container: 'etcd',
        attempt: 4,
        pod: 'etcd-birch-1.example',
        namespace: 'kube-system',
        exitCode: 137,
        ...EXITED,
      },
    ],
    [
      '0a1b2c3d4e5f  proxy  "/run"  3 days ago  Up 3 days (healthy)  0.0.0.0:80->80/tcp, :::80->80/tcp  front_door  2B (virtual 1MB)',
      {
        image: 'proxy',
        created: '3 days ago',
        container: 'front_door',
        state: 'Running',
        status: { phase: 'Running' },
      },
    ],
  ])('has the row %s', (row, fields) => {
    const [{ body, group, name }] = read(row).resources;
    expect(body).toEqual({ kind: 'Container', metadata: { name }, ...fields });
    expect([group, name]).toEqual(['cri', row.split(' ')[0]]);
    expect(healthOf('Container', body)).not.toBe('failing');
  });

  it('is not a list of pods or of images', () => {
    const text =
      '0a1b2c3d4e5f6  2 hours ago  Ready  etcd-birch-1  kube-system  0  (default)\netcd  3  0a1b2c3d4e5f  2 years ago  9MB';
    expect(read(text).names).toEqual([]);
  });
});
