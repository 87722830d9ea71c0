import {
  nodeOf,
  spoken,
  timeAt,
  type Analyzer,
  type AnalyzerContext,
  type BundleView,
  type Draft,
  type HitGroup,
  type StepTemplate,
  type Verdict,
} from '../../../engine/model/index.ts';
import { sharedSilences, type Silence } from './silences.ts';

const MINUTE = 60_000;
const MIN_PODS = 4;
const QUOTED_LOGS = 3;
const LISTED_SILENCES = 5;

const onNode = { runOn: 'node-shell', risk: 'read-only' } as const;
const STEPS: StepTemplate[] = [
  {
    ...onNode,
    runOn: 'node',
    notOn: ['talos', 'tkgi'],
    text: 'See what the kernel and the clock logged when the node resumed.',
    command:
      'journalctl --utc --no-pager --since {{since}} --until {{until}} _TRANSPORT=kernel + SYSLOG_IDENTIFIER=chronyd + SYSLOG_IDENTIFIER=systemd-timesyncd + SYSLOG_IDENTIFIER=systemd-sleep',
    expect:
      'Soft lockups or blocked tasks point to storage or CPU starvation. A clock step with nothing else points to a pause by the host.',
  },
  {
    ...onNode,
    text: 'See whether the host is taking CPU from it, or it is swapping or waiting for its disk.',
    command: 'vmstat 5 6',
    expect: 'The columns st, wa, si and so stay near 0.',
  },
  {
    text: 'Look at the same times on the host: a suspend, a snapshot or backup, a migration, or an outage of its datastore. Stop or move whatever happens at those times. Do not relax the probes: they were right.',
    byHand: 'the cause is outside the cluster.',
    runOn: 'infrastructure',
    risk: 'changes',
  },
  {
    text: 'Later, check in the Unhealthy events that the probes no longer fail together.',
    runOn: 'cluster',
    risk: 'read-only',
    expect: 'No burst across many pods.',
  },
];

const clock = (time: number): string => new Date(time).toISOString().slice(0, 16).replace('T', ' ');
const minutesOf = ({ times, firstTime }: HitGroup): number[] => [
  ...times.keys(),
  ...(firstTime === null ? [] : [firstTime]),
];
const podsAmong = (failures: HitGroup[]): number =>
  new Set(failures.map(({ about }) => `${about?.namespace}/${about?.name}`)).size;

function failuresAfter({ to }: Silence, failures: HitGroup[]): HitGroup[] {
  return failures.filter((failure) =>
    minutesOf(failure).some((time) => time > to - 2 * MINUTE && time < to + 3 * MINUTE),
  );
}

/** Reading logs for gaps is costly, so it is done only where probes did fail together. */
function failTogether(failures: HitGroup[]): boolean {
  const byWindow = new Map<number, Set<HitGroup>>();
  for (const failure of failures) {
    for (const window of minutesOf(failure).flatMap((time) =>
      [0, 1].map((next) => Math.floor(time / (3 * MINUTE)) + next),
    )) {
      byWindow.set(window, (byWindow.get(window) ?? new Set<HitGroup>()).add(failure));
    }
  }
  return [...byWindow.values()].some(({ size }) => size >= MIN_PODS);
}

function verdictOf(bundle: BundleView, silences: Silence[], last: Silence): Verdict {
  const ago = (timeAt(bundle.facts.collectedAt, '') ?? last.to) - last.to;
  if (silences.length > 1 && ago < 24 * 60 * MINUTE)
    return { state: 'active', reason: 'It keeps happening.', backed: false };
  if (ago < 60 * MINUTE) return { state: 'active', reason: 'It happened within an hour of collection.', backed: false };
  return { state: 'resolved', reason: `The node has run for ${spoken(ago)} since.`, backed: false };
}

function draftFor(bundle: BundleView, node: string, cluster: string | undefined, failures: HitGroup[]): Draft[] {
  const silences = failTogether(failures) ? sharedSilences(bundle, bundle.logs({ node, cluster })) : [];
  const proved = silences.findLast((silence) => podsAmong(failuresAfter(silence, failures)) >= MIN_PODS);
  const [first, last] = [silences[0], silences.at(-1)];
  if (!proved || !first || !last) return [];
  const failed = failuresAfter(proved, failures);
  return [
    {
      key: [cluster ?? '', node],
      title: `Node {{node}} stalled{{#times}} {{times}} times{{/times}}: all its logs stop at the same time`,
      subject: 'Node {{node}}',
      cause:
        'The logs on {{node}} stop at the same moment and resume together ({{silences}} UTC), and {{pods}} pods fail their probes when the node resumes. The whole machine was frozen or paused, or its clock jumped; the pods are not the cause. The bundle does not show why. The usual reasons are outside it: the VM was suspended, snapshotted or migrated, its storage stopped answering, or its host was overloaded.',
      values: {
        node,
        times: silences.length > 1 ? String(silences.length) : undefined,
        silences: silences
          .slice(-LISTED_SILENCES)
          .map(({ from, to }) => `${clock(from)} to ${clock(to).slice(11)}`)
          .join(', '),
        pods: String(podsAmong(failed)),
        since: `${clock(proved.from - 2 * MINUTE)} UTC`,
        until: `${clock(proved.to + 5 * MINUTE)} UTC`,
      },
      confidence: 'likely',
      verdict: verdictOf(bundle, silences, last),
      about: [{ kind: 'Node', name: node, cluster }],
      affected: [...new Set(failed.map(({ about }) => `Pod ${about?.namespace}/${about?.name}`))],
      evidence: proved.witnesses
        .slice(0, QUOTED_LOGS)
        .flatMap(({ before, after }) => [bundle.quote(before), bundle.quote(after)]),
      hitGroups: failed,
      seen: { count: silences.length, firstTime: first.from, lastTime: last.to },
      steps: STEPS,
    },
  ];
}

function analyze({ bundle, hitGroups }: AnalyzerContext): Draft[] {
  const byNode = new Map<string, HitGroup[]>();
  for (const failure of hitGroups('probeFailed')) {
    const node = (failure.about && nodeOf(bundle, failure.about)?.name) ?? failure.best.message.origin.node;
    const key = JSON.stringify([node, failure.about?.cluster]);
    if (failure.about && node) byNode.set(key, [...(byNode.get(key) ?? []), failure]);
  }
  return [...byNode].flatMap(([key, failures]) => {
    const [node, cluster] = JSON.parse(key) as [string, string | null];
    return draftFor(bundle, node, cluster ?? undefined, failures);
  });
}

/** Four pods that log each minute from 08:00 to 09:40, but for a pause from 09:00 to 09:30 in those named. */
function example(paused: string[]): Record<string, string> {
  const at = (minute: number): string => new Date(Date.UTC(2026, 2, 4, 8, minute)).toISOString();
  const files: Record<string, string> = {};
  for (const name of ['ash', 'elm', 'fir', 'oak']) {
    const metadata = { name, namespace: 'wood' };
    const pod = {
      apiVersion: 'v1',
      kind: 'Pod',
      metadata,
      spec: { nodeName: 'grove-1' },
      status: { phase: 'Running' },
    };
    const event = {
      apiVersion: 'v1',
      kind: 'Event',
      metadata,
      involvedObject: { kind: 'Pod', ...metadata },
      reason: 'Unhealthy',
      message: 'Liveness probe failed: timeout',
      lastTimestamp: at(90),
    };
    const minutes = Array.from({ length: 101 }, (_, minute) => minute).filter(
      (minute) => !paused.includes(name) || minute <= 60 || minute >= 90,
    );
    files[`${name}.json`] = `${JSON.stringify(pod)}\n${JSON.stringify(event)}\n`;
    files[`var/log/pods/wood_${name}_7c1d3a52-0e4b-4f6a-8d21-5b9e6c7f8a90/app/0.log`] = minutes
      .map((minute) => `${at(minute)} stdout F ${name} ticks\n`)
      .join('');
  }
  return files;
}

export default {
  id: 'kubernetes/node-stalled',
  title: 'A node stalled: all its logs stop at the same time',
  description:
    'Every log on a node stops and resumes at the same time, and its pods then fail their probes together. The machine was frozen or paused; look at its host.',
  severity: 'error',
  priority: 15,
  explains: ['kubernetes/probe-failing', 'kubernetes/pod-not-ready', 'kubernetes/node-not-ready'],
  signals: {
    probeFailed: { match: [{ all: ['probe failed'], in: ['event', 'log'] }], about: { kind: 'Pod' }, role: 'context' },
  },
  analyze,
  source: 'kubernetes/kubernetes pkg/kubelet/prober/prober.go',
  examples: {
    matches: [
      {
        files: example(['ash', 'elm', 'fir', 'oak']),
        state: 'active',
        expect: { silence: '2026-03-04 09:00 to 09:30', pods: '4 pods' },
      },
    ],
    ignores: [{ files: example(['ash']) }],
  },
} satisfies Analyzer;
