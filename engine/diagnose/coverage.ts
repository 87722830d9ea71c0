import { provenanceOf } from '../match/matcher.ts';
import { matchesPattern } from '../match/re2.ts';
import {
  type Analysis,
  type Finding,
  type Need,
  type NotChecked,
  type Platform,
  PLATFORMS,
  withBases,
} from '../model/index.ts';
import { type Knowledge, type KnownRule, productOf } from '../rules/knowledge.ts';
import { platformOfSteps } from '../snapshot/platform.ts';
import type { StoredView } from './view.ts';

/** Tells whether a bundle has what a rule needs. */
export function needsMetBy(view: StoredView): (need: Need) => boolean {
  const logs = [...new Set(view.logs().map((log) => provenanceOf({ ...log, objects: [] })))];
  const hasLog = new Map<string, boolean>();
  return ({ kind, log }) => {
    if (kind !== undefined && view.kinds().some((it) => it.kind === kind)) return true;
    if (log === undefined) return false;
    if (!hasLog.has(log))
      hasLog.set(
        log,
        logs.some((provenance) => matchesPattern(`(?i)${log}`, provenance)),
      );
    return hasLog.get(log) === true;
  };
}

/** A command that collects it on a platform, or a comment where there is none. */
function collectOf({ collect, collectOn = {} }: Need, platform: Platform | undefined): string {
  const variant = platform && withBases(platform).find((it) => collectOn[it] !== undefined);
  if (!variant) return collect;
  return (
    collectOn[variant] ??
    `# No command collects this on the platform ${PLATFORMS[variant].name}: use its own console or support bundle.`
  );
}

/** Where the clusters' platforms differ, a comment names the platform of each command. */
export function collectFor(need: Need, platforms: Platform[]): string {
  const commands = new Set(platforms.map((it) => collectOf(need, it)));
  if (commands.size <= 1) return collectOf(need, platforms[0]);
  return platforms.map((it) => `# ${PLATFORMS[it].name}\n${collectOf(need, it)}`).join('\n');
}

export function platformsIn(view: StoredView, findings: Finding[]): Platform[] {
  const ids = view.snapshots().flatMap((it) => (it.platform ?? platformOfSteps(it, findings))?.id ?? []);
  return [...new Set(ids)];
}

/** What the bundle lacks for the products seen in it, each thing once, and how many rules could judge it. */
export function coverageOf(
  view: StoredView,
  knowledge: Knowledge,
  findings: Finding[],
): Pick<Analysis, 'coverage' | 'notChecked'> {
  const products = new Set([
    ...view.facts.products.map(({ id }) => id),
    ...findings.map(({ rule }) => productOf(rule)),
  ]);
  const kinds = new Set(view.kinds().map(({ kind }) => kind));
  const isMet = needsMetBy(view);

  // The prompts between pasted tables are scanned as logs too, but give a rule nothing to read.
  const hasMessages =
    kinds.has('Event') ||
    view.logs().some(({ firstTime }) => firstTime !== null) ||
    view.store.logTable.problemCounts().length > 0;
  const hasInput = ({ id, definition, signals = {}, needs = [] }: KnownRule): boolean => {
    if (findings.some(({ rule }) => rule === id)) return true;
    if (!needs.every(isMet)) return false;
    const checked = definition?.resources?.flatMap(({ kind }) => kind) ?? [];
    if (checked.some((kind) => kinds.has(kind)) || needs.length > 0) return true;
    return Object.keys(signals).length > 0 ? hasMessages : !definition && kinds.size > 0;
  };

  const platforms = platformsIn(view, findings);
  const notChecked = new Map<string, NotChecked>();
  const relevant = knowledge.rules.filter(({ id }) => products.has(productOf(id)));
  for (const { id, needs = [] } of relevant) {
    const unmet = needs.filter((need) => !isMet(need));
    for (const need of unmet) {
      const { kind, log, missing } = need;
      const input = kind ?? log ?? missing;
      if (!notChecked.has(input)) notChecked.set(input, { rule: id, missing, collect: collectFor(need, platforms) });
    }
  }
  const coverage = { applicable: relevant.filter(hasInput).length, total: relevant.length || knowledge.rules.length };
  return { coverage, notChecked: [...notChecked.values()] };
}
