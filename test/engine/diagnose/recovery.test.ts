import { describe, expect, test } from 'vitest';
import { analyzeFiles } from '../../support/analyze.ts';
import { event, list, NODES, NOW, pod } from '../../support/cluster.ts';
import { logOf } from '../../support/minutes.ts';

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
