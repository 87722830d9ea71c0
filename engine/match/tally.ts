import {
  byPlace,
  type Confidence,
  earlier,
  escapeRegExp,
  type Hit,
  type HitGroup,
  later,
  type LogSpan,
  type Message,
  type ObjectRef,
  type Signal,
  type Values,
} from '../model/index.ts';
import { clipped } from '../read/text/clip.ts';
import { addLine } from './line-set.ts';
import type { Match } from './signal-set.ts';
import type { Captures } from './text-test.ts';
import { aboutOf, allValues, valueOf } from './values.ts';

const KEPT_AT_EACH_END = 5;
const MAX_KEPT_TEXT = 32 * 1024;
/** A signal's further hit groups keep only their last hit. */
const DETAILED_GROUPS = 500;
/** Still further ones are counted together, so that a key that never repeats cannot fill the memory. */
export const MAX_HIT_GROUPS = 20_000;
/** Messages of resources come after those of logs. */
const NO_LOG = Number.MAX_SAFE_INTEGER;
const OVERFLOW = '\uffff';

interface KeptHit {
  message: Message;
  captures: Captures;
  confidence: Confidence | undefined;
  literal: string | undefined;
  about: ObjectRef | undefined;
}

type Count = Omit<HitGroup, 'about' | 'best' | 'hits'> & { best: KeptHit; hits: KeptHit[] };

/** By signal, then by key and object. Plain data, so that it crosses threads. */
export type TallyData = Map<number, Map<string, Count>>;

/** A total order, so that what is kept never depends on how the work was split. */
export function compareMessages(a: Message, b: Message): number {
  const place = ({ file, field }: Message): Parameters<typeof byPlace>[0] => ({ file, id: field?.resource ?? 0 });
  const field = (message: Message): string => message.field?.path.join() ?? '';
  return (
    (a.time ?? 0) - (b.time ?? 0) ||
    (a.log ?? NO_LOG) - (b.log ?? NO_LOG) ||
    byPlace(place(a), place(b)) ||
    a.line - b.line ||
    (field(a) < field(b) ? -1 : Number(field(a) > field(b)))
  );
}

const compareHits = (a: KeptHit, b: KeptHit): number => compareMessages(a.message, b.message);
const detailOf = ({ captures }: KeptHit): number => Object.keys(captures).length;
const better = (a: KeptHit, b: KeptHit): KeptHit => ((detailOf(a) - detailOf(b) || compareHits(a, b)) >= 0 ? a : b);

function keep(hits: KeptHit[], hit: KeptHit): void {
  let at = hits.length;
  while (at > 0 && compareHits(hits[at - 1] ?? hit, hit) > 0) at--;
  hits.splice(at, 0, hit);
  if (hits.length > 2 * KEPT_AT_EACH_END) hits.splice(KEPT_AT_EACH_END, 1);
}

function spanOf(spans: Map<number, LogSpan>, log: number): LogSpan {
  let span = spans.get(log);
  if (!span)
    spans.set(
      log,
      (span = { count: 0, firstLine: Infinity, lastLine: 0, lastTime: null, minutes: new Set(), lines: [] }),
    );
  return span;
}

function widen(span: LogSpan, count: number, firstLine: number, lastLine: number, lastTime: number | null): void {
  span.count += count;
  span.firstLine = Math.min(span.firstLine, firstLine);
  span.lastLine = Math.max(span.lastLine, lastLine);
  span.lastTime = later(span.lastTime, lastTime);
}

function mergeCount(into: Count, from: Count): void {
  into.count += from.count;
  into.best = better(into.best, from.best);
  into.firstTime = earlier(into.firstTime, from.firstTime);
  into.lastTime = later(into.lastTime, from.lastTime);
  for (const hit of from.hits) keep(into.hits, hit);
  for (const [time, count] of from.times) into.times.set(time, (into.times.get(time) ?? 0) + count);
  for (const [log, { count, firstLine, lastLine, lastTime, minutes, lines }] of from.spans) {
    const span = spanOf(into.spans, log);
    widen(span, count, firstLine, lastLine, lastTime);
    for (const minute of minutes) span.minutes.add(minute);
    for (const part of lines) span.lines.push(part);
  }
  for (const holder of from.holders) into.holders.push(holder);
}

/** Keeps the first keys in sort order, which are the same however the tallies are merged. */
function trim(counts: Map<string, Count>): void {
  const sorted = [...counts].filter(([key]) => key !== OVERFLOW).sort(([a], [b]) => (a < b ? -1 : 1));
  for (const [, count] of sorted.slice(DETAILED_GROUPS)) count.hits = count.hits.slice(-1);
  for (const [key, count] of sorted.slice(MAX_HIT_GROUPS)) {
    counts.delete(key);
    const overflow = counts.get(OVERFLOW);
    if (overflow) mergeCount(overflow, count);
    else counts.set(OVERFLOW, count);
  }
  const overflow = counts.get(OVERFLOW);
  if (overflow) overflow.hits = overflow.hits.slice(-1);
}

function shortened(message: Message, literal: string | undefined): Message {
  if (message.text.length <= MAX_KEPT_TEXT) return message;
  const inAnyCase = new RegExp(escapeRegExp(literal ?? ''), 'i');
  const start = Math.max(0, message.text.search(inAnyCase) - MAX_KEPT_TEXT / 2);
  return { ...message, text: clipped(message.text, MAX_KEPT_TEXT, start) };
}

/** Counts every hit exactly, and keeps a bounded few. */
export class Tally {
  readonly data: TallyData = new Map();
  readonly #signals: readonly Signal[];
  readonly #trimmedSizes = new Map<number, number>();

  constructor(signals: readonly Signal[]) {
    this.#signals = signals;
  }

  /** `firstTime` is the start of a repeated event. */
  add({ signal: index, captures, confidence, literal }: Match, message: Message, firstTime = message.time): void {
    const signal = this.#signals[index];
    if (!signal) return;
    const about = aboutOf(signal, captures, message);
    const keyValues = (signal.key ?? []).map((name) => valueOf(name, signal, captures, message));
    const key = [message.origin.cluster, ...keyValues, about?.kind, about?.namespace, about?.name].join('\n');
    const hit = { message: shortened(message, literal), captures, confidence, literal, about };
    const counts = this.#countsOf(index);
    let count = counts.get(key);
    if (!count) {
      count = {
        best: hit,
        hits: [],
        count: 0,
        firstTime,
        lastTime: null,
        times: new Map(),
        spans: new Map(),
        holders: [],
      };
      counts.set(key, count);
    }
    const { time, line, log, field } = message;
    count.count += message.count;
    count.best = better(count.best, hit);
    count.firstTime = earlier(count.firstTime, firstTime);
    count.lastTime = later(count.lastTime, time);
    keep(count.hits, hit);
    if (time !== null) {
      const bucket = time - (time % (signal.exactTimes ? 1000 : 60_000));
      count.times.set(bucket, (count.times.get(bucket) ?? 0) + message.count);
    }
    if (log !== undefined) {
      const span = spanOf(count.spans, log);
      widen(span, 1, line, message.endLine, time);
      if (time !== null) span.minutes.add(Math.floor(time / 60_000));
      if (time !== null) addLine(span.lines, line);
    }
    if (field?.current) count.holders.push(field.resource);
    this.#trimIfGrown(index, counts);
  }

  merge(data: TallyData): void {
    for (const [signal, others] of data) {
      const counts = this.#countsOf(signal);
      for (const [key, other] of others) {
        const known = counts.get(key);
        if (known) mergeCount(known, other);
        else counts.set(key, other);
      }
      this.#trimIfGrown(signal, counts);
    }
  }

  hitGroups(index: number): HitGroup[] {
    const signal = this.#signals[index];
    const counts = this.data.get(index);
    if (!signal || !counts) return [];
    trim(counts);
    // One hit is one object wherever it is kept, so that a finding quotes it once.
    const made = new Map<KeptHit, Hit>();
    const toHit = (kept: KeptHit): Hit => {
      const { message, captures, confidence, literal, about } = kept;
      let values: Values | undefined;
      const hit = made.get(kept) ?? {
        message: { ...message, matched: literal },
        confidence,
        // Rules mostly look at those of the best hit alone.
        get values() {
          return (values ??= allValues(signal, captures, message, about));
        },
      };
      made.set(kept, hit);
      return hit;
    };
    return [...counts]
      .sort(([a], [b]) => (a < b ? -1 : 1))
      .map(([, count]) => ({
        ...count,
        about: count.best.about,
        best: toHit(count.best),
        hits: count.hits.map(toHit),
        spans: new Map([...count.spans].sort(([a], [b]) => a - b)),
        holders: [...new Set(count.holders)].sort((a, b) => a - b),
      }));
  }

  /** Whether a signal had more distinct keys and objects than are told apart. */
  overflows(index: number): boolean {
    const counts = this.data.get(index);
    return counts !== undefined && (counts.has(OVERFLOW) || counts.size > MAX_HIT_GROUPS);
  }

  #trimIfGrown(signal: number, counts: Map<string, Count>): void {
    if (counts.size <= 2 * (this.#trimmedSizes.get(signal) ?? DETAILED_GROUPS)) return;
    trim(counts);
    this.#trimmedSizes.set(signal, counts.size);
  }

  #countsOf(signal: number): Map<string, Count> {
    let counts = this.data.get(signal);
    if (!counts) this.data.set(signal, (counts = new Map<string, Count>()));
    return counts;
  }
}
