import { overlap } from './shared/cidr.ts';
import { settings } from './shared/declarations.ts';
import { manifestExample, variablesExample } from './shared/examples.ts';
import { declarationRule } from './shared/rules.ts';
import { ANALYSE_PLAN, decide } from './shared/steps.ts';

export default declarationRule({
  id: 'cse/address-ranges-overlap',
  title: 'The pod and service ranges overlap',
  description:
    'An address cannot belong to both a pod and a service. Choose separate ranges before the cluster is created.',
  severity: 'error',
  finding: {
    title: 'The pod and service ranges of cluster {{cluster}} overlap',
    cause:
      'The pod range {{pods}} and the service range {{services}} of {{cluster}} share addresses, so traffic for a pod can be mistaken for service traffic.',
    fix: 'Choose pod and service ranges that overlap neither each other nor any network that the nodes must reach.',
  },
  check(declaration) {
    const services = settings(declaration, ['service_cidr'], ['Cluster', 'spec.clusterNetwork.services.cidrBlocks']);
    const [clash] = settings(declaration, ['pod_cidr'], ['Cluster', 'spec.clusterNetwork.pods.cidrBlocks']).flatMap(
      (pods) => services.filter(({ text }) => overlap(pods.text, text)).map((service) => [pods, service] as const),
    );
    if (!clash) return undefined;
    const rebuild = [
      decide(
        'The ranges of an existing cluster cannot be changed. Create a new cluster with separate ranges, move the workloads to it, and then delete {{cluster}} through CSE.',
      ),
      ...ANALYSE_PLAN,
    ];
    return {
      places: [...clash],
      values: { pods: clash[0].text, services: clash[1].text },
      ...(declaration.cluster?.live ? { steps: rebuild } : {}),
    };
  },
  examples: {
    matches: [
      manifestExample('10.100.0.0/16', '10.200.128.0/20'),
      variablesExample('pod_cidr = "100.64.0.0/10"\nservice_cidr = "100.96.0.0/13"'),
    ],
    ignores: [manifestExample('10.100.0.0/16', '10.201.0.0/16')],
  },
});
