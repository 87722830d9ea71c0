import { characterOf, type RegexNode } from '../read/text/regex-tree.ts';

/** From each start in a text. As it is a constant, the time grows with the text and no faster. */
const MAX_STEPS = 20_000;

/** What is known of a text. */
interface Size {
  length: number;
  /** Of its longest run with no space. */
  word: number;
  /** How many of its characters are among the pattern's `forks`. */
  forks: number;
}

const ONE_CHARACTER: Size = { length: 1, word: 1, forks: 1 };
const SPACE = 0x20;

/** What it costs a backtracking engine, at worst, to try the rest of a pattern at one place. */
interface Rest {
  /** The ASCII characters that it can start with, a bit for each. */
  first: bigint;
  steps: number;
  /** The steps where the next character is none of those. */
  quick: number;
  cannotFail: boolean;
  /** The next character settles each of its choices. */
  isDecided: boolean;
  /** The characters at which one of its loops can both end and go on, such as `/` in `\S+/v2`. */
  forks: bigint;
}

const END: Rest = { first: 0n, steps: 1, quick: 1, cannotFail: true, isDecided: true, forks: 0n };
const ENDLESS: Rest = { first: -1n, steps: Infinity, quick: Infinity, cannotFail: false, isDecided: false, forks: 0n };

const classes = new Map<string, bigint>();

function charactersOf(node: RegexNode): bigint {
  const { token, ignoresCase } = node;
  const one = ignoresCase ? undefined : characterOf(node);
  if (one !== undefined) return 1n << BigInt(one.charCodeAt(0));
  const key = `${Number(ignoresCase)}${token}`;
  let members = classes.get(key);
  if (members === undefined) {
    const pattern = new RegExp(token, ignoresCase ? 'si' : 's');
    members = 0n;
    for (let code = 0; code < 128; code++) if (pattern.test(String.fromCharCode(code))) members |= 1n << BigInt(code);
    classes.set(key, members);
  }
  return members;
}

function oneOf(options: Rest[]): Rest {
  let [first, overlaps, quick, sum, most] = [0n, false, 0, 0, 0];
  for (const option of options) {
    overlaps ||= (first & option.first) !== 0n;
    first |= option.first;
    [quick, sum, most] = [quick + option.quick, sum + option.steps, Math.max(most, option.steps)];
  }
  return {
    first,
    steps: overlaps ? sum : most + quick,
    quick,
    cannotFail: options.some((it) => it.cannotFail),
    isDecided: !overlaps && options.every((it) => it.isDecided),
    forks: options.reduce((all, it) => all | it.forks, 0n),
  };
}

/** A loop gives back what it took, and the rest fails at once wherever it cannot start. */
function ofCharacters(node: RegexNode, rest: Rest, size: Size): Rest {
  const { min, max } = node;
  const own = charactersOf(node);
  const shared = min === max ? 0n : own & rest.first;
  const room = (own >> BigInt(SPACE)) & 1n ? size.length : size.word;
  const otherEnds = rest.cannotFail ? 0 : Math.min(max - min, room);
  const isLoop = max > 1 && !rest.cannotFail;
  const retries = shared === 0n ? 0 : Math.min(otherEnds, isLoop ? size.forks : 1);
  return {
    first: min === 0 ? own | rest.first : own,
    steps: Math.min(max, room) + (otherEnds && otherEnds * rest.quick) + (retries + 1) * rest.steps,
    quick: min === 0 ? 1 + rest.quick : 1,
    cannotFail: min === 0 && rest.cannotFail,
    isDecided: shared === 0n && rest.isDecided,
    forks: isLoop ? rest.forks | shared : rest.forks,
  };
}

const isRepeatedGroup = ({ alternatives, max }: RegexNode): boolean =>
  alternatives !== undefined && (max > 1 || alternatives.flat().some(isRepeatedGroup));

/** Such as `(?:\.\w+)+`. Any choice that the next character does not settle would multiply the steps at each round. */
function ofRounds(round: RegexNode[][], rest: Rest, size: Size): Rest {
  if (round.flat().some(isRepeatedGroup)) return ENDLESS;
  const { first, quick } = ofAlternatives(round, END, ONE_CHARACTER);
  const between = { ...END, first: first | rest.first, quick: quick + rest.quick, cannotFail: false };
  // Rounds share the text, so each character costs at most what a whole round costs on one.
  const each = ofAlternatives(round, { ...between, steps: between.quick }, ONE_CHARACTER);
  if (!each.isDecided || (first & rest.first) !== 0n) return ENDLESS;
  return { ...rest, first, quick, steps: size.length * each.steps + rest.steps, cannotFail: false };
}

function ofNode(node: RegexNode, rest: Rest, size: Size): Rest {
  const { token, alternatives, min, max } = node;
  if (alternatives) {
    const taken = (max > 1 ? ofRounds : ofAlternatives)(alternatives, rest, size);
    return min === 0 ? oneOf([taken, rest]) : taken;
  }
  if (/^(?:[$^]|\\[bB])/.test(token))
    return { ...rest, steps: rest.steps + 1, quick: rest.quick + 1, cannotFail: false };
  return ofCharacters(node, rest, size);
}

function ofAlternatives(alternatives: RegexNode[][], rest: Rest, size: Size): Rest {
  return oneOf(alternatives.map((nodes) => nodes.reduceRight((later, node) => ofNode(node, later, size), rest)));
}

/** The power of two that a count is rounded up to. */
const powerOf = (count: number): number => 32 - Math.clz32(Math.max(1, count) - 1);

/** Tells the ASCII texts on which backtracking is sure to end soon. No repeated group of the pattern may match an empty text. */
export class BacktrackingBound {
  readonly #alternatives: RegexNode[][];
  readonly #verdicts = new Map<number, boolean>();
  #isFork: boolean[] | undefined;

  constructor(alternatives: RegexNode[][]) {
    this.#alternatives = alternatives;
  }

  holdsOn(text: string): boolean {
    const { length } = text;
    return this.#holds({ length, word: length, forks: length }) || this.#holds(this.#sizeOf(text));
  }

  #holds(size: Size): boolean {
    const [length, word, forks] = [powerOf(size.length), powerOf(size.word), powerOf(size.forks)];
    const key = (length << 10) | (word << 5) | forks;
    let holds = this.#verdicts.get(key);
    if (holds === undefined) {
      const rounded = { length: 2 ** length, word: 2 ** word, forks: 2 ** forks };
      this.#verdicts.set(key, (holds = ofAlternatives(this.#alternatives, END, rounded).steps <= MAX_STEPS));
    }
    return holds;
  }

  #sizeOf(text: string): Size {
    if (!this.#isFork) {
      const { forks } = ofAlternatives(this.#alternatives, END, ONE_CHARACTER);
      this.#isFork = Array.from({ length: 128 }, (_, code) => ((forks >> BigInt(code)) & 1n) === 1n);
    }
    let [forks, word, run] = [0, 0, 0];
    for (let at = 0; at < text.length; at++) {
      const code = text.charCodeAt(at);
      if (this.#isFork[code]) forks++;
      run = code === SPACE ? 0 : run + 1;
      if (run > word) word = run;
    }
    return { length: text.length, word, forks };
  }
}
