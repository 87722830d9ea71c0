import type { StepSource } from '../../../engine/model/index.ts';
import type { StaleDeployment } from './deployments.ts';
import { moveOut } from './move-out.ts';
import * as step from './steps.ts';
import type { ZoneProblem } from './problem.ts';

const MOST_MOVED = 5;

/** A deployment is moved only when its manifest shows that no control plane node is in the zone. */
export function stepsAfterRestoring({ zones, uses }: ZoneProblem, deployments: StaleDeployment[]): StepSource[] {
  const stateful = deployments.filter(({ statefulGroups }) => statefulGroups.length > 0);
  const keep = [step.KEEP_ZONE_IN_TILE, step.CHECK_METRICS, ...zones.map(step.checkDefined)];
  if (stateful.length > 0) {
    const stop =
      'Stop here, and do not edit or redeploy any manifest. BOSH would delete {{stateful}} in {{zones}} and give the new VMs empty disks, and TKGI does not support moving control plane nodes to other zones. Back up the cluster with BOSH Backup and Restore and plan the move with the vendor. Until then run no update or upgrade: if the restored zone points at other resources than before, the next deploy recreates its VMs there.';
    return [...stateful.slice(0, MOST_MOVED).map(step.lookAtPlacement), step.advice(stop), ...keep];
  }
  const unplaced = deployments.filter(({ hasManifest }) => !hasManifest);
  const known = deployments.filter(({ hasManifest }) => hasManifest);
  const inDefault = uses.some(({ resource }) => resource.name === 'default');
  const moves = [
    ...(known.some(({ isCluster }) => isCluster) ? [...step.CORRECT_PLANS, ...zones.map(step.checkDefined)] : []),
    ...known.slice(0, MOST_MOVED).flatMap((deployment) => moveOut(deployment, zones)),
    ...(known.length > MOST_MOVED
      ? [step.advice('Analyse fresh configs and manifests to get the steps for the remaining deployments.')]
      : []),
    ...(inDefault
      ? [step.inTile('In the Director tile, remove {{zones}} from the networks and the compilation zone.')]
      : []),
  ];
  if (unplaced.length === 0 && moves.length > 0) return [...moves, ...step.retireZones(zones)];
  const collect = (unplaced.length > 0 ? unplaced.slice(0, MOST_MOVED) : [{}]).flatMap((deployment) => [
    step.lookAtPlacement(deployment),
    step.saveManifest(deployment),
  ]);
  const again =
    'Add the saved manifests and cloud configs to this bundle and analyse it again for the steps that move clusters out of {{zones}}. Do not replace the zone in a manifest yet: a master that moves loses its etcd disk. If the deployment no longer exists, its cloud config is a leftover; add the output of bosh deployments to show that.';
  return [...moves, ...collect, step.advice(again), ...keep];
}
