import type { StepSource, StepTemplate } from '../../../engine/model/index.ts';
import type { StaleConfig, StaleDeployment } from './deployments.ts';

export const bosh = (text: string, command: string, more: Partial<StepTemplate> = {}): StepTemplate => ({
  text,
  command,
  runOn: 'bosh-cli',
  risk: 'read-only',
  ...more,
});

export const advice = (text: string): StepTemplate => ({ text, runOn: 'bosh-cli', risk: 'read-only' });

export const inTile = (text: string): StepTemplate => ({
  text,
  runOn: 'opsman',
  risk: 'changes',
  byHand: 'which zones a tile should use is your choice.',
});

export const LIST_CONFIGS: StepSource = { use: 'bosh-list-configs' };

/** Prints the name of each current cloud config that mentions the zone, and nothing of its content. */
export function findUsers(zone: string, text: string, expect: string): StepTemplate {
  const command =
    'bosh -e {{environment}} configs --type=cloud --column=name | while read -r name; do ' +
    'bosh -e {{environment}} config --type=cloud --name="$name" | grep -q -w -F -e {{zone}} && echo "$name"; done';
  return bosh(text, command, { expect, values: { zone } });
}

/** `except` names a config that may go on defining the zone. */
export const checkUnused = (zone: string, except: string | undefined): StepSource => ({
  use: 'tkgi-check-zone-unused',
  values: { zone, except },
});

export const saveConfig = ({ name }: StaleConfig): StepSource => ({
  use: 'bosh-save-config',
  values: { config: name },
});

export const RESTORE_ZONES: StepSource[] = [
  saveConfig({ name: 'default', label: 'default' }),
  bosh(
    'List its earlier versions. bosh config ID prints one, and so shows the zone as it was.',
    'bosh -e {{environment}} configs --type=cloud --name=default --recent=20',
  ),
  bosh('Make a copy to edit.', 'cp -p default-original.yml default-restored.yml'),
  advice(
    'In default-restored.yml, add {{zones}} to azs. Use the cloud_properties that it had, if that resource pool still exists, or else those of a working zone{{#defined}} (now defined: {{defined}}){{/defined}}. Then add the name to the azs of the existing subnets that served it. Do not copy a subnet, because the ranges would overlap, and define the zone in this config only.',
  ),
  bosh(
    'Upload it. No VM changes. Until the work is finished, do not run Apply Changes on any tile: it always includes the Director tile, and would write its own version over this one.',
    'bosh -e {{environment}} update-cloud-config default-restored.yml',
    { risk: 'changes', expect: 'The difference that it shows before asking has only added lines.' },
  ),
];

export const checkDefined = (zone: string): StepTemplate =>
  bosh(
    'Check that a cloud config defines {{zone}}.',
    '(names=$(bosh -e {{environment}} configs --type=cloud --column=name) || exit; for name in $names; do ' +
      `bosh -e {{environment}} config --type=cloud --name="$name" --json | jq -r '.Tables[0].Rows[0].content' | ` +
      'bosh interpolate - --path /azs/name={{zone}}/name 2> /dev/null && exit; done; exit 1)',
    { values: { zone }, expect: 'It prints the name, and fails while none does.' },
  );

export const CHECK_METRICS: StepSource = {
  use: 'bosh-check-director-processes',
  expect: 'That includes {{process|or:metrics_server, where it is enabled}}.',
};

export function lookAtPlacement({ name }: Partial<StaleDeployment>): StepTemplate {
  return bosh(
    'See which instances of {{deployment|or:each deployment whose config uses the zone}} run in {{zones}}.',
    'bosh -e {{environment}} -d {{deployment}} instances',
    {
      values: { deployment: name },
      expect: 'Note any master instance with that zone in its AZ column: its disk contains etcd.',
    },
  );
}

export const saveManifest = ({ name }: Partial<StaleDeployment>): StepSource => ({
  use: 'bosh-save-manifest',
  values: { deployment: name },
});

export const KEEP_ZONE_IN_TILE = inTile(
  'Before the next Apply Changes, add {{zones}} back to the Director tile under the same name and assign it to its networks. Otherwise Ops Manager drops the zone again.',
);

export const CORRECT_PLANS: StepSource[] = [
  bosh(
    'Read the zones of each plan. TKGI rebuilds a cluster from its plan, so a stale plan brings the zone back.',
    "om staged-config --product-name pivotal-container-service | grep -A 8 -E 'selector.active.(name|(master|worker)_az_placement):'",
    { runOn: 'om-cli' },
  ),
  inTile(
    'If a plan still names {{zones}} for its workers, give it other zones in the TKGI tile. Leave the zones of the control plane as they are: TKGI cannot move it, and other clusters share the plan. Apply the tile with the errand that upgrades all clusters turned off. That rewrites the default cloud config, so upload the copy with the restored zone again afterwards.',
  ),
];

export function retireZones(zones: string[]): StepSource[] {
  return [
    ...zones.map((zone) => ({ ...checkUnused(zone, 'default'), expect: 'Then keep the zone and do not continue.' })),
    ...zones.map((zone) =>
      bosh(
        'Check that no instance of any deployment, and no errand, is left in {{zone}}.',
        `(azs=$(bosh -e {{environment}} instances --column=az) && ! printf '%s\\n' "$azs" | sed 's/[[:space:]]*$//' | grep -x -F -e {{zone}})`,
        { values: { zone }, expect: 'It fails while one is. Then keep the zone and do not continue.' },
      ),
    ),
    {
      use: 'opsman-apply-director',
      text: 'Let Ops Manager write the default cloud config without the temporary zone.',
    },
    CHECK_METRICS,
    ...zones.map((zone) => checkUnused(zone, 'default')),
  ];
}
