import { entityOf, planExample } from './shared/examples.ts';
import { listValues } from './shared/place.ts';
import { clusterRule } from './shared/rules.ts';
import { ANALYSE_PLAN, DISCARD_PLAN, edit } from './shared/steps.ts';

export default clusterRule({
  id: 'cse/deletion-flags-at-creation',
  title: 'A plan creates a cluster that is marked for deletion',
  description:
    'Both deletion flags must be false at creation. The plan looks like this too when a deleted cluster is left in the configuration.',
  severity: 'warning',
  finding: {
    title: 'The plan creates cluster {{cluster}} already marked for deletion',
    cause:
      'The plan creates the entity of {{cluster}}, and {{flags}}. Either a flag was left on by mistake, or CSE has finished deleting the cluster and its resource is still in the configuration.',
    steps: [
      DISCARD_PLAN,
      edit(
        'If the cluster was deleted on purpose, remove {{resource}} from the configuration. If it is wanted, set delete and force_delete to false and leave any status out of the template.',
      ),
      ...ANALYSE_PLAN,
    ],
  },
  check({ action, input }) {
    if (action !== 'create' || !input) return undefined;
    const places = ['markForDelete', 'forceDelete']
      .map((flag) => input.at(['spec', 'vcdKe', flag]))
      .filter(({ isTrue }) => isTrue);
    return places.length > 0 ? { places, values: { flags: listValues(places) } } : undefined;
  },
  examples: {
    matches: [planExample({ actions: ['create'], input: entityOf(undefined, { markForDelete: true }) })],
    ignores: [planExample({ actions: ['create'], input: entityOf() })],
  },
});
