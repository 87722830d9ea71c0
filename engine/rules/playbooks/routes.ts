import {
  isOneOf,
  isUse,
  type Platform,
  PLATFORM_IDS,
  type Playbooks,
  type StepSource,
  type StepTemplate,
} from '../../model/index.ts';
import { expandStep, type Expansion, playbookNamed } from './expand.ts';
import { shortNamesOf } from './labels.ts';

/** One of the rule's own routes, or all of its steps, on the platforms where it is the same. */
interface Way {
  route: string | undefined;
  platforms: Platform[];
  /** For each step of the rule. */
  steps: StepTemplate[][];
}

function labelOf({ route, platforms }: Way, ways: Way[], all: readonly Platform[]): string | undefined {
  if (platforms.length === all.length) return route;
  const onRoute = ways.filter((it) => it.route === route).flatMap((it) => it.platforms);
  const names = shortNamesOf(platforms, all, onRoute.length === all.length);
  return route ? `${route} (${names})` : names;
}

/** The platforms that a rule's failure can occur on. */
export function candidatesOf(platforms: readonly Platform[] | undefined): Platform[] {
  return PLATFORM_IDS.filter((it) => !platforms || isOneOf(it, platforms));
}

export function dependsOnPlatform(steps: readonly StepSource[], playbooks: Playbooks): boolean {
  return steps.some((step) => {
    if (step.onlyOn ?? step.notOn) return true;
    const { other = [], ...rest } = isUse(step) ? playbookNamed(playbooks, step.use).variants : {};
    return Object.keys(rest).length > 0 || dependsOnPlatform(other, playbooks);
  });
}

/** A rule's steps for a cluster of one of these platforms. Where they differ, each gets a route. */
export function stepsOn(
  platforms: readonly Platform[],
  sources: readonly StepSource[],
  options: Omit<Expansion, 'platform' | 'placesOf'>,
): StepTemplate[] {
  const placesOf = (platforms.length === 1 && platforms[0]) || 'other';
  const mayDiffer = platforms.length > 1 && dependsOnPlatform(sources, options.playbooks);
  const expanded = (mayDiffer ? platforms : [placesOf]).map((platform) => ({
    platform,
    steps: sources.map((source) => expandStep(source, { ...options, platform, placesOf })),
  }));
  const isShared = sources.map((_, at) => new Set(expanded.map(({ steps }) => JSON.stringify(steps[at]))).size === 1);
  const first = expanded[0]?.steps ?? [];
  if (!isShared.includes(false)) return first.flat();

  const ways = new Map<string, Way>();
  for (const { platform, steps: all } of expanded) {
    const routes = new Set(all.flat().flatMap((step) => step.route ?? []));
    for (const route of routes.size > 0 ? routes : [undefined]) {
      const steps = all.map((some) => some.filter((step) => step.route === undefined || step.route === route));
      const key = JSON.stringify([route, steps]);
      const way = ways.get(key) ?? { route, platforms: [], steps };
      ways.set(key, way).get(key)?.platforms.push(platform);
    }
  }
  return first.flatMap((steps, at) => {
    if (isShared[at] && steps.every(({ route }) => route === undefined)) return steps;
    return [...ways.values()].flatMap((way) =>
      (way.steps[at] ?? []).map((step) => ({ ...step, route: labelOf(way, [...ways.values()], platforms) })),
    );
  });
}
