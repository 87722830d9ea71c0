import { hash } from 'node:crypto';
import { LRUCache } from 'lru-cache';
import { findArguments } from './find/commands.ts';
import { findBase64, findByteLists, findEscaped, findHex } from './find/encoded.ts';
import { findFields } from './find/fields.ts';
import { findColumns, findLabelled, findPrinted } from './find/output.ts';
import { findPemKeys } from './find/pem.ts';
import { findRandom, findTypicalPasswords } from './find/random.ts';
import { findParserEchoes, findRejectedValues, findRubyReceivers } from './find/rejected-values.ts';
import { findSecretData } from './find/secret-data.ts';
import { findSettings } from './find/settings.ts';
import { findShapes } from './find/shapes.ts';
import { findWrapped } from './find/wrapped.ts';
import { type Finder, MASK, maskSpans, type Span } from './spans.ts';
import { REDACTED } from './vocabulary.ts';

/** A Terraform plan holds JSON that holds YAML that holds base64; a log of it adds two more. */
const MAX_NESTING = 6;
const REMEMBERED_CHARACTERS = 2 ** 20;
/** A longer text is remembered by its hash, as it takes seconds to search and would push all else out. */
const LONGEST_KEY = 2 ** 16;

/** Most fields of a resource are a word, a name, a path or a time, in which no finder has anything to find. */
const PLAIN = /^(?:\/?[A-Z]?[a-z\d]{0,11}(?:[./-][a-z\d]{1,11}){0,20}|[\d:.TZ-]{1,30})$/;

/** Masks a text. It keeps the line count, and takes time in proportion to the text. */
export interface Masker {
  (text: string): string;
  /** What it would mask. */
  find: Finder;
}

/** The same finders, also inside escaped strings, base64, hex and lists of bytes. */
function inAnyEncoding(finders: Finder[], depth = 0): Finder {
  const findNested = depth < MAX_NESTING ? inAnyEncoding(finders, depth + 1) : () => [];
  const all = [
    ...finders,
    ...[findEscaped, findBase64, findHex, findByteLists].map((find) => (text: string) => find(text, findNested)),
  ];
  return (text) => {
    const spans: Span[] = [];
    if (text.length >= 6) for (const find of all) for (const span of find(text)) spans.push(span);
    return spans;
  };
}

const CERTAIN = [findFields, findShapes, findPemKeys, findSecretData, findRejectedValues];
const LIKELY = [
  findSettings,
  findArguments,
  findLabelled,
  findPrinted,
  findColumns,
  findParserEchoes,
  findRubyReceivers,
  findTypicalPasswords,
];

/** What is so surely a secret that it may be masked wherever else it stands. */
export const findCertain = inAnyEncoding(CERTAIN);
const findMarked = inAnyEncoding([...CERTAIN, ...LIKELY]);

/** `findKnown` finds the values that are known to be secret. */
export function maskerWith(findKnown: Finder): Masker {
  const findUnwrapped = (text: string): Span[] => [...findMarked(text), ...findRandom(text), ...findKnown(text)];
  // Findings quote the same lines and objects, and have the same steps.
  const found = new LRUCache<string, Span[], string>({
    maxSize: REMEMBERED_CHARACTERS,
    sizeCalculation: (spans, key) => key.length + spans.length + 100,
    memoMethod: (_key, _stale, { context: text }) => [...findUnwrapped(text), ...findWrapped(text, findUnwrapped)],
  });
  const keyOf = (text: string): string => (text.length > LONGEST_KEY ? hash('sha256', text) : text);
  const find = (text: string): Span[] =>
    PLAIN.test(text) ? findKnown(text) : [...found.memo(keyOf(text), { context: text })];
  return Object.assign((text: string) => maskSpans(text, find(text)), { find });
}

export const maskSecrets = maskerWith(() => []);

/** Whether part of the text was removed, by us or by the collector, so that it is no use in a command. */
export function isMasked(text: string): boolean {
  return text.includes(MASK) || REDACTED.test(text);
}
