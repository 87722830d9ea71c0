import type { Confidence, Message, MessageMatcher, Signal } from '../model/index.ts';
import { MatchMeter } from '../rules/match-meter.ts';
import { AnchorIndex } from './anchor-index.ts';
import { matchedLiteral, missingLiteral, subjectOf, testMatcher, type Captures, type Surroundings } from './matcher.ts';

export interface Match {
  /** An index into the set's signals. */
  signal: number;
  captures: Captures;
  confidence: Confidence | undefined;
  literal: string | undefined;
}

/** The signals of every rule, with the filter that finds the few that a text can match. */
export class SignalSet {
  readonly signals: readonly Signal[];
  readonly index: AnchorIndex;
  readonly #matchers: { signal: number; matcher: MessageMatcher }[];
  readonly #meter: MatchMeter;

  constructor(signals: readonly Signal[], source: 'logs' | 'resources') {
    this.signals = signals;
    this.#meter = new MatchMeter(signals);
    const applies = (matcher: MessageMatcher): boolean =>
      matcher.in?.some((kind) => (kind === 'log') === (source === 'logs')) ?? true;
    this.#matchers = signals.flatMap(({ match }, signal) =>
      match.filter(applies).map((matcher) => ({ signal, matcher })),
    );
    this.index = new AnchorIndex(this.#matchers.map(({ matcher }) => matcher), source);
  }

  /** The matchers whose literals a text holds, in their order. `anchors` must include all that it holds. */
  candidates(text: string, anchors: readonly number[] = this.index.anchorsIn(text)): readonly number[] {
    const anchored = this.index.conditionsOf(anchors);
    if (anchored.length === 0) return anchored;
    const subject = subjectOf(text);
    return anchored.filter((index) => {
      const miss = missingLiteral(this.#matchers[index]?.matcher ?? {}, subject);
      if (miss === 'all' || miss === 'any') this.index.noteMiss(index, subject.lower);
      return !miss;
    });
  }

  /** Each signal matches once at most, by the first of its matchers that fits. */
  match(message: Message, candidates: readonly number[], around: Surroundings): Match[] {
    const subject = subjectOf(message.text);
    const matches: Match[] = [];
    for (const index of candidates) {
      const { signal, matcher } = this.#matchers[index] ?? {};
      if (signal === undefined || !matcher || matches.at(-1)?.signal === signal) continue;
      const captures = this.#meter.test(signal, message, () => testMatcher(matcher, message, subject, around));
      if (typeof captures === 'string') continue;
      matches.push({ signal, captures, confidence: matcher.confidence, literal: matchedLiteral(matcher, subject) });
    }
    for (const signal of this.#meter.takeOverruns())
      matches.push({ signal, captures: {}, confidence: undefined, literal: undefined });
    const roleOf = ({ signal }: Match): Signal['role'] => this.signals[signal]?.role;
    return matches.some((match) => !roleOf(match)) ? matches.filter((match) => roleOf(match) !== 'fallback') : matches;
  }

  /** A fallback does not know the cause, so what it matches stays unexplained unless its finding cites it. */
  explains(matches: readonly Match[]): boolean {
    return matches.some(({ signal }) => this.signals[signal]?.role === undefined);
  }
}
