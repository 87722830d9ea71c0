import { isOneOf, type Platform, PLATFORMS, withBases } from '../../model/index.ts';

/** More names than this are not read. */
const FEW = 4;

const nameOf = (platform: Platform): string => PLATFORMS[platform].short ?? PLATFORMS[platform].name;

/** Of `all`, names these. A long list has one name for a platform with all that are built on it. */
export function namesOf(platforms: readonly Platform[], all: readonly Platform[] = platforms): string {
  return listOf(platforms, all).join(', ');
}

function listOf(platforms: readonly Platform[], all: readonly Platform[]): string[] {
  if (platforms.length <= FEW) return platforms.map(nameOf);
  const standsForFamily = (base: Platform): boolean => {
    const family = all.filter((it) => isOneOf(it, [base]));
    return family.length > 1 && family.includes(base) && family.every((it) => platforms.includes(it));
  };
  const names = platforms.map((platform) => {
    const base = withBases(platform).findLast(standsForFamily);
    return base ? `any built with ${nameOf(base)}` : nameOf(platform);
  });
  return [...new Set(names)];
}

/** The name of a route's platforms. `isRestNamed` says that every other platform has a route beside it. */
export function shortNamesOf(platforms: readonly Platform[], all: readonly Platform[], isRestNamed: boolean): string {
  const names = listOf(platforms, all);
  if (names.length <= FEW) return names.join(', ');
  const rest = listOf(
    all.filter((it) => !platforms.includes(it)),
    all,
  );
  if (rest.length <= FEW) return `Any platform but ${rest.join(', ')}`;
  return isRestNamed && platforms.includes('other') ? 'Any other platform' : names.join(', ');
}
