import { describe, expect, test } from 'vitest';
import { analyzeFiles } from '../../support/analyze.ts';
import { event, list, NODES, NOW, pod } from '../../support/cluster.ts';
import { atMinute, logOf } from '../../support/minutes.ts';

async function findingOf(rule: string, files: Record<string, string>) {
  const { findings } = await analyzeFiles({ NODES, 'a.txt': 'a', 'b.txt': 'b', 'c.txt': 'c', ...files });
  return findings.find((it) => it.rule === `kubernetes/${rule}`);
}

describe('an outage of the API that both logs and events report', () => {
  const refused = (host: string) => `dial tcp ${host}:6443: connect: connection refused`;
  const restored = (host: string) => `Connectivity restored after 1m0s: api: tcp connection to ${host}:6443 succeeded`;
  const logWith = (lines: Record<number, string>) => logOf(NOW, (at) => lines[at] ?? 'fine');
  const EARLIER = Object.fromEntries([40, 39, 30, 29, 20].map((ago) => [NOW - ago, refused('10.0.0.1')]));
  const stateOf = async (lines: Record<number, string>, ...events: [message: string, ago: number][]) =>
    (
      await findingOf('api-server-unreachable', {
        pods: list('Pod', pod('press', 'ready')),
        'ns/press-0/main.log': logWith({ ...EARLIER, ...lines }),
        events: list('Event', ...events.map(([message, ago]) => event('Node/n1', message, NOW - ago))),
      })
    )?.state;

  test('ends with an event that says so', async () => {
    expect(await stateOf({}, [refused('10.0.0.1'), 4])).toBe('active');
    expect(await stateOf({}, [refused('10.0.0.1'), 4], [restored('10.0.0.1'), 3])).toBe('resolved');
  });

  test('goes on if it came back, or if only another address answers again', async () => {
    expect(await stateOf({}, [restored('10.0.0.1'), 4], [refused('10.0.0.1'), 3])).toBe('active');
    expect(await stateOf({}, [refused('10.0.0.1'), 4], [restored('10.0.0.2'), 3])).toBe('active');
  });

  test('goes on in a log, whatever the events say', async () => {
    const lines = { [NOW - 1]: refused('10.0.0.1') };
    expect(await stateOf(lines, [refused('10.0.0.1'), 4], [restored('10.0.0.1'), 3])).toBe('active');
  });

  test('ends in a log only for the address that answers again', async () => {
    const endingWith = (host: string) => stateOf({ [NOW - 2]: refused('10.0.0.1'), [NOW - 1]: restored(host) });
    expect([await endingWith('10.0.0.1'), await endingWith('10.0.0.2')]).toEqual(['resolved', 'active']);
  });

  test('is not ended by a success in a log that is older than the last event', async () => {
    const syncedAt = (ago: number) => stateOf({ [NOW - ago]: 'Caches are synced' }, [refused('10.0.0.1'), 4]);
    expect([await syncedAt(10), await syncedAt(2)]).toEqual(['active', 'resolved']);
  });
});

describe('an error with no time at the start of a log', () => {
  const TIMEOUT = 'failed to list *v1.Service: dial tcp 10.96.0.1:443: i/o timeout\n';
  const AT_START = `.:53\n${TIMEOUT.repeat(3)}`;
  const LONG = 'request served\n'.repeat(60);
  const stateOf = async (files: Record<string, string>) =>
    (await findingOf('service-network-unreachable', files))?.state;

  const minikubeLogs = ({ log = AT_START, created = '40 minutes ago', state = 'Running', pod = 'coredns-5d-x7k2p' }) =>
    `==> container status <==
CONTAINER       IMAGE           CREATED          STATE     NAME      ATTEMPT   POD ID          POD
9f8e7d6c5b4a3   5c1d2e3f4a5b6   ${created}   ${state}   coredns   0         0a1b2c3d4e5f6   ${pod}

==> coredns [9f8e7d6c5b4a] <==
${log}
==> etcd [1a2b3c4d5e6f] <==
${LONG}`;

  test.each([
    ['has run for long', {}, 'resolved'],
    ['has run for an hour', { created: 'About an hour ago' }, 'resolved'],
    ['has run for months', { created: '2 months ago' }, 'resolved'],
    ['is listed with no pod', { pod: '' }, 'resolved'],
    ['has just started', { created: '3 minutes ago' }, 'active'],
    ['has exited', { state: 'Exited' }, 'active'],
    ['keeps retrying', { log: `.:53\n${TIMEOUT.repeat(9)}` }, 'active'],
    ['may have logged more than was collected', { log: AT_START + 'query\n'.repeat(56) }, 'active'],
    ['was cut shorter than the others, to its last retries', { log: TIMEOUT.repeat(3) }, 'active'],
    ['was cut between two retries', { log: `waited 30s\n${TIMEOUT}waited 31s\n${TIMEOUT}` }, 'active'],
    ['logged it long after its start', { log: 'query\n'.repeat(51) + TIMEOUT }, 'active'],
  ])('of a container that %s', async (_, changes, state) => {
    expect(await stateOf({ 'logs.txt': minikubeLogs(changes) })).toBe(state);
  });

  test.each([
    ['ready', 40, 'resolved'],
    ['ready', 3, 'active'],
    ['unready', 40, 'active'],
  ] as const)('of a pod that is %s and last started %d minutes ago', async (health, ago, state) => {
    const dns = pod('dns', health);
    dns.metadata.creationTimestamp = atMinute(NOW - 60);
    dns.status.containerStatuses[0].state = { running: { startedAt: atMinute(NOW - ago) } };
    const pods = list('Pod', dns, pod('web', 'ready'));
    expect(await stateOf({ pods, 'ns/dns-0/main.log': AT_START, 'ns/web-0/main.log': LONG })).toBe(state);
  });
});
