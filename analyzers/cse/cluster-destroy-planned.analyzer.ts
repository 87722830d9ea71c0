import type { BundleView, Draft, HitGroup } from '../../engine/model/index.ts';
import { clustersIn, isDeletion, type CseCluster } from './shared/clusters.ts';
import { entityOf, planExample, PROVISIONED } from './shared/examples.ts';
import { cseAnalyzer, draftOf } from './shared/rules.ts';
import {
  decide,
  DISCARD_PLAN,
  edit,
  changeInPortal,
  checkPlan,
  inPortal,
  onRoute,
  PLAN,
  safeDeletion,
  SAVE_PREVIOUS_STATE,
} from './shared/steps.ts';

const ORPHANS =
  'Only CSE can remove the VMs, virtual services and disks of a cluster, and it needs the entity to find them.';

const KEEP = [
  PLAN,
  checkPlan('Check that the plan no longer removes an entity.', 'all(.change.actions | index("delete") | not)', 'true'),
];

function planned(cluster: CseCluster, bundle: BundleView): Draft {
  const { name, named, action, live, planned: change } = cluster;
  const before = change?.at('change.before');
  const isCluster = live !== undefined || /capvcd/i.test(`${before?.at('id').text} ${before?.at('rde_type_id').text}`);
  const reason = change?.at('action_reason').ifSet;
  return draftOf(
    name,
    cluster,
    {
      title: 'The plan would {{verb}} the entity of cluster {{cluster}} and orphan its VMs',
      cause: `The plan {{verb}}s {{resource}}{{#removed}}, because its block is no longer in the configuration{{/removed}}. That removes only the record in Cloud Director. ${ORPHANS} They would keep running with nothing to manage them.{{#underWay}} CSE has been asked to delete this cluster but has not finished: the entity still exists.{{/underWay}}{{#unsure}} The text does not show the type of the entity; if it is not a cluster, this does not apply.{{/unsure}}`,
      confidence: isCluster ? 'confirmed' : 'possible',
      places: [
        change?.at('change.actions').items.find(({ text }) => text === 'delete'),
        reason,
        named ? before?.at('id').ifSet : undefined,
      ],
      values: {
        verb: action,
        removed: reason?.text === 'delete_because_no_resource_config' ? 'yes' : undefined,
        underWay: isDeletion(live) ? 'yes' : undefined,
        unsure: isCluster ? undefined : 'yes',
      },
      steps: isDeletion(live)
        ? [DISCARD_PLAN, inPortal('Wait until {{cluster}} is gone from the list of Kubernetes clusters.'), ...KEEP]
        : [
            DISCARD_PLAN,
            edit(
              action === 'replace'
                ? 'Undo what forces the replacement: a changed org or entity type, a -replace option, or a taint (terraform untaint removes it).'
                : 'Make the configuration describe {{resource}} again, and plan without the destroy option. If the resource was only renamed, add a moved block instead.',
            ),
            ...onRoute('Keep the cluster', KEEP),
            ...onRoute('Delete the cluster through CSE', safeDeletion()),
          ],
    },
    bundle,
  );
}

function applied(hitGroup: HitGroup, clusters: CseCluster[], bundle: BundleView): Draft {
  const { address = '' } = hitGroup.best.values;
  const cluster = clusters.find((it) => it.address === address);
  const found = {
    title: 'Terraform destroyed the entity of cluster {{cluster}}',
    cause: `Terraform removed {{resource}}. ${ORPHANS} Unless CSE had already deleted the cluster, they are still there with nothing to manage them.`,
    confidence: 'likely' as const,
    verdict: { state: 'active' as const, reason: 'The output shows the removal taking place.', backed: false },
    places: [cluster?.planned?.at('change.actions.0')],
    hitGroups: [hitGroup],
    steps: [
      inPortal(
        "Look for the cluster's vApp, and on its edge gateway for virtual services, pools and NAT rules that have its name.",
      ),
      SAVE_PREVIOUS_STATE,
      decide(
        'That file has the last copy of the entity, with its API token. If the cluster is still wanted, take it to the vendor and delete nothing.',
      ),
      changeInPortal(
        'If it is not wanted, delete those objects and its named disks by hand. Its workloads and their data are lost.',
        'destructive',
      ),
      inPortal('Check what is left.', { expect: "No vApp, virtual service or disk has the cluster's name." }),
    ],
  };
  return draftOf(cluster?.name ?? address, cluster, found, bundle);
}

export default cseAnalyzer(
  {
    id: 'cse/cluster-destroy-planned',
    title: "A plan destroys or replaces a cluster's entity",
    description:
      'Removing the entity leaves the VMs and virtual services of the cluster behind, unmanaged. Keep the resource, mark the entity for deletion, and let CSE clean up.',
    severity: 'error',
    priority: 9,
    signals: {
      destroying: {
        match: [
          {
            all: ['Destroying... [id=urn:vcloud:entity:vmware:capvcdCluster'],
            pattern: String.raw`(?<address>(?:module\.\S+\.)?vcd_rde\..+): Destroying`,
          },
        ],
        key: ['address'],
      },
    },
    examples: {
      matches: [
        { ...planExample({ actions: ['delete'], live: entityOf(PROVISIONED) }), expect: { verb: 'delete' } },
        {
          ...planExample({ actions: ['create', 'delete'], live: entityOf(PROVISIONED), input: entityOf() }),
          expect: { verb: 'replace' },
        },
        { text: 'vcd_rde.ledger: Destroying... [id=urn:vcloud:entity:vmware:capvcdCluster:0b6f]', state: 'active' },
      ],
      ignores: [
        planExample({ actions: ['forget'], live: entityOf(PROVISIONED) }),
        '  # vcd_rde.server_config will be destroyed',
      ],
    },
  },
  ({ bundle, hitGroups }) => {
    const clusters = clustersIn(bundle);
    return [
      ...hitGroups('destroying').map((hitGroup) => applied(hitGroup, clusters, bundle)),
      ...clusters
        .filter(({ action }) => action === 'delete' || action === 'replace')
        .map((cluster) => planned(cluster, bundle)),
    ];
  },
);
