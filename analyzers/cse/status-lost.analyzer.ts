import { entityExample, entityOf, PROVISIONED } from './shared/examples.ts';
import { clusterRule } from './shared/rules.ts';
import { CHECK_PROVISIONED, decide, REFRESH, run, SAVE_PREVIOUS_STATE } from './shared/steps.ts';

export default clusterRule({
  id: 'cse/status-lost',
  title: "An update has erased CSE's part of a cluster's status",
  description:
    'The entity has the status that the cluster writes for itself but not the part that CSE writes, which is what an update without the status leaves. Make no further update, and recover the status from an earlier copy with the vendor.',
  severity: 'error',
  priority: 7,
  finding: {
    title: 'Cluster {{cluster}} has lost the status that CSE keeps',
    cause:
      'The entity of {{cluster}} has status.capvcd but no status.vcdKe. That is what an update without the status leaves: the cluster writes its own part again, and the record that CSE keeps stays lost. The nodes may still run, but CSE cannot be relied on to resize, upgrade or delete the cluster, and outputs that read the state fail with "Invalid index".',
    steps: [
      decide('Apply nothing more to {{cluster}}, and do not remove its entity.'),
      SAVE_PREVIOUS_STATE,
      run(
        'See whether that copy still has the status.',
        `jq '.resources[] | select(.type == "vcd_rde" and .mode == "managed") | .instances[].attributes | {name, state: (.computed_entity | fromjson | .status.vcdKe.state)}' previous.tfstate`,
        { expect: '{{cluster}} has a state that is not null.' },
      ),
      decide(
        "Back up the cluster's workloads, then ask the vendor to restore status.vcdKe from that copy. No documented procedure does it. The file contains the API token.",
      ),
      REFRESH,
      CHECK_PROVISIONED,
    ],
  },
  check({ live }) {
    if (
      !live?.at('spec.vcdKe.isVCDKECluster').isTrue ||
      !live.at('status.capvcd').ifSet ||
      live.at('status.vcdKe').ifSet
    )
      return undefined;
    return {
      confidence: 'likely',
      verdict: { state: 'active', reason: 'The newest copy of the entity lacks it.', backed: true },
      places: [live.at('status')],
    };
  },
  examples: {
    matches: [entityExample(entityOf({ capvcd: { phase: 'Provisioned' } }))],
    ignores: [
      entityExample(entityOf(PROVISIONED)),
      entityExample(entityOf({ capvcd: { phase: 'Provisioned' } }, { isVCDKECluster: false })),
    ],
  },
});
