import { objectsOf } from './shared/declarations.ts';
import { manifestExample } from './shared/examples.ts';
import { declarationRule } from './shared/rules.ts';

export default declarationRule({
  id: 'cse/retry-join-missing',
  title: 'Workers do not retry joining the cluster',
  description:
    'CSE expects useExperimentalRetryJoin on the template of the workers, so that a short outage of the API does not fail a new node.',
  severity: 'info',
  finding: {
    title: 'Workers of cluster {{cluster}} will not retry a failed join',
    cause:
      'useExperimentalRetryJoin is not true in KubeadmConfigTemplate {{templates}}, so a worker that cannot reach the API when it first tries to join fails permanently.',
    fix: 'Add useExperimentalRetryJoin: true to spec.template.spec of {{templates}}, beside users and not under it.',
  },
  check(declaration) {
    // Later versions of the API have no such field.
    const templates = objectsOf(declaration, 'KubeadmConfigTemplate').filter(
      (it) =>
        it.at('apiVersion').text?.endsWith('/v1beta1') && !it.at('spec.template.spec.useExperimentalRetryJoin').isTrue,
    );
    return {
      places: templates.map((it) => it.at('spec.template.spec.useExperimentalRetryJoin')),
      values: { templates: templates.map((it) => it.at('metadata.name').text).join(', ') },
    };
  },
  examples: { matches: [manifestExample('useExperimentalRetryJoin: true')], ignores: [manifestExample()] },
});
