import {
  type AnalyzerContext,
  type Confidence,
  type Evidence,
  type HitGroup,
  type Signal,
  textAt,
  type Verdict,
} from '../../../engine/model/index.ts';
import { deploymentOfNetwork, type Director, networksOf, surveyDirector, type ZoneUse } from './director.ts';

export const ZONE_SIGNALS: Record<string, Signal> = {
  unknownZone: {
    match: [
      {
        all: ['refers to an unknown availability zone'],
        // A debug log repeats the error inside SQL, where each quote is doubled.
        pattern: "Network '+(?<network>[^']+)'+ refers to an unknown availability zone '+(?<zone>[^']+)'",
      },
    ],
    key: ['network', 'zone'],
  },
};

/**
 * `removed`: no config defines it. `misspelt`: one defines it in another spelling. `orphaned`: only configs of deleted
 * clusters use it. `restored`: it is defined again and still in use. `cleared`: nothing uses it any more.
 */
type ZoneFate = 'removed' | 'misspelt' | 'orphaned' | 'restored' | 'cleared';

/** All zones that share a fate, with what mentions them. */
export interface ZoneProblem {
  director: Director;
  zones: string[];
  uses: ZoneUse[];
  hitGroups: HitGroup[];
  /** Networks that hold such a zone, by their config or by the Director's error. */
  networks: string[];
}

export const unique = <T>(items: T[]): T[] => [...new Set(items)];

const spelling = (zone: string): string => zone.toLowerCase().replace(/[\s_-]/g, '');

export function intendedZone(zone: string, { defined }: Director): string | undefined {
  return [...defined].find((known) => known !== zone && spelling(known) === spelling(zone));
}

function problemOf(zones: string[], director: Director, all: HitGroup[]): ZoneProblem {
  const uses = director.uses.filter(({ zone }) => zones.includes(zone));
  const hitGroups = all.filter(({ best }) => zones.includes(best.values.zone ?? ''));
  const held = director.configs.flat().flatMap(networksOf);
  const networks = unique([
    ...uses.flatMap(({ resource, owner }) => (resource.kind === 'CloudConfig' && owner ? [owner] : [])),
    ...hitGroups.flatMap(({ best }) => best.values.network ?? []).filter((network) => !held.includes(network)),
  ]);
  return { director, zones, uses, hitGroups, networks };
}

function fateOf(zone: string, { director, uses, networks }: ZoneProblem, deployed: string[]): ZoneFate {
  const inUse = uses.length > 0 || networks.length > 0;
  // While the metrics process is down, copies that look right may be out of date.
  if (director.metricsDown === undefined) {
    if (!inUse) return 'cleared';
    if (director.defined.has(zone)) return 'restored';
  }
  if (!director.defined.has(zone) && intendedZone(zone, director) !== undefined) return 'misspelt';
  const isGone = (network: string): boolean => {
    const deployment = deploymentOfNetwork(network);
    return deployment !== undefined && deployed.length > 0 && !deployed.includes(deployment);
  };
  // The remedy deletes the whole config, so nothing in it may serve anything else.
  const isLeftover = ({ resource, owner }: ZoneUse): boolean =>
    resource.kind === 'CloudConfig' &&
    resource.name !== 'default' &&
    owner !== undefined &&
    networksOf(resource).every(isGone);
  return uses.every(isLeftover) && networks.length > 0 && networks.every(isGone) ? 'orphaned' : 'removed';
}

/** Zones that are used and not defined. Another product's manifest alone may well be meant for another Director. */
function danglingZones({ perhapsDefined, defined, uses }: Director): string[] {
  if (perhapsDefined.size === 0 || [...perhapsDefined].some((zone) => zone.includes('(('))) return [];
  return uses
    .filter(
      ({ resource }) =>
        resource.kind === 'CloudConfig' || /^(?:service-instance_|pivotal-container)/.test(resource.name),
    )
    .map(({ zone }) => zone)
    .filter((zone) => !defined.has(zone));
}

export function zonesByFate({ bundle, hitGroups }: AnalyzerContext): (fate: ZoneFate) => ZoneProblem | undefined {
  const all = hitGroups('unknownZone');
  const director = surveyDirector(bundle);
  const listed = bundle.resources('BoshDeployment').map(({ name }) => name);
  const alive = [...bundle.resources('TkgiCluster'), ...bundle.resources('BoshInstance')].flatMap(
    ({ body }) => textAt(body, 'deployment') ?? [],
  );
  const deployed = listed.length === 0 ? [] : [...listed, ...alive];
  const suspects = unique([...all.flatMap(({ best }) => best.values.zone ?? []), ...danglingZones(director)]).sort();
  return (fate) => {
    const zones = suspects.filter((zone) => fateOf(zone, problemOf([zone], director, all), deployed) === fate);
    return zones.length === 0 ? undefined : problemOf(zones, director, all);
  };
}

/** How sure it is that the zones are undefined on the Director now, and whether that has struck yet. */
export function judgeUndefined(
  { director, zones, uses, hitGroups }: ZoneProblem,
  { judge }: AnalyzerContext,
): { confidence: Confidence; verdict: Verdict } {
  const { perhapsDefined, configs, metricsDown, hasEveryConfig } = director;
  const absent = perhapsDefined.size > 0 && zones.some((zone) => !perhapsDefined.has(zone));
  const shown = absent && uses.length > 0;
  const inConfig = uses.some(({ resource }) => resource.kind === 'CloudConfig');
  const settled = shown && configs.every(({ length }) => length === 1);
  const byObjects: Confidence = !settled ? 'possible' : hasEveryConfig ? 'confirmed' : inConfig ? 'likely' : 'possible';
  const contradicted = zones.every((zone) => director.defined.has(zone));
  const confidence = hitGroups.length === 0 ? byObjects : shown ? 'confirmed' : contradicted ? 'possible' : 'likely';

  if (metricsDown && (inConfig || hitGroups.length > 0)) {
    return {
      confidence,
      verdict: { state: 'active', reason: "The Director's metrics process is not running.", backed: true },
    };
  }
  if (hitGroups.length === 0) {
    const reason = 'The bundle has no error yet; the next deploy or Director restart will raise it.';
    return { confidence, verdict: { state: 'latent', reason, backed: false } };
  }
  const reason = 'The Director refused the zone, and it is still used and not defined.';
  const standing: Verdict = { state: 'active', reason, backed: true };
  const verdicts = shown ? [] : hitGroups.map((hitGroup) => judge(hitGroup));
  return { confidence, verdict: verdicts.find(({ state }) => state === 'active') ?? verdicts[0] ?? standing };
}

const MOST_CITED_USES = 12;

export function zoneEvidence({ director, uses }: ZoneProblem, { bundle }: AnalyzerContext): Evidence[] {
  const cited = uses.slice(0, MOST_CITED_USES).map(({ resource, path }) => bundle.cite(resource, path));
  return director.metricsDown ? [...cited, bundle.cite(director.metricsDown)] : cited;
}
