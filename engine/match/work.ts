import type { MessageMatcher, TextCondition } from '../model/index.ts';
import { characterOf, type RegexNode, requiredLiterals, treeOf } from '../read/text/regex-tree.ts';
import { type Candidate, NEAR_LINES } from './matcher.ts';
import type { Cost } from './meter.ts';
import { compilePattern } from './re2.ts';
import { PATTERN_REACH, type Subject } from './text-test.ts';

/** About as long as a path with its origin. */
const PROVENANCE_LENGTH = 200;
/** Literals are looked for several bytes at a time. */
const STEPS_PER_LITERAL = 1 / 32;

const sum = (numbers: number[]): number => numbers.reduce((total, it) => total + it, 0);

/** Plain text is matched in one place at a time. Each branch, class and repeat adds a place. */
function placesIn(alternatives: RegexNode[][]): number {
  const ofNode = (node: RegexNode): number => {
    const each = node.alternatives ? placesIn(node.alternatives) : Number(!characterOf(node) || node.repeat !== '');
    return each * Math.max(1, node.max === Infinity ? node.min : node.max);
  };
  return alternatives.length + sum(alternatives.flat().map(ofNode));
}

function stepsOfPattern(pattern: string | undefined): number {
  if (pattern === undefined) return 0;
  const tree = treeOf(pattern);
  return tree ? placesIn(tree.alternatives) : compilePattern(pattern).programSize();
}

/** For each character. */
function stepsOf({ all = [], any = [], unless = [], pattern, capture = [] }: TextCondition): {
  test: number;
  capture: number;
} {
  const test = (all.length + any.length + unless.length) * STEPS_PER_LITERAL + stepsOfPattern(pattern);
  return { test, capture: sum(capture.map(stepsOfPattern)) };
}

const lengthOf = ({ text }: Subject): number => Math.min(text.length, 2 * PATTERN_REACH);

/** What a matcher's tests cost. A step is one place in a pattern tried on one character. */
export class MatchWork {
  readonly #near: MessageMatcher['near'];
  readonly #steps: Record<'own' | 'near', ReturnType<typeof stepsOf>>;
  readonly #from: number;
  readonly #required: string[];

  constructor(matcher: MessageMatcher) {
    this.#near = matcher.near;
    this.#steps = { own: stepsOf(matcher), near: stepsOf(matcher.near ?? {}) };
    this.#from = stepsOfPattern(matcher.from) * PROVENANCE_LENGTH;
    this.#required = requiredLiterals(matcher.pattern ?? '');
  }

  /** The filter may have learnt to pass over such a text, so it must cost nothing whether it is seen or not. */
  cannotFit({ lower }: Subject): boolean {
    return !this.#required.some((literal) => lower.includes(literal));
  }

  /** Of a test that got as far as `stage`. */
  costOn(candidate: Candidate, stage: 'tried' | 'fitted' | 'matched'): Cost {
    const near = stage === 'tried' ? undefined : this.#near;
    const around = near ? candidate.around(near.before ?? NEAR_LINES, near.after ?? NEAR_LINES) : [];
    const lengths = { own: lengthOf(candidate.subject), near: sum(around.map(lengthOf)) };
    const on = (part: 'own' | 'near'): number =>
      (this.#steps[part].test + (stage === 'matched' ? this.#steps[part].capture : 0)) * lengths[part];
    const steps = on('own') + on('near') + (stage === 'tried' ? 0 : this.#from);
    return { steps, characters: Math.max(lengths.own, lengths.near) };
  }
}
