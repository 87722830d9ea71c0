import { settings } from './shared/declarations.ts';
import { manifestExample } from './shared/examples.ts';
import { listValues } from './shared/place.ts';
import { declarationRule } from './shared/rules.ts';

export default declarationRule({
  id: 'cse/max-unhealthy-invalid',
  title: 'maxUnhealthy of the machine health check is malformed',
  description: 'It is a number of nodes, or a percentage with one percent sign. The usual template appends the sign.',
  severity: 'error',
  source: 'kubernetes-sigs/cluster-api v1.4, api/v1beta1/machinehealthcheck_webhook.go',
  finding: {
    title: 'The health check of cluster {{cluster}} has a suspect maxUnhealthy',
    cause:
      'In the MachineHealthCheck of {{cluster}}, {{found}}. {{#nodes}}Without a percent sign that is a number of nodes, and the cluster has only {{nodes}}, so the limit can never prevent a mass replacement.{{/nodes}}{{^nodes}}That is neither a number nor a percentage, so Cluster API refuses the check.{{/nodes}}',
    fix: 'Write maxUnhealthy with exactly one percent sign. Where the template appends the sign, give it a plain number.',
  },
  check(declaration) {
    const limits = settings(declaration, [], ['MachineHealthCheck', 'spec.maxUnhealthy']);
    const malformed = limits.filter(({ value, text = '' }) => !Number.isInteger(value) && !/^\d+%$/.test(text));
    if (malformed.length > 0) return { places: malformed, values: { found: listValues(malformed) } };
    const counts = settings(
      declaration,
      [],
      ['KubeadmControlPlane', 'spec.replicas'],
      ['MachineDeployment', 'spec.replicas'],
    );
    const nodes = counts.reduce((sum, { text }) => sum + Number(text), 0);
    const places = limits.filter(({ text }) => declaration.whole && Number(text) > nodes);
    return {
      severity: 'info',
      confidence: 'likely',
      places,
      values: { found: listValues(places), nodes: String(nodes) },
    };
  },
  examples: {
    matches: [manifestExample('50%', '50%%'), { ...manifestExample('50%', '50'), expect: { nodes: '5' } }],
    ignores: [manifestExample(), manifestExample('50%', '2')],
  },
});
