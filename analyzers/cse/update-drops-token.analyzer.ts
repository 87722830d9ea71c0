import { entityOf, PROVISIONED, updateExample } from './shared/examples.ts';
import { clusterRule } from './shared/rules.ts';
import { DISCARD_PLAN, edit, safeUpdate } from './shared/steps.ts';

const SECURE = 'spec.vcdKe.secure';
const WITH_TOKEN = entityOf(PROVISIONED, { secure: { apiToken: 'example' } });

export default clusterRule({
  id: 'cse/update-drops-token',
  title: "A planned update leaves out the cluster's API token",
  description:
    'An ordinary read does not return the token, so an input copied whole from the computed entity lacks it. Copy only the status.',
  severity: 'warning',
  finding: {
    title: 'The plan sends cluster {{cluster}} without its API token',
    cause:
      'The last input of {{cluster}} had spec.vcdKe.secure and the new one does not, which happens when the whole computed entity is used as the input. What Cloud Director then does with the stored token is not documented; if it is dropped, CSE can no longer act for the owner.',
    steps: [
      DISCARD_PLAN,
      ...safeUpdate([
        edit(
          'Go back to the original template, with its secure block, and take only the status from the computed entity.',
        ),
      ]),
    ],
  },
  check({ action, planned, input }) {
    const had = planned?.at('change.before.input_entity').at(SECURE).ifSet;
    return action === 'update' && had && input && !input.at(SECURE).ifSet
      ? { confidence: 'possible', places: [planned?.at('change.actions.0'), input.at('spec.vcdKe')] }
      : undefined;
  },
  examples: {
    matches: [updateExample(entityOf(PROVISIONED), entityOf(PROVISIONED), WITH_TOKEN)],
    ignores: [updateExample(entityOf(PROVISIONED), WITH_TOKEN, WITH_TOKEN)],
  },
});
