import { entityOf, PROVISIONED, updateExample } from './shared/examples.ts';
import { clusterRule, latent } from './shared/rules.ts';
import { edit, onRoute, safeDeletion, safeUpdate } from './shared/steps.ts';

export default clusterRule({
  id: 'cse/force-delete-alone',
  title: 'forceDelete is set without markForDelete',
  description:
    'Force only strengthens a deletion that was asked for. Set both to delete a stuck cluster, or neither to keep it.',
  severity: 'warning',
  finding: {
    title: 'Cluster {{cluster}} has forceDelete without markForDelete',
    cause:
      'forceDelete is true and markForDelete is not. Force is an addition to an ordinary deletion, so this is not a documented way to delete {{cluster}}, and any later deletion would be a forced one.',
    steps: [
      ...onRoute('Keep the cluster', safeUpdate([edit('Set force_delete = false.')])),
      ...onRoute('Delete the cluster through CSE', safeDeletion()),
    ],
  },
  check({ action, input, live }) {
    const entity = action === 'update' ? input : action === 'none' ? (live ?? input) : undefined;
    const force = entity?.at('spec.vcdKe.forceDelete');
    const mark = entity?.at('spec.vcdKe.markForDelete');
    // Plan text hides a flag that was true already.
    const unmarked = entity?.resource.partial
      ? (mark?.ifSet ?? live?.at('spec.vcdKe.markForDelete'))?.text === 'false'
      : !mark?.isTrue;
    return force?.isTrue && unmarked
      ? { places: [force], verdict: latent('It matters when the cluster is deleted.') }
      : undefined;
  },
  examples: {
    matches: [updateExample(entityOf(PROVISIONED), entityOf(PROVISIONED, { forceDelete: true }))],
    ignores: [updateExample(entityOf(PROVISIONED), entityOf(PROVISIONED, { forceDelete: true, markForDelete: true }))],
  },
});
