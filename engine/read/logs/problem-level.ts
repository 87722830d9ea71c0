import type { LogRecord } from './record.ts';

/** A field's name, and a digit that stands for a level some way after it. Where that is far, any value will do. */
const numberedLevel = (name: string, digit: string): string[] =>
  [1, 2, 3, 4, 5, 6].map((gap) => name + '\\W'.repeat(gap) + (gap < 6 ? digit : ''));

/**
 * Every raw line that `problemLevelOf` could call a problem holds one of these shapes: each word in WORDING, and each way to
 * state a level of warning or worse.
 */
export const PROBLEM_HINTS: readonly string[] = [
  ...String.raw`warn,error,erro\[,[^d]err[^A-Za-z],severe,fatal,fata\[,panic,pani\[,critical,crit[^A-Za-z],alert,emerg
    emer[^A-Za-z],[EWFC]\d\d\d\d , [EWFC] \| ,<\d>[A-Z12],<\d\d>[A-Z12],<\d\d\d>[A-Z12], [EACW][mlra]\(\d
    fail,unable to,cannot,could not,couldn't,timed out,o timeout,refused,denied,forbidden,unauthori,traceback
    deadline exceeded,no such host,no such file,no route to host,no space left,is unreachable,out of memory,oom-kill
    segfault,back-off,exception:`.split(/,|\n */),
  ...numberedLevel('_level', '[23]'),
  ...numberedLevel('priorit[Y]', '[0-4]'),
];

const WORDING =
  /\b(?:[Ff]ail(?:ed|ure|ing|s)|FAIL(?:ED|URE)?|[Ee]rror|ERROR|err(?==)|[Ff]atal|[Pp]anic(?:ked)?|[Uu]nable to|[Cc]annot(?= )|[Cc]ould not|[Cc]ouldn't|[Tt]imed out|i\/o timeout|[Rr]efused|[Dd]enied|[Ff]orbidden|[Uu]nauthori[sz]ed|Traceback|deadline exceeded|[Nn]o such (?:host|file)|[Nn]o route to host|[Nn]o space left|is unreachable|[Oo]ut of memory|oom-kill(?:er)?|segfault|[Bb]ack-off)\b|[a-z](?:Error|Exception):(?= )/g;

/** The word is part of a name, a path or a flag, or is counted as none. */
const HARMLESS_BEFORE = /(?:[-/_.$]|\b(?:0|[Nn]o|zero|without|on|if|this) )$/;
const HARMLESS_AFTER =
  /^(?:[-/_(]|\.\w|"?[:=] ?"?(?:null|nil|<nil>|[Nn]one|false|0|\[\]|\{\})(?![\w.])|"?[:=] ?""(?:[\s,}]|$)|"?[:=]$| (?:[Pp]olicy|[Tt]hreshold|[Dd]omains?|count)\b)/;

/** Settings and scripts that a program echoes, and the closing line of a BOSH task, which repeats its error. */
const ECHO = /^(?:Task \d+ error$|FLAG: |\++ |Flag --|\s*(?:#|--[a-z]|echo ))/;
/** A line of an XML, JSON or YAML document, such as a test's name in a report. */
const DATA = /^(?:\s*<[a-z?]|\s+"[^"]{1,80}": |\s*- name: )/;
const LOOK_AHEAD = 2000;

function hasFailureWording(whole: string): boolean {
  if (ECHO.test(whole)) return false;
  const text = whole.slice(0, LOOK_AHEAD);
  WORDING.lastIndex = 0;
  for (let match = WORDING.exec(text); match !== null; match = WORDING.exec(text)) {
    const end = WORDING.lastIndex;
    const before = text.slice(Math.max(0, match.index - 10), match.index);
    if (!HARMLESS_BEFORE.test(before) && !HARMLESS_AFTER.test(text.slice(end, end + 16))) return true;
  }
  return false;
}

/** A stated level decides. Failure wording at info level is a warning, and an error where no level is stated. */
export function problemLevelOf({ level, text, stamp }: LogRecord): 'error' | 'warning' | null {
  if (level === 'error' || level === 'fatal') return 'error';
  if (level === 'warning') return 'warning';
  if (level === 'debug' || (stamp === null && DATA.test(text)) || !hasFailureWording(text)) return null;
  return level === 'info' ? 'warning' : 'error';
}

/** How runtimes and tools say, with no level, that they stop. */
const STOPS =
  /^(?:panic: |fatal error: |(?:fatal|FATAL|Fatal)\b|Traceback \(most recent|Exception in thread "main"|Unhandled exception\b)/;

export function isFatal({ level, text }: LogRecord): boolean {
  return level === 'fatal' || (level === null && STOPS.test(text));
}
