import type { Message, MessageMatcher } from '../model/index.ts';
import { type Pattern, patternFor } from './re2.ts';
import { type Captures, Subject, TextTest } from './text-test.ts';

export const NEAR_LINES = 5;

/** A message as matchers see it. All but its text is worked out only if one asks. */
export interface Candidate {
  readonly kind: Message['kind'];
  readonly subject: Subject;
  readonly message: Message;
  /** Its text, and those of the records within so many lines before and after it. */
  around(before: number, after: number): readonly Subject[];
}

/** The file's path, the origin and the kinds of its objects and its writer: the text that `from` is matched against. */
export function provenanceOf({ file, origin, objects }: Pick<Message, 'file' | 'origin' | 'objects'>): string {
  const { namespace, pod, container, unit, deployment, instance, job } = origin;
  const parts = [file, namespace, pod, container, unit, deployment, instance, job, ...objects.map(({ kind }) => kind)];
  return [...parts, pod && 'Pod'].filter(Boolean).join(' ');
}

/** One way for a message to match a signal. */
export class Matcher {
  readonly own: TextTest;
  /** The last test failed on the pattern. */
  didNotFit = false;
  readonly #kinds: MessageMatcher['in'];
  readonly #from: Pattern | undefined;
  readonly #near: { test: TextTest; before: number; after: number } | undefined;
  readonly #set: [string, string][];

  constructor(matcher: MessageMatcher) {
    const { from, near } = matcher;
    this.own = new TextTest(matcher);
    this.#kinds = matcher.in;
    this.#from = from === undefined ? undefined : patternFor(`(?i)${from}`);
    this.#near = near && {
      test: new TextTest(near),
      before: near.before ?? NEAR_LINES,
      after: near.after ?? NEAR_LINES,
    };
    this.#set = Object.entries(matcher.set ?? {});
  }

  /** Null for a miss. The caller has seen to it that the text lacks no literal. */
  test(candidate: Candidate): Captures | null {
    const { subject } = candidate;
    const isTried = this.#kinds?.includes(candidate.kind) !== false && !this.own.isRefuted(subject);
    this.didNotFit = isTried && !this.own.fitsPattern(subject);
    if (!isTried || this.didNotFit) return null;
    if (this.#from?.test(provenanceOf(candidate.message)) === false) return null;
    const near = this.#near;
    let nearby: Subject | undefined;
    if (near) {
      const parts = candidate.around(near.before, near.after);
      if (!near.test.mayPassJoined(parts)) return null;
      nearby = new Subject(parts.map(({ text }) => text).join('\n'));
      if (!near.test.passes(nearby)) return null;
    }
    const captures: Captures = {};
    this.own.addCaptures(subject, captures);
    if (nearby) near?.test.addCaptures(nearby, captures);
    for (const [name, value] of this.#set) if (!Object.hasOwn(captures, name)) captures[name] = value;
    return captures;
  }
}
