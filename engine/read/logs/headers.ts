import {
  readAfterOwnTime,
  readAfterPrefixTime,
  readAfterRubyTime,
  readHostAndTag,
  readNsxLevel,
} from './after-time.ts';
import { readFullPrefix, readUnixPrefix, readUptime } from './journal-prefix.ts';
import { mayBeJsonEnvelope, readJson } from './json-line.ts';
import { levelOfLetter, levelOfSent, levelOfWord } from './levels.ts';
import { addOrigin, addStream, offerStamp, type ParsedLine, peek, take } from './parsed-line.ts';
import { readSyslogHeader } from './syslog-5424.ts';
import { readKernelBuffer, readTalosNode } from './talos.ts';
import {
  accessTimeAt,
  type FoundTime,
  isDigit,
  isoTimeAt,
  klogTimeAt,
  shortYearTimeAt,
  stampOfValue,
  svlogdTimeAt,
  syslogTimeAt,
  taiTimeAt,
  weekdayTimeAt,
} from './times.ts';

// Each reader here takes one header off a line, and returns true when another may follow it.

const MAX_LAYERS = 6;
const MAX_KLOG_SOURCE = 160;
const FLAG_PARSE = 'ERROR: logging before flag.Parse: ';

const POD_PREFIX = /\[pod\/([a-z0-9.-]{1,253})\/([a-z0-9-]{1,63})\] ?/y;
const SERVICE_TAG = /\[([a-z][\w .-]{0,40})\] (?=\d{4}-\d\d-\d\d[T ]|[IWEF]\d{4} |\{"|time="|\[[A-Z][a-z]{2} [A-Z])/y;
const PRIORITY = /<(\d{1,3})>(?=[A-Z12])/y;
/** Over TCP, a syslog message may come after its length. */
const FRAME = /\d{2,5} (?=<\d{1,3}>1 )/y;
/** minikube may put this before a line. */
const BULLET = /\* (?=[IWEF]\d{4} \d|[A-Z][a-z]{2} [ \d]\d \d|\{"|\d{4}-\d\d-|\[[ A-Z\d])/y;
const LOGFMT_TIME = /(?:time|ts|t)=(?:"([^"]{10,40})"|(\S{10,40}))(?: |$)/y;
const LOGFMT_LEVEL = /(?:level|lvl)="?([A-Za-z]{3,8})"?(?: |$)/y;
const LATER_LOGFMT_LEVEL = /(?:[\w.]{1,40}=[^\s"]{0,200} ){1,4}(?:level|lvl)=([a-z]{3,8})\b/y;
const LOGRUS_TERMINAL = /(DEBU|INFO|WARN|ERRO|FATA|PANI)\[([^\]]{4,40})\] /y;
const LOGRUS_WORDS: Record<string, string> = { DEBU: 'debug', ERRO: 'error', FATA: 'fatal', PANI: 'panic' };
const TASK_CLOCK = /Task \d{1,12} \| \d\d:\d\d:\d\d \| /y;
const TASK_DATE = /Task \d{1,12} (?:Started|Finished) {1,2}/y;
const ACCESS_START = /[\w.:-]{1,60} (?:- \[[\w.:]{1,60}\] )?(?:\S{1,60} \S{1,60} )?\[(?=\d\d\/)/y;
const LEVEL_BEFORE_TIME = /([A-Z]{4,7}): (?=\d{4}\/)/y;
const LEADING_LEVEL = /\[([A-Z]{4,8})[\] ]|([A-Za-z]{4,8}):(?: |[a-z])/y;

function takeTime(line: ParsedLine, found: FoundTime | null): boolean {
  if (found === null) return false;
  offerStamp(line, found.stamp);
  line.at = found.end;
  return true;
}

function readKlog(line: ParsedLine, at: number): boolean {
  const { text } = line;
  const level = levelOfLetter(text[at]);
  if (level === null || !takeTime(line, klogTimeAt(text, at + 1))) return false;
  line.level = level;
  line.headed = true;
  const close = text.indexOf(']', line.at);
  const hasSource = close > 0 && close - line.at < MAX_KLOG_SOURCE && isDigit(text.charCodeAt(close - 1));
  line.at = Math.min(hasSource ? close + (text[close + 1] === ' ' ? 2 : 1) : line.at + 1, text.length);
  return true;
}

/** The time stands inside the text, which is kept whole. */
function readInnerTime(line: ParsedLine, before: RegExp, timeAt: typeof isoTimeAt): boolean {
  const found = peek(line, before) === null ? null : timeAt(line.text, before.lastIndex);
  if (found === null) return false;
  offerStamp(line, found.stamp);
  line.headed = true;
  return true;
}

function readDigitFirst(line: ParsedLine): boolean {
  const { text, at } = line;
  // RFC 5424 without its priority, as NCP writes it.
  const start = text.startsWith('1 ', at) ? at + 2 : at;
  const iso = isoTimeAt(text, start);
  if (!iso?.stamp.hasZone && takeTime(line, svlogdTimeAt(text, at))) return readAfterPrefixTime(line);
  if (takeTime(line, iso ?? shortYearTimeAt(text, at))) {
    if (!iso?.stamp.hasZone || text[start + 10] !== 'T') return readAfterOwnTime(line);
    return (start > at && readSyslogHeader(line)) || readAfterPrefixTime(line);
  }
  if ((text[at + 10] === '.' && readUnixPrefix(line)) || take(line, FRAME) !== null) return true;
  // zap's console encoder with its default time: seconds as a float.
  const tab = text[at + 1] === '.' || text[at + 10] === '.' ? text.indexOf('\t', at) : -1;
  const stamp = tab > 0 && tab - at < 26 ? stampOfValue(text.slice(at, tab)) : null;
  if (stamp !== null && takeTime(line, { stamp, end: tab })) return readAfterOwnTime(line);
  readInnerTime(line, ACCESS_START, accessTimeAt);
  return false;
}

function readBracketFirst(line: ParsedLine): boolean {
  const { text, at } = line;
  const monitTime = text.startsWith('UTC ', at + 1) ? syslogTimeAt(text, at + 5) : null;
  if (monitTime !== null) monitTime.stamp.hasZone = true;
  const found = monitTime ?? isoTimeAt(text, at + 1) ?? weekdayTimeAt(text, at + 1);
  if (found !== null && text[found.end] === ']') {
    takeTime(line, found);
    line.at++;
    return readAfterOwnTime(line);
  }
  if (readNsxLevel(line)) return false;
  const pod = take(line, POD_PREFIX);
  if (pod !== null) {
    addOrigin(line, { pod: pod[1], container: pod[2] });
    addStream(line, pod[0]);
    return true;
  }
  return readUptime(line) || take(line, SERVICE_TAG) !== null;
}

function readCapitalFirst(line: ParsedLine): boolean {
  const { text, at } = line;
  if (readKlog(line, at) || (text.startsWith(FLAG_PARSE, at) && readKlog(line, at + FLAG_PARSE.length))) return false;
  if (text[at + 3] === ' ') {
    if (takeTime(line, syslogTimeAt(text, at))) return readHostAndTag(line, false) || readAfterOwnTime(line);
    if (takeTime(line, weekdayTimeAt(text, at))) return readAfterOwnTime(line);
    if (readFullPrefix(line)) return true;
  }
  if (text.startsWith(', [', at + 1) && takeTime(line, isoTimeAt(text, at + 4))) {
    readAfterRubyTime(line);
    return false;
  }
  if (text.startsWith('Task ', at)) {
    // The header stays in the text, since only it gives the task's number.
    if (peek(line, TASK_CLOCK) === null) readInnerTime(line, TASK_DATE, weekdayTimeAt);
    else {
      line.body = 'task';
      line.headed = true;
      line.level = leadingLevel(text, TASK_CLOCK.lastIndex);
    }
    return false;
  }
  const terminal = text[at + 4] === '[' ? take(line, LOGRUS_TERMINAL) : null;
  if (terminal !== null) {
    const [, word = '', time = ''] = terminal;
    const found = isoTimeAt(time, 0);
    if (found !== null) offerStamp(line, found.stamp);
    line.level = levelOfWord(LOGRUS_WORDS[word] ?? word);
    line.headed = true;
    return false;
  }
  const level = levelOfWord(peek(line, LEVEL_BEFORE_TIME)?.[1]);
  if (level === null || !takeTime(line, isoTimeAt(text, LEVEL_BEFORE_TIME.lastIndex))) return false;
  line.level = level;
  return readAfterOwnTime(line);
}

function takeLogfmtLevel(line: ParsedLine): boolean {
  const level = levelOfWord(peek(line, LOGFMT_LEVEL)?.[1]);
  if (level === null) return false;
  line.level = level;
  line.at = LOGFMT_LEVEL.lastIndex;
  return true;
}

function readLogfmt(line: ParsedLine): boolean {
  const levelFirst = takeLogfmtLevel(line);
  const time = peek(line, LOGFMT_TIME);
  const stamp = time === null ? null : stampOfValue(time[1] ?? time[2] ?? '');
  if (stamp !== null) takeTime(line, { stamp, end: LOGFMT_TIME.lastIndex });
  else if (!levelFirst) return false;
  if (!levelFirst && !takeLogfmtLevel(line)) line.level = levelOfWord(peek(line, LATER_LOGFMT_LEVEL)?.[1]);
  line.headed = true;
  line.body = 'logfmt';
  return false;
}

function readPriority(line: ParsedLine): boolean {
  const priority = take(line, PRIORITY);
  if (priority === null) return false;
  line.level = levelOfSent(Number(priority[1]) % 8, Number(priority[1]) >= 8);
  const { text, at } = line;
  if (text.startsWith('1 - ', at)) line.at += '1 -'.length;
  else if (!text.startsWith('1 ', at) || !takeTime(line, isoTimeAt(text, at + 2))) return true;
  return readSyslogHeader(line) || readAfterPrefixTime(line);
}

function readLayer(line: ParsedLine): boolean {
  const { text, at } = line;
  const code = text.charCodeAt(at);
  if (isDigit(code)) return readDigitFirst(line);
  if (code >= 65 && code <= 90) return readCapitalFirst(line);
  switch (text[at]) {
    case '{':
      return readJson(line);
    case '[':
      return readBracketFirst(line);
    case 't':
      return readLogfmt(line);
    case 'l':
      return text[at + 1] === 'o' ? readKernelBuffer(line) : readLogfmt(line);
    case '@':
      return takeTime(line, taiTimeAt(text, at)) && readAfterPrefixTime(line);
    case '*':
      return at === 0 && take(line, BULLET) !== null;
    case '<':
      return readPriority(line);
    case ':':
      readInnerTime(line, ACCESS_START, accessTimeAt);
      return false;
    case '=':
      return text.startsWith('===== ', at) && takeTime(line, isoTimeAt(text, at + 6)) && readAfterOwnTime(line);
    default:
      return readKernelBuffer(line);
  }
}

/** `Error: …` and `[WARNING] …` state a level, but stay in the text: people and rules quote them. */
function leadingLevel(text: string, at: number): ParsedLine['level'] {
  LEADING_LEVEL.lastIndex = at;
  const match = LEADING_LEVEL.exec(text);
  return match === null ? null : levelOfWord(match[1] ?? match[2]);
}

/** How far to read: the outermost prefix alone, all but a JSON log's fields, or everything. */
type Depth = 'envelope' | 'no-json' | 'all';

function readLayers(line: ParsedLine, depth: Depth): ParsedLine {
  for (let layer = 0; layer < MAX_LAYERS && line.at < line.text.length; layer++) {
    if (depth === 'no-json' && line.text[line.at] === '{' && !mayBeJsonEnvelope(line)) return line;
    if (!readLayer(line) && (line.at > 0 || line.headed || !readTalosNode(line))) break;
    if (depth === 'envelope' && line.stream !== null) return line;
  }
  if (line.level === null && line.json === null) line.level = leadingLevel(line.text, line.at);
  return line;
}

const unread = (text: string): ParsedLine => ({
  text,
  at: 0,
  stamp: null,
  otherStamp: null,
  level: null,
  origin: null,
  stream: null,
  headed: false,
  split: false,
  body: 'plain',
  json: null,
});

/** In a run of lines that all matter, each is read as the follower of one record, and then as the head of the next. */
let lastFollower: { text: string; parsed: ParsedLine } | undefined;

export function parseLine(text: string): ParsedLine {
  return lastFollower?.text === text ? lastFollower.parsed : readLayers(unread(text), 'all');
}

/** Enough to tell whether a line continues another, which JSON never does. */
export function parseFollower(text: string): ParsedLine {
  const parsed = readLayers(unread(text), 'no-json');
  const isWhole = parsed.at >= parsed.text.length || parsed.text[parsed.at] !== '{';
  lastFollower = isWhole ? { text, parsed } : undefined;
  return parsed;
}

/** Reads only the outermost prefix, which is all that the later pieces of a split line have. */
export function parseEnvelope(text: string): ParsedLine {
  return readLayers(unread(text), 'envelope');
}

/** Reads what a split line held, once its pieces are together. */
export function parseRejoined(envelope: ParsedLine, text: string): ParsedLine {
  return readLayers({ ...envelope, text, at: 0, split: false }, 'all');
}
