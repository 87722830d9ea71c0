import type { StepSource, StepTemplate, Values } from '../../../engine/model/index.ts';
import type { StaleDeployment } from './deployments.ts';
import { advice, bosh, inTile, saveManifest } from './steps.ts';

/** What BOSH does to the groups that leave the zone, whoever asks for it. */
function moving({ groups, hasDisks }: StaleDeployment): Pick<StepTemplate, 'text' | 'risk'> {
  if (groups.length === 0) return { text: 'Nodes whose settings differ are recreated one by one.', risk: 'disruptive' };
  return hasDisks
    ? {
        text: 'BOSH deletes all VMs of {{groups}} in {{zones}} at once, whatever max_in_flight says, orphans their persistent disks and creates new VMs with empty disks. Their pods are evicted and data kept on those nodes is lost; first check that the other zones have the capacity and can reach the persistent volumes.',
        risk: 'destructive',
      }
    : {
        text: 'BOSH deletes all VMs of {{groups}} in {{zones}} at once, and creates them again in other zones.',
        risk: 'disruptive',
      };
}

function redeploy(deployment: StaleDeployment): StepSource[] {
  const { text, risk } = moving(deployment);
  return [
    bosh('Make a copy to edit.', 'cp -p {{deployment}}-original.yml {{deployment}}-edited.yml'),
    advice(
      "In {{deployment}}-edited.yml, and in the files that you deploy it from, remove {{zones}} from the azs of these groups only: {{groups}}. Where a list would be left empty, put in a zone that the group's network has a subnet in. Do not search and replace, and leave every other group as it is.",
    ),
    // No trial with --dry-run, which changes links and takes addresses in the Director's database.
    bosh(`Deploy it. ${text}`, 'bosh -e {{environment}} -d {{deployment}} deploy {{deployment}}-edited.yml', {
      risk,
      expect: 'Before it asks, it shows the difference. Answer no unless that is only the azs of those groups.',
    }),
  ];
}

function changeInTile(deployment: StaleDeployment): StepSource[] {
  const { text, risk } = moving(deployment);
  const change = inTile(
    `Remove {{zones}} from the tile or service plan that owns {{deployment}}, and apply it, with its upgrade errand for a service instance. ${text} If the tile does not let you, keep the zone and ask its vendor. Apply Changes rewrites the default cloud config, so add the zone back to the Director tile first, and remove it there at the end.`,
  );
  return [{ ...change, risk }];
}

const tkgi = (text: string, command: string, more: Partial<StepTemplate>): StepTemplate =>
  bosh(text, command, { runOn: 'tkgi-cli', ...more });

/** Its commands name the context, as every cluster of the Director has nodes with that zone's label. */
const onNodes = (zone: string, text: string, command: string, more: Partial<StepTemplate>): StepTemplate =>
  bosh(text, command, { runOn: 'workload-cluster', values: { zone }, ...more });

/** BOSH drains all of a zone's workers together, and before their successors run. */
function emptyWorkers({ workersInZone }: StaleDeployment, zones: string[]): StepTemplate[] {
  if (workersInZone === 'none') return [];
  const backUp = 'Back up {{cluster|or:the cluster}} and its workloads.';
  if (workersInZone === 'all') {
    const outage = `${backUp} All its workers are in {{zones}}, so every workload is down from their deletion until the new ones run. Plan that outage, or first add workers in another zone and analyse it again.`;
    return [advice(outage)];
  }
  const drain = (zone: string): StepTemplate =>
    onNodes(
      zone,
      'In {{cluster|or:the cluster}}, move the pods off the workers in {{zone}}, one node at a time. Their emptyDir data is lost. tkgi get-credentials makes the context.',
      'kubectl drain --context {{cluster}} -l bosh.zone={{zone}} --ignore-daemonsets --delete-emptydir-data --timeout=30m',
      {
        risk: 'disruptive',
        expect: 'The pods run on other workers. If some stay Pending, stop, and uncordon these nodes as below.',
      },
    );
  return [advice(backUp), ...zones.map(drain)];
}

const uncordon = (zone: string): StepTemplate =>
  onNodes(
    zone,
    'If you stopped, or workers are left in {{zone}}, let them accept pods again.',
    'kubectl uncordon --context {{cluster}} -l bosh.zone={{zone}}',
    { risk: 'changes' },
  );

// The broker refuses an update while the plan would give another manifest, unless that check is turned off. An upgrade
// never has the check (pivotal-cf/on-demand-service-broker, task/task.go).
const UPDATE = 'Update the cluster';
const UPGRADE = 'The update is refused: the service instance is out of date';

function updateCluster(deployment: StaleDeployment, zones: string[]): StepSource[] {
  const { text, risk } = moving(deployment);
  const profile = tkgi(
    'This cluster has a compute profile, which sets its zones. Read it.',
    'tkgi compute-profile {{profile}}',
    {
      expect:
        'It does not name {{zones}}. If it does, stop, keep the zone and ask the vendor: a profile cannot move an existing cluster to other zones.',
    },
  );
  // --compute-profile is for assigning a new profile, and TKGI's guide resizes without it.
  const size = deployment.usesProfile ? '--node-pool-instances {{pools}}' : '--num-nodes {{workers}}';
  return [
    tkgi(
      "Read the cluster's current size: an update with a smaller number would delete workers.",
      'tkgi cluster {{cluster}}',
      {
        expect:
          '{{#size}}It has {{size}}. If not, use its own numbers below.{{/size}}{{^size}}The bundle does not confirm the size, so use the numbers that it prints below. For a Windows cluster, count the Windows workers, not the Linux one that helps them.{{/size}}',
      },
    ),
    ...(deployment.usesProfile ? [profile] : []),
    bosh('See where its control plane runs.', 'bosh -e {{environment}} -d {{deployment}} instances', {
      expect:
        "Every master's zone is in master_az_placement of this cluster's plan. If not, stop: TKGI would move that master and lose its etcd disk.",
    }),
    ...emptyWorkers(deployment, zones),
    tkgi(
      `Make TKGI rewrite the cluster's manifest and cloud config from its plan, keeping its current size. ${text}`,
      `tkgi update-cluster {{cluster}} ${size} --wait`,
      { risk, route: UPDATE, expect: 'If the broker answers that the instance is out of date, nothing has changed.' },
    ),
    tkgi(
      `Make TKGI rebuild the cluster from its plan by an upgrade. A cluster of an older TKGI version than the tile also gets the tile's Kubernetes version, so plan that first. ${text}`,
      'tkgi upgrade-cluster {{cluster}} --wait',
      { risk, route: UPGRADE },
    ),
    ...(deployment.workersInZone === 'some' ? zones.map(uncordon) : []),
    { use: 'tkgi-check-cluster' },
  ];
}

const checkManifest = (zone: string): StepTemplate =>
  bosh(
    'Check that the manifest no longer names {{zone}}.',
    `(yaml=$(bosh -e {{environment}} -d {{deployment}} manifest) && test -n "$yaml" && ! printf '%s\\n' "$yaml" | tr .- XY | grep -q -w -F -e "$(printf %s {{zone}} | tr .- XY)")`,
    { values: { zone }, expect: 'It fails while it does. Then keep the zone, and ask the vendor before you continue.' },
  );

/** Takes one deployment, none of whose stateful groups is in the zones, out of them. Its owner makes the change. */
export function moveOut(deployment: StaleDeployment, zones: string[]): StepSource[] {
  const { name, isCluster, isOwned, groups, workers, nodePools, usesProfile } = deployment;
  if (!isCluster && groups.length === 0) return [];
  const values: Values = {
    deployment: name,
    cluster: deployment.cluster,
    groups: groups.join(', '),
    workers,
    profile: deployment.computeProfile,
    pools: nodePools,
    size: usesProfile ? nodePools && `the pools ${nodePools}` : workers && `${workers} workers`,
  };
  const move = isCluster ? updateCluster(deployment, zones) : (isOwned ? changeInTile : redeploy)(deployment);
  return [saveManifest(deployment), ...move, ...zones.map(checkManifest)].map((step) => ({
    ...step,
    values: { ...values, ...step.values },
  }));
}
