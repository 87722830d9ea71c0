import { type RegexNode, treeOf } from '../../read/text/regex-tree.ts';
import type { TextBlock } from '../../read/text/text-block.ts';

/** A step of a pattern. Without `takes` it leads on at no cost. */
interface Step {
  id: number;
  takes?: RegExp;
  next: Step[];
}

/** A longer repeat is taken for an endless one. */
const MOST_COPIES = 64;
const MOST_STEPS = 1000;
const MOST_STATES = 2000;
const ASSERTION = /^(?:[$^]|\\[bB])$/;
const [UNKNOWN, PASSES] = [-1, -2];

/**
 * Picks the lines that may match a pattern, at one look-up for each byte. A backtracking engine starts again at every
 * character, which takes several times as long. It passes too much, never too little: it takes every assertion for true,
 * and passes any line that is not ASCII.
 */
export class LineAutomaton {
  readonly #end: Step = { id: 0, next: [] };
  readonly #start: Step;
  #stepCount = 1;
  /** The steps that may come next in each state. States are made as the text needs them. */
  readonly #states: Step[][] = [];
  readonly #rows = new Map<string, number>();
  /** For each state and byte, the offset of the next state's row. */
  readonly #table = new Int32Array(256 * MOST_STATES);

  private constructor(alternatives: RegexNode[][], matchCase: boolean) {
    this.#start = this.#anyOf(alternatives, this.#end, matchCase);
  }

  /** Undefined where it would save nothing. */
  static of(pattern: string, matchCase: boolean): LineAutomaton | undefined {
    const { alternatives } = treeOf(pattern) ?? {};
    if (!alternatives || alternatives.every(([first]) => first?.token === '^')) return undefined;
    const automaton = new LineAutomaton(alternatives, matchCase);
    return automaton.#stepCount <= MOST_STEPS && automaton.#rowOf([]) === 0 ? automaton : undefined;
  }

  linesIn(block: TextBlock): number[] {
    const lines: number[] = [];
    for (let line = block.firstLine; line <= block.lastLine; line++)
      if (this.#passes(block.bytes, block.startOf(line), block.startOf(line + 1))) lines.push(line);
    return lines;
  }

  #passes(bytes: Uint8Array, start: number, end: number): boolean {
    const table = this.#table;
    for (let at = start, row = 0; at < end; at++) {
      const cell = row + bytes[at]!;
      row = table[cell]!;
      if (row >= 0) continue;
      if (row === UNKNOWN) row = table[cell] = this.#follow(cell >> 8, cell & 255);
      if (row === PASSES) return true;
    }
    return false;
  }

  #follow(state: number, byte: number): number {
    if (byte > 0x7f) return PASSES;
    const taking = (this.#states[state] ?? []).filter(({ takes }) => takes?.test(String.fromCharCode(byte)));
    return this.#rowOf(taking.flatMap(({ next }) => next));
  }

  /** A match may also start at any place. */
  #rowOf(reached: Step[]): number {
    const steps = new Set([this.#start, ...reached]);
    for (const { takes, next } of steps) if (!takes) for (const step of next) steps.add(step);
    if (steps.has(this.#end)) return PASSES;
    const state = [...steps].filter(({ takes }) => takes).sort((a, b) => a.id - b.id);
    const key = state.map(({ id }) => id).join();
    const known = this.#rows.get(key);
    if (known !== undefined || this.#states.length === MOST_STATES) return known ?? PASSES;
    const row = 256 * (this.#states.push(state) - 1);
    this.#table.fill(UNKNOWN, row, row + 256);
    this.#rows.set(key, row);
    return row;
  }

  #step(next: Step[], takes?: RegExp): Step {
    return { id: this.#stepCount++, takes, next };
  }

  #anyOf(alternatives: RegexNode[][], then: Step, matchCase: boolean): Step {
    const inTurn = (nodes: RegexNode[]): Step =>
      nodes.reduceRight((after, node) => this.#repeated(node, after, matchCase), then);
    return this.#step(alternatives.map(inTurn));
  }

  #repeated({ token, alternatives, ignoresCase, min, max }: RegexNode, then: Step, matchCase: boolean): Step {
    if (ASSERTION.test(token) || this.#stepCount > MOST_STEPS) return then;
    const once = (after: Step): Step =>
      alternatives
        ? this.#anyOf(alternatives, after, matchCase)
        : this.#step([after], new RegExp(token, matchCase && !ignoresCase ? 's' : 'si'));
    let first = then;
    if (max > MOST_COPIES) {
      first = this.#step([then]);
      first.next.push(once(first));
    } else for (let copy = min; copy < max; copy++) first = this.#step([once(first), then]);
    for (let copy = 0; copy < Math.min(min, MOST_COPIES); copy++) first = once(first);
    return first;
  }
}
