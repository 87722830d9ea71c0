/** What engine/kernels/assembly/pattern.ts does, written plainly. */
const ANY = '<*>';
const MAX_INPUT = 600;
const MAX_PATTERN = 240;

const FIELD = /["\t ][\t ]?"?[A-Za-z][\w./-]{0,60}"?=/g;
/** `output` is where the kubelet puts the reason that a probe failed. */
const ERROR_FIELD = /[\s/]"?(?:err|error|output)"?="/;
const NEXT_FIELD = /"\s"?[A-Za-z][\w./-]{0,60}"?=/;

/** Words with digits that are not variable, such as the Go type `v1.Pod`. */
const TERMS =
  /^(?:x509|k8s|k3s|[Ii][Pp]v[46]|http2|utf-?8|sha256|base64|ext4|oauth2|v\d[a-z\d]{0,8}\.[A-Z][A-Za-z]+|[a-z.]+\.(?:x-)?k8s\.io)$/;
/** Kubernetes makes up suffixes from consonants and digits. */
const GENERATED = /-[bcdfghjklmnpqrstvwxz]{5}(?:$|[/_.:])/;
const CALENDAR = /\b(?:Mon|Tue|Wed|Thu|Fri|Sat|Sun),? (?:<\*> )?(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)\b/g;
const REPEATS = /<\*>(?:[ ,:]{1,2}<\*>)+/g;

const OTHER = 0;
const LETTER = 1;
const DIGIT = 2;
const JOINER = 3;
const CLASSES = Uint8Array.from({ length: 128 }, (_, code) => {
  const character = String.fromCharCode(code);
  if (/[A-Za-z]/.test(character)) return LETTER;
  return /\d/.test(character) ? DIGIT : '-_./:@%+?&~\\'.includes(character) ? JOINER : OTHER;
});
const classOf = (code: number): number => (code < 128 ? (CLASSES[code] ?? OTHER) : LETTER);

function firstLine(text: string): string {
  const end = text.indexOf('\n');
  return (end < 0 ? text : text.slice(0, end)).slice(0, MAX_INPUT);
}

/** Of a structured record, the message and the error say what happened; the other fields only say to what. */
function mainText(text: string): string {
  const first = firstLine(text);
  const error = ERROR_FIELD.exec(text.slice(0, 4000));
  if (error === null && first[0] !== '"') return first;
  FIELD.lastIndex = 1;
  const field = FIELD.exec(first);
  if (field === null) return first;
  const message = first.slice(0, field.index + (first[field.index] === '"' && first[0] === '"' ? 1 : 0));
  if (error === null) return message;
  const value = firstLine(text.slice(error.index + error[0].length, error.index + MAX_INPUT)).replace(/[ \t]+$/, '');
  const end = NEXT_FIELD.exec(value)?.index ?? (value.endsWith('"') ? -1 : undefined);
  return `${message} err="${value.slice(0, end)}"`;
}

/** The index of the closing quote when one word is quoted from `at`, or -1. */
function quotedName(text: string, at: number): number {
  const quote = text.charCodeAt(at);
  if (at === 0 || classOf(text.charCodeAt(at - 1)) === LETTER || classOf(text.charCodeAt(at - 1)) === DIGIT) return -1;
  if (text.endsWith('err=', at) || text.endsWith('reason=', at)) return -1;
  for (let end = at + 1; end < text.length; end++) {
    const code = text.charCodeAt(end);
    if (code === quote) return end > at + 1 && text[end + 1] !== '=' ? end : -1;
    if (code <= 32) break;
  }
  return -1;
}

export function plainPatternOf(message: string): string {
  const text = mainText(message.trimStart().replace('"msg"=', ''));
  let pattern = '';
  let copied = 0;
  const replace = (from: number, to: number, by: string): void => {
    pattern += text.slice(copied, from) + by;
    copied = to;
  };
  let at = 0;
  while (at < text.length && pattern.length < 2 * MAX_PATTERN) {
    const start = at;
    const code = text.charCodeAt(at);
    if (classOf(code) === OTHER) {
      const close = code === 34 || code === 39 ? quotedName(text, at) : -1;
      if (close > 0) replace(at + 1, close, ANY);
      at = Math.max(at, close) + 1;
      if (code > 32) continue;
      while (at < text.length && text.charCodeAt(at) <= 32) at++;
      if (code !== 32 || at > start + 1) replace(start, at, ' ');
      continue;
    }
    let digits = false;
    let joined = false;
    let end = start;
    for (; at < text.length; at++) {
      const kind = classOf(text.charCodeAt(at));
      if (kind === OTHER) break;
      if (kind === DIGIT) digits = true;
      if (kind === JOINER) continue;
      if (end < at) joined = true;
      end = at + 1;
    }
    if (!digits && !joined) continue;
    const word = text.slice(start, end);
    if (digits ? !TERMS.test(word) : GENERATED.test(word)) replace(start, end, ANY);
  }
  pattern += text.slice(copied, at);
  return pattern.replace(CALENDAR, ANY).replace(REPEATS, ANY).slice(0, MAX_PATTERN).trimEnd();
}
