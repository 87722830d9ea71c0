import { settings } from './shared/declarations.ts';
import { manifestExample, variablesExample } from './shared/examples.ts';
import { listValues } from './shared/place.ts';
import { declarationRule, SDK_SOURCE } from './shared/rules.ts';
import { RELEASE_FIELD, RELEASE_LABEL } from './shared/versions.ts';

export default declarationRule({
  id: 'cse/release-label-invalid',
  title: 'The Tanzu release label is malformed',
  description:
    'The label writes the plus sign of the Kubernetes version as three hyphens, as in v1.25.7---vmware.2-tkg.1.',
  severity: 'error',
  source: SDK_SOURCE,
  finding: {
    title: 'The release label of cluster {{cluster}} is malformed',
    cause:
      'For {{cluster}}, {{found}}. A release is named with exactly three ASCII hyphens between the Kubernetes version and "vmware", so this names no release.',
    fix: 'Write the release (tkr_version, or the label tanzuKubernetesRelease) as {{release|or:vX.Y.Z---vmware.N-tkg.N}}.',
  },
  check(declaration) {
    const places = settings(declaration, ['tkr_version'], ['Cluster', RELEASE_FIELD]).filter(
      ({ text }) => text && !RELEASE_LABEL.test(text),
    );
    const fixed = places[0]?.text?.replace(/[-+–—]+vmware/, '---vmware') ?? '';
    return { places, values: { found: listValues(places), release: RELEASE_LABEL.test(fixed) ? fixed : undefined } };
  },
  examples: {
    matches: [
      { ...manifestExample('---vmware', '-vmware'), expect: { release: 'v1.24.10---vmware.1-tkg.2' } },
      variablesExample('tkr_version = "v1.25.7+vmware.2-tkg.1"'),
    ],
    ignores: [manifestExample()],
  },
});
