import { canJudge, objectsOf, settings, type Declaration } from './shared/declarations.ts';
import { manifestExample, variablesExample } from './shared/examples.ts';
import type { Place } from './shared/place.ts';
import { declarationRule } from './shared/rules.ts';
import { kubernetesOfOva, RELEASE_FIELD, RELEASE_LABEL, releaseOf } from './shared/versions.ts';

interface Mismatch {
  place: Place;
  wanted: string;
}

const OVA = 'spec.template.spec.template';
const CONFIGURATION = 'spec.kubeadmConfigSpec.clusterConfiguration';

/** The Kubernetes version of the OVA that a group of nodes refers to. */
function ovaOf(reference: Place, declaration: Declaration): string | undefined {
  const template = objectsOf(declaration, 'VCDMachineTemplate').find(
    (it) => it.at('metadata.name').text === reference.at('name').text,
  );
  return kubernetesOfOva(template?.at(OVA).text);
}

function nodeMismatches(declaration: Declaration): Mismatch[] {
  const groups = [
    ...objectsOf(declaration, 'KubeadmControlPlane').map(
      (it) => [it.at('spec.version'), it.at('spec.machineTemplate.infrastructureRef')] as const,
    ),
    ...objectsOf(declaration, 'MachineDeployment').map(
      (it) => [it.at('spec.template.spec.version'), it.at('spec.template.spec.infrastructureRef')] as const,
    ),
  ];
  return groups.flatMap(([place, reference]) => {
    const wanted = ovaOf(reference, declaration);
    return wanted !== undefined && canJudge(place) && place.text !== wanted ? [{ place, wanted }] : [];
  });
}

function releaseMismatches(declaration: Declaration): Mismatch[] {
  const [controlPlane] = objectsOf(declaration, 'KubeadmControlPlane');
  const kubernetes = controlPlane
    ? ovaOf(controlPlane.at('spec.machineTemplate.infrastructureRef'), declaration)
    : kubernetesOfOva(declaration.variables?.at('tkgm_ova_name').text);
  if (kubernetes === undefined) return [];
  const release = releaseOf(kubernetes);
  const differing = (places: Place[], wanted: string | undefined): Mismatch[] =>
    places.flatMap((place) => (wanted !== undefined && place.text && place.text !== wanted ? [{ place, wanted }] : []));
  const prefix = `${kubernetes.replace('+', '---')}-`;
  const labels = settings(declaration, ['tkr_version'], ['Cluster', RELEASE_FIELD]).filter(
    ({ text = '' }) => RELEASE_LABEL.test(text) && (release !== undefined || !text.startsWith(prefix)),
  );
  return [
    ...differing(labels, release?.label ?? `${prefix}tkg.N`),
    ...differing(settings(declaration, ['tkg_version'], ['Cluster', 'metadata.annotations.TKGVERSION']), release?.tkg),
    ...differing(
      settings(declaration, [], ['KubeadmControlPlane', `${CONFIGURATION}.etcd.local.imageTag`]),
      release?.etcd,
    ),
    ...differing(settings(declaration, [], ['KubeadmControlPlane', `${CONFIGURATION}.dns.imageTag`]), release?.dns),
  ];
}

export default declarationRule({
  id: 'cse/versions-disagree',
  title: "A cluster's versions do not match its OVA",
  description:
    'The Kubernetes version, the release label, TKGVERSION and the etcd and CoreDNS tags all follow from the OVA. Change them together.',
  severity: 'warning',
  source: 'vmware/go-vcloud-director, govcd/cse/tkg_versions.json',
  finding: {
    title: 'The versions of cluster {{cluster}} do not match its OVA',
    cause:
      'An OVA contains the programs and images of one release, and the settings of {{cluster}} ask for others: {{mismatches}}. Nodes may fail to start, or be given packages of the wrong release.',
    fix: 'Decide which release is meant, and make the OVA and these settings agree: {{mismatches}}. On a running cluster, never downgrade or skip a minor version.',
  },
  check(declaration) {
    const ofNodes = nodeMismatches(declaration);
    const all = [...ofNodes, ...releaseMismatches(declaration)];
    return {
      severity: ofNodes.length > 0 ? 'error' : 'warning',
      // The OVA is known only by its name.
      confidence: 'likely',
      places: all.map(({ place }) => place),
      values: {
        mismatches: [
          ...new Set(all.map(({ place, wanted }) => `${place.label} is ${place.text} where the OVA needs ${wanted}`)),
        ].join('; '),
      },
    };
  },
  examples: {
    matches: [
      manifestExample('version: v1.24.10+vmware.1', 'version: v1.25.7+vmware.2'),
      variablesExample(
        'tkgm_ova_name = "ubuntu-2004-kube-v1.24.10+vmware.1-tkg.1"\ntkr_version = "v1.24.10---vmware.1-tkg.1"',
      ),
    ],
    ignores: [manifestExample()],
  },
});
