import { isCommonWord } from '../common-words.ts';
import { followsIdLabel, hasIdForm, isNamedHex, isPublicBase64 } from '../harmless.ts';
import { randomness, randomnessAsBase64, withoutTerms } from '../randomness.ts';
import { groupSpans, matchAt, type Span } from '../spans.ts';
import { couldBePassword } from '../vocabulary.ts';
import { publicBlocks } from './pem.ts';

/** The least length and the least randomness, in bits, of what is taken for a generator's work. */
const MIN_LENGTH = 12;
const MIN_BITS = 10;
/** A short token is judged whole too. It then needs less, as it has no neighbours to borrow from. */
const WHOLE = { maxLength: 32, minBits: 4 };
/** Ids in one case are common, and short ones are not keys. */
const MIN_ONE_CASE = 16;
const MIN_HEX = 20;

const HEX = /^(?:0x)?(?:[\da-f]+|[\dA-F]+)$/;
const UUID = /[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}/gi;
/** A time, a version or a count with its unit. */
const NUMERIC = /^[A-Za-z]{0,2}(?:\d{2,}[A-Za-z]{0,2}){1,6}$/;

interface Part extends Span {
  text: string;
}

const isMixed = (part: string): boolean => /[A-Z]/.test(part) && !HEX.test(part) && !NUMERIC.test(part.slice(0, 40));

function partsOf(token: string, offset: number): Part[] {
  let start = offset;
  return token.split(/[^A-Za-z\d]/).flatMap((text) => {
    const part = { text, start, end: start + text.length };
    start = part.end + 1;
    return text === '' ? [] : part;
  });
}

/** Whether some parts in a row, each with capitals, are long and random enough together. */
function hasRandomStretch(parts: Part[]): boolean {
  let [bits, length, hasSmall] = [0, 0, false];
  for (const { text } of parts) {
    bits += isMixed(text) ? randomness(text) - (text.length <= 4 ? 3 : 0) : -text.length;
    length += text.length;
    hasSmall ||= isMixed(text) && /[a-z]/.test(text);
    if (bits <= 0) [bits, length, hasSmall] = [0, 0, false];
    // Constants and ciphers are rows of short abbreviations.
    else if (bits >= MIN_BITS && (hasSmall ? length >= MIN_LENGTH : text.length >= MIN_ONE_CASE)) return true;
  }
  return false;
}

/** Base64's signs can cut a short token into parts that each pass for an abbreviation. */
function isRandomAsWhole(written: string): boolean {
  const token = written.replace(/=+$/, '');
  if (token.length < MIN_LENGTH || token.length > WHOLE.maxLength) return false;
  // In a name, a capital starts a word. One that ends in a generated part or a number is a name whatever it starts with.
  if (
    !/[a-z]/.test(token) ||
    !/[a-z\d+][A-Z]|[A-Z]{2}[a-z]/.test(token) ||
    /[_/-](?:[a-z\d]{5,}|\d{2,})(?![A-Za-z\d])|YYYY/.test(token)
  )
    return false;
  const pieces = token.match(/[A-Za-z][a-z]{3,}/g) ?? [];
  if (pieces.some((piece) => piece.length > 7 || isCommonWord(piece.toLowerCase()))) return false;
  return !NUMERIC.test(token) && randomnessAsBase64(token) >= WHOLE.minBits;
}

/** The token without the words at its ends, such as the folders of a path or a vendor's prefix. */
function randomCore(text: string, token: Span, parts: Part[]): Span {
  const isPath =
    /[/.]/.test(text.charAt(token.start - 1)) || /^\/[a-z]+\//.test(text.slice(token.start, token.start + 20));
  const isPadded = text.charAt(token.end - 1) === '=';
  const isWord = ({ text: part }: Part): boolean =>
    (/^[a-z]{2,}$/.test(part) && !isPadded) ||
    (isPath && !isMixed(part) && part.length < MIN_LENGTH) ||
    randomness(part) < -4;
  const [first, last] = [parts.findIndex((it) => !isWord(it)), parts.findLastIndex((it) => !isWord(it))];
  return {
    start: first <= 0 ? token.start : (parts[first]?.start ?? token.start),
    end: isPadded || last === parts.length - 1 ? token.end : (parts[last]?.end ?? token.end),
  };
}

/** Whether a hash is joined to the words of a name, a host or a file's path. */
function isInName(text: string, { start, end }: Span): boolean {
  const lead = /[^\s"'=(,[]*$/.exec(text.slice(Math.max(0, start - 100), start))?.[0] ?? '';
  const tail = text.slice(end, end + 3);
  if (/^https?:\/\/[^/]+\/(?:.*\/)?$/.test(lead)) return !/hook|integration|token|key|secret|ping|notify/i.test(lead);
  // A vendor's prefix, as in `key-…` or `pat_v1_…`.
  if (/^(?:key|token|secret|api|sk|pk)[_-]$|^[a-z]{2,6}_(?:[a-z\d]{2,4}_)?$/.test(lead) && !/^[_/-]/.test(tail))
    return lead.startsWith('req');
  return /[\w/][._-]$|\/$/.test(lead) || /^[._/-]\w/.test(tail);
}

function isLooseKey(text: string, part: Part): boolean {
  const { length } = part.text;
  if (length < MIN_ONE_CASE || /^\d+$/.test(part.text)) return false;
  if (HEX.test(part.text)) {
    // Masks, addresses and padded numbers.
    if (length < MIN_HEX || /0{8}|f{8}/i.test(part.text)) return false;
    return !isInName(text, part) && !isNamedHex(text, part.start, part.end);
  }
  if (/[A-Z]/.test(part.text) || randomness(part.text) < MIN_BITS) return false;
  return !isInName(text, part) && !followsIdLabel(text, part.start);
}

/** Such as `S3cr3tValue`: words with digits for letters. */
function isDisguisedWord({ text }: Part): boolean {
  if (text.length < 8 || text.length > 64 || !/[A-Z]/.test(text) || HEX.test(text) || NUMERIC.test(text)) return false;
  const bare = withoutTerms(text);
  return /[A-Za-z][013457][a-z]{2}/.test(bare) && (bare.match(/\d+/g)?.length ?? 0) >= 2;
}

/** Where base64 that fills its line ends, on the lines below. */
function endOfBase64(text: string, token: Span): number {
  let { end } = token;
  for (let line: string | undefined = text.slice(token.start, end); line && line.length >= 20; end += line?.length ?? 0)
    line = matchAt(text, /(?:\r?\n|\\n)[ \t>]{0,80}[A-Za-z\d+/]+={0,2}(?=[\r\n"\\]|$)/y, end);
  return end;
}

/** Whatever looks like a generator's work, unless its form or the words before it show it to be harmless. */
export function findRandom(text: string): Span[] {
  // A value on its own was judged where it stood, and most that are hex are ids.
  if (HEX.test(text)) return [];
  const spans: Span[] = [];
  const blocks = publicBlocks(text).reverse();
  const tokens =
    /(?:\\[nrt]|\\u[\da-f]{4}|\\x[\da-f]{2}|%[\dA-F]{2})|([\w+/-]{8}[\w+/-]*(?:={1,2}(?![\w"'/\\[{(])|={1,2}(?=\\?["'](?!\w)))?)/g;
  for (let match = tokens.exec(text); match; match = tokens.exec(text)) {
    const { 1: written, index: start } = match;
    if (written === undefined || /^(?:[A-Z]?[a-z]{1,15}(?:[_/-][a-z]{1,15}){0,20}|[\d_/-]+)$/.test(written)) continue;
    if (!/[A-Z]|[a-z\d]{16}/.test(written)) continue;
    while ((blocks.at(-1)?.end ?? Infinity) <= start) blocks.pop();
    if ((blocks.at(-1)?.start ?? Infinity) <= start) continue;

    const token = { start, end: start + written.length };
    if (hasIdForm(written)) continue;
    const parts = partsOf(written.replace(UUID, '-'.repeat(36)), start).filter((part) => !hasIdForm(part.text));
    const hasStretch = hasRandomStretch(parts);
    if (!hasStretch && !isRandomAsWhole(written)) {
      for (const part of parts)
        if (isLooseKey(text, part) || (isDisguisedWord(part) && !followsIdLabel(text, start))) spans.push(part);
    } else if (isPublicBase64(written)) tokens.lastIndex = endOfBase64(text, token);
    else {
      const core = hasStretch ? randomCore(text, token, parts) : token;
      if (!followsIdLabel(text, start) && !followsIdLabel(text, core.start)) spans.push(core);
    }
  }
  return spans;
}

const SIGN = /[!@#$%^&*]/;

function isPasswordWithSigns(word: string): boolean {
  if (!SIGN.test(word) || !/[a-z]/.test(word) || !/[A-Z]/.test(word)) return false;
  // Escapes, variables, and the names of Java's classes and objects.
  if (!SIGN.test(word.replace(/%[\dA-F]{2}|#0\d\d|\$(?:[A-Z$][A-Za-z_]{3,}|\d+$)|@[\da-f]{6,}$/g, ''))) return false;
  return (
    (/\d/.test(word) && couldBePassword(word)) ||
    (word.length >= MIN_LENGTH && randomness(word.replace(/[\W_]+/g, '')) >= MIN_BITS)
  );
}

/** Such as `Winter2031!`, which is neither a word nor a name, and what a generator makes with such signs. */
export function findTypicalPasswords(text: string): Span[] {
  if (!SIGN.test(text)) return [];
  return groupSpans(text, /(?<![^\s"'=:(|,])([\w!@#$%^&*+~?-]{8,128})(?![^\s"'),|;.]|\.\w)/dg, isPasswordWithSigns);
}
