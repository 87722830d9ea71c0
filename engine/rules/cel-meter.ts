import type { ASTNode } from '@marcbachmann/cel-js';
import { compilePattern } from '../match/re2.ts';
import { Budget } from './budget.ts';
import { oversizedPattern } from './pattern-size.ts';

const CHARACTERS_PER_STEP = 8;
/** Throwing, or formatting a time for a zone, takes as long as this many steps. */
const SLOW_CALL = 100;

/** These look at every part of an operand, however deep. */
const DEEP = new Set(['==', '!=', 'in', '+', 'join', 'quantity']);
/** These can take the product of their operands' sizes. */
const PRODUCT = new Set(['join', 'contains', 'indexOf', 'lastIndexOf', 'split']);
/** These can take a power of their operand's length. */
const POWERS: Record<string, number | undefined> = { int: 2, uint: 2, versionIn: 2, duration: 3 };

type Evaluate = (this: ASTNode, ...input: unknown[]) => unknown;

const weights = new WeakMap<object, number>();

const lengthOf = (value: unknown): number =>
  typeof value === 'string' || value instanceof Uint8Array ? value.length : 0;

/** A value's size as if nothing in it were shared, which is what comparing or printing it costs. */
function weightOf(value: unknown): number {
  if (typeof value !== 'object' || value === null || value instanceof Uint8Array)
    return 1 + lengthOf(value) / CHARACTERS_PER_STEP;
  let weight = weights.get(value);
  if (weight === undefined) {
    const held = 'hasValue' in value && typeof value.hasValue === 'function' ? optionalParts(value) : value;
    weight = Object.values(held).reduce((sum: number, part) => sum + weightOf(part), 1);
    weights.set(value, weight);
  }
  return weight;
}

function optionalParts(value: object): unknown[] {
  const optional = value as { hasValue(): boolean; value(): unknown };
  return optional.hasValue() ? [optional.value()] : [];
}

export function childrenOf(value: unknown): ASTNode[] {
  if (Array.isArray(value)) return value.flatMap(childrenOf);
  return typeof value === 'object' && value !== null && 'op' in value ? [value as ASTNode] : [];
}

const nameOf = (node: ASTNode): string => (node.op === 'call' || node.op === 'rcall' ? node.args[0] : node.op);

/** The library has no hook, so its version is pinned. A node replaces its own `evaluate` on first use, hence the setter. */
function watch(node: ASTNode, costOf: (value: unknown) => number): void {
  let inner = (node as unknown as { evaluate: Evaluate }).evaluate;
  const metered: Evaluate = (...input) => {
    Budget.current?.spend(1);
    let value: unknown;
    try {
      value = inner.apply(node, input);
    } catch (error) {
      if (node.op === '.' || node.op === 'call' || node.op === 'rcall') Budget.current?.spend(SLOW_CALL / 10);
      throw error;
    }
    Budget.current?.spend(costOf(value));
    return value;
  };
  Object.defineProperty(node, 'evaluate', {
    get: () => metered,
    set(next: Evaluate) {
      inner = next;
    },
  });
}

/** Charges for an operator or function once its operands are known, before it runs. */
function meterOperands(parent: ASTNode): void {
  const name = nameOf(parent);
  const operands = childrenOf(parent.args);
  const sizes = operands.map(() => 0);
  operands.forEach((operand, index) => {
    meterOperands(operand);
    watch(operand, (value) => {
      const made = Array.isArray(value) && operand.op !== 'id' ? value.length : 0;
      const size = DEEP.has(name) ? weightOf(value) : made + lengthOf(value) / CHARACTERS_PER_STEP;
      sizes[index] = size;
      // A call's receiver is evaluated after its arguments.
      if (PRODUCT.has(name) && index === 0) return size * (1 + (sizes[1] ?? 0));
      if (name.startsWith('get') && index > 0) return SLOW_CALL * 10;
      return size + (lengthOf(value) / CHARACTERS_PER_STEP) ** (POWERS[name] ?? 0) - 1;
    });
  });
}

/** Makes an expression spend from the current budget as it runs. */
export function meter(ast: ASTNode): void {
  meterOperands(ast);
  watch(ast, weightOf);
}

const instructions = new WeakMap<Budget, Map<string, number>>();

/** A pattern in CEL may be computed, so it can be bounded only when it is used. */
export function chargeForPattern(pattern: string, text: string): void {
  const budget = Budget.current;
  if (!budget) return;
  const known = instructions.get(budget) ?? new Map<string, number>();
  instructions.set(budget, known);
  if (!known.has(pattern)) {
    budget.spend(SLOW_CALL + pattern.length * 10);
    const expected = oversizedPattern(pattern);
    if (expected) budget.refuse(expected);
    known.set(pattern, compilePattern(pattern).programSize());
  }
  budget.spend((text.length * (known.get(pattern) ?? 1)) / 32);
}
