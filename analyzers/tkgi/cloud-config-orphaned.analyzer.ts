import type { Analyzer } from '../../engine/model/index.ts';
import { staleConfigs } from './zones/deployments.ts';
import { deploymentOfNetwork } from './zones/director.ts';
import { eachDirector } from './zones/each-director.ts';
import { deploymentsExample, errorExample, EXAMPLE_ID } from './zones/examples.ts';
import { judgeUndefined, ZONE_SIGNALS, zoneEvidence, zonesByFate } from './zones/problem.ts';
import { bosh, CHECK_METRICS, checkUnused, LIST_CONFIGS, saveConfig } from './zones/steps.ts';

export default {
  id: 'tkgi/cloud-config-orphaned',
  title: 'The cloud config of a deleted cluster names a zone that is gone',
  description:
    'A cluster was deleted but its cloud config stayed, and it names a zone that no config defines. The Director still reads it before every deploy. Delete the config; the zone does not need to be restored.',
  severity: 'error',
  platforms: ['tkgi'],
  source: 'cloudfoundry/bosh, src/bosh-director/lib/bosh/director/cloud_config/cloud_configs_consolidator.rb',
  signals: ZONE_SIGNALS,
  analyze: eachDirector((context) => {
    const problem = zonesByFate(context)('orphaned');
    if (!problem) return [];
    const { director, zones, networks, hitGroups } = problem;
    const configs = staleConfigs(problem);
    const { confidence, verdict } = judgeUndefined(problem, context);
    return [
      {
        key: zones,
        title: 'The cloud config of a deleted cluster still names availability zone {{zones}}',
        subject: 'BOSH Director{{#environment}} {{environment}}{{/environment}}',
        cause:
          'Zone {{zones}} is not defined, and only this cloud config uses it: {{configs}}. Its deployment, {{deployments}}, is not among those that BOSH lists, so the config is a leftover. The Director merges every cloud config before a deploy, so it blocks the clusters that remain.',
        values: {
          zones: zones.join(', '),
          configs: configs.map(({ label }) => label).join(', '),
          deployments: networks.map(deploymentOfNetwork).join(', '),
          environment: director.environment,
          process: director.metricsDown?.name,
        },
        // The list may be cut short, or limited to one team's deployments.
        confidence: confidence === 'confirmed' ? 'likely' : confidence,
        verdict,
        about: [],
        evidence: zoneEvidence(problem, context),
        hitGroups,
        steps: [
          bosh(
            'As a Director administrator, confirm that the deployment is gone.',
            'bosh -e {{environment}} deployments --column=name',
            {
              expect: '{{deployments}} is not listed. If it is, stop: its config is in use.',
            },
          ),
          LIST_CONFIGS,
          ...configs.flatMap((config) => [
            saveConfig(config),
            bosh(
              'Delete the leftover config, if the backup was made. No VM changes.',
              'bosh -e {{environment}} delete-config --type=cloud --name={{config}}',
              {
                risk: 'changes',
                values: { config: config.name },
              },
            ),
          ]),
          CHECK_METRICS,
          ...zones.map((zone) => checkUnused(zone, 'default')),
        ],
      },
    ];
  }),
  examples: {
    matches: [
      { files: { 'task.txt': errorExample('east-c'), 'deployments.txt': deploymentsExample('harbor-registry') } },
    ],
    ignores: [
      {
        files: {
          'task.txt': errorExample('east-c'),
          'deployments.txt': deploymentsExample(`service-instance_${EXAMPLE_ID}`),
        },
      },
    ],
  },
} satisfies Analyzer;
