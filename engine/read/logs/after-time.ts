import { levelOfLetter, levelOfPriority, levelOfWord } from './levels.ts';
import { addHostAndUnit, addStream, type ParsedLine, peek, take } from './parsed-line.ts';
import { readBareSyslogHeader } from './syslog-5424.ts';

const LEVEL = '(TRACE|DEBUG|INFO|NOTICE|WARN(?:ING)?|ERROR|SEVERE|CRITICAL|D?PANIC|FATAL)';
const sticky = (source: string): RegExp => new RegExp(source, 'y');

/** What programs put between their time and their text. The first group is the level. */
const AFTER_ANY_TIME = [
  // Spring Boot, Python, oslo (with a process id), Juju
  sticky(` {1,3}(?:\\d{1,8} )?${LEVEL}(?: {1,8}\\d{1,8} --- | {1,8}|$)`),
  // Open vSwitch, whose module name is dropped with its counter
  sticky('\\|\\d{1,10}\\|[^|]{1,60}\\|(DBG|INFO|WARN|ERR|EMER)\\|'),
  // vCenter and ESXi services
  sticky(' (debug|info|warning|error) (?=[\\w-]{1,40}(?:\\[| \\[))'),
];

/** These would also fit a message behind the prefix that `kubectl logs --timestamps` adds. */
const AFTER_OWN_TIME = [
  // nginx, Calico, RabbitMQ
  sticky(' ?\\[([A-Za-z]{3,8})\\](?:\\[\\d{1,8}\\])?(?: \\d{1,8}#\\d{1,8}:)?(?: |$)'),
  // cloud-init
  sticky(' - [\\w.]{1,60}\\[([A-Z]{4,8})\\]: '),
  // Python's usual format, after a logger's name or none
  sticky(`(?: - [\\w.-]{1,80})? - ${LEVEL} - `),
  // CSE server
  sticky(` \\| (?:[^|]{0,160}\\| ){0,3}${LEVEL} :: ?`),
  // UAA
  sticky(` uaa[^\\n]{0,200}? ${LEVEL} --- `),
  // Apache
  sticky(' \\[\\w{0,30}:([a-z]{4,6})\\] (?:\\[pid [^\\]]{1,40}\\] )?'),
  // monit
  sticky(' (debug|info|warning|error|critical) {0,8}: '),
];

/** oslo repeats its header on each line of a traceback, but leaves out the request's context in brackets. */
const OSLO_TRACEBACK = /(?:\.\d{3})? \d{1,8} ERROR (?=[a-z_][\w.]{0,200}(?: (?!\[)|$))/y;
const TRACEBACK_START = /[\w.]{1,201} Traceback \(/y;
const ZAP_LEVEL = /\t([A-Za-z]{4,7})\t/y;
const ETCD_LEVEL = / ([A-Z]) \| /y;
const RUBY_REST = /(?: #\d{1,10})?\] (?:\[[^\n]{0,400}?\] )? {0,2}([A-Z]{3,5}) -- (?:[^:\n]{0,80}: ?)?/y;
/** NSX and NCP, as RFC 5424 has it. The bracket stays in the text, as it holds the error's code. */
const NSX_HEADER = / \S{1,253} NSX \S{1,10} \S{1,32} (?=\[nsx@6876 )/y;
const NSX_LEVEL = /\[nsx@6876[^\]]{0,400} level="([A-Za-z]{4,8})"/y;
/** ESXi 8, with the priority of syslog. `[+]` marks a further line of a message. */
const ESXI_LEVEL = / (?:Em|Al|Cr|Er|Wa|No|In|Db)\((\d{1,3})\)(?:\[\+\])?(?= )/y;
const HOST_AND_TAG = / (?:([A-Za-z0-9][\w.-]{0,252}) )?([\w./@()-]{1,80})(\[\d{1,10}\])?:(?: |$)/y;

function takeLevel(line: ParsedLine, patterns: RegExp[]): boolean {
  for (const pattern of patterns) {
    const level = levelOfWord(peek(line, pattern)?.[1]);
    if (level === null) continue;
    line.at = pattern.lastIndex;
    line.level = level;
    line.headed = true;
    return true;
  }
  return false;
}

function takeZapLevel(line: ParsedLine): boolean {
  if (line.text[line.at] !== '\t' || !takeLevel(line, [ZAP_LEVEL])) return false;
  line.body = 'zap';
  return true;
}

function skipSeparator(line: ParsedLine): void {
  if (line.text[line.at] === ':' && line.text[line.at + 1] === ' ') line.at++;
  if (line.text[line.at] === ' ' || line.text[line.at] === '\t') line.at++;
}

/** `host unit[pid]: `. With `strict`, words that merely end in a colon do not pass for it. */
export function readHostAndTag(line: ParsedLine, strict: boolean): boolean {
  const match = peek(line, HOST_AND_TAG);
  if (match === null) return false;
  const [, host, tag = '', pid] = match;
  if (strict && (host === undefined || (pid === undefined && tag !== 'kernel'))) return false;
  line.at = HOST_AND_TAG.lastIndex;
  line.body = 'syslog';
  addHostAndUnit(line, host, tag.includes('/') ? tag.slice(tag.lastIndexOf('/') + 1) : tag);
  return true;
}

export function readNsxLevel(line: ParsedLine): boolean {
  const found = peek(line, NSX_LEVEL);
  if (found === null) return false;
  line.level = levelOfWord(found[1]) ?? line.level;
  line.headed = true;
  return true;
}

/** After an RFC 3339 time, which a runtime, kubectl, rsyslog or the program may have written. True if more may follow. */
export function readAfterPrefixTime(line: ParsedLine): boolean {
  const { text, at } = line;
  const stream = text.startsWith(' stderr ', at) ? 'stderr' : text.startsWith(' stdout ', at) ? 'stdout' : null;
  const tag = text[at + 8];
  if (stream !== null && (tag === 'F' || tag === 'P') && (text[at + 9] === ' ' || text.length === at + 9)) {
    if (line.stream === null) line.split = tag === 'P';
    line.at = Math.min(at + 10, text.length);
    addStream(line, stream);
    return true;
  }
  if (takeZapLevel(line) || takeLevel(line, AFTER_ANY_TIME)) return false;
  if (readHostAndTag(line, true) || take(line, NSX_HEADER) !== null || readBareSyslogHeader(line)) return true;
  const priority = take(line, ESXI_LEVEL)?.[1];
  if (priority !== undefined) {
    line.level = levelOfPriority(Number(priority) % 8);
    if (readHostAndTag(line, false)) return true;
  }
  skipSeparator(line);
  addStream(line, '');
  return true;
}

/** After a time that the program itself wrote. True if more may follow. */
export function readAfterOwnTime(line: ParsedLine): boolean {
  if (take(line, OSLO_TRACEBACK) !== null) {
    line.level = 'error';
    line.body = 'traceback';
    line.headed = peek(line, TRACEBACK_START) !== null;
    return false;
  }
  line.headed = true;
  const etcdLevel = levelOfLetter(peek(line, ETCD_LEVEL)?.[1]);
  if (etcdLevel !== null) {
    line.at = ETCD_LEVEL.lastIndex;
    line.level = etcdLevel;
    return false;
  }
  if (takeZapLevel(line) || takeLevel(line, AFTER_ANY_TIME) || takeLevel(line, AFTER_OWN_TIME)) return false;
  skipSeparator(line);
  return true;
}

export function readAfterRubyTime(line: ParsedLine): void {
  line.headed = true;
  line.level = levelOfWord(take(line, RUBY_REST)?.[1]);
}
