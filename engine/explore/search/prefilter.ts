import { gramTest } from '../../kernels/block-index.ts';
import { literalChoices } from '../../read/text/regex-tree.ts';
import type { TextBlock } from '../../read/text/text-block.ts';
import { LineAutomaton } from './line-automaton.ts';
import { linesHolding } from './literal.ts';

/** A shorter literal is in most lines, and one this long has a gram in the index wherever it starts. */
const [WORTH_FINDING, IN_INDEX] = [3, 5];
/** Each literal takes a pass over a block, and more passes cost more than trying every line. */
const MOST_SOUGHT = 12;

const shortest = (literals: string[]): number => Math.min(...literals.map(({ length }) => length));

let latest: { key: string; prefilter: Prefilter } | undefined;

/** Rules out blocks and lines, mostly by the literals that a match must hold. It may let too much through, never too little. */
export class Prefilter {
  /** One that every match holds. It may be empty. */
  readonly longest: string;
  readonly #tests: ReturnType<typeof gramTest>[][];
  /** The list by which lines are picked. */
  readonly #best: string[] | undefined;

  readonly #automaton: LineAutomaton | undefined;

  /** A match holds a literal of each list. */
  private constructor(choices: string[][], automaton?: () => LineAutomaton | undefined) {
    const ranked = choices.filter((it) => shortest(it) >= WORTH_FINDING).sort((a, b) => shortest(b) - shortest(a));
    this.longest = ranked.find((it) => it.length === 1)?.[0] ?? '';
    this.#tests = ranked.filter((it) => shortest(it) >= IN_INDEX).map((it) => it.map(gramTest));
    this.#best = ranked.find((it) => it.length <= MOST_SOUGHT);
    this.#automaton = this.#best ? undefined : automaton?.();
  }

  static readonly NONE = new Prefilter([]);

  /** Other characters have other bytes in each encoding, so only the ASCII between them is required. */
  static ofText(text: string): Prefilter {
    return new Prefilter(text.split(/[^\t -~]+/).map((run) => [run]));
  }

  /** The latest is kept, as each slice of a search needs it again. */
  static ofPattern(pattern: string, matchCase = false): Prefilter {
    const key = `${matchCase} ${pattern}`;
    if (latest?.key !== key)
      latest = { key, prefilter: new Prefilter(literalChoices(pattern), () => LineAutomaton.of(pattern, matchCase)) };
    return latest.prefilter;
  }

  get canRuleOut(): boolean {
    return this.#tests.length > 0;
  }

  /** By a block's index. */
  mayBeIn(grams: Uint8Array): boolean {
    return this.#tests.every((tests) => tests.some((test) => test(grams)));
  }

  /** The lines of a block that pass a test, which is tried only on those that may match. */
  linesPassing(block: TextBlock, test: (text: string) => boolean): number[] {
    if (this.#best) {
      const holding = new Set(this.#best.flatMap((literal) => linesHolding(block, literal, false)));
      return [...holding].sort((a, b) => a - b).filter((line) => test(block.line(line)));
    }
    if (this.#automaton) return this.#automaton.linesIn(block).filter((line) => test(block.line(line)));
    const content = block.bytes.toString('latin1');
    const lines: number[] = [];
    for (let line = block.firstLine; line <= block.lastLine; line++)
      if (test(textOf(block, content, line))) lines.push(line);
    return lines;
  }
}

/** A part of one long string costs less than a string of its own. A line with controls at an end needs trimming. */
function textOf(block: TextBlock, content: string, line: number): string {
  const [start, feed] = [block.startOf(line), block.startOf(line + 1) - 1];
  const isPlain =
    block.isAscii &&
    content.charCodeAt(feed) === 0x0a &&
    content.charCodeAt(start) >= 0x20 &&
    content.charCodeAt(feed - 1) >= 0x20;
  return isPlain ? content.slice(start, feed) : block.line(line);
}
