import { anchorsOf } from '../../match/anchors.ts';
import { type FieldPath, isObject, type MessageMatcher, type TextCondition } from '../../model/index.ts';
import type { Mistake } from '../check-steps.ts';
import { oversizedPattern } from '../pattern-size.ts';
import type { Rule } from '../schema.ts';

/** What a pack may hold. */
export const PACK_BOUNDS = {
  files: 5000,
  fileBytes: 64 * 1024,
  bytes: 32 * 2 ** 20,
  listItems: 100,
  literalLength: 500,
  shortestAnchor: 4,
  nearLines: 50,
  slots: 200,
  literals: 25_000,
  neededLogs: 100,
};

/** Short anchors share one sieve of the filter, which lets more through the more there are. */
const SHORT_ANCHORS = [
  { under: 7, most: 32 },
  { under: 11, most: 1000 },
];
/** These can make a command read as something that it is not. */
// oxlint-disable-next-line no-control-regex
const HIDDEN = /[\0-\x08\x0b-\x1f\x7f-\x9f\u200b-\u200f\u2028-\u202e\u2066-\u2069]/;

export const packOf = (id: string): string | undefined => /^(.+):/.exec(id)?.[1];

function matchersOf(rule: Rule): [MessageMatcher, FieldPath][] {
  return (['match', 'unless', 'clearedBy'] as const).flatMap(
    (list) => rule[list]?.map((matcher, index): [MessageMatcher, FieldPath] => [matcher, [list, index]]) ?? [],
  );
}

function* shapeMistakes(value: unknown, path: FieldPath): Generator<Mistake> {
  if (typeof value === 'string' && HIDDEN.test(value))
    yield { path, text: 'expected text with no control or invisible characters' };
  if (!Array.isArray(value) && !isObject(value)) return;
  const entries = Array.isArray(value) ? [...value.entries()] : Object.entries(value);
  if (entries.length > PACK_BOUNDS.listItems) yield { path, text: `expected at most ${PACK_BOUNDS.listItems} entries` };
  for (const [key, item] of entries) yield* shapeMistakes(item, [...path, key]);
}

function* patternMistakes(pattern: string | undefined, path: FieldPath): Generator<Mistake> {
  const text = oversizedPattern(pattern ?? '');
  if (text) yield { path, text };
}

function* conditionMistakes(condition: TextCondition, path: FieldPath): Generator<Mistake> {
  for (const key of ['all', 'any', 'unless'] as const) {
    if (condition[key]?.some(({ length }) => length > PACK_BOUNDS.literalLength))
      yield { path: [...path, key], text: `expected literals of at most ${PACK_BOUNDS.literalLength} characters` };
  }
  yield* patternMistakes(condition.pattern, [...path, 'pattern']);
  for (const [index, pattern] of (condition.capture ?? []).entries())
    yield* patternMistakes(pattern, [...path, 'capture', index]);
}

/** What keeps a well-formed rule out of a pack. With no `pack`, its id may name any. */
export function* packRuleMistakes(rule: Rule, pack?: string): Generator<Mistake> {
  const { nearLines, shortestAnchor, slots, fileBytes } = PACK_BOUNDS;
  const prefix = packOf(rule.id);
  if (prefix === undefined || (pack !== undefined && prefix !== pack)) {
    const id = `${pack ?? 'our-team'}:${rule.id.replace(/^.*:/, '')}`;
    yield { path: ['id'], text: `expected an id that starts with the pack's name, such as ${id}` };
  } else if (isReservedName(prefix)) yield { path: ['id'], text: RESERVED_NAME };
  if (JSON.stringify(rule).length > 2 * fileBytes) {
    yield { path: [], text: `expected aliases that expand the rule to at most ${(2 * fileBytes) / 1024} KiB` };
    return;
  }

  const { examples, ...rest } = rule;
  yield* shapeMistakes(rest, []);
  if (examples.matches.length + examples.ignores.length > PACK_BOUNDS.listItems)
    yield { path: ['examples'], text: `expected at most ${PACK_BOUNDS.listItems} examples` };
  if (JSON.stringify(rest).split('{{').length - 1 > slots)
    yield { path: ['steps'], text: `expected at most ${slots} {{values}} in one rule` };
  for (const [matcher, path] of matchersOf(rule)) {
    const { near = {}, from } = matcher;
    if (anchorsOf(matcher).some(({ length }) => length < shortestAnchor))
      yield { path, text: `expected a literal with ${shortestAnchor} or more plain characters in a row` };
    if (Math.max(near.before ?? 0, near.after ?? 0) > nearLines)
      yield { path: [...path, 'near'], text: `expected at most ${nearLines} lines on each side` };
    yield* conditionMistakes(matcher, path);
    yield* conditionMistakes(near, [...path, 'near']);
    yield* patternMistakes(from, [...path, 'from']);
  }
  for (const [index, { log }] of (rule.needs ?? []).entries()) yield* patternMistakes(log, ['needs', index, 'log']);
}

export const RESERVED_NAME = 'expected a pack name that cannot be confused with the built-in rules';
export const isReservedName = (name: string): boolean => /^(?:bundlescope|built-?in)/.test(name);

/** What is too much only in sum. */
export function excessOf(rules: Rule[]): string | undefined {
  const { files, literals, neededLogs } = PACK_BOUNDS;
  const matchers = rules.flatMap((rule) => matchersOf(rule).map(([matcher]) => matcher));
  const anchors = matchers.flatMap(anchorsOf);
  const logs = rules.flatMap(({ needs = [] }) => needs.flatMap(({ log }) => log ?? []));
  if (rules.length > files) return `expected at most ${files} rules in one pack`;
  if (matchers.flatMap(({ all = [], any = [], unless = [] }) => [...all, ...any, ...unless]).length > literals)
    return `expected at most ${literals} literals in one pack`;
  for (const { under, most } of SHORT_ANCHORS) {
    if (new Set(anchors.filter(({ length }) => length < under)).size > most)
      return `expected at most ${most} literals with under ${under} plain characters in a row in one pack`;
  }
  return new Set(logs).size > neededLogs
    ? `expected at most ${neededLogs} different "log" needs in one pack`
    : undefined;
}
