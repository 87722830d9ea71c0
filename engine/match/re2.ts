import { LRUCache } from 'lru-cache';
import { RE2JS } from 're2js';
import { requiredLiterals, UNUSUAL } from '../read/text/regex-tree.ts';
import { type NativePattern, nativePattern, suitsNative } from './native-pattern.ts';

type Groups = Record<string, string | null | undefined>;

/** A pattern in RE2's syntax. Each engine compiles it when a text first needs that engine. */
export class Pattern {
  readonly #source: string;
  #re2: RE2JS | undefined;
  #required: string[] | undefined;
  #native: NativePattern | null | undefined;

  constructor(source: string) {
    this.#source = source;
  }

  /** RE2 takes time in proportion to the text, whatever the pattern. Throws on bad syntax. */
  get re2(): RE2JS {
    return (this.#re2 ??= RE2JS.compile(this.#source));
  }

  test(text: string, isSuited = suitsNative(text)): boolean {
    return this.#engineFor(text, isSuited)?.test(text) ?? false;
  }

  /** Adds the named groups of the first match that hold text, where `captures` lacks them. False when there is no match. */
  addCaptures(text: string, captures: Record<string, string>, isSuited = suitsNative(text)): boolean {
    const engine = this.#engineFor(text, isSuited);
    const groups = engine instanceof RegExp ? nativeGroups(engine, text) : engine && re2Groups(engine, text);
    for (const name in groups) if (groups[name] && !Object.hasOwn(captures, name)) captures[name] = groups[name];
    return groups !== null;
  }

  /** Null for a text that cannot match. */
  #engineFor(text: string, isSuited: boolean): RegExp | RE2JS | null {
    if (this.#native === undefined) this.#native = nativePattern(this.#source) ?? null;
    const native = this.#native;
    if (isSuited && native?.bound.holdsOn(text)) return native.regExp;
    if (!this.#mayMatch(text)) return null;
    return !isSuited && !UNUSUAL.test(text) && native?.bound.holdsOn(text) ? native.regExp : this.re2;
  }

  /** RE2 takes `ſ` for a case of `s`, which `toLowerCase` does not. */
  #mayMatch(text: string): boolean {
    const lower = text.toLowerCase();
    return (this.#required ??= requiredLiterals(this.#source)).some((it) => lower.includes(it)) || lower.includes('ſ');
  }
}

function nativeGroups(native: RegExp, text: string): Groups | null {
  const match = native.exec(text);
  return match && (match.groups ?? {});
}

function re2Groups(re2: RE2JS, text: string): Groups | null {
  // Telling whether there is a match is far cheaper than finding where.
  if (!re2.test(text)) return null;
  const matcher = re2.matcher(text);
  return re2.groupCount() > 0 && matcher.find() ? matcher.getNamedGroups() : {};
}

const cache = new LRUCache<string, Pattern>({ max: 4096 });

export function patternFor(source: string): Pattern {
  let pattern = cache.get(source);
  if (!pattern) cache.set(source, (pattern = new Pattern(source)));
  return pattern;
}

export function compilePattern(pattern: string): RE2JS {
  return patternFor(pattern).re2;
}

export function groupNames(pattern: string): string[] {
  return Object.keys(compilePattern(pattern).namedGroups());
}

export function matchesPattern(pattern: string, text: string): boolean {
  return patternFor(pattern).test(text);
}

/** The named groups of the first match that hold text; null when there is no match. */
export function capturesOf(pattern: string, text: string): Record<string, string> | null {
  const captures = {};
  return patternFor(pattern).addCaptures(text, captures) ? captures : null;
}
