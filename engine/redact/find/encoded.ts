import { terminalSafe } from '../../model/index.ts';
import { type Finder, groupSpans, matchAt, type Span, tidySpans } from '../spans.ts';
import { couldBePassword } from '../vocabulary.ts';

const ESCAPES: Record<string, string> = { n: '\n', r: '\r', t: '\t' };

/** Undoes one level of JSON or Go escaping. `origins[i]` is where character `i` came from. */
function unescape(text: string): { plain: string; origins: Uint32Array } {
  const origins = new Uint32Array(text.length + 1);
  let length = 0;
  let at = 0;
  const copyTo = (end: number): void => {
    while (at < end) origins[length++] = at++;
  };
  const plain = text.replace(/\\(?:u[\da-fA-F]{4}|["'\\/nrt])/g, (escape, index: number) => {
    copyTo(index + 1);
    at = index + escape.length;
    const code = escape.slice(1);
    return code.length > 1 ? String.fromCharCode(parseInt(code.slice(1), 16)) : (ESCAPES[code] ?? code);
  });
  copyTo(text.length + 1);
  return { plain, origins };
}

/**
 * Looks inside strings that hold escaped JSON or YAML. Every stretch between two bare quotes is tried, whether it is
 * inside a string or between two, since an excerpt may start anywhere.
 */
export function findEscaped(text: string, find: Finder): Span[] {
  if (!text.includes('\\')) return [];
  const spans: Span[] = [];
  let start = 0;
  let isEscaped = false;
  for (const { 0: mark, index } of text.matchAll(/\\.|["\n]|$/g)) {
    if (mark.length === 2) {
      isEscaped = true;
      continue;
    }
    if (isEscaped) {
      const { plain, origins } = unescape(text.slice(start, index));
      const inner = plain.length < index - start ? tidySpans(plain, find(plain)) : [];
      for (const span of inner)
        spans.push({ start: start + (origins[span.start] ?? 0), end: start + (origins[span.end] ?? 0) });
    }
    start = index + 1;
    isEscaped = false;
  }
  return spans;
}

/** The start of a private key in DER or OpenSSH form, or of gzip, which hides Helm values and cloud-init data. */
// oxlint-disable-next-line no-control-regex
const OPAQUE = /^(?:0(?:\x82..|\x81.|[.w])\x02\x01[\x00\x01][\x020\x04]|openssh-key-v1|\x1f\x8b\x08)/s;
const CONFIDENTIAL = /^[\w.@\\$+-]{2,64}:(?!\/\/)[!-~]{4,512}\n?$|EncryptionConfig|apiserver\.config\.k8s|PRIVATE KEY/;

function decodesToSecret(encoded: string, find: Finder): boolean {
  if (!/[A-Z]/.test(encoded) || !/[a-z]/.test(encoded)) return false;
  // Text that was cut at its start is out of step by up to three characters.
  return (encoded.length < 32 ? [0] : [0, 1, 2, 3]).some((shift) => {
    const head = Buffer.from(encoded.slice(shift, shift + 64), 'base64').toString('latin1');
    if (shift === 0 && OPAQUE.test(head)) return true;
    if ((head.match(/[^ -~\s]/g)?.length ?? 0) > head.length / 6) return false;
    const decoded = Buffer.from(encoded.slice(shift), 'base64').toString('utf8');
    return CONFIDENTIAL.test(decoded) || find(decoded).length > 0;
  });
}

/** Base64 that decodes to something secret: whole, cut short, or wrapped over lines. */
export function findBase64(text: string, find: Finder): Span[] {
  const spans: Span[] = [];
  const runs = /(?<!\\)[\w+/-]{12}[\w+/-]*/g;
  for (let run = runs.exec(text); run; run = runs.exec(text)) {
    let end = runs.lastIndex;
    for (let line: string | undefined = run[0]; line.length >= 60; end += line.length) {
      line = matchAt(text, /\r?\n[ \t]{0,80}[A-Za-z\d+/]+(?=={0,2}\r?$)/my, end);
      if (line === undefined) break;
    }
    runs.lastIndex = end;
    if (decodesToSecret(text.slice(run.index, end).replace(/\s/g, ''), find)) {
      spans.push({ start: run.index, end: end + (matchAt(text, /={0,2}/y, end)?.length ?? 0) });
    }
  }
  return spans;
}

/** Hex that decodes to text with a secret in it, as an audit record gives a command. */
export function findHex(text: string, find: Finder): Span[] {
  return groupSpans(text, /(?<![\w-])([2-7][\da-f](?:[02-7][\da-f]){7}[\da-f]*)(?![\w-])/dgi, (hex) => {
    const decoded = Buffer.from(hex, 'hex').toString('latin1').replaceAll('\0', ' ');
    return /[a-f]/i.test(hex) && /^[ -~\s]+$/.test(decoded) && (couldBePassword(decoded) || find(decoded).length > 0);
  });
}

/** A list of bytes that spell a secret, as the journal's JSON gives a message with a colour code. */
export function findByteLists(text: string, find: Finder): Span[] {
  return groupSpans(text, /(?<![\w.,])(\d{1,3}(?:,\s{0,12}\d{1,3}\b){7}[\d,\s]*)/dg, (list) => {
    const decoded = Buffer.from(Array.from(list.matchAll(/\d+/g), Number)).toString();
    return find(terminalSafe(decoded)).length > 0;
  });
}
