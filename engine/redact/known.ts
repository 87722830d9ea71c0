import { isObject, type Json, type ResourceContent } from '../model/index.ts';
import { isSecretField, type SecretReason, secretReasonOf } from './resource.ts';
import { findCertain, type Masker, maskerWith } from './secrets.ts';
import type { Span } from './spans.ts';
import { classifyKey, holdsNoSecret, isObjectName, looksRandom } from './vocabulary.ts';

const MIN_LENGTH = 8;
const MAX_LENGTH = 4096;
const HASH_BITS = 18;
/** Only a string that has one of these is searched for secrets within it. */
const WORTH_SEARCHING = /:\/\/[^\s/]{1,200}@|(?:password|passwd|token|secret)[\\"']{0,8} ?[:=]/i;

/** Whether a value could be nothing but the secret. Words, names, numbers and addresses turn up in other roles. */
export function isDistinctive(value: string): boolean {
  if (value.length < MIN_LENGTH || value.length > MAX_LENGTH || /\s|:\/\/|^[{[]/.test(value) || holdsNoSecret(value))
    return false;
  if (looksRandom(value)) return true;
  const isPlain = /^(?:[A-Z]?[a-z]+(?:[A-Z][a-z]{2,})*|[A-Z_]+|[\d.:TZ/+-]+|[\w.-]+@[\w-]+\.[a-z.]+)$/.test(value);
  return !isPlain && !isObjectName(value);
}

function decoded(value: string): string | null {
  if (value.length % 4 !== 0 || value.length > MAX_LENGTH || !/^[A-Za-z\d+/]+={0,2}$/.test(value)) return null;
  const text = Buffer.from(value, 'base64').toString('latin1').trimEnd();
  return /^[ -~\s]+$/.test(text) ? text : null;
}

/** The secrets of a resource that are safe to mask wherever they appear, each also as base64 and as in a URL. */
export function secretsIn(resource: ResourceContent): string[] {
  const found = new Set<string>();
  const add = (value: string): void => {
    if (!isDistinctive(value) || resource.name.includes(value)) return;
    found.add(value).add(Buffer.from(value).toString('base64'));
    if (/^[!-~]+$/.test(value)) found.add(encodeURIComponent(value)).add(JSON.stringify(value).slice(1, -1));
  };
  const search = (text: string): void => {
    if (!WORTH_SEARCHING.test(text)) return;
    for (const { start, end } of findCertain(text)) addWithPlainForm(text.slice(start, end));
  };
  const addWithPlainForm = (value: string): void => {
    const plain = decoded(value);
    if (plain === null) return add(value);
    // The base64 of a plain word is as common as the word.
    if (isDistinctive(plain) || plain.length > 40) found.add(value);
    add(plain);
    search(plain);
  };
  const visit = (value: Json | undefined, reason: SecretReason, key: string, isSecret: boolean): void => {
    if (typeof value === 'string') {
      if (value.length < MIN_LENGTH) return;
      // A Secret also holds user names, hosts and ids, which must stay readable elsewhere.
      const isCredential =
        reason === 'data' ? classifyKey(key) !== null || looksRandom(decoded(value) ?? '') : reason !== 'key';
      if (isCredential && isSecretField(value, reason)) addWithPlainForm(value);
      search(reason === 'data' ? (decoded(value) ?? value) : value);
    } else if (Array.isArray(value)) {
      for (const item of value) visit(item, reason, key, false);
    } else if (isObject(value)) {
      for (const field in value) {
        if (field !== 'managedFields')
          visit(value[field], secretReasonOf(field, value, reason, isSecret || value.kind === 'Secret'), field, false);
      }
    }
  };
  visit(resource.body, null, '', resource.kind === 'Secret');
  return [...found];
}

/** Masks the known values wherever they stand, and all that `maskSecrets` does. */
export function createMasker(known: string[]): Masker {
  // Indexed by their first characters, so that the time does not grow with the number of values.
  const lengthsByStart = new Map<string, Set<number>>();
  const values = new Set(known.filter((value) => value.length >= MIN_LENGTH));
  for (const value of values) {
    const start = value.slice(0, MIN_LENGTH);
    lengthsByStart.set(start, (lengthsByStart.get(start) ?? new Set<number>()).add(value.length));
  }
  const mayStart = new Uint8Array(values.size > 0 ? 2 ** HASH_BITS : 0);
  for (const start of lengthsByStart.keys()) mayStart[hashAt(start, 0)] = 1;

  return maskerWith((text) => {
    const spans: Span[] = [];
    for (let at = 0; values.size > 0 && at <= text.length - MIN_LENGTH; at++) {
      if (mayStart[hashAt(text, at)] === 0) continue;
      for (const length of lengthsByStart.get(text.slice(at, at + MIN_LENGTH)) ?? []) {
        if (values.has(text.slice(at, at + length))) spans.push({ start: at, end: at + length });
      }
    }
    return spans;
  });
}

function hashAt(text: string, at: number): number {
  const four =
    (text.charCodeAt(at) << 24) ^
    (text.charCodeAt(at + 2) << 16) ^
    (text.charCodeAt(at + 5) << 8) ^
    text.charCodeAt(at + 7);
  return Math.imul(four, 0x9e3779b1) >>> (32 - HASH_BITS);
}
