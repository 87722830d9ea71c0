import { LiteralFilter } from '../kernels/literal-filter.ts';
import type { TextCondition } from '../model/index.ts';
import { requiredLiterals } from '../read/text/regex-tree.ts';
import type { TextBlock } from '../read/text/text-block.ts';
import { anchorChoices, anchorOf, anchorsOf } from './anchors.ts';
import { FOR_RULES, LOG_SHAPES, type Selection, selectLines } from './select-lines.ts';
import type { Subject } from './text-test.ts';

/** After so many texts that had its anchor and lacked another, a condition is looked for by that other. Each move doubles this. */
const PATIENCE = 64;
/** A shorter anchor would slow the filter down for all, and so would many that a pack had brought in this way. */
const SHORTEST_SUBSTITUTE = 5;
const MAX_SUBSTITUTES = 1000;

interface Anchoring {
  condition: TextCondition;
  /** A matching text holds one of these. */
  anchors: string[];
  misses: number;
  patience: number;
}

/** Longer lists cost more to compare than to look up. */
const FEW = 32;
const NO_ANSWER = { anchors: [] as readonly number[], conditions: [] as readonly number[] };

/** Finds the few conditions that a text can meet. Which of a condition's literals is rare is learnt from the texts. */
export class AnchorIndex {
  readonly #anchorings: Anchoring[];
  readonly #filter: LiteralFilter;
  /** By anchor in lower case, its number in the filter. */
  readonly #numbers = new Map<string, number>();
  /** By an anchor's number, the conditions that are looked for by it. */
  readonly #conditions: number[][] = [];
  /** Those with an empty anchor, which is in every text. */
  readonly #always: number[] = [];
  readonly #moves = new Map<number, string[]>();
  readonly #capacity: number;
  #last = NO_ANSWER;

  constructor(conditions: readonly TextCondition[], source: 'logs' | 'resources') {
    this.#anchorings = conditions.map((condition) => ({
      condition,
      anchors: anchorsOf(condition),
      misses: 0,
      patience: PATIENCE,
    }));
    this.#capacity = this.#anchorings.reduce((sum, { anchors }) => sum + anchors.length, MAX_SUBSTITUTES);
    this.#filter = new LiteralFilter(this.#capacity, source === 'logs' ? LOG_SHAPES : []);
    this.#anchorings.forEach(({ anchors }, index) => {
      if (anchors.includes('')) this.#always.push(index);
      else for (const anchor of anchors) this.#list(anchor, index, true);
    });
  }

  select(block: TextBlock): Selection {
    const selection = selectLines(block, this.#filter, this.#capacity);
    if (this.#always.length > 0) selection.reasons.forEach((reason, at, all) => (all[at] = reason | FOR_RULES));
    return selection;
  }

  anchorsIn(text: string): number[] {
    const found = new Set<number>();
    this.#filter.scanText(text, (pattern) => pattern < this.#capacity && found.add(pattern));
    return [...found];
  }

  /** In their order. */
  conditionsOf(anchors: readonly number[]): readonly number[] {
    if (anchors.length === 0) return this.#always;
    // A failure that fills a log gives the same anchors, if not in the same order, line after line.
    const { anchors: last, conditions } = this.#last;
    if (
      anchors.length === last.length &&
      anchors.length <= FEW &&
      anchors.every((it) => last.includes(it)) &&
      last.every((it) => anchors.includes(it))
    )
      return conditions;
    const found = new Set(this.#always);
    for (const anchor of anchors) for (const index of this.#conditions[anchor] ?? []) found.add(index);
    this.#last = { anchors, conditions: [...found].sort((a, b) => a - b) };
    return this.#last.conditions;
  }

  /** Tells that a text had a condition's anchor, and lacked another of its literals or did not fit its pattern. */
  noteMiss(index: number, subject: Subject): void {
    const anchoring = this.#anchorings[index];
    if (!anchoring || ++anchoring.misses < anchoring.patience || anchoring.anchors.includes('')) return;
    anchoring.misses = 0;
    anchoring.patience *= 2;
    const { condition } = anchoring;
    const lacked = [...anchorChoices(condition), requiredLiterals(condition.pattern ?? '').map(anchorOf)].find(
      (choice) =>
        choice.every((anchor) => anchor.length >= SHORTEST_SUBSTITUTE && !subject.lower.includes(anchor.toLowerCase())),
    );
    if (lacked) this.#moves.set(index, lacked);
  }

  /** Acts on the misses. Not within a stretch: a record with one anchor in each of two blocks could be passed over in both. */
  adapt(): void {
    for (const [index, anchors] of this.#moves) {
      if (this.#numbers.size + anchors.length > this.#capacity) continue;
      const anchoring = this.#anchorings[index] as Anchoring;
      for (const anchor of anchoring.anchors) this.#list(anchor, index, false);
      for (const anchor of anchors) this.#list(anchor, index, true);
      anchoring.anchors = anchors;
      this.#last = NO_ANSWER;
    }
    this.#moves.clear();
  }

  #list(anchor: string, condition: number, isListed: boolean): void {
    const lower = anchor.toLowerCase();
    let number = this.#numbers.get(lower);
    if (number === undefined) this.#numbers.set(lower, (number = this.#filter.add(lower)));
    const conditions = (this.#conditions[number] ??= []);
    if (isListed) conditions.push(condition);
    else conditions.splice(conditions.indexOf(condition), 1);
    this.#filter.want(number, conditions.length > 0);
  }
}
