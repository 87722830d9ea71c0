import { createContext, Script } from 'node:vm';
import type { LineQuery } from '../api/files.ts';
import { UserError } from '../model/index.ts';
import type { TextBlock } from '../read/text/text-block.ts';
import { escaped, literalFinder } from './literal.ts';

type Range = [number, number];

interface Engine {
  test(text: string): boolean;
  ranges(text: string): Iterable<Range>;
}

const MAX_RANGES = 200;
/** Milliseconds for one block or page: the first for the backtracking engine, the second for the last one to try. */
const IMPATIENT = 250;
const PATIENT = 5000;
/** RE2's syntax, which JavaScript would refuse or, worse, read as something else. */
const RE2_SYNTAX = /\[:\^?[a-z]+:\]|\(\?[imsU]+\)|\(\?P<|(?<!\\)(?:\\\\)*\\(?:[AzQpP]|x\{)/;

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
  return {
    test: (text) => once.test(text),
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
      *ranges(text) {
        for (const matcher = pattern.matcher(text); matcher.find();) yield [matcher.start(), matcher.end()];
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

export const isAsciiLiteral = ({ text, regex }: LineQuery): boolean => !regex && /^[\t -~]+$/.test(text);

/** Finds a query in lines. No pattern keeps it for long: a slow one moves to RE2, and failing that is refused. */
export class Matcher {
  isLinear: boolean;
  readonly #query: LineQuery;
  #engine: Engine;

  private constructor(query: LineQuery, engine: Engine, isLinear: boolean) {
    this.#query = query;
    this.#engine = engine;
    this.isLinear = isLinear;
  }

  static async of(query: LineQuery, preferLinear = false): Promise<Matcher> {
    const { text, regex, matchCase } = query;
    if (text === '') throw new UserError('There is nothing to search for.');
    if (/[\r\n]/.test(text))
      throw new UserError('A search looks at one line at a time, so its text cannot hold a line end.');
    const linear = regex && (preferLinear || RE2_SYNTAX.test(text)) ? await linearEngine(query) : null;
    if (linear) return new Matcher(query, linear, true);
    try {
      return new Matcher(query, nativeEngine(regex ? text : escaped(text), matchCase ? 's' : 'si'), false);
    } catch (cause) {
      const reason = (cause as Error).message.split(': ').at(-1)?.toLowerCase();
      throw new UserError(`That is not a valid regular expression: ${reason}.`, { cause });
    }
  }

  /** The numbers of a block's matching lines. */
  async linesIn(block: TextBlock): Promise<number[]> {
    if (isAsciiLiteral(this.#query)) return this.#literalLinesIn(block);
    return this.#guarded((engine) => {
      const lines: number[] = [];
      for (let line = block.firstLine; line <= block.lastLine; line++)
        if (engine.test(block.line(line))) lines.push(line);
      return lines;
    });
  }

  rangesIn(texts: readonly string[]): Promise<Range[][]> {
    return this.#guarded((engine) => texts.map((text) => firstRanges(engine.ranges(text))));
  }

  /** ASCII has the same bytes in every encoding of a block, so nothing is decoded and lines are counted only on a hit. */
  #literalLinesIn(block: TextBlock): number[] {
    const { text, matchCase } = this.#query;
    const next = literalFinder(block.bytes, text, matchCase ?? false);
    const lines: number[] = [];
    for (let at = next(0); at !== -1;) {
      const line = block.lineAt(at);
      lines.push(line);
      at = next(block.startOf(line + 1));
    }
    return lines;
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
