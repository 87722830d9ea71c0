import { isDeepStrictEqual } from 'node:util';
import { type Analysis, type BundleSettings, type Platform, PLATFORM_IDS, UserError } from '../model/index.ts';
import { offsetOfText } from '../read/logs/zone.ts';

/** What is left out stays as it is, and null goes back to automatic. */
export interface SettingsChange {
  /** For every cluster, so it also ends what was set for single ones. */
  platform?: Platform | null;
  clusterPlatforms?: BundleSettings['clusterPlatforms'];
  /** As the user typed them, so the bundle must have these clusters. */
  typedClusters?: { cluster: string; platform: Platform | null }[];
  zone?: string | null;
  year?: number | null;
}

const [FIRST_YEAR, LAST_YEAR] = [1990, 2099];
const ZONE_ADVICE = 'give a name such as Europe/Berlin, or an offset such as +05:30';

const isAutomatic = (text: string): boolean => text.trim().toLowerCase() === 'auto';
const twoDigits = (count: number): string => String(Math.floor(count)).padStart(2, '0');

function zoneOf(text: string): string {
  const offset = offsetOfText(text.replace(/^(?:UTC|GMT)/i, ''));
  if (offset !== null)
    return `${offset < 0 ? '-' : '+'}${twoDigits(Math.abs(offset) / 60)}:${twoDigits(Math.abs(offset) % 60)}`;
  if (/^(?:UTC|GMT|Z)$/i.test(text)) return 'UTC';
  // Intl would take BST for Bangladesh, and CST for Chicago.
  if (/^[a-z]{3,4}$/i.test(text)) throw new UserError(`"${text}" does not name one time zone: ${ZONE_ADVICE}.`);
  const unknown = `"${text}" is not a time zone: ${ZONE_ADVICE}.`;
  // Newer versions of Intl take offsets too, even those that no place has.
  if (!/^[a-z]/i.test(text)) throw new UserError(unknown);
  try {
    const { timeZone } = new Intl.DateTimeFormat('en-US', { timeZone: text }).resolvedOptions();
    // Intl answers with a zone's old name, such as Asia/Calcutta.
    return timeZone.toLowerCase() === text.toLowerCase() ? timeZone : text;
  } catch (cause) {
    throw new UserError(unknown, { cause });
  }
}

function yearOf(text: string): number {
  if (/^\d{4}$/.test(text) && Number(text) >= FIRST_YEAR && Number(text) <= LAST_YEAR) return Number(text);
  throw new UserError(`"${text}" is not a year: give four digits, from ${FIRST_YEAR} to ${LAST_YEAR}.`);
}

function platformOf(text: string): Platform | null {
  if (isAutomatic(text)) return null;
  const platform = PLATFORM_IDS.find((it) => it === text.toLowerCase());
  if (platform) return platform;
  throw new UserError(`"${text}" is not a platform: give one of ${PLATFORM_IDS.join(', ')}, or auto.`);
}

/** Each is `PLATFORM`, or `CLUSTER=PLATFORM`. */
function parsePlatforms(texts: string[]): SettingsChange {
  const change: SettingsChange = {};
  for (const text of texts) {
    const at = text.lastIndexOf('=');
    const [cluster, platform] = [text.slice(0, Math.max(at, 0)).trim(), platformOf(text.slice(at + 1).trim())];
    if (at === -1) change.platform = platform;
    else if (cluster) (change.typedClusters ??= []).push({ cluster, platform });
    else throw new UserError(`"${text}" names no cluster: give CLUSTER=PLATFORM, or the platform alone.`);
  }
  return change;
}

/** A setting for a cluster that is not there would do nothing, and say nothing. */
export function checkClusters(
  { typedClusters = [] }: SettingsChange,
  { stateAtCollection = [], findings }: Analysis,
): void {
  const names = new Set([
    ...stateAtCollection.flatMap((it) => it.name ?? []),
    ...findings.flatMap((it) => it.cluster ?? []),
  ]);
  const unknown = typedClusters.find(({ cluster, platform }) => platform && !names.has(cluster));
  const advice = names.size > 0 ? `it has ${[...names].sort().join(', ')}` : 'give the platform alone';
  if (unknown) throw new UserError(`The bundle has no cluster "${unknown.cluster}": ${advice}.`);
}

/** Checks settings as they were typed. Each may be `auto`. */
export function parseSettings({
  platform,
  zone,
  year,
}: {
  platform?: string | string[];
  zone?: string;
  year?: string;
}): SettingsChange {
  return {
    ...parsePlatforms([platform ?? []].flat()),
    ...(zone !== undefined && { zone: isAutomatic(zone) ? null : zoneOf(zone.trim()) }),
    ...(year !== undefined && { year: isAutomatic(year) ? null : yearOf(year.trim()) }),
  };
}

export function changedSettings(setting: BundleSettings, change: SettingsChange = {}): BundleSettings {
  const { platform = setting.platform, zone = setting.zone, year = setting.year } = change;
  const kept = change.platform === undefined ? setting.clusterPlatforms : [];
  const given = [kept ?? [], change.clusterPlatforms ?? [], change.typedClusters ?? []].flat();
  const clusterPlatforms = [...new Map(given.map((it) => [it.cluster, it.platform]))]
    .flatMap(([cluster, its]) => (its ? [{ cluster, platform: its }] : []))
    .sort((a, b) => (a.cluster < b.cluster ? -1 : 1));
  return {
    ...(platform && { platform }),
    ...(clusterPlatforms.length > 0 && { clusterPlatforms }),
    ...(zone && { zone }),
    ...(year && { year }),
  };
}

export const sameSettings = (a: BundleSettings, b: BundleSettings): boolean =>
  a.platform === b.platform &&
  isDeepStrictEqual(a.clusterPlatforms, b.clusterPlatforms) &&
  a.zone === b.zone &&
  a.year === b.year;
