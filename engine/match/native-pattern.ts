import { type RegexNode, treeOf, UNUSUAL } from '../read/text/regex-tree.ts';
import { BacktrackingBound } from './backtracking.ts';

/** A longer text is searched for a pattern's literals first. */
export const MAX_NATIVE_LENGTH = 2000;

const ASCII = Array.from({ length: 128 }, (_, code) => String.fromCharCode(code));

/** Node 20 cannot ignore case in a part of a pattern, so each letter names both its cases. */
function inEitherCase(token: string): string {
  if (/^[A-Za-z]$/.test(token)) return `[${token.toLowerCase()}${token.toUpperCase()}]`;
  if (!token.startsWith('[')) return token;
  const isNegated = token.startsWith('[^');
  const members = new RegExp(isNegated ? `[${token.slice(2).replace(/^\^/, '\\^')}` : token, 'i');
  const escapes = ASCII.flatMap((it, code) => (members.test(it) ? `\\x${code.toString(16).padStart(2, '0')}` : []));
  return `[${isNegated ? '^' : ''}${escapes.join('')}]`;
}

function sourceOf(alternatives: RegexNode[][]): string {
  const ofNode = ({ token, alternatives: inner, ignoresCase, repeat }: RegexNode): string => {
    if (inner) return `${token === '(?i:' ? '(?:' : token}${sourceOf(inner)})${repeat}`;
    return (ignoresCase ? inEitherCase(token) : token) + repeat;
  };
  return alternatives.map((nodes) => nodes.map(ofNode).join('')).join('|');
}

const canBeEmpty = ({ token, alternatives }: RegexNode): boolean =>
  alternatives?.some((nodes) => nodes.every((it) => it.min === 0 || canBeEmpty(it))) ?? /^(?:[$^]|\\[bB])/.test(token);

const captures = ({ token, alternatives = [] }: RegexNode): boolean =>
  token.startsWith('(?<') || alternatives.flat().some(captures);

/** The engines differ on a repeated group that captures, and on a repeated or optional one that can match nothing. */
function repeatsAlike(node: RegexNode): boolean {
  const { alternatives = [], repeat, max } = node;
  if (repeat !== '' && (canBeEmpty(node) || (max > 1 && captures(node)))) return false;
  return alternatives.flat().every(repeatsAlike);
}

export interface NativePattern {
  regExp: RegExp;
  /** It may run only where this holds. */
  bound: BacktrackingBound;
}

/** The same pattern for V8's own engine, which is much faster than RE2 in JavaScript, on text with nothing `UNUSUAL`. */
export function nativePattern(pattern: string): NativePattern | undefined {
  const tree = treeOf(pattern);
  if (!tree?.alternatives.flat().every(repeatsAlike)) return undefined;
  const { alternatives, flags } = tree;
  try {
    return { regExp: new RegExp(sourceOf(alternatives), flags), bound: new BacktrackingBound(alternatives) };
  } catch {
    return undefined;
  }
}

export function suitsNative(text: string): boolean {
  return text.length <= MAX_NATIVE_LENGTH && !UNUSUAL.test(text);
}
