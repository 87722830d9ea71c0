import type { Draft } from '../model/index.ts';

/** The one cluster or Director that a finding is in, where the bundle holds several. */
export function clusterOf({ about, fault, hitGroups = [], cluster }: Draft): string | undefined {
  const places = [fault?.object ?? [], about, hitGroups.map(({ best }) => best.message.origin)].flat();
  const named = new Set(places.map((it) => it.cluster));
  return cluster ?? (named.size === 1 ? [...named][0] : undefined);
}
