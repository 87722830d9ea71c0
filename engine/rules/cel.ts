import { type ASTNode, Environment } from '@marcbachmann/cel-js';
import { capturesOf, matchesPattern } from '../match/re2.ts';
import {
  type BundleView,
  conditionOf,
  type Json,
  type JsonObject,
  linksOf,
  listAt,
  parseQuantity,
  type Resource,
  textAt,
  timeAt,
} from '../model/index.ts';
import { Budget } from './budget.ts';
import { chargeForPattern, childrenOf, meter } from './cel-meter.ts';
import { inVersionRange } from './version-range.ts';

export interface Scope {
  self: JsonObject;
  item?: Json;
  values?: JsonObject;
}

/** An expression's value; undefined when it needs a field that the resource does not have. */
export type Expression = (scope: Scope, bundle: BundleView) => unknown;

/** The bundle that the running expression looks into. Evaluation is synchronous, so there is only one. */
let current: BundleView | undefined;

function secondsSince(time: string): number {
  const [then, now] = [timeAt(time, ''), timeAt(current?.facts.collectedAt, '')];
  return then === null || now === null ? NaN : (now - then) / 1000;
}

function condition(self: JsonObject, type: string): JsonObject {
  Budget.current?.spend(10 * listAt(self, 'status.conditions').length);
  const { status = '', reason = '', message = '', severity = '', since = null } = conditionOf(self, type) ?? {};
  return { status, reason, message, severity, lastTransitionTime: since === null ? '' : new Date(since).toISOString() };
}

/** What one query of the bundle costs a pack. */
const LOOKUP_STEPS = 50;

/** A condition may ask for the same list once for each resource. */
const lists = new WeakMap<BundleView, Map<string, JsonObject[]>>();

function listed(query: string[], find: (bundle: BundleView) => Resource[]): JsonObject[] {
  if (!current) return [];
  const known = lists.get(current) ?? new Map<string, JsonObject[]>();
  const key = JSON.stringify(query);
  let list = known.get(key);
  if (!list) {
    Budget.current?.spend(LOOKUP_STEPS);
    list = find(current).map(({ body }) => body);
    lists.set(current, known.set(key, list));
  }
  return list;
}

function labelled(kind: string, label: string, value: string): JsonObject[] {
  return listed([kind, label, value], (bundle) => {
    const all = bundle.resources(kind);
    Budget.current?.spend(all.length);
    return all.filter((it) => textAt(linksOf(it), ['metadata', 'labels', label]) === value);
  });
}

let environment: Environment | undefined;

function createEnvironment(): Environment {
  return new Environment({
    enableOptionalTypes: true,
    homogeneousAggregateLiterals: false,
    limits: { maxAstNodes: 1000, maxDepth: 50 },
  })
    .registerVariable('self', 'dyn')
    .registerVariable('item', 'dyn')
    .registerVariable('values', 'dyn')
    .registerFunction('string.matchesRe2(string): bool', (text: string, pattern: string) => {
      chargeForPattern(pattern, text);
      return matchesPattern(pattern, text);
    })
    .registerFunction('capture(string, string): string', (text: string, pattern: string) => {
      chargeForPattern(pattern, text);
      return Object.values(capturesOf(pattern, text) ?? {})[0] ?? '';
    })
    .registerFunction('condition(dyn, string): dyn', condition)
    .registerFunction('age(string): double', secondsSince)
    .registerFunction('quantity(dyn): double', (value: unknown) => parseQuantity(String(value)))
    .registerFunction(
      'versionIn(string, string): bool',
      (version: string, range: string) => inVersionRange(version, range) === true,
    )
    .registerFunction('only(list): dyn', (items: unknown[]) => {
      Budget.current?.spend(items.length);
      return new Set(items).size === 1 ? items[0] : '';
    })
    .registerFunction('resources(string): list', (kind: string) => listed([kind], (bundle) => bundle.resources(kind)))
    .registerFunction('resources(string, string): list', (kind: string, namespace: string) =>
      listed([kind, namespace], (bundle) => bundle.resources(kind, { namespace })),
    )
    .registerFunction('labelled(string, string, string): list', labelled)
    .registerFunction('lookup(string, string, string): dyn', (kind: string, namespace: string, name: string) => {
      Budget.current?.spend(LOOKUP_STEPS);
      return current?.find({ kind, namespace, name })?.body ?? null;
    });
}

const nodesOf = (node: ASTNode): ASTNode[] => [node, ...childrenOf(node.args).flatMap(nodesOf)];

/** The library's own `matches` backtracks, so calls to it are renamed to one that runs on RE2. */
function withLinearMatches(source: string, ast: ASTNode): string {
  const places = nodesOf(ast).flatMap((node) =>
    node.op === 'rcall' && node.args[0] === 'matches' ? source.indexOf('matches', node.args[1].end) : [],
  );
  return places
    .sort((a, b) => b - a)
    .reduce((text, at) => `${text.slice(0, at)}matchesRe2${text.slice(at + 'matches'.length)}`, source);
}

const MISSING_FIELD = /^No such key|^Cannot access|of null/i;

/** Throws on bad syntax, an unknown function or an unknown variable. A `metered` one spends from the current budget. */
export function compileExpression(source: string, metered = false): Expression {
  environment ??= createEnvironment();
  const program = environment.parse(withLinearMatches(source, environment.parse(source).ast));
  // A comment can hide a call from the renaming.
  if (nodesOf(program.ast).some((node) => node.op === 'rcall' && node.args[0] === 'matches'))
    throw new Error('expected no comment between a value and its .matches()');
  const { error } = program.check();
  if (error) throw new Error(error.summary);
  if (metered) meter(program.ast);
  return (scope, bundle) => {
    current = bundle;
    // A missing field is routine and is thrown, and most of an error's cost is its stack.
    const { stackTraceLimit } = Error;
    Error.stackTraceLimit = 0;
    Budget.current?.earn();
    try {
      return program({ item: null, values: {}, ...scope }) as unknown;
    } catch (cause) {
      Budget.current?.spend(0);
      const summary = (cause as { summary?: string }).summary ?? String(cause);
      if (MISSING_FIELD.test(summary)) return undefined;
      throw new Error(`${summary}, in ${source.trim()}`, { cause });
    } finally {
      current = undefined;
      Error.stackTraceLimit = stackTraceLimit;
    }
  };
}
