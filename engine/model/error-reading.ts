import type { Draft, HitGroup } from './analyzer.ts';
import type { Values } from './finding.ts';
import type { Message } from './message.ts';
import type { ObjectRef } from './resource.ts';
import type { Program } from './writers.ts';

/**
 * `exact` wordings mean one thing wherever they stand. `broad` ones are everyday words, which count only in the innermost
 * error. A `vague` error says only that something failed, and a `harmless` one is part of normal work.
 */
export const STRENGTHS = ['exact', 'broad', 'vague', 'harmless'] as const;

/** One way to fail, such as a refused connection, in the wordings of many programs. */
export interface ErrorClass {
  id: string;
  strength: (typeof STRENGTHS)[number];
  /** Of the classes that fit a message, the highest wins. */
  priority: number;
  /** Literals and patterns, of which one must fit. */
  any: string[];
  patterns: string[];
  unless: string[];
  capture: string[];
  /** It says what happened and not why, so a wrapper's usual causes still apply. */
  lacksReason?: boolean;
  /** What an error of this class is against. */
  target?: 'address' | 'path';
  /** Templates. Where the title is empty, the innermost error is its own. */
  title?: string;
  meaning?: string;
  /** The playbook that has its steps. */
  playbook?: string;
}

/** What an error says, with its wrappers taken off. Secrets are masked. */
export interface ErrorReading {
  /** What was being done, such as `failed to pull image`. */
  operation: string | undefined;
  /** The address or path that it failed against. */
  target: string | undefined;
  innermost: string;
  class: ErrorClass | undefined;
  /** For a title: the class's words, or else the innermost error. */
  why: string;
  meaning: string | undefined;
  /** For the class's steps. */
  values: Values;
  /** The line that holds the innermost error, where it was read from a message. */
  message?: Message;
}

/** An error repeats once it is logged so often. */
export const MIN_REPEATS = 3;

/** A warning or error that no rule matches, with its repeats in one log. */
export interface UnknownError {
  reading: ErrorReading;
  /** The last time that it was logged. */
  message: Message;
  level: 'fatal' | 'error' | 'warning';
  writer: ObjectRef | undefined;
  /** The program that a finding says does not run, if these are its last words. */
  stopped: Program | undefined;
  /** Where its last repeat falls in its log, from 0 to 1. */
  position: number;
  /** How many lines from it a finding that knows a cause cites the same log. Zero if one is about its writer. */
  linesFromCause: number | undefined;
  hitGroup: () => HitGroup;
  /** The warnings and errors just before it. */
  before: () => Message[];
}

export interface ErrorReader {
  /** A message is read together with the lines that go on from it. */
  read(error: Message | string): ErrorReading;
  /** Has a draft's title, cause and steps lead with an inner error. */
  leadWith(draft: Draft, reading: ErrorReading): Draft;
  /** The most telling first. For rules that run last. */
  unknown(): UnknownError[];
  /** Whether another rule has an active finding about an object. For rules that run last. */
  hasFinding(object: ObjectRef): boolean;
}

/** How much a reading tells: higher is more. */
export function tellingOf(reading: ErrorReading): number {
  return { exact: 3, broad: 2, none: 2, vague: 1, harmless: 0 }[reading.class?.strength ?? 'none'];
}

const PLAIN_START =
  /^(?:the|there|only|an?|no|port|failed|unable|cannot|can't|could|couldn't|error|problem|[a-z]+ing(?! (?:is|was|has|failed|cannot) )) /;

/** Starts a part of an error with a capital, unless it may start with a name. */
export const asSentence = (text: string): string =>
  text.replace(PLAIN_START, (it) => it.charAt(0).toUpperCase() + it.slice(1));
