import { objectsOf, settings } from './shared/declarations.ts';
import { manifestExample, variablesExample } from './shared/examples.ts';
import { listValues } from './shared/place.ts';
import { declarationRule } from './shared/rules.ts';

const VARIABLES = ['control_plane_placement_policy', 'worker_placement_policy'];

export default declarationRule({
  id: 'cse/placement-policy-empty',
  title: 'An unused placement policy is rendered as null',
  description:
    'The template does not quote the policy, so an empty variable gives null. The variable must contain a pair of quotes.',
  severity: 'warning',
  finding: {
    title: 'A placement policy of cluster {{cluster}} is null, not an empty string',
    cause:
      'For {{cluster}}, {{found}}. The usual template writes this value without quotes, so an empty one becomes null in the YAML, where a string is expected.',
    fix: String.raw`Set each unused placement policy variable to "\"\"", so that the YAML reads placementPolicy: "".`,
  },
  check(declaration) {
    const places = [
      ...settings(declaration, VARIABLES).filter(({ text }) => text === ''),
      ...objectsOf(declaration, 'VCDMachineTemplate')
        .map((it) => it.at('spec.template.spec.placementPolicy'))
        .filter(({ value }) => value === null),
    ];
    // A site's own template may add the quotes.
    return { confidence: declaration.variables ? 'possible' : 'likely', places, values: { found: listValues(places) } };
  },
  examples: {
    matches: [
      manifestExample('placementPolicy: ""', 'placementPolicy:'),
      variablesExample('worker_placement_policy = ""'),
    ],
    ignores: [manifestExample(), variablesExample(String.raw`worker_placement_policy = "\"\""`)],
  },
});
