import { endOfLine, matchAt, type Span } from '../spans.ts';
import { classifyKey, holdsNoSecret, isObjectName, isSecretValue, type KeyClass, mayHoldKey } from '../vocabulary.ts';
import { indentedBlock, type Reach, readValue } from './values.ts';

/** A value is judged by its start, so that the time spent on one that is then left alone is bounded. */
const JUDGED = 300;

const SEPARATOR = /["'”’]?(?:\](?= ?=))?[ \t]{0,80}(?:=>|:=|=(?!=)|:(?!:|\/\/))[ \t]{0,80}/y;
const LINE_START = /(?:^|\n)([ \t]*(?:[-+~#>][ \t]+){0,2}(?:export |set |ENV )?)["':]?$/;
/** `"name": "DB_PASSWORD", "value": `, in YAML, JSON, `describe` text or a printed Go struct. */
const PAIRED_VALUE =
  /["']?,?\s{1,120}(?:"?type"?: "?\w+"?,?\s{1,120})?["']?(?:oe:)?value["']? ?[:=][ \t]*|["']?,["']?value["']?[:=] ?/iy;
const NAMED = /\b(?:name|key)["']? ?[:=][ \t]*["']?(?:[\w./-]*\/)?$/i;
/** `"password": { "value": `, as Terraform and CredHub nest it. */
const NESTED_VALUE =
  /\{?\s{0,120}(?:"?(?:sensitive|type)"? ?[:=] ?"?\w+"?,?\s{0,120}){0,2}"?(?:value|default)"? *[:=][ \t]*/y;
const BLOCK_START = /[|>][+-]?\d?[ \t\r]*(?=\n|$)/y;
const HEREDOC_START = /<<-?[A-Z]{2,20}(?=\r?\n)/y;
/** `--token must be set` gives no token. */
const ABOUT_A_FLAG =
  /(?:flag|option|argument|is|was|has|not|must|may|can|cannot|should|will|requires?d?|needs|and|or|to|for|with|in|if|when|instead|but)(?![^\s,.:])/y;
/** `spec.password: Required value` is the API server's verdict on a field. */
const FIELD_ERROR = /^(?:(?:Invalid|Required|Unsupported|Duplicate)\s+value\b|Forbidden: |Too long: )/;
const ERROR_WORD =
  /^(?:denied|expired|invalid|incorrect|required|missing|empty|unauthorized|forbidden|timeout|failed|eof)\W?$/i;

interface Field {
  key: KeyClass;
  /** Where its value starts. */
  at: number;
  reach: Reach;
  setting: 'field' | 'prose';
  /** The key's column, when it starts its line. */
  column: number | null;
}

function columnOf(text: string, at: number): number | null {
  const from = Math.max(0, at - 160);
  const match = LINE_START.exec(text.slice(from, at));
  return match && (from === 0 || match[0].startsWith('\n')) ? (match[1]?.length ?? 0) : null;
}

function keyedField(text: string, word: string, start: number, key: KeyClass): Field | null {
  const end = start + word.length;
  const paired = matchAt(text, PAIRED_VALUE, end);
  if (paired && NAMED.test(text.slice(Math.max(0, start - 160), start))) {
    const column = columnOf(text, end + paired.search(/value/i));
    return { key, at: end + paired.length, reach: column === null ? 'word' : 'line', setting: 'field', column };
  }

  const separator = matchAt(text, SEPARATOR, end);
  if (separator === undefined) {
    const gap = word.startsWith('-')
      ? matchAt(text, /(?:[ \t]+(?:\\\r?\n[ \t]*)?|",\s{0,80}(?=")|\r?\n *- )(?![-\s│])/y, end)
      : undefined;
    if (!gap || matchAt(text, ABOUT_A_FLAG, end + gap.length)) return null;
    return { key, at: end + gap.length, reach: 'word', setting: 'field', column: null };
  }
  // The last part of a path or an ARN, as in `open /run/secrets/token: no such file`.
  if (/[/:]/.test(text.charAt(start - 1)) && separator.startsWith(':') && columnOf(text, start) === null) {
    return { key: 'key', at: end + separator.length, reach: 'word', setting: 'prose', column: null };
  }
  if (/^(?:old)?pwd$/i.test(word) && text.charAt(end + separator.length) === '/') return null;

  const column = columnOf(text, start);
  const at = end + separator.length;
  const nested = matchAt(text, NESTED_VALUE, at);
  if (nested) return { key, at: at + nested.length, reach: 'word', setting: 'field', column: null };
  const wholeLine = column !== null && /\s/.test(separator) && !/^["']/.test(separator);

  // `secret "x": not found` quotes a name, where JSON would quote the value too.
  const inSentence = column === null && /^["']? ?: +$/.test(separator);
  const isJson = /^["']/.test(separator) && /["'\d]/.test(text.charAt(at));
  return { key, at, reach: wholeLine ? 'line' : 'word', setting: inSentence && !isJson ? 'prose' : 'field', column };
}

function isSecret(text: string, { key, at, reach, setting, column }: Field): boolean {
  const head = text.slice(at, at + JUDGED);
  const { start, end, quoted } = readValue(head, 0, reach);
  const value = head.slice(start, end);
  if (FIELD_ERROR.test(head)) return false;
  if (
    !quoted &&
    /^(?:\\+"|[{[](?:[\s"'{}\]]|$)|&?[\w.]*\{\w+:|map\[|\[\]\w|\[masked\]|\$\(.*\)|\(\(.*\)\)|\{\{.*\}\}|\(\*\w+\.|<[a-z]+ |\((?:sens|known))/.test(
      head,
    )
  )
    return false;
  if (/^(?:bearer|basic|negotiate)\b/i.test(value) && key === 'reference') return false;
  if (setting === 'prose' && key === 'password') {
    const endsSentence = /^(?:[,;]|"[,}]|\s*$|\r?\n|\s+\w+[=:])/.test(head.slice(end)) && !value.endsWith(':');
    if (quoted || (endsSentence && !ERROR_WORD.test(value))) return !holdsNoSecret(value);
  }
  // On a line or in braces of its own, `secret` is a client's secret; in a log line it names an object.
  const lead = text.slice(Math.max(0, at - 16), at);
  if (column === null ? /\{"secret": ?$/.test(lead) : /(?:^|[\s"])secret"?: +$/.test(lead)) {
    return !holdsNoSecret(value) && !/\s|^[a-z\d-]+\/[a-z\d.-]+$/.test(value);
  }
  // A folded message may break just before `token: connection refused`.
  if (key === 'token' && !quoted && reach === 'line' && /^[A-Z]?[a-z]+:? ["a-z]/.test(value)) return false;
  return isSecretValue(key, value, setting);
}

/** A value that starts on the line after its key: a block scalar, a here-document or a folded scalar. */
function blockOf(text: string, { key, at, column }: Field): Span | null {
  const heredoc = matchAt(text, HEREDOC_START, at);
  if (heredoc && key !== 'key') {
    const end = text.indexOf(heredoc.replace(/^<<-?/, ''), at + heredoc.length);
    return { start: at + heredoc.length, end: end < 0 ? text.length : end };
  }
  if (column === null || key === 'key' || key === 'reference') return null;
  const isScalarBelow = matchAt(text, /\r?\n {1,120}[^\s:#-][^\s:]*\r?(?=\n|$)/y, at) !== undefined;
  return matchAt(text, BLOCK_START, at) !== undefined || isScalarBelow
    ? indentedBlock(text, endOfLine(text, at), column)
    : null;
}

function spansOf(text: string, field: Field): Span[] {
  const block = blockOf(text, field);
  if (block) return [block];
  if (matchAt(text, BLOCK_START, field.at) !== undefined) return [];
  // The first of a list, as Go prints a header and Python a form; a prefix, as Python prints bytes.
  const at = field.at + (matchAt(text, /\[?[bu]?(?=["'])/y, field.at)?.length ?? 0);
  if (!isSecret(text, { ...field, at })) return [];

  const value = readValue(text, at, field.reach);
  const spans: Span[] = [value];
  const arrow = matchAt(text, /" -> (?=")/y, value.end);
  if (arrow) spans.push(readValue(text, value.end + arrow.length, 'word'));
  if (field.column !== null && field.reach === 'line' && text.charAt(value.end) === '\n') {
    const isFolded = matchAt(text, /\n +(?![\w.-]+:\s|- )\S/y, value.end) !== undefined;
    if (isFolded) spans.push(indentedBlock(text, value.end, field.column));
  }
  return spans;
}

/** The rare pair whose value comes before its name. */
function findReversedPairs(text: string): Span[] {
  const pairs = /(?:- |\{\s{0,80}")value"?: ?(\S[^\n]{0,400}?),?\s{0,80}"?\bname"?: ?["']?([\w.-]+)/dg;
  return Array.from(text.matchAll(pairs)).flatMap(({ indices, 2: name = '' }) => {
    const key = classifyKey(name);
    const at = indices?.[1]?.[0] ?? 0;
    return key ? spansOf(text, { key, at, reach: 'line', setting: 'field', column: null }) : [];
  });
}

/** Values that their key, flag, header or variable name gives away. */
export function findFields(text: string): Span[] {
  if (!mayHoldKey(text)) return [];
  const spans = text.includes('value') ? findReversedPairs(text) : [];
  const words = /[\w.-]{3}[\w.-]*/g;
  for (let match = words.exec(text); match; match = words.exec(text)) {
    const key = classifyKey(match[0]);
    const field = key && keyedField(text, match[0], match.index, key);
    if (!field || /public $/i.test(text.slice(Math.max(0, match.index - 7), match.index))) continue;
    // An object's name may end in a secret word: `Secret "db-password": not found`.
    if (field.setting === 'prose' && match[0].includes('-') && isObjectName(match[0]) && !match[0].startsWith('-'))
      field.key = 'reference';
    for (const span of spansOf(text, field)) {
      spans.push(span);
      words.lastIndex = Math.max(words.lastIndex, span.end);
    }
  }
  return spans;
}
