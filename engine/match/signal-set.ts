import type { Confidence, MessageMatcher, Signal } from '../model/index.ts';
import type { MatchedBy } from '../store/log-table.ts';
import { AnchorIndex } from './anchor-index.ts';
import { type Candidate, Matcher } from './matcher.ts';
import { MatchMeter } from './meter.ts';
import type { Captures } from './text-test.ts';
import { MatchWork } from './work.ts';

export interface Match {
  /** An index into the set's signals. */
  signal: number;
  captures: Captures;
  confidence: Confidence | undefined;
  literal: string | undefined;
}

interface Entry {
  signal: number;
  role: Signal['role'];
  isMetered: boolean;
  definition: MessageMatcher;
  /** Made on first use, since a bundle meets few. */
  matcher: Matcher | undefined;
  work: MatchWork | undefined;
}

interface Outcome {
  matches: readonly Match[];
  matchedBy: MatchedBy;
}

const NOTHING: Outcome = { matches: [], matchedBy: 'none' };

/** The signals of every rule, with the index that finds the few that a text can match. */
export class SignalSet {
  readonly index: AnchorIndex;
  /** The fallbacks come last, as they are tried only when nothing else has matched. */
  readonly #entries: Entry[];
  readonly #meter: MatchMeter;

  constructor(signals: readonly Signal[], source: 'logs' | 'resources') {
    this.#meter = new MatchMeter(signals);
    const applies = (matcher: MessageMatcher): boolean =>
      matcher.in?.some((kind) => (kind === 'log') === (source === 'logs')) ?? true;
    const entries = signals.flatMap(({ match, role }, signal) => {
      const isMetered = this.#meter.watches(signal);
      return match
        .filter(applies)
        .map((definition): Entry => ({ signal, role, isMetered, definition, matcher: undefined, work: undefined }));
    });
    this.#entries = [false, true].flatMap((last) => entries.filter(({ role }) => (role === 'fallback') === last));
    this.index = new AnchorIndex(
      this.#entries.map(({ definition }) => definition),
      source,
    );
  }

  /** Tells that a stretch of a log, or a resource, begins. What packs may spend is counted for each. */
  startPart(): void {
    this.#meter.startPart();
  }

  /** Each signal matches once at most, by the first of its matchers that fits. `anchors` must have all that the text holds. */
  match(candidate: Candidate, anchors: readonly number[] = this.index.anchorsIn(candidate.subject.text)): Outcome {
    const { subject } = candidate;
    let matches: Match[] | undefined;
    let matchedBy: MatchedBy = 'none';
    let lastMatched = -1;
    for (const index of this.index.conditionsOf(anchors)) {
      const entry = this.#entries[index] as Entry;
      const { signal, role } = entry;
      if (matchedBy === 'rule' && role === 'fallback') break;
      if (signal === lastMatched) continue;
      const matcher = (entry.matcher ??= new Matcher(entry.definition));
      const work = entry.isMetered ? (entry.work ??= new MatchWork(entry.definition)) : undefined;
      if (matcher.own.lacksLiteral(subject) || work?.cannotFit(subject)) {
        this.index.noteMiss(index, subject);
        continue;
      }
      const captures = work
        ? this.#testMetered(signal, matcher, work, candidate, (matches ??= []))
        : matcher.test(candidate);
      if (!captures) {
        if (matcher.didNotFit) this.index.noteMiss(index, subject);
        continue;
      }
      const { confidence } = entry.definition;
      (matches ??= []).push({ signal, captures, confidence, literal: matcher.own.matchedLiteral(subject) });
      lastMatched = signal;
      if (role !== 'context') matchedBy = role ?? 'rule';
    }
    return matches ? { matches, matchedBy } : NOTHING;
  }

  #testMetered(
    signal: number,
    matcher: Matcher,
    work: MatchWork,
    candidate: Candidate,
    matches: Match[],
  ): Captures | null {
    if (this.#meter.isStopped(signal)) return null;
    const captures = matcher.test(candidate);
    const stage = captures ? 'matched' : matcher.didNotFit ? 'tried' : 'fitted';
    const overrun = this.#meter.charge(signal, candidate, work.costOn(candidate, stage));
    if (overrun !== undefined)
      matches.push({ signal: overrun, captures: {}, confidence: undefined, literal: undefined });
    return captures;
  }
}
