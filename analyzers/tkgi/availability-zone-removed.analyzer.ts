import { refOf, textAt } from '../../engine/model/index.ts';
import type { Analyzer, AnalyzerContext, BundleView, Draft, ObjectRef, Resource } from '../../engine/model/index.ts';
import { instancesIn, staleConfigs, staleDeployments, type StaleDeployment } from './zones/deployments.ts';
import { everyCopy } from './zones/director.ts';
import { eachDirector } from './zones/each-director.ts';
import { clusterConfigExample, defaultConfigExample, errorExample, manifestExample } from './zones/examples.ts';
import { stepsAfterRestoring } from './zones/remedy.ts';
import * as step from './zones/steps.ts';
import { judgeUndefined, unique, ZONE_SIGNALS, zoneEvidence, zonesByFate, type ZoneProblem } from './zones/problem.ts';

const USERS =
  '{{#configs}} Cloud configs that use it: {{configs}}.{{/configs}}{{#deployments}} Deployments that use it: {{deployments}}.{{/deployments}}';
const LIMITS =
  '{{#stateful}} The control plane or other stateful instances are in it ({{stateful}}). Moving them would give them empty disks, which for a master means losing etcd, so the steps stop at restoring the zone.{{/stateful}}' +
  '{{#unplaced}} The bundle has no manifest for {{unplaced}}, so it is unknown whether control plane nodes are in the zone, and no move is offered for that.{{/unplaced}}' +
  '{{#differing}} The bundle has differing copies of a cloud config ({{differing}}) and does not say which is current; a zone was counted as defined only if every copy has it.{{/differing}}';

const CAUSE =
  '{{#defined}}No cloud config in the bundle defines {{zones}}. {{/defined}}' +
  '{{#refused}}The BOSH Director refused {{zones}} as unknown, which happens when a zone was removed while still in use. {{/refused}}' +
  '{{^refused}}{{#partial}}A cloud config that is not in the bundle could still define it. {{/partial}}{{/refused}}' +
  "{{#configs}}The Director merges every cloud config before a deploy and when its metrics process starts, so one stale config fails other clusters' updates and Apply Changes too.{{/configs}}" +
  '{{^configs}}A deployment that names an undefined zone fails its next deploy, update or upgrade.{{/configs}}' +
  USERS +
  '{{#bystanders}} The failed update of {{bystanders}} is a side effect: that cluster does not use the zone.{{/bystanders}}' +
  '{{#process}} monit shows that {{process}} is not running.{{/process}}' +
  LIMITS;

function labelOf({ name, cluster, groups }: StaleDeployment): string {
  const notes = [cluster && `cluster ${cluster}`, groups.length > 0 && `groups ${groups.join(', ')}`].filter(Boolean);
  return notes.length > 0 ? `${name} (${notes.join('; ')})` : name;
}

/** The clusters whose update failed with the error: the broker names them, or they are stale and marked as failed. */
function failedClusters({ hitGroups }: ZoneProblem, stale: StaleDeployment[], bundle: BundleView): Resource[] {
  const texts = hitGroups.flatMap(({ hits }) => hits.map(({ message }) => message.text));
  const isNamed = ({ body }: Resource): boolean =>
    texts.some((text) => text.includes(`service-instance-guid: ${textAt(body, 'uuid')}`));
  const isStale = ({ body }: Resource): boolean => stale.some(({ name }) => name === body.deployment);
  return everyCopy(bundle, 'TkgiCluster').filter(
    (cluster) => cluster.health === 'failing' && (isNamed(cluster) || isStale(cluster)),
  );
}

function common(
  problem: ZoneProblem,
  context: AnalyzerContext,
): Omit<Draft, 'title' | 'cause' | 'confidence' | 'verdict'> {
  const { director, zones, hitGroups } = problem;
  const { bundle } = context;
  const deployments = staleDeployments(problem, bundle);
  const configs = staleConfigs(problem).map(({ label }) => label);
  const failed = failedClusters(problem, deployments, bundle);
  const isClean = (name?: string): boolean =>
    director.manifests.some((manifest) => manifest.name === name) && !deployments.some((stale) => stale.name === name);
  const tasks = bundle
    .resources('BoshTask')
    .filter(({ file, line, endLine }) =>
      hitGroups.some(({ hits }) =>
        hits.some(({ message }) => message.file === file && message.line >= line && message.line <= endLine),
      ),
    );
  const clusters = unique([...deployments.flatMap(({ cluster }) => cluster ?? []), ...failed.map(({ name }) => name)]);
  const about: ObjectRef[] = [
    ...clusters.map((name) => ({ kind: 'TkgiCluster', name })),
    ...deployments.map(({ name }) => ({ kind: 'BoshDeployment', name })),
    ...[...tasks, ...(director.metricsDown ? [director.metricsDown] : [])].map(refOf),
  ];
  const masters = instancesIn(zones, bundle).filter(({ body }) => body.group === 'master');
  return {
    key: zones,
    subject: 'BOSH Director{{#environment}} {{environment}}{{/environment}}',
    values: {
      zones: zones.join(', '),
      several: zones.length > 1 ? 'yes' : undefined,
      environment: director.environment,
      defined: zones.some((zone) => director.perhapsDefined.has(zone)) ? undefined : [...director.defined].join(', '),
      refused: hitGroups.length > 0 ? 'yes' : undefined,
      partial: director.hasEveryConfig ? undefined : 'yes',
      configs: configs.join(', '),
      deployments: deployments.map(labelOf).join(', '),
      bystanders: unique(failed.filter(({ body }) => isClean(textAt(body, 'deployment'))).map(({ name }) => name)).join(
        ', ',
      ),
      process: director.metricsDown?.name,
      stateful: deployments
        .flatMap(({ name, cluster, statefulGroups }) => statefulGroups.map((group) => `${group} of ${cluster ?? name}`))
        .join(', '),
      unplaced: deployments
        .flatMap(({ name, hasManifest, statefulGroups }) => (hasManifest || statefulGroups.length > 0 ? [] : name))
        .join(', '),
      differing: director.configs
        .flatMap((copies) => (copies.length > 1 ? copies.map(({ file }) => file) : []))
        .join(', '),
    },
    about,
    affected: [
      ...configs.map((label) => `Cloud config ${label.replace(/^the one /, '')}`),
      ...deployments.map((it) => `Deployment ${labelOf(it)}`),
    ],
    evidence: [
      ...zoneEvidence(problem, context),
      ...masters.slice(0, 3).map((master) => bundle.cite(master)),
      ...[...failed, ...tasks].slice(0, 3).map((it) => bundle.cite(it, 'status')),
    ],
    hitGroups,
    steps: stepsAfterRestoring(problem, deployments),
  };
}

function removed(problem: ZoneProblem, context: AnalyzerContext): Draft {
  const base = common(problem, context);
  const look = problem.zones.map((zone) =>
    step.findUsers(
      zone,
      'Find every cloud config that mentions {{zone}}; the error names only the first. A typo in the name gives the same error.',
      'If one of them defines the zone under its top-level azs, it is not missing: stop here.',
    ),
  );
  return {
    ...base,
    ...judgeUndefined(problem, context),
    title:
      '{{^several}}Availability zone {{zones}} is{{/several}}{{#several}}Availability zones {{zones}} are{{/several}} gone from BOSH but still in use',
    cause: CAUSE,
    steps: [step.LIST_CONFIGS, ...look, ...step.RESTORE_ZONES, ...base.steps],
  };
}

function restored(problem: ZoneProblem, context: AnalyzerContext): Draft {
  return {
    ...common(problem, context),
    title: 'Availability zone {{zones}} is back in the cloud config and still in use',
    cause: `The Director once refused {{zones}} as unknown, and a cloud config defines it again. If it was added by hand, the next Apply Changes drops it and the failure returns; if it is back in the Director tile permanently, nothing more is needed.${USERS}${LIMITS}`,
    severity: 'warning',
    confidence: 'possible',
    verdict: { state: 'latent', reason: 'The zone is defined again, but clusters still depend on it.', backed: false },
  };
}

function cleared(problem: ZoneProblem, context: AnalyzerContext): Draft {
  return {
    ...common(problem, context),
    title: 'Availability zone {{zones}} was missing from BOSH and is no longer in use',
    cause:
      'The Director once refused {{zones}} as unknown. The config that it reported no longer uses the zone, and nothing else in the bundle does. A spare zone left in the default cloud config is harmless.',
    confidence: 'likely',
    verdict: { state: 'resolved', reason: 'No cloud config or manifest in the bundle uses the zone.', backed: false },
    steps: problem.zones.map((zone) => step.checkUnused(zone, 'default')),
  };
}

export default {
  id: 'tkgi/availability-zone-removed',
  title: 'An availability zone was removed from BOSH while clusters still use it',
  description:
    "A cluster's own cloud config or manifest names a zone that no cloud config defines, so updates fail and the Director's metrics process cannot start. Restore the zone first. Workers and errands can then be moved; control plane nodes cannot.",
  severity: 'error',
  platforms: ['tkgi'],
  priority: 10,
  explains: ['bosh/instance-group-zone-unknown', 'bosh/compilation-zone-unknown'],
  reach: 'cluster',
  source:
    'cloudfoundry/bosh, src/bosh-director/lib/bosh/director/deployment_plan/subnet.rb and metrics_collector.rb; pivotal-cf/docs-pks compute-profiles-manage.html.md.erb (workers change zones through their plan)',
  references: [
    {
      title:
        'Broadcom KB: TKGI cluster update and Bosh tile Apply Changes fail after Availability Zone removal (its step 2 edits by hand a manifest that TKGI owns, and is unsafe for control plane nodes)',
      url: 'https://knowledge.broadcom.com/',
    },
    {
      title: 'BOSH documentation: Using availability zones (what moving an instance does to its disk)',
      url: 'https://bosh.io/docs/azs/',
    },
  ],
  needs: [
    {
      kind: 'CloudConfig',
      missing: 'BOSH cloud configs (set BOSH_ENVIRONMENT first)',
      collect:
        '(umask 077; bosh configs --type=cloud > configs.txt; for name in $(bosh configs --type=cloud --column=name); do bosh config --type=cloud --name="$name" --json > "config-$name.json"; done)',
    },
    {
      kind: 'Manifest',
      missing: 'BOSH deployment manifests, which may contain credentials',
      collect:
        '(umask 077; for name in $(bosh deployments --column=name); do bosh -d "$name" manifest > "$name.yml"; done)',
    },
  ],
  signals: ZONE_SIGNALS,
  analyze: eachDirector((context) => {
    const withFate = zonesByFate(context);
    return (
      [
        ['removed', removed],
        ['restored', restored],
        ['cleared', cleared],
      ] as const
    ).flatMap(([fate, draft]) => {
      const problem = withFate(fate);
      return problem ? [draft(problem, context)] : [];
    });
  }),
  examples: {
    matches: [
      { text: errorExample('east-c'), expect: { zones: 'east-c' } },
      {
        files: {
          'default.yml': defaultConfigExample(['east-a']),
          'ledger-config.yml': clusterConfigExample(['east-a', 'east-c']),
          'ledger.yml': manifestExample({ master: ['east-a', 'east-c'], worker: ['east-a'] }),
        },
        expect: { zones: 'east-c', stateful: 'master of ledger' },
      },
    ],
    ignores: [
      {
        files: {
          'default.yml': defaultConfigExample(['east-a']),
          'ledger-config.yml': clusterConfigExample(['east-a']),
        },
      },
      { files: { 'default.yml': defaultConfigExample(['east-a']), 'task.txt': errorExample('East-A') } },
      "Error: Instance group 'worker' must specify availability zone that matches availability zones of network 'infra'",
    ],
  },
} satisfies Analyzer;
