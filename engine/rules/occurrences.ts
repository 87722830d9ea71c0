import { valuesOfObject } from '../match/values.ts';
import {
  type AnalyzerContext,
  type BundleView,
  type Confidence,
  type Evidence,
  type FieldPath,
  type HitGroup,
  type Json,
  labelOf,
  listAt,
  type ObjectRef,
  refOf,
  type Resource,
  toPath,
  valueAt,
  type Values,
  type Verdict,
} from '../model/index.ts';
import { Budget } from './budget.ts';
import { compileExpression, type Expression } from './cel.ts';
import { afterSuccesses } from './clearing.ts';
import { KeyIndex } from './key-index.ts';
import type { ResourceCheck, Rule } from './schema.ts';
import { confirmedByState, contradicted, stopped } from './verdicts.ts';

/** One object's share in a finding: its messages, or one check that it fails. */
export interface Occurrence {
  values: Values;
  about: ObjectRef | undefined;
  cluster: string | undefined;
  verdict: Verdict;
  confidence: Confidence | undefined;
  hitGroup?: HitGroup;
  cite?: () => Evidence[];
}

/** What keeping an occurrence costs a pack. */
const OCCURRENCE_STEPS = 150;

const plain = new Map<string, Expression>();
const metered = new Map<string, Expression>();

export function evaluate(source: string, ...input: Parameters<Expression>): unknown {
  const expressions = Budget.current ? metered : plain;
  let expression = expressions.get(source);
  if (!expression) expressions.set(source, (expression = compileExpression(source, expressions === metered)));
  return expression(...input);
}

export function asValue(result: unknown): string | undefined {
  if (Array.isArray(result)) return result.map(asValue).join(', ');
  return ['string', 'number', 'bigint', 'boolean'].includes(typeof result) ? String(result) : undefined;
}

export function keyIn(values: Values, { key = [] }: Rule): (string | undefined)[] {
  return key.map((name) => values[name]);
}

/** The kinds of a failure's object and a success's may differ, but a namesake in another namespace or cluster is another. */
function clearingKey(rule: Rule, { best, about }: HitGroup): (string | undefined)[] {
  return [...keyIn(best.values, rule), about?.name, about?.namespace, about?.cluster];
}

function verdictOn(rule: Rule, hitGroup: HitGroup, { bundle, judge }: AnalyzerContext, fitting: HitGroup[]): Verdict {
  const { about, holders } = hitGroup;
  const object = about && rule.activeWhile !== undefined ? bundle.find(about) : undefined;
  const goesOn = object && evaluate(rule.activeWhile ?? '', { self: object.body }, bundle);
  const cite = object && (() => bundle.citeState(object));
  if (object && goesOn === true) return confirmedByState(`${labelOf(object)} still shows it.`, cite);
  if (object && goesOn === false) return contradicted(`${labelOf(object)} no longer shows it.`, cite);

  const { left, end } = afterSuccesses(rule, hitGroup, fitting);
  if (holders.length === 0 && end)
    return stopped('A later message shows that it was resolved.', () => bundle.quote(end.message));
  return judge(left);
}

export function messageOccurrences(rule: Rule, context: AnalyzerContext): Occurrence[] {
  const hitGroups = rule.match ? context.hitGroups('match') : [];
  const clearings = new KeyIndex<HitGroup>();
  if (hitGroups.length > 0 && rule.clearedBy)
    for (const it of context.hitGroups('clearedBy')) clearings.add(clearingKey(rule, it), it);
  return hitGroups.map((hitGroup) => ({
    values: hitGroup.best.values,
    about: hitGroup.about,
    cluster: hitGroup.best.message.origin.cluster,
    verdict: verdictOn(rule, hitGroup, context, clearings.agreeing(clearingKey(rule, hitGroup))),
    confidence: hitGroup.best.confidence,
    hitGroup,
  }));
}

function itemsOf({ body }: Resource, each: string[] | undefined): { item?: Json; path: FieldPath }[] {
  if (!each) return [{ path: [] }];
  return each.flatMap((list) => listAt(body, list).map((item, index) => ({ item, path: [...toPath(list), index] })));
}

function checkResource(check: ResourceCheck, resource: Resource, bundle: BundleView): Occurrence[] {
  const self = resource.body;
  return itemsOf(resource, check.each).flatMap(({ item = null, path }) => {
    if (evaluate(check.when, { self, item }, bundle) !== true) return [];
    Budget.current?.spend(OCCURRENCE_STEPS);
    const values = { ...valuesOfObject(resource), ...valuesOfObject(resource, 'object') };
    for (const [name, source] of Object.entries(check.values ?? {}))
      values[name] = asValue(evaluate(source, { self, item }, bundle)) || undefined;
    const fields = (check.cite ?? []).map((field) => [...path, ...toPath(field)]);
    const present = fields.filter((field) => valueAt(self, field) !== undefined);
    const cited = present.length > 0 ? present : [fields[0] ?? (path.length > 0 ? path : ['metadata', 'name'])];
    const verdict: Verdict = {
      state: 'active',
      reason: `${labelOf(resource)} shows it.`,
      backed: resource.health === 'failing',
    };
    const cite = (): Evidence[] => cited.map((field) => bundle.cite(resource, field));
    return [{ values, about: refOf(resource), cluster: resource.cluster, verdict, confidence: check.confidence, cite }];
  });
}

export function resourceOccurrences(rule: Rule, bundle: BundleView): Occurrence[] {
  return (rule.resources ?? []).flatMap((check) =>
    check.kind
      .flatMap((kind) =>
        bundle.resources(kind, {
          group: check.group,
          health: check.failing && 'failing',
          noteworthy: check.noteworthy,
        }),
      )
      .flatMap((resource) => checkResource(check, resource, bundle)),
  );
}
