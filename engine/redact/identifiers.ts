import { isIPv4, isIPv6 } from 'node:net';
import { escapeRegExp } from '../model/index.ts';
import { HostNames, type KnownHosts, START } from './host-names.ts';
import type { Span } from './spans.ts';

export type IdentifierKind = 'ip' | 'mac' | 'host' | 'email' | 'term';

export interface Identifier extends Span {
  kind: IdentifierKind;
  /** One spelling for all the ways of writing it. */
  original: string;
}

type IdentifierFinder = (text: string) => Identifier[];

const EMAIL = /(?<![\w.+\\-])[\w.+-]{1,64}(?:@|%40)((?:[a-z\d-]{1,63}\.){1,10}[a-z]{2,24})\b/gi;
const IPV4 = new RegExp(String.raw`${START}(?<!\d\.)\d{1,3}(?:\.\d{1,3}){3}(?!\d|\.\d{1,3}\b(?!: | > ))`, 'gi');
/** As in the name of a machine, a pod's DNS record or a file. Only a private range tells it from other numbers. */
const IPV4_IN_NAME =
  /(?<![a-z\d])(?:(?:ip|ec2)-\d{1,3}(?:-\d{1,3}){3}|(?<!\d[_-])(?:10[_-]\d{1,3}|172[_-](?:1[6-9]|2\d|3[01])|192[_-]168)(?:[_-]\d{1,3}){2})(?![a-z\d])/gi;
const IPV6 = /(?:(?<![\w:])|(?<=[g-z]:))(?:[\da-f]{0,4}:){2,7}(?:[\da-f]{1,4}|(?<=::))(?!\w|:[\w:])/gi;
const MAC = /(?<![\w-]|\b[\da-f]{2}:)[\da-f]{2}([:-])[\da-f]{2}(?:\1[\da-f]{2}){4}(?![\w-]|:[\da-f])/gi;
/** Loopback, "any", net masks and the clouds' metadata service are the same everywhere. */
const UNIVERSAL = /^(?:127\.|0\.0\.0\.0$|255\.|169\.254\.169\.254$|::1?$)/;

function matches(
  text: string,
  pattern: RegExp,
  kind: IdentifierKind,
  read: (match: RegExpExecArray) => string | false,
): Identifier[] {
  return Array.from(text.matchAll(pattern)).flatMap((match) => {
    const original = read(match);
    return original ? [{ kind, original, start: match.index, end: match.index + match[0].length }] : [];
  });
}

function anyOf(words: Iterable<string>): string {
  const longestFirst = [...words].sort((a, b) => b.length - a.length);
  return longestFirst.map((word) => escapeRegExp(word).replace(/\s+/g, '\\s+')).join('|') || '(?!)';
}

/** The user's own words, in any case, also inside longer words. */
export function termFinder(terms: readonly string[]): IdentifierFinder {
  const patterns = terms.map((term) => ({ term, pattern: new RegExp(anyOf([term]), 'giu') }));
  return (text) => patterns.flatMap(({ term, pattern }) => matches(text, pattern, 'term', () => term));
}

function findAddresses(text: string): Identifier[] {
  return [
    ...matches(
      text,
      EMAIL,
      'email',
      ([address, domain = '']) => !/\.(?:service|socket|slice|timer|mount)$/.test(domain) && address.toLowerCase(),
    ),
    ...[IPV4, IPV4_IN_NAME].flatMap((pattern) =>
      matches(text, pattern, 'ip', ([written]) => {
        const address = written.replace(/^(?:ip|ec2)-/i, '').replace(/[_-]/g, '.');
        return isIPv4(address) && !UNIVERSAL.test(address) && address;
      }),
    ),
    ...matches(text, MAC, 'mac', ([address]) => address.toLowerCase().replaceAll('-', ':')),
    ...matches(
      text,
      IPV6,
      'ip',
      ([address]) => isIPv6(address) && /\d/.test(address) && !UNIVERSAL.test(address) && address.toLowerCase(),
    ),
  ];
}

/** Finds addresses, e-mail addresses and host names: the `known` ones, and those that `texts` show to be hosts. */
export function identifierFinder(texts: readonly string[], known: KnownHosts): IdentifierFinder {
  const hosts = new HostNames(texts, known);
  return (text) => [...findAddresses(text), ...hosts.find(text).map((host) => ({ ...host, kind: 'host' as const }))];
}

/** In order. Where two overlap, the one that starts first covers both. */
export function withoutOverlaps<Found extends Span>(found: Found[]): Found[] {
  const kept: Found[] = [];
  for (const identifier of found.toSorted((a, b) => a.start - b.start || b.end - a.end)) {
    const last = kept.at(-1);
    if (last && identifier.start < last.end) last.end = Math.max(last.end, identifier.end);
    else kept.push({ ...identifier });
  }
  return kept;
}
