import type { Analyzer } from '../../engine/model/index.ts';
import { staleConfigs } from './zones/deployments.ts';
import { eachDirector } from './zones/each-director.ts';
import { defaultConfigExample, errorExample } from './zones/examples.ts';
import { intendedZone, judgeUndefined, unique, ZONE_SIGNALS, zoneEvidence, zonesByFate } from './zones/problem.ts';
import { advice, bosh, checkUnused, LIST_CONFIGS, saveConfig } from './zones/steps.ts';

export default {
  id: 'tkgi/availability-zone-misspelt',
  title: 'An availability zone is spelt differently where it is used and where it is defined',
  description:
    'BOSH compares zone names exactly, so a difference in case or hyphens counts as an unknown zone. Correct the spelling, in the place that was changed last.',
  severity: 'error',
  platforms: ['tkgi'],
  source: 'cloudfoundry/bosh, src/bosh-director/lib/bosh/director/deployment_plan/subnet.rb',
  signals: ZONE_SIGNALS,
  analyze: eachDirector((context) => {
    const problem = zonesByFate(context)('misspelt');
    if (!problem) return [];
    const { director, zones, uses, hitGroups } = problem;
    const configs = staleConfigs(problem);
    const manifests = unique(uses.flatMap(({ resource }) => (resource.kind === 'Manifest' ? [resource.name] : [])));
    const correct = configs.flatMap((config) =>
      [
        saveConfig(config),
        advice('Copy that file to {{config|or:NAME}}-edited.yml and change {{zones}} to {{intended}} in the copy.'),
        { use: 'bosh-upload-config' },
      ].map((step) => ({ ...step, values: { config: config.name } })),
    );
    return [
      {
        key: zones,
        title: 'Availability zone {{zones}} is defined as {{intended}}',
        subject: 'BOSH Director{{#environment}} {{environment}}{{/environment}}',
        cause:
          'BOSH compares zone names exactly. The cloud config defines {{intended}}, but {{zones}} is the name used by {{users}}, so the Director treats it as an unknown zone.',
        values: {
          zones: zones.join(', '),
          intended: zones.map((zone) => intendedZone(zone, director)).join(', '),
          users: [
            ...configs.map(({ label }) => `cloud config ${label}`),
            ...manifests.map((name) => `deployment ${name}`),
          ].join(', '),
          environment: director.environment,
        },
        ...judgeUndefined(problem, context),
        about: manifests.map((name) => ({ kind: 'BoshDeployment', name })),
        evidence: zoneEvidence(problem, context),
        hitGroups,
        steps: [
          LIST_CONFIGS,
          bosh('See which spelling the running instances have.', 'bosh -e {{environment}} instances', {
            expect:
              'None has {{zones}} in its AZ column. If one has, the definition was renamed: give it its old name back and skip the edits below, because BOSH replaces an instance whose zone changes name and orphans its disk.',
          }),
          ...correct,
          {
            text: 'Correct the name in the plan, compute profile or manifest that it came from, or it will return.',
            runOn: 'bosh-config',
            risk: 'changes',
            byHand: 'the bundle does not show where the name was typed.',
          },
          ...zones.map((zone) =>
            checkUnused(zone, configs.some(({ name }) => name === 'default') ? undefined : 'default'),
          ),
          ...manifests.map((deployment) => ({ use: 'bosh-run-again', values: { deployment } })),
        ],
      },
    ];
  }),
  examples: {
    matches: [
      {
        files: { 'default.yml': defaultConfigExample(['east-a']), 'task.txt': errorExample('East-A') },
        expect: { intended: 'east-a' },
      },
    ],
    ignores: [{ files: { 'default.yml': defaultConfigExample(['east-a']), 'task.txt': errorExample('east-c') } }],
  },
} satisfies Analyzer;
