import { objectAt } from '../../engine/model/index.ts';
import { entriesOf, lastActivity, stateOf, timeOf } from './shared/clusters.ts';
import { entityExample, entityOf, PROVISIONED, statusOf } from './shared/examples.ts';
import type { Place } from './shared/place.ts';
import { clusterRule } from './shared/rules.ts';
import { BACK_UP_STATE, CHECK_PROVISIONED, changeInPortal, inPortal, REFRESH, showEntity } from './shared/steps.ts';

const RECENT = 60 * 60_000;
const LONGEST_DETAIL = 400;

const WHERE_TO_LOOK: [RegExp, string][] = [
  [
    /LoadBalancer|VirtualIP/i,
    "On the edge gateway of the cluster's network, check that load balancing is on, that a service engine group with capacity is assigned, and that an external address is free. Supply what is missing.",
  ],
  [
    /Script/i,
    'On the VM that failed, read /var/log/cloud-init-output.log and /var/log/capvcd/customization/error.log, then check its DNS and its connection to the registry and to Cloud Director. Fix what they name.',
  ],
  [
    /Machine|VApp/i,
    "Read the failed tasks of the cluster's VDC, and check its quotas, the OVA's catalog, and that the sizing, placement and storage policies are published to it. Fix what they name.",
  ],
];
const ELSEWHERE =
  "Read the failed tasks of the cluster's organization and the CSE server's log at the time of the error, and fix what they name.";

/** Each writer has its own key for the text, so every string counts. */
function detailsOf(error: Place): Place[] {
  return Object.keys(objectAt(error.value, 'additionalDetails'))
    .map((key) => error.at(['additionalDetails', key]))
    .filter(({ value }) => typeof value === 'string');
}

function detailOf(error: Place | undefined): string | undefined {
  const texts = error ? detailsOf(error).map(({ text }) => text) : [];
  const text = texts.join(' ').replace(/\s+/g, ' ').trim();
  // Cut at a space, so that no secret is left in halves that masking would miss.
  return text.length > LONGEST_DETAIL ? `${text.slice(0, Math.max(text.lastIndexOf(' ', LONGEST_DETAIL), 0))}…` : text;
}

const writerOf = (entry: Place): unknown => entry.path.at(-3);

/** Newest first. An error is over once its writer has recorded a later event. */
function standingErrors(live: Place): Place[] {
  const events = entriesOf(live, 'eventSet');
  return entriesOf(live, 'errorSet')
    .filter((error) => !events.some((event) => writerOf(event) === writerOf(error) && timeOf(event) > timeOf(error)))
    .sort((a, b) => timeOf(b) - timeOf(a));
}

function errorsToReport(live: Place, failed: boolean): Place[] {
  const standing = standingErrors(live);
  if (failed) return standing.length > 0 ? standing : entriesOf(live, 'errorSet').sort((a, b) => timeOf(b) - timeOf(a));
  return standing.filter(
    (error) => error.at('name').text !== 'LoadBalancerPending' && lastActivity(live) - timeOf(error) <= RECENT,
  );
}

const CAUSE =
  '{{#failed}}CSE reports {{cluster}} in state error.{{/failed}}{{^failed}}{{cluster}} is {{state|or:in no known state}}, but has an error with no later event.{{/failed}}' +
  '{{#error}} The error nearest the cause is {{error}}{{#detail}}: {{detail}}{{/detail}}.{{/error}}{{^error}} Its status records no error, so the reason is in the log of the CSE server.{{/error}}' +
  '{{#others}} Also recorded: {{others}}.{{/others}}{{#repairing}} Auto-repair is on, so CSE may delete the cluster and its VMs to try again.{{/repairing}}';

const failing = (error: string, time: string): { errorSet: { name: string; occurredAt: string }[] } => ({
  errorSet: [{ name: error, occurredAt: time }],
});

export default clusterRule({
  id: 'cse/cluster-error',
  title: 'A CSE cluster is in error',
  description:
    "The cluster's entity is in state error, or has a recent error with no later event. The finding gives the error nearest the cause and where to look in Cloud Director.",
  severity: 'error',
  priority: 5,
  explains: [
    'cse/bootstrap-script-failed',
    'cse/bootstrap-timed-out',
    'cse/cloud-director-login-failed',
    'cse/compute-policy-not-found',
    'cse/creation-failed',
    'cse/deletion-blocked-by-vms',
    'cse/external-addresses-exhausted',
    'cse/network-not-found',
    'cse/service-engine-group-full',
    'cse/service-engine-group-missing',
    'cse/storage-profile-not-found',
    'cse/template-not-found',
    'cse/virtual-service-pending',
  ],
  source: 'vmware/cluster-api-provider-cloud-director, pkg/capisdk/defined_entity.go',
  needs: [
    {
      kind: 'CAPVCDCluster',
      missing: "the cluster's entity in Cloud Director",
      collect: '(umask 077; terraform show -json > state.json)',
    },
  ],
  finding: {
    title:
      'Cluster {{cluster}} {{#failed}}has failed{{/failed}}{{^failed}}reports an error{{/failed}}{{#error}}: {{error}}{{/error}}',
    cause: CAUSE,
    steps: [],
  },
  check({ live }) {
    if (!live) return undefined;
    const state = stateOf(live);
    const failed = state === 'error';
    const errors = errorsToReport(live, failed);
    if (!failed && errors.length === 0) return undefined;
    // The server mostly reports that it gave up waiting; the providers say for what.
    const main = errors.find((error) => writerOf(error) !== 'vcdKe') ?? errors[0];
    const name = main?.at('name').text;
    const others = errors.filter(
      (error, index) =>
        error.at('name').text !== name &&
        errors.findIndex((it) => it.at('name').text === error.at('name').text) === index,
    );
    const times = errors.map(timeOf).filter(Boolean);
    return {
      severity: state === 'provisioned' ? 'warning' : 'error',
      confidence: failed ? 'confirmed' : 'likely',
      verdict: {
        state: 'active',
        reason: failed ? 'Its state is error.' : 'No later event follows the error.',
        backed: failed,
      },
      places: [
        ...[main, ...others].map((error) => error && (detailsOf(error)[0] ?? error.at('name'))),
        live.at('status.vcdKe.state').ifSet,
      ],
      seen: { count: Math.max(errors.length, 1), firstTime: times.at(-1) ?? null, lastTime: times[0] ?? null },
      values: {
        state,
        failed: failed ? 'yes' : undefined,
        error: name,
        detail: detailOf(main)?.replace(/\.$/, ''),
        others: others.map((error) => error.at('name').text).join(', '),
        repairing: failed && live.at('spec.vcdKe.autoRepairOnErrors').isTrue ? 'yes' : undefined,
      },
      steps: [
        inPortal(
          'Open {{cluster}} under Kubernetes Container Clusters and read its events, in case there are newer errors.',
        ),
        changeInPortal(WHERE_TO_LOOK.find(([pattern]) => pattern.test(name ?? ''))?.[1] ?? ELSEWHERE),
        BACK_UP_STATE,
        REFRESH,
        showEntity(
          'Check whether the cluster has recovered.',
          '{state: .status.vcdKe.state, errors: [.status[] | objects | .errorSet[]? | {name, occurredAt}]}',
          'The state is "provisioned", with no newer error. If a cluster that was never built stays in error, delete it through CSE (delete = true, with its current status) and create it again. Never remove the entity itself: that orphans its VMs.',
        ),
        CHECK_PROVISIONED,
      ],
    };
  },
  examples: {
    matches: [
      {
        ...entityExample(
          entityOf({ ...statusOf('error'), capvcd: failing('LoadBalancerError', '2025-05-06T08:00:00Z') }),
        ),
        expect: { error: 'LoadBalancerError' },
      },
    ],
    ignores: [
      entityExample(
        entityOf({
          ...PROVISIONED,
          capvcd: {
            ...failing('LoadBalancerError', '2025-05-06T08:00:00Z'),
            eventSet: [{ name: 'LoadBalancerAvailable', occurredAt: '2025-05-06T08:05:00Z' }],
          },
        }),
      ),
      entityExample(
        entityOf({ ...statusOf('provisioning'), capvcd: failing('LoadBalancerPending', '2025-05-06T08:00:00Z') }),
      ),
    ],
  },
});
