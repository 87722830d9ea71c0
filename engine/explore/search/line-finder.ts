import { createContext, Script } from 'node:vm';
import { escapeRegExp, UserError } from '../../model/index.ts';
import type { TextBlock } from '../../read/text/text-block.ts';
import type { LineQuery } from '../files/types.ts';
import { groupsOf } from './groups.ts';
import { linesHolding } from './literal.ts';
import { Prefilter } from './prefilter.ts';

export type Range = [number, number];

interface Engine {
  test: (text: string) => boolean;
  ranges(text: string): Iterable<Range>;
  /** Where a group lies in each match that it takes part in. A match of no text counts only if the group has some. */
  captures(text: string, group: number): Range[];
}

const MAX_RANGES = 200;
/** Milliseconds for one block or page: the first for the backtracking engine, the second for the last one to try. */
const IMPATIENT = 250;
const PATIENT = 5000;
/** RE2's syntax, which JavaScript would refuse or, worse, read as something else. */
const RE2_SYNTAX = /\[:\^?[a-z]+:\]|\(\?[imsU]+\)|\(\?P<|(?<!\\)(?:\\\\)*\\(?:[AzQpP]|x\{)/;

/** Of these flags, only `i` means anything within one line. */
const OPENING_FLAGS = /^\(\?([ims]+)\)/;

const timed = { script: new Script('work()'), context: createContext({}) };

/** Null when the time ran out. Only the watchdog of `vm` can stop a regular expression that is running. */
function withDeadline<Result>(timeout: number, work: () => Result): Result | null {
  timed.context.work = work;
  try {
    return timed.script.runInContext(timed.context, { timeout }) as Result;
  } catch (error) {
    const { code, name } = error as NodeJS.ErrnoException;
    if (code === 'ERR_SCRIPT_EXECUTION_TIMEOUT' || name === 'RangeError') return null;
    throw error;
  } finally {
    timed.context.work = null;
  }
}

function nativeEngine(source: string, flags: string): Engine {
  const [once, every] = [new RegExp(source, flags), new RegExp(source, `${flags}g`)];
  let indexed: RegExp | undefined;
  return {
    test: (text) => once.test(text),
    captures(text, group) {
      const found: Range[] = [];
      indexed ??= new RegExp(source, `${flags}gd`);
      indexed.lastIndex = 0;
      for (let match; (match = indexed.exec(text));) {
        const range = match.indices?.[group];
        if (range && (match[0] || match[group])) found.push(range);
        if (!match[0]) indexed.lastIndex++;
      }
      return found;
    },
    *ranges(text) {
      for (const match of text.matchAll(every)) yield [match.index, match.index + match[0].length];
    },
  };
}

/** Slower, but in time proportional to the text. Null for a pattern that it does not take, such as a look-ahead. */
async function linearEngine({ text: source, matchCase }: LineQuery): Promise<Engine | null> {
  const { RE2JS } = await import('re2js');
  try {
    const pattern = RE2JS.compile(source, matchCase ? 0 : RE2JS.CASE_INSENSITIVE);
    return {
      test: (text) => pattern.test(text),
      captures(text, group) {
        const found: Range[] = [];
        for (const finder = pattern.matcher(text); finder.find();) {
          const [start, end] = [finder.start(group), finder.end(group)];
          if (start >= 0 && finder.end() > finder.start()) found.push([start, end]);
        }
        return found;
      },
      *ranges(text) {
        for (const finder = pattern.matcher(text); finder.find();) yield [finder.start(), finder.end()];
      },
    };
  } catch {
    return null;
  }
}

function firstRanges(ranges: Iterable<Range>): Range[] {
  const first: Range[] = [];
  for (const range of ranges) if (range[1] > range[0] && first.push(range) === MAX_RANGES) break;
  return first;
}

const isAsciiLiteral = ({ text, regex }: LineQuery): boolean => !regex && /^[\t -~]+$/.test(text);

/** Without the flags that open a pattern, which would need the slower engine. */
function plainQuery({ text, regex, matchCase }: LineQuery): LineQuery {
  if (text === '') throw new UserError('There is nothing to search for.');
  if (/[\r\n]/.test(text))
    throw new UserError('A search looks at one line at a time, so its text cannot contain a line break.');
  const [opening = '', flags = ''] = (regex && OPENING_FLAGS.exec(text)) || [];
  return { text: text.slice(opening.length), regex, matchCase: matchCase && !flags.includes('i') };
}

/** Finds a query in lines. No pattern keeps it for long: a slow one moves to RE2, and failing that is refused. */
export class LineFinder {
  isLinear: boolean;
  /** As it was asked. */
  readonly query: LineQuery;
  readonly prefilter: Prefilter;
  readonly #query: LineQuery;
  #engine: Engine;

  private constructor(query: LineQuery, engine: Engine, isLinear: boolean) {
    this.query = { text: query.text, regex: query.regex, matchCase: query.matchCase };
    const { text, regex, matchCase } = (this.#query = plainQuery(query));
    this.#engine = engine;
    this.isLinear = isLinear;
    if (!regex) this.prefilter = Prefilter.ofText(text);
    // RE2 takes some other letters for a case of K and of S.
    else this.prefilter = RE2_SYNTAX.test(text) ? Prefilter.NONE : Prefilter.ofPattern(text, matchCase);
  }

  static async of(query: LineQuery, preferLinear = false): Promise<LineFinder> {
    const plain = plainQuery(query);
    const linear = plain.regex && (preferLinear || RE2_SYNTAX.test(plain.text)) ? await linearEngine(plain) : null;
    return linear ? new LineFinder(query, linear, true) : LineFinder.native(query);
  }

  /** Only for a query that `of` does not give to RE2. */
  static native(query: LineQuery): LineFinder {
    const { text, regex, matchCase } = plainQuery(query);
    try {
      return new LineFinder(query, nativeEngine(regex ? text : escapeRegExp(text), matchCase ? 's' : 'si'), false);
    } catch (cause) {
      const reason = (cause as Error).message.split(': ').at(-1)?.toLowerCase();
      throw new UserError(`That is not a valid regular expression: ${reason}.`, { cause });
    }
  }

  /** The numbers of a block's matching lines. */
  linesIn(block: TextBlock): Promise<number[]> {
    return this.#guarded((engine) => this.#linesIn(block, engine));
  }

  /** How many lines match in each of the first blocks: in as many of them as take no more than a moment. */
  quickCounts(blocks: readonly TextBlock[]): number[] {
    const counts: number[] = [];
    const count = (): void => blocks.forEach((block) => counts.push(this.#linesIn(block, this.#engine).length));
    if (this.#query.regex && blocks.length > 0) withDeadline(IMPATIENT, count);
    else count();
    return counts;
  }

  rangesIn(texts: readonly string[]): Promise<Range[][]> {
    return this.#guarded((engine) => texts.map((text) => firstRanges(engine.ranges(text))));
  }

  /** The name of each group, from the first on. */
  get groups(): (string | null)[] {
    return this.#query.regex ? groupsOf(this.#query.text) : [];
  }

  /** Refuses a group that the pattern does not have. */
  groupNumber(group: string | undefined): number {
    const names = this.groups;
    if (group === undefined) return Math.min(1, names.length);
    const number = /^\d+$/.test(group) ? Number(group) : names.indexOf(group) + 1 || Infinity;
    if (number <= names.length) return number;
    const known = names.map((name, index) => name ?? index + 1).join(', ');
    const advice = known ? `It has: ${known}.` : 'Put parentheses around a part of a regular expression.';
    throw new UserError(`The search has no group ${group}. ${advice}`);
  }

  capturesIn(texts: readonly string[], group: number): Promise<Range[][]> {
    return this.#guarded((engine) => texts.map((text) => engine.captures(text, group)));
  }

  #linesIn(block: TextBlock, engine: Engine): number[] {
    const { text, matchCase = false } = this.#query;
    if (isAsciiLiteral(this.#query)) return linesHolding(block, text, matchCase);
    return this.prefilter.linesPassing(block, engine.test);
  }

  async #guarded<Result>(work: (engine: Engine) => Result): Promise<Result> {
    const attempt = (timeout: number): Result | null => withDeadline(timeout, () => work(this.#engine));
    if (!this.#query.regex) return work(this.#engine);
    if (!this.isLinear) {
      const quick = attempt(IMPATIENT);
      if (quick !== null) return quick;
      const linear = await linearEngine(this.#query);
      if (linear) [this.#engine, this.isLinear] = [linear, true];
    }
    const result = attempt(PATIENT);
    if (result === null) throw new UserError('This regular expression takes too long on this bundle: make it simpler.');
    return result;
  }
}
