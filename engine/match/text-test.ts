import { type LiteralList, textKernel } from '../kernels/text.ts';
import type { TextCondition } from '../model/index.ts';
import { requiredLiterals } from '../read/text/regex-tree.ts';
import { MAX_NATIVE_LENGTH } from './native-pattern.ts';
import { type Pattern, patternFor } from './re2.ts';

export type Captures = Record<string, string>;

/** A text and what is known of it, which every test that looks at it shares. */
export class Subject {
  readonly text: string;
  /** The tests that it cannot help to pass, as part of a longer text. */
  readonly uselessTo: TextTest[] = [];
  #lower: string | undefined;
  #suitsNative: boolean | undefined;

  constructor(text: string) {
    this.text = text;
  }

  get lower(): string {
    return (this.#lower ??= this.text.toLowerCase());
  }

  get suitsNative(): boolean {
    return (this.#suitsNative ??= this.text.length <= MAX_NATIVE_LENGTH && textKernel().isPlain(this.text));
  }
}

class Literals {
  readonly #lowerCases: string[];
  readonly #list: LiteralList;

  constructor(literals: readonly string[] = []) {
    this.#lowerCases = literals.map((literal) => literal.toLowerCase());
    this.#list = textKernel().listOf(this.#lowerCases);
  }

  /** The index of the first that is held, or that is not; -1 if there is none. */
  firstWhere(isHeld: boolean, subject: Subject): number {
    if (this.#list.count === 0) return -1;
    if (subject.suitsNative) return textKernel().firstWhere(isHeld, this.#list, subject.text);
    return this.#lowerCases.findIndex((literal) => subject.lower.includes(literal) === isHeld);
  }
}

/** A pattern's time grows with its text and cannot be interrupted, so it sees only this much on each side of its literal. */
export const PATTERN_REACH = 32 * 1024;

/** A rule's condition on a text, ready to be tried on many. */
export class TextTest {
  readonly #all: Literals;
  readonly #any: Literals | undefined;
  readonly #unless: Literals;
  readonly #pattern: Pattern | undefined;
  readonly #captures: Pattern[];
  /** As written, the longest first. */
  readonly #quotable: string[];
  readonly #quotableLiterals: Literals;
  /** A text that passes has one of these within one of its lines. */
  readonly #signs: Literals;

  constructor({ all = [], any, unless, pattern, capture = [] }: TextCondition) {
    this.#all = new Literals(all);
    this.#any = any && new Literals(any);
    this.#unless = new Literals(unless);
    this.#pattern = pattern === undefined ? undefined : patternFor(pattern);
    this.#captures = capture.map(patternFor);
    this.#quotable = [...all, ...(any ?? [])].filter(Boolean).sort((a, b) => b.length - a.length);
    this.#quotableLiterals = new Literals(this.#quotable);
    const signs = all.length > 0 ? all.slice(0, 1) : (any ?? requiredLiterals(pattern ?? ''));
    this.#signs = new Literals(signs.map((it) => it.split('\n')[0] ?? ''));
  }

  lacksLiteral(subject: Subject): boolean {
    return (
      this.#all.firstWhere(false, subject) >= 0 || (this.#any !== undefined && this.#any.firstWhere(true, subject) < 0)
    );
  }

  isRefuted(subject: Subject): boolean {
    return this.#unless.firstWhere(true, subject) >= 0;
  }

  fitsPattern(subject: Subject): boolean {
    return this.#pattern?.test(this.#withinReach(subject), subject.suitsNative) ?? true;
  }

  passes(subject: Subject): boolean {
    return !this.lacksLiteral(subject) && !this.isRefuted(subject) && this.fitsPattern(subject);
  }

  /** False only if no text that is joined from these, by line breaks, can pass. */
  mayPassJoined(parts: readonly Subject[]): boolean {
    for (const part of parts) {
      if (part.uselessTo.includes(this)) continue;
      if (!part.suitsNative || this.#signs.firstWhere(true, part) >= 0) return true;
      part.uselessTo.push(this);
    }
    return parts.length === 0;
  }

  /** Adds those that `captures` lacks. */
  addCaptures(subject: Subject, captures: Captures): void {
    const text = this.#withinReach(subject);
    this.#pattern?.addCaptures(text, captures, subject.suitsNative);
    for (const pattern of this.#captures) pattern.addCaptures(text, captures, subject.suitsNative);
  }

  /** The literal that a quotation of a matched text should show. */
  matchedLiteral(subject: Subject): string | undefined {
    const index = this.#quotableLiterals.firstWhere(true, subject);
    return index < 0 ? undefined : this.#quotable[index];
  }

  #withinReach(subject: Subject): string {
    const { text } = subject;
    if (text.length <= 2 * PATTERN_REACH) return text;
    const start = Math.max(0, subject.lower.indexOf(this.matchedLiteral(subject)?.toLowerCase() ?? '') - PATTERN_REACH);
    return text.slice(start, start + 2 * PATTERN_REACH);
  }
}
