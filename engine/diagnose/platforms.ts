import { platformShownBy } from '../layout/platform-signs.ts';
import { type Evidence, isOneOf, mostExact, type Platform, type Snapshot } from '../model/index.ts';

/** Their failures also show in what builds them: a management cluster, vCenter or BOSH. */
const BUILT_FROM_OUTSIDE: Platform[] = ['cluster-api', 'supervisor', 'tkgi'];

/** The platform of the cluster that a finding is in. Its evidence may tell more exactly than the bundle does. */
export function platformOfFinding({ platform }: Snapshot, evidence: readonly Evidence[]): Platform | undefined {
  if (platform?.from === 'user') return platform.id;
  const [files, texts] = [evidence.map(({ file }) => file), evidence.map(({ text }) => text)];
  const own = [platformShownBy('path', files), platformShownBy('text', texts)];
  return mostExact(platform?.from === 'objects' ? [platform.id, ...own] : [...own, platform?.id]);
}

/** Whether a failure that occurs only on these platforms may be of another cluster than the one that reports it. */
export function isBuiltFromOutside(candidates: readonly Platform[]): boolean {
  const named = candidates.filter((it) => it !== 'other');
  return named.length > 0 && named.every((it) => isOneOf(it, BUILT_FROM_OUTSIDE));
}

/** A Supervisor and its guests report each other's failures. Any other cluster may run Cluster API. */
function mayReportOn(platform: Platform, other: Platform): boolean {
  if (platform === 'supervisor') return other === 'vks';
  if (platform === 'vks') return other === 'supervisor';
  return other !== 'vks' && isOneOf(other, ['cluster-api']);
}

/**
 * The platforms to give steps for, of the `candidates` on which a failure occurs. None if the cluster's own is not
 * among them, and the failure cannot be of a cluster that it manages.
 */
export function platformsToFit(candidates: Platform[], platform: Platform | undefined, isSet: boolean): Platform[] {
  if (!platform) return candidates;
  if (candidates.includes(platform)) return [platform];
  if (!isBuiltFromOutside(candidates)) return [];
  const related = candidates.filter((it) => mayReportOn(platform, it));
  // Such a product's own message is a surer sign than a node's labels, but not than the user's word.
  return isSet || (isOneOf(platform, ['supervisor', 'vks']) && related.length > 0) ? related : candidates;
}
