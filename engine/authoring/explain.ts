import type { EngineContext } from '../cases/context.ts';
import { collectFor, needsMetBy, platformsIn } from '../diagnose/coverage.ts';
import type { StoredView } from '../diagnose/view.ts';
import { findBundle } from '../library/bundles.ts';
import { OVERRUN } from '../match/meter.ts';
import { type HitGroup, messageOf, type Signal } from '../model/index.ts';
import { counted } from '../report/formats/wording.ts';
import { Budget } from '../rules/budget.ts';
import { isolate, type KnownRule } from '../rules/knowledge.ts';
import { resourceOccurrences } from '../rules/occurrences.ts';
import type { ResourceCheck, Rule } from '../rules/schema.ts';
import { reaches } from '../rules/threshold.ts';
import { inVersionRange } from '../rules/version-range.ts';
import { findRule } from './describe.ts';
import { type Stage, stagesOf } from './stages.ts';
import { runTrial } from './trial.ts';
import type { Explanation, RuleCondition, Trial } from './types.ts';

const PROBE = 'probe';

type HitGroups = (rule: string, signal: string) => HitGroup[];
interface Probed {
  part: string;
  stages: Stage[];
}

const countOf = (hitGroups: HitGroup[]): number => hitGroups.reduce((sum, { count }) => sum + count, 0);

function row(part: string, condition: string, met: boolean | null, detail: string): RuleCondition {
  return { part, condition, met, detail, evidence: [] };
}

/** The matchers that can make the rule fire. */
function matchersOf({ signals = {}, definition }: KnownRule): Probed[] {
  return Object.entries(signals)
    .filter(([name]) => !definition || name === 'match')
    .flatMap(([name, { match }]) => match.map((it, index) => ({ part: `${name}.${index}`, stages: stagesOf(it) })));
}

function probeOf(rule: KnownRule, matchers: Probed[]): KnownRule {
  const counting = (match: Signal['match']): Signal => ({ match, role: 'context', about: 'none' });
  const signals = matchers.flatMap(({ part, stages }) =>
    stages.map(({ matcher }, index) => [`${part} ${index}`, counting([matcher])] as const),
  );
  const pack = rule.pack && PROBE;
  return {
    ...rule,
    id: PROBE,
    pack,
    signals: { ...Object.fromEntries(signals), [OVERRUN]: counting([]) },
    analyze: () => [],
  };
}

function stageRows({ part, stages }: Probed, hitGroups: HitGroups, view: StoredView): RuleCondition[] {
  return stages.map(({ condition }, index) => {
    const passed = hitGroups(PROBE, `${part} ${index}`);
    const before = index === 0 ? undefined : hitGroups(PROBE, `${part} ${index - 1}`);
    if (before?.length === 0) return row(part, condition, null, 'Not reached.');
    const count = countOf(passed);
    const shown = count === 0 ? before : index === stages.length - 1 ? passed : [];
    const missed = before ? `None of ${counted(countOf(before), 'message')}, such as:` : 'No message.';
    return {
      ...row(part, condition, count > 0, count > 0 ? `${counted(count, 'message')}.` : missed),
      evidence: (shown ?? []).slice(0, 1).map(({ best }) => view.quote(best.message)),
    };
  });
}

function resourceRows(
  rule: KnownRule,
  definition: Rule,
  check: ResourceCheck,
  part: string,
  view: StoredView,
): RuleCondition[] {
  const { kind, group, failing, each } = check;
  const resources = kind.flatMap((it) => view.resources(it, { group, health: failing && 'failing' }));
  const what = `The bundle has a ${failing ? 'failing ' : ''}resource of kind ${kind.join(' or ')}`;
  const present = row(part, what, resources.length > 0, `${counted(resources.length, 'resource')}.`);
  const condition = `${each ? `For an item of ${each.join(' or ')}: ` : ''}${check.when.replace(/\s+/g, ' ').trim()}`;
  if (!present.met) return [present, row(part, condition, null, 'Not reached.')];
  try {
    const find = (): ReturnType<typeof resourceOccurrences> =>
      resourceOccurrences({ ...definition, resources: [check] }, view);
    const found = rule.pack === null ? find() : new Budget(PROBE, view).run(find);
    const evidence = found[0]?.cite?.().slice(0, 1) ?? [];
    const detail =
      evidence.length > 0 ? `True ${counted(found.length, 'time')}.` : 'True for none. A missing field makes it false.';
    return [present, { ...row(part, condition, found.length > 0, detail), evidence }];
  } catch (error) {
    return [present, row(part, condition, false, `It failed: ${messageOf(error)}.`)];
  }
}

/** What can silence a rule, or end its finding, once its messages are found. */
function* limitRows(
  rule: Rule,
  of: (signal: string) => HitGroup[],
  view: StoredView,
  trial: Trial,
): Generator<RuleCondition> {
  const hits = rule.match ? of('match') : [];
  const isFound = trial.findings.length > 0;
  if (rule.fallback)
    yield row(
      'fallback',
      'No other rule matches the message',
      hits.length > 0,
      `${counted(countOf(hits), 'message')}.`,
    );
  if (rule.atLeast) {
    const { count, within, lasting } = rule.atLeast;
    const ways = [count && `is seen ${count} times${within ? ` within ${within}` : ''}`, lasting && `lasts ${lasting}`];
    const condition = `It ${ways.filter(Boolean).join(', or ')}`;
    const seen = `${counted(countOf(hits), 'message')} in all`;
    const isScattered = !isFound && reaches(rule, hits, view) === true;
    if (hits.length === 0) yield row('atLeast', condition, null, 'Not reached.');
    else if (isScattered && rule.unless && of('unless').length > 0) yield row('atLeast', condition, true, `${seen}.`);
    else
      yield row(
        'atLeast',
        condition,
        isFound,
        isScattered ? `${seen}, but too few current ones with one key.` : `${seen}.`,
      );
  }
  for (const [part, condition] of [
    ['unless', 'No message with the same key excludes it'],
    ['clearedBy', 'No later message with the same key shows that it is resolved'],
  ] as const) {
    if (!rule[part]) continue;
    const found = of(part);
    const stands = found.length === 0 || (part === 'unless' ? isFound : trial.fires);
    yield {
      ...row(
        part,
        condition,
        stands || (hits.length > 0 ? false : null),
        `${counted(countOf(found), 'such message')}, of any key.`,
      ),
      evidence: found.slice(0, 1).map(({ best }) => view.quote(best.message)),
    };
  }
  for (const [product, range] of Object.entries(rule.versions ?? {})) {
    const version = view.facts.products.find(({ id }) => id === product)?.version;
    const fits = inVersionRange(version, range) ?? null;
    const detail =
      fits === null ? 'The bundle does not show it, so a finding is at most “likely”.' : `It is ${version}.`;
    yield row('versions', `The version of ${product} is ${range}`, fits, detail);
  }
}

function needRows({ needs = [] }: KnownRule, view: StoredView, { fires }: Trial): RuleCondition[] {
  const meets = needsMetBy(view);
  return needs.map((need) => {
    const isMet = meets(need);
    return row(
      'needs',
      `The bundle has its input: ${need.missing}`,
      isMet || (fires ? null : false),
      isMet ? 'It does.' : `Collect it with: ${collectFor(need, platformsIn(view, []))}`,
    );
  });
}

function conclusionOf({ fires, findings, failure }: Trial, isOff: boolean): string {
  if (failure) return failure;
  const found = counted(findings.length, 'finding');
  if (isOff && findings.length > 0) return `The rule is disabled. If enabled, it would report ${found}.`;
  if (fires) return `The rule fires, with ${found}.`;
  return findings.length > 0 ? 'The rule finds its failure, but it is resolved.' : 'The rule does not fire.';
}

/** Says condition by condition why a rule fires in a stored bundle, or does not. */
export function explainRule(
  context: EngineContext,
  id: string,
  bundle: string,
  signal: AbortSignal,
): Promise<Explanation> {
  const catalogue = context.catalogue();
  const rule = findRule(catalogue, id);
  const { definition } = rule;
  const matchers = matchersOf(rule);
  const knowledge = isolate(rule, catalogue.knowledge, probeOf(rule, matchers));
  return runTrial(context, { bundle, knowledge, signal }, ({ trial, view, tally }) => {
    const hitGroups: HitGroups = (owner, name) => tally.hitGroups(knowledge.signalIndex(owner, name));
    const [first] = trial.findings;
    const conditions = [
      ...matchers.flatMap((matcher) => stageRows(matcher, hitGroups, view)),
      ...(definition?.resources ?? []).flatMap((check, index) =>
        definition ? resourceRows(rule, definition, check, `resources.${index}`, view) : [],
      ),
      ...(definition
        ? limitRows(definition, (name) => hitGroups(id, name), view, trial)
        : [row('code', rule.description, first !== undefined, 'This rule is code that joins several sources.')]),
      ...needRows(rule, view, trial),
      ...(first ? [row('state', 'It is not resolved', trial.fires, first.stateReason)] : []),
    ];
    return {
      rule: id,
      bundle: findBundle(context.library, bundle).id,
      conclusion: conclusionOf(trial, catalogue.off.has(id)),
      ...trial,
      conditions: conditions.map((it) => ({ ...it, detail: view.mask(it.detail) })),
    };
  });
}
