import { attributesOf, stateOf } from './shared/clusters.ts';
import { entityOf, planExample, PROVISIONED } from './shared/examples.ts';
import { clusterRule, SDK_SOURCE } from './shared/rules.ts';
import { CHECK_PROVISIONED, decide, edit, REFRESH } from './shared/steps.ts';

const INVOCATION = {
  address: 'data.vcd_rde_behavior_invocation.kubeconfig',
  mode: 'data',
  type: 'vcd_rde_behavior_invocation',
  change: { actions: ['read'], after: { behavior_id: 'urn:vcloud:behavior-interface:getFullEntity:cse:capvcd:1.0.0' } },
};

export default clusterRule({
  id: 'cse/kubeconfig-too-early',
  title: 'The kubeconfig is read before the cluster is provisioned',
  description:
    'The behaviour that returns the kubeconfig needs a provisioned, resolved entity. Add that data source only once the cluster is provisioned.',
  severity: 'warning',
  source: SDK_SOURCE,
  finding: {
    title: 'The kubeconfig of cluster {{cluster}} is asked for too early',
    cause:
      '{{reader}} reads the kubeconfig while {{cluster}} is {{state|or:still to be created}}. There is none until CSE has provisioned the cluster and resolved its entity, so the Terraform run fails at that point.',
    steps: [
      edit(
        'Comment out {{reader}} and the outputs that use it. Put them back, marked sensitive, once the check below passes.',
      ),
      decide('Create the cluster if that is not done yet, and wait for CSE to finish.'),
      REFRESH,
      CHECK_PROVISIONED,
    ],
  },
  check({ action, live, planned, attributes }, { bundle }) {
    const state = stateOf(live);
    if (action !== 'create' && (state === undefined || state === 'provisioned')) return undefined;
    // The id of a cluster that is still to be created is unknown, to its reader too.
    const reader = attributesOf(bundle, /^vcd_rde_behavior_invocation$/).find(
      (it) =>
        it.at('behavior_id').text?.includes(':getFullEntity:') &&
        it.resource.file === attributes?.resource.file &&
        it.at('rde_id').text === attributes.at('id').text,
    );
    if (!reader) return undefined;
    const places = [reader.at('behavior_id'), live?.at('status.vcdKe.state') ?? planned?.at('change.actions.0')];
    return { confidence: 'likely', places, values: { state, reader: reader.resource.name } };
  },
  examples: {
    matches: [planExample({ actions: ['create'], input: entityOf() }, INVOCATION)],
    ignores: [planExample({ actions: ['no-op'], live: entityOf(PROVISIONED), input: entityOf() }, INVOCATION)],
  },
});
