import type { TextCondition } from '../model/index.ts';
import type { TextBlock } from '../read/text/text-block.ts';
import { anchorChoices } from './anchors.ts';
import { LiteralFilter } from './literal-filter.ts';
import { FOR_RULES, LOG_SHAPES, type Selection, selectLines } from './select-lines.ts';
import type { Subject } from './text-test.ts';

/** After so many texts that had its anchor and lacked another, a condition is looked for by that other. Each move doubles this. */
const PATIENCE = 32;
/** A shorter anchor would slow the filter down for all. */
const SHORTEST_SUBSTITUTE = 5;

interface Anchoring {
  /** Lists of anchors. A matching text holds one of each list. */
  choices: number[][];
  chosen: number[];
  misses: number;
  patience: number;
}

const NO_ANSWER = { anchors: [] as readonly number[], conditions: [] as readonly number[] };

/** Finds the few conditions that a text can meet. Which of a condition's literals is rare is learnt from the texts. */
export class AnchorIndex {
  readonly #anchors: string[] = [];
  readonly #anchorings: Anchoring[];
  readonly #filter: LiteralFilter;
  /** For each anchor, the conditions that are looked for by it. */
  readonly #conditions: number[][];
  /** Those with an empty anchor, which is in every text. */
  readonly #always: readonly number[];
  readonly #moves = new Map<number, number[]>();
  #last = NO_ANSWER;

  constructor(conditions: readonly TextCondition[], source: 'logs' | 'resources') {
    const numbers = new Map<string, number>();
    const numberOf = (anchor: string): number => {
      const lower = anchor.toLowerCase();
      if (!numbers.has(lower)) numbers.set(lower, this.#anchors.push(lower) - 1);
      return numbers.get(lower) ?? 0;
    };
    const isUsable = (choice: string[], index: number): boolean =>
      index === 0 || choice.every(({ length }) => length >= SHORTEST_SUBSTITUTE);
    this.#anchorings = conditions.map((condition) => {
      const choices = anchorChoices(condition)
        .filter(isUsable)
        .map((choice) => choice.map(numberOf));
      return { choices, chosen: choices[0] ?? [], misses: 0, patience: PATIENCE };
    });
    this.#filter = new LiteralFilter(this.#anchors, source === 'logs' ? LOG_SHAPES : []);
    this.#conditions = this.#anchors.map(() => []);
    this.#anchorings.forEach(({ chosen }, index) => chosen.forEach((anchor) => this.#conditions[anchor]?.push(index)));
    this.#conditions.forEach(({ length }, anchor) => this.#filter.want(anchor, length > 0));
    this.#always = [...(this.#conditions[numbers.get('') ?? -1] ?? [])];
  }

  select(block: TextBlock): Selection {
    const selection = selectLines(block, this.#filter, this.#anchors.length);
    if (this.#always.length > 0) selection.reasons.forEach((reason, at, all) => (all[at] = reason | FOR_RULES));
    return selection;
  }

  anchorsIn(text: string): number[] {
    const found = new Set<number>();
    this.#filter.scanText(text, (pattern) => pattern < this.#anchors.length && found.add(pattern));
    return [...found];
  }

  /** In their order. */
  conditionsOf(anchors: readonly number[]): readonly number[] {
    if (anchors.length === 0) return this.#always;
    // A failure that fills a log gives the same anchors, if not in the same order, line after line.
    const { anchors: last, conditions } = this.#last;
    if (anchors.every((it) => last.includes(it)) && last.every((it) => anchors.includes(it))) return conditions;
    const found = new Set(this.#always);
    for (const anchor of anchors) for (const index of this.#conditions[anchor] ?? []) found.add(index);
    this.#last = { anchors, conditions: [...found].sort((a, b) => a - b) };
    return this.#last.conditions;
  }

  /** Tells that a text had a condition's anchor and lacked another of its literals. */
  noteMiss(condition: number, subject: Subject): void {
    const anchoring = this.#anchorings[condition];
    if (!anchoring || ++anchoring.misses < anchoring.patience) return;
    anchoring.misses = 0;
    anchoring.patience *= 2;
    const lacked = anchoring.choices.find((choice) => choice.every((anchor) => !subject.lower.includes(this.#anchors[anchor] ?? '')));
    if (lacked && !this.#always.includes(condition)) this.#moves.set(condition, lacked);
  }

  /** Acts on the misses. Not within a stretch: a record with one anchor in each of two blocks could be passed over in both. */
  adapt(): void {
    for (const [condition, choice] of this.#moves) {
      const anchoring = this.#anchorings[condition] as Anchoring;
      for (const anchor of anchoring.chosen) this.#list(anchor, (others) => others.filter((it) => it !== condition));
      for (const anchor of choice) this.#list(anchor, (others) => [...others, condition]);
      anchoring.chosen = choice;
      this.#last = NO_ANSWER;
    }
    this.#moves.clear();
  }

  #list(anchor: number, change: (conditions: number[]) => number[]): void {
    const conditions = (this.#conditions[anchor] = change(this.#conditions[anchor] ?? []));
    this.#filter.want(anchor, conditions.length > 0);
  }
}
