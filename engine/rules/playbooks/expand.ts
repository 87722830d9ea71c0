import {
  isOneOf,
  isUse,
  type Platform,
  type Playbook,
  type Playbooks,
  type PlaybookUse,
  type StepSource,
  type StepTemplate,
  type Values,
  withBases,
} from '../../model/index.ts';
import { knownValue, renameValues } from '../../steps/template.ts';
import { type ClusterRelation, inCluster } from './clusters.ts';

/** Deeper than any playbook goes, unless it uses itself. */
const MAX_DEPTH = 6;

export interface Expansion {
  playbooks: Playbooks;
  platform: Platform;
  /** The platform whose words describe places: `other` while the platform is unknown. */
  placesOf: Platform;
  /** Null keeps every step, whatever its `if` and `unless`. */
  values: Values | null;
  /** Given where the bundle has several clusters. */
  relation?: ClusterRelation;
  /** What to do instead of a step that `edits` an object, if something manages it. */
  atOwner?: (step: StepTemplate) => PlaybookUse | undefined;
}

/** Inside a playbook: the finding's names for its values, and the values that were given to it alone. */
interface Scope {
  names: ReadonlyMap<string, string>;
  values: Values;
  depth: number;
}

const TOP: Scope = { names: new Map(), values: {}, depth: 0 };

const own = <Value>(record: Record<string, Value>, key: string): Value | undefined =>
  Object.hasOwn(record, key) ? record[key] : undefined;
/** The first may be a program's output, such as `condition met`, which has no full stop. */
const sentences = (first = '', second = ''): string =>
  first && second ? `${first.replace(/\w$/, '$&.')} ${second}` : first || second;

function variantFor<Variant>(variants: Partial<Record<Platform, Variant>>, platform: Platform): Variant | undefined {
  return (
    withBases(platform).reduce<Variant | undefined>((found, it) => found ?? variants[it], undefined) ?? variants.other
  );
}

export function playbookNamed({ books }: Playbooks, name: string): Playbook {
  const playbook = own(books, name);
  if (!playbook) throw new Error(`there is no playbook "${name}"`);
  return playbook;
}

function scopeOf({ with: mapped = {}, values = {} }: PlaybookUse, outer: Scope): Scope {
  const depth = outer.depth + 1;
  const names = new Map(outer.names);
  const given = { ...outer.values };
  for (const [inner, name] of Object.entries(mapped)) names.set(inner, outer.names.get(name) ?? name);
  for (const [inner, value] of Object.entries(values)) {
    // No value of the finding has such a name, and as a placeholder it still reads as `inner`.
    const name = `${inner}.name.${depth}`;
    names.set(inner, name);
    given[name] = value;
  }
  return { names, values: given, depth };
}

function expandIn(scope: Scope, step: StepSource, expansion: Expansion): StepTemplate[] {
  const { playbooks, platform, values } = expansion;
  const { if: needed, unless: excluding, onlyOn, notOn = [] } = step;
  const nameOf = (name: string): string => scope.names.get(name) ?? name;
  const renamed = (template: string | undefined): string | undefined => template && renameValues(template, nameOf);
  const given = { ...scope.values, ...step.values };
  const isKnown = (name: string): boolean => knownValue({ ...values, ...given }, nameOf(name)) !== undefined;
  if (!isOneOf(platform, onlyOn ?? [platform]) || isOneOf(platform, notOn)) return [];
  if (values && ((needed && !isKnown(needed)) || (excluding && isKnown(excluding)))) return [];

  if (isUse(step)) {
    if (scope.depth === MAX_DEPTH) throw new Error(`the playbook "${step.use}" uses itself`);
    const inner = scopeOf(step, scope);
    const variant = variantFor(playbookNamed(playbooks, step.use).variants, platform) ?? [];
    const route = renamed(step.route);
    const steps = variant.flatMap((it) => expandIn(inner, it, expansion));
    if (route && steps.some((it) => it.route)) throw new Error(`"${step.use}" has routes, so it cannot be on one`);
    return steps.map((it, index, { length }) => ({
      ...it,
      text: index === 0 ? sentences(renamed(step.text), it.text) : it.text,
      expect: (index === length - 1 ? sentences(it.expect, renamed(step.expect)) : it.expect) || undefined,
      route: route ?? it.route,
    }));
  }

  const place = own(playbooks.places, step.runOn);
  const words = renamed((place && variantFor(place, expansion.placesOf)) ?? step.runOn) ?? '';
  const { edits } = step;
  const expanded: StepTemplate = {
    text: renamed(step.text) ?? '',
    command: renamed(step.command),
    runOn: expansion.relation ? inCluster(step.runOn, words, expansion.relation) : words,
    risk: step.risk,
    route: renamed(step.route),
    expect: renamed(step.expect),
    byHand: renamed(step.byHand),
    edits: edits && {
      kind: nameOf(edits.kind),
      name: nameOf(edits.name),
      namespace: edits.namespace && nameOf(edits.namespace),
    },
    values: given,
  };
  const instead = edits && expansion.atOwner?.(expanded);
  if (!instead) return [expanded];
  const outer = { ...TOP, values: given, depth: scope.depth };
  return expandIn(outer, { ...instead, route: expanded.route }, { ...expansion, atOwner: undefined });
}

/** What a step of a rule is on one platform: none, itself, or a playbook's steps in terms of the rule's values. */
export function expandStep(source: StepSource, expansion: Expansion): StepTemplate[] {
  return expandIn(TOP, source, expansion);
}
