/** A word of a message, or something in it that may vary. */
export interface Term {
  /** In lower case. Empty for what was hidden or left out. */
  text: string;
  /** A `gap` stands for any number of words. */
  type: 'word' | 'value' | 'gap';
  /** Counts the breaks before it: colons, commas, full stops and brackets. */
  clause: number;
  start: number;
  end: number;
}

/** Of a longer message only the start and the end are read. */
const MAX_LENGTH = 8000;

const PARTS = {
  gap: String.raw`…|\.{3,}|\. \. \.|[<[(](?:snip(?:ped)?|truncated|omitted)[>\])]`,
  field: String.raw`(?<![^\s(,;{[])"?[A-Za-z_][\w./-]{0,60}"?=(?!=)`,
  quoted: String.raw`(?<![\p{L}\d])(?:"[^"\s:]{1,200}(?: [^"\s:]{1,60}){0,2}"|"[^"\s]{0,2000}"|['\x60][^'\x60\s:]{1,200}(?: [^'\x60\s:]{1,60}){0,2}['\x60]|['\x60][^'\x60\s]{0,2000}['\x60])(?![\p{L}\d])`,
  aside: String.raw`\((?:e\.g\.|i\.e\.|ex[.:]|for example)[^\n]{0,300}?\)(?=["\s:,.\]]|$)(?![^\s]*'\))|\([^\s()]{1,200}\)`,
  chunk: String.raw`(?:[\p{L}\d_#*$%]|<[^<>\n]{1,80}>|\{\{?[\w .-]{1,40}\}\}?|\[(?:masked|redacted)\]|[./:@+~'=-]{1,3}(?=[\p{L}\d_#*<{$])|(?<=[\p{L}\d])\[[^\s\]]{0,80}\]){1,2000}`,
  break: String.raw`[:;,.!?()[\]{}|>\n]`,
};
const PART = new RegExp(
  Object.entries(PARTS)
    .map(([name, source]) => `(?<${name}>${source})`)
    .join('|'),
  'giu',
);
/** The value of a field, unless it is a sentence. Its quotes may have lost their escapes. */
const SHORT_VALUE =
  /"[^"\s]{0,300}(?: [^"\s]{1,300})?"(?![^\s,;)}\]])|\{[^\s]{0,1000}\}|\[[^\]\n]{0,300}\]|[^\s"),]{0,1000}/y;
const ERROR_FIELD = /^"?(?:err|error|msg|message)"?=/i;
const TRACE_FIELD = /\s"?(?:stacktrace|stack|errorVerbose)"?=[^]*/i;
const WORD =
  /^(?:\p{L}+(?:'\p{L}{1,2})?|x509|i\/o|input\/output|read-only|back-off|client-side|p(?:re|ost)-start|get_task)$/iu;
const HIDDEN = /^(?:x+|y{2,}|n{3,}|true|false|null|nil|redacted)$/i;
const HIDDEN_IN_CAPITALS =
  /^(?:NAME|NAMESPACE|CLUSTER|NODE|POD|GUID|UUID|FQDN|HOST|HOSTNAME|USER|USERNAME|PORT|VERSION|ADDRESS|TIMESTAMP|DATE|N)$/;
/** The class of an exception or a fault, whose last part tells what went wrong. */
const CLASS = /^(?:\w+(?:\.|::))+((?:[A-Z]+[a-z]+){2,})$/;
const BEFORE_CODE = /^(?:code|status|statuscode|errno|error|http)$/;
const SENTENCE = /\b(?:fail|error|not\b|no\b|cannot|unable|denied|refused|invalid|timeout|exceeded|expired)/i;

/** The numbers in a text that may be words of a message, such as an HTTP status. */
export function codesIn(text: string): string {
  return text.match(/(?:code|status|errno|error|http)\W{1,4}\d{1,6}\b| 0 |\b[A-Z]{2,}-?\d{3,}:/gi)?.join() ?? '';
}

function wordOf(chunk: string, before: Term | undefined, next: string): string | undefined {
  if (WORD.test(chunk)) return HIDDEN.test(chunk) || HIDDEN_IN_CAPITALS.test(chunk) ? undefined : chunk;
  if (/^\d{1,6}$/.test(chunk) && before?.type === 'word' && BEFORE_CODE.test(before.text)) return chunk;
  return next === ':' && /^[A-Z]{3}-\d{4,5}$/.test(chunk) ? chunk : CLASS.exec(chunk)?.[1];
}

/** Keeps the length, so that a term's place holds for the text as it was given. */
function withPlainQuotes(text: string): string {
  return text.replace(/[“”„]/g, '"').replace(/[‘’]/g, "'");
}

/** The part of a message that its terms are cut from. */
export function readable(text: string): string {
  const plain = withPlainQuotes(text).replace(TRACE_FIELD, '');
  return plain.length > MAX_LENGTH ? `${plain.slice(0, MAX_LENGTH / 2)} … ${plain.slice(-MAX_LENGTH / 2)}` : plain;
}

/** Reads a quote and a line of a bundle alike. Of `key=value` fields, only those that hold a sentence count. */
export function termsOf(message: string): Term[] {
  const text = readable(message);
  const terms: Term[] = [];
  let clause = 0;
  PART.lastIndex = 0;
  for (let found = PART.exec(text); found; found = PART.exec(text)) {
    const { 0: part, index: start, groups = {} } = found;
    const end = start + part.length;
    const add = (type: Term['type'], own = '', from = start): unknown =>
      terms.push({ text: own.toLowerCase(), type, clause, start: from, end });
    if (groups.chunk) {
      // A count of none says the opposite of any other.
      const isNone = part === '0' && text.charAt(end) === ' ' && terms.at(-1)?.clause !== clause;
      const word = isNone ? part : wordOf(part, terms.at(-1), text.charAt(end));
      if (word) add('word', word, end - word.length);
      else add('value', part);
    } else if (groups.break) clause++;
    else if (groups.quoted) {
      const isSentence = part.includes(' ') && (terms.length === 0 || SENTENCE.test(part));
      if (isSentence) PART.lastIndex = start + 1;
      else add('value', part.slice(1, -1));
    } else if (groups.field) {
      SHORT_VALUE.lastIndex = end;
      const value = ERROR_FIELD.test(part) ? '' : (SHORT_VALUE.exec(text)?.[0] ?? '');
      if (value === '') clause++;
      else add('value');
      PART.lastIndex = end + value.length;
    } else add(groups.gap ? 'gap' : 'value');
  }
  return terms;
}
