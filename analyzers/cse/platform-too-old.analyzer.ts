import type { BundleView } from '../../engine/model/index.ts';
import { attributesOf, type CseCluster } from './shared/clusters.ts';
import { entityOf, planExample } from './shared/examples.ts';
import { placesOf, type Place } from './shared/place.ts';
import { clusterRule } from './shared/rules.ts';
import { ANALYSE_PLAN, edit, inPortal } from './shared/steps.ts';
import { isBelow } from './shared/versions.ts';

/** Whether a version constraint admits nothing from 3.11.0 on. */
function excludesFloor(constraint: string): boolean {
  return constraint.split(',').some((clause) => {
    const [, operator = '', version = ''] = /^\s*(~>|<=|<|=|)\s*(\d+(?:\.\d+)*)\s*$/.exec(clause) ?? [];
    if (version === '') return false;
    if (operator === '<') return isBelow(`${version}.0`, '3.11.1');
    // Only the last part given may grow, so "~> 3.9" admits 3.11 and "~> 3.9.0" does not.
    return isBelow(`${version}.0`, operator === '~>' && version.split('.').length < 3 ? '3.0' : '3.11');
  });
}

function oldParts({ attributes }: CseCluster, bundle: BundleView): [string, Place][] {
  const inPlan = ({ resource }: Place): boolean => resource.file === attributes?.resource.file;
  const type = attributes?.at('rde_type_id');
  const typeVersion = type?.text?.split(':').at(-1);
  const providers = placesOf(bundle, 'TerraformProvider').filter((it) => inPlan(it) && it.at('name').text === 'vcd');
  const constraints = providers
    .map((it) => it.at('version_constraint'))
    .filter(({ text }) => excludesFloor(text ?? ''));
  const directors = attributesOf(bundle, /^vcd_version$/)
    .map((it) => it.at('vcd_version'))
    .filter((it) => inPlan(it) && isBelow(it.text, '10.4.2'));
  return [
    ...(type && isBelow(typeVersion, '1.2.0')
      ? [[`the entity type is version ${typeVersion}`, type] as [string, Place]]
      : []),
    ...constraints.map((place): [string, Place] => [`the provider is limited to ${place.text}`, place]),
    ...directors.map((place): [string, Place] => [`Cloud Director is ${place.text}`, place]),
  ];
}

export default clusterRule({
  id: 'cse/platform-too-old',
  title: 'A new cluster uses versions that are too old for CSE 4.1',
  description:
    'CSE 4.1 needs Cloud Director 10.4.2, version 3.11.0 of the Terraform provider, and version 1.2.0 of the cluster entity type.',
  severity: 'warning',
  finding: {
    title: 'Cluster {{cluster}} is planned with versions too old for CSE 4.1',
    cause:
      'In the plan for {{cluster}}, {{parts}}. CSE 4.1 needs at least Cloud Director 10.4.2, provider 3.11.0 and entity type 1.2.0. If this site still runs CSE 4.0, the older versions are right.',
    steps: [
      inPortal('Ask the provider administrator which version of CSE the site runs. For 4.0, stop here.'),
      edit(
        'Ask for version 1.2.0 or later of the capvcdCluster type and 3.11.0 or later of the vcd provider, then run terraform init -upgrade. If Cloud Director is old, its administrator must upgrade it.',
      ),
      ...ANALYSE_PLAN,
    ],
  },
  check(cluster, { bundle }) {
    const parts = cluster.action === 'create' ? oldParts(cluster, bundle) : [];
    if (parts.length === 0) return undefined;
    return {
      confidence: 'possible',
      places: parts.map(([, place]) => place),
      values: { parts: parts.map(([text]) => text).join(' and ') },
    };
  },
  examples: {
    matches: [
      planExample({
        actions: ['create'],
        input: entityOf(),
        attributes: { rde_type_id: 'urn:vcloud:type:vmware:capvcdCluster:1.1.0' },
      }),
    ],
    ignores: [planExample({ actions: ['create'], input: entityOf() })],
  },
});
