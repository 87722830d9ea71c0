import { characterOf, type Piece } from './pattern-tree.ts';

/** From each start in a text. As it is a constant, the time grows with the text and no faster. */
const MAX_STEPS = 20_000;
const SHORTEST_TEXT = 60;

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
}

const END: Rest = { first: 0n, steps: 1, quick: 1, cannotFail: true, isDecided: true };
const ENDLESS: Rest = { first: -1n, steps: Infinity, quick: Infinity, cannotFail: false, isDecided: false };

const classes = new Map<string, bigint>();

function charactersOf(piece: Piece): bigint {
  const { token, ignoresCase } = piece;
  const one = ignoresCase ? undefined : characterOf(piece);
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
  };
}

/** A loop that cannot take a character with which the rest starts goes on to the rest from one place only. */
function ofCharacters(piece: Piece, rest: Rest, length: number): Rest {
  const { min, max } = piece;
  const own = charactersOf(piece);
  const longest = Math.min(max, length);
  const otherEnds = Math.min(max - min, length);
  const isDecided = otherEnds === 0 || (own & rest.first) === 0n;
  const retries = otherEnds === 0 || rest.cannotFail ? 0 : otherEnds * (isDecided ? rest.quick : rest.steps);
  return {
    first: min === 0 ? own | rest.first : own,
    steps: longest + retries + rest.steps,
    quick: min === 0 ? 1 + rest.quick : 1,
    cannotFail: min === 0 && rest.cannotFail,
    isDecided: isDecided && rest.isDecided,
  };
}

const isRepeatedGroup = ({ alternatives, max }: Piece): boolean =>
  alternatives !== undefined && (max > 1 || alternatives.flat().some(isRepeatedGroup));

/** Such as `(?:\.\w+)+`. Any choice that the next character does not settle would multiply the steps at each round. */
function ofRounds(round: Piece[][], rest: Rest, length: number): Rest {
  if (round.flat().some(isRepeatedGroup)) return ENDLESS;
  const { first, quick } = ofAlternatives(round, END, 1);
  const between = { ...END, first: first | rest.first, quick: quick + rest.quick, cannotFail: false };
  // Rounds share the text, so each character costs at most what a whole round costs on one.
  const each = ofAlternatives(round, { ...between, steps: between.quick }, 1);
  if (!each.isDecided || (first & rest.first) !== 0n) return ENDLESS;
  return { first, quick, steps: length * each.steps + rest.steps, cannotFail: false, isDecided: rest.isDecided };
}

function ofPiece(piece: Piece, rest: Rest, length: number): Rest {
  const { token, alternatives, min, max } = piece;
  if (alternatives) {
    const taken = (max > 1 ? ofRounds : ofAlternatives)(alternatives, rest, length);
    return min === 0 ? oneOf([taken, rest]) : taken;
  }
  if (/^(?:[$^]|\\[bB])/.test(token))
    return { ...rest, steps: rest.steps + 1, quick: rest.quick + 1, cannotFail: false };
  return ofCharacters(piece, rest, length);
}

function ofAlternatives(alternatives: Piece[][], rest: Rest, length: number): Rest {
  return oneOf(alternatives.map((pieces) => pieces.reduceRight((later, piece) => ofPiece(piece, later, length), rest)));
}

/**
 * A length of ASCII text, up to `limit`, on which backtracking is sure to end soon; 0 if there is none. No repeated
 * group of the pattern may match an empty text.
 */
export function longestSafeText(alternatives: Piece[][], limit: number): number {
  for (let length = limit; length >= SHORTEST_TEXT; length >>= 1)
    if (ofAlternatives(alternatives, END, length).steps <= MAX_STEPS) return length;
  return 0;
}
