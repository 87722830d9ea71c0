import { entityOf, planExample } from './shared/examples.ts';
import { listValues } from './shared/place.ts';
import { clusterRule, latent } from './shared/rules.ts';
import { ANALYSE_PLAN, ANALYSE_STATE, edit, safeUpdate } from './shared/steps.ts';

const FIX = edit('In {{resource}}, set resolve = false and resolve_on_removal = true.');

export default clusterRule({
  id: 'cse/resolve-flags-wrong',
  title: "The resolve settings of a cluster's resource are wrong",
  description:
    'CSE resolves a cluster entity itself, so resolve must be false, and resolve_on_removal must be true for Terraform to be able to remove it.',
  severity: 'warning',
  finding: {
    title: 'Cluster {{cluster}} has the wrong resolve settings',
    cause:
      'In {{resource}}, {{flags}}. CSE resolves the entity of a cluster itself once it starts to process it, so Terraform must not (resolve = false); and an entity that was never resolved can be removed only with resolve_on_removal = true.',
    steps: [FIX, ...ANALYSE_PLAN],
  },
  check({ attributes, live }) {
    const places = [attributes?.at('resolve'), attributes?.at('resolve_on_removal')].flatMap((place) =>
      place?.text === String(place?.label === 'resolve') ? [place] : [],
    );
    if (places.length === 0) return undefined;
    const verdict = latent('It matters when the entity is created or removed.');
    return {
      places,
      verdict,
      values: { flags: listValues(places) },
      ...(live ? { steps: [...safeUpdate([FIX]), ...ANALYSE_STATE] } : {}),
    };
  },
  examples: {
    matches: [
      {
        ...planExample({ actions: ['create'], input: entityOf(), attributes: { resolve: true } }),
        expect: { flags: 'resolve is true' },
      },
    ],
    ignores: [planExample({ actions: ['create'], input: entityOf() })],
  },
});
