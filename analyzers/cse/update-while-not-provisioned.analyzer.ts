import { isDeletion, stateOf } from './shared/clusters.ts';
import { entityOf, PROVISIONED, statusOf, updateExample } from './shared/examples.ts';
import { clusterRule } from './shared/rules.ts';
import { decide, DISCARD_PLAN, safeUpdate } from './shared/steps.ts';

export default clusterRule({
  id: 'cse/update-while-not-provisioned',
  title: 'A plan updates a cluster that is not provisioned',
  description:
    'CSE is still writing to the entity of a cluster that is being built or has failed, and an update overwrites that work. Wait until it is provisioned; only a deletion may come sooner.',
  severity: 'error',
  priority: 6,
  finding: {
    title: 'The plan updates cluster {{cluster}} while its state is {{state}}',
    cause:
      'CSE reports {{cluster}} as {{state}}, and a cluster may be updated only when it is provisioned. Until then CSE keeps writing to the entity, and an update would replace it with a copy that is already out of date.',
    steps: [
      DISCARD_PLAN,
      decide(
        'Wait until CSE has finished. A cluster in state error does not become provisioned by waiting: fix what its errors name first.',
      ),
      ...safeUpdate(),
    ],
  },
  check({ action, planned, input, live }) {
    if (action !== 'update' || isDeletion(input)) return undefined;
    const entity = live ?? input;
    const state = stateOf(entity);
    if (state === undefined || state === 'provisioned') return undefined;
    return {
      confidence: live && input ? 'confirmed' : 'likely',
      places: [planned?.at('change.actions.0'), entity?.at('status.vcdKe.state')],
      values: { state },
    };
  },
  examples: {
    matches: [
      {
        ...updateExample(entityOf(statusOf('provisioning')), entityOf(statusOf('provisioning'))),
        expect: { state: 'provisioning' },
      },
    ],
    ignores: [
      updateExample(entityOf(PROVISIONED), entityOf(PROVISIONED)),
      updateExample(entityOf(statusOf('error')), entityOf(statusOf('error'), { markForDelete: true })),
    ],
  },
});
