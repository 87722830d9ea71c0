import { matchAt, type Span } from '../spans.ts';
import { classifyKey, couldBePassword, holdsNoSecret, isSecretValue } from '../vocabulary.ts';
import { type Tool, TOOLS } from './tools.ts';
import { type Word, wordsAfter } from './words.ts';

/** A shell's prompt, as far as its last mark. */
export const PROMPT = String.raw`(?:\[?[\w.-]{1,40}@[\w.-]{1,80}[^\n$#%>]{0,100}[$#%>]|[\w./:~-]{0,100}[$#]|PS [^\n>]{1,100}>|❯) `;
/** What stands before a typed command: a prompt, a number or a time from the history, a trace's mark, or a record's field. */
const TYPED = new RegExp(
  String.raw`(?:^(?:\(\S{1,40}\) )?${PROMPT}|^ {0,6}\d{1,6}\*?  |^: \d{10}:\d+;|^\+{1,4} |\b(?:COMMAND|cmd|a0)=["']?|\b(?:command|cmd|args|argv)["']?(?: ?[:=] ?|=>)(?:\[\]string\{|\[\s{0,80}[bu]?["']?|\r?\n {0,80}- ["']?))(?=[\w./~$-])`,
  'gm',
);
const PROGRAM = new RegExp(
  String.raw`(?<![\w.-])(?:${[...TOOLS.keys()].join('|')})(?=(?:\.exe)?["']?[ \t,\0\r\n])|(?<![\w.-])[\w.-]{2,40}(?=["']?,?[ \0]["']?--?[A-Za-z])`,
  'g',
);
const LOGIN_FLAG = /^--?(?:user|proxy-user|(?:src-|dest-)?creds|credentials|auth|basic-auth|login)$/;
const USER_FLAG = /^(?:-[uU]|--?user(?:name)?(?:=.*)?|-*log[io]n)$/;
/** What follows is a name, even where it has capitals and digits. */
const NAMING_FLAG =
  /^-[nu]$|(?:name|namespace|context|cluster|deployment|environment|host|server|user|plan|class|version|datastore|pool|network|folder|type|reason|selector|id)=?$/i;
const NAMES_OBJECTS =
  /(?:^|\/)(?:kubectl|k|oc|helm|tanzu|tkgi|pks|bosh|govc|git|systemctl|journalctl|cd|ls|cat|less|vim?|grep|ping|ssh)$/;
const LOGS_IN = /log-?in|auth|pass|secret|cred|^--$/i;
/** Enough of the words before an argument to tell the subcommand. */
const LEAD_WORDS = 24;

const toolOf = (word: string): Tool | undefined =>
  TOOLS.get(word.slice(word.lastIndexOf('/') + 1).replace(/\.exe$/, ''));

/** The word from an offset on, without quotes. */
function restOf(word: Word, offset: number): Word {
  const quotes = /^(["']).*\1$/.test(word.text.slice(offset)) ? 1 : 0;
  const text = word.text.slice(offset + quotes, word.text.length - quotes);
  return { ...word, text, start: word.start + offset + quotes, end: word.end - quotes };
}

function passwordIn(login: Word): Word | undefined {
  const user = /^(?:(?!\w+:\/\/)[^:%\s]{0,128})[:%](?!\d{1,5}(?:\/|$))/.exec(login.text)?.[0];
  if (user === undefined || /^(?:system|sso|oidc|wcp):/.test(user)) return undefined;
  const password = restOf(login, user.length);
  const host = /@[\w-]+(?:\.[\w-]+)+(?::\d+)?(?:\/\S*)?$/.exec(password.text.slice(-200))?.[0] ?? '';
  return { ...password, end: password.end - host.length };
}

/** The secret that a tool's own syntax puts in a word. */
function givenToTool(
  { when, flags = '', logins = '', isJoined, hasLongFlags, after }: Tool,
  before: string[],
  word: Word,
): Word | undefined {
  const lead = before.join(' ');
  const isFlag = word.text.startsWith('-');
  if (flags.includes('s') && (word.text.startsWith('--secret=') || before.at(-1) === '--secret'))
    return restOf(word, isFlag ? '--secret='.length : 0);
  if (!isFlag && after?.test(lead)) return / (?:add|-l)$/.test(` ${lead}`) ? passwordIn(word) : word;
  if (when?.test(lead) === false) return undefined;
  // Flags may be joined, as in `-sku`, and then the last takes the value.
  const letter = /^-(?:[A-Za-z]|[a-zA-Z]{1,5}(?=[uU]$)[uU])$/.exec(before.at(-1) ?? '')?.[0].at(-1);
  if (letter && !isFlag && logins.includes(letter)) return passwordIn(word);
  if (letter && !isFlag && flags.includes(letter) && !isJoined)
    return /^\d{1,5}$/.test(word.text) && letter === 'P' ? undefined : word;
  const [joined = '', own = '-'] = /^-([A-Za-z])=?(?=.)/.exec(word.text) ?? [];
  const login = /^-[a-zA-Z]{0,5}?[uU]=?(?=.*[:%])/.exec(word.text.slice(0, 200))?.[0];
  if (login && /[uU]/.test(logins)) return passwordIn(restOf(word, login.length));
  return flags.includes(own) && (!hasLongFlags || joined.endsWith('=')) ? restOf(word, joined.length) : undefined;
}

/** The secret in a word, whatever the program. */
function givenToAny(before: string[], word: Word): Word | undefined {
  const last = before.at(-1) ?? '';
  const name = /^[\w.-]{1,80}=(?:[\w.-]{1,80}=)?/.exec(word.text)?.[0] ?? '';
  const value = restOf(word, name.length);
  if (word.text.startsWith('-') && name === '') return undefined;
  if (LOGIN_FLAG.test(name === '' ? last : name.slice(0, -1))) return passwordIn(value);
  if (/^-pass(?:in|out|word)?$/.test(last) && word.text.startsWith('pass:')) return restOf(word, 5);
  const key = name === '' && /^--?[a-z]|[._]/.test(last) && /^[\w.-]+$/.test(last) ? classifyKey(last) : null;
  if (
    key &&
    (word.isQuoted || !last.startsWith('-')) &&
    isSecretValue(key, word.text, last.startsWith('-') || before.at(-2) === 'set' ? 'field' : 'prose')
  )
    return word;
  const isLogin =
    last === '-p' && before.some((it) => USER_FLAG.test(it)) && !/^[\d:.]+(?:\/\w+)?$|^[/{[]/.test(word.text);
  if (isLogin && !before.some((it) => /^(?:journalctl|ps|kubectl|om|mysql\w*|systemd-run)$/.test(it))) return word;
  if (before.includes('secret') && (name.startsWith('--from-literal=') || last === '--from-literal'))
    return /(?:user|username|name|host|url|port)=$/i.test(name) ? undefined : value;
  const isName =
    name === '' && !last.startsWith('-')
      ? NAMES_OBJECTS.test(before[0] ?? '') && !before.some((it) => LOGS_IN.test(it))
      : NAMING_FLAG.test(name || last);
  return !isName && couldBePassword(value.text) ? value : undefined;
}

function secretsAmong(program: string, words: Word[]): Span[] {
  const spans: Span[] = [];
  let tool = toolOf(program);
  let [all, own]: [string[], string[]] = [[program], []];
  for (const word of words) {
    const secret = (tool && givenToTool(tool, own, word)) ?? givenToAny(all, word);
    if (secret && !holdsNoSecret(secret.text)) spans.push(secret);
    const text = word.text.slice(0, 100);
    all = [all[0] ?? '', ...all.slice(1).slice(-LEAD_WORDS), text];
    // One command runs another: `sudo`, `ssh`, `kubectl exec`.
    const inner = secret ? undefined : toolOf(text);
    if (inner && !own.at(-1)?.match(/^-[uUDh]$|^--user/)) [tool, own, all] = [inner, [], [text]];
    else own = own.length < LEAD_WORDS ? [...own, text] : [...own.slice(0, 4), ...own.slice(5), text];
  }
  return spans;
}

const PASSWORD_READER = String.raw`(?:sudo -\w*S|(?:sudo )?(?:passwd|kinit|base64(?! -[dD]| --d))\b|[^\n|]{0,200}--(?:password|passphrase)-(?:stdin|fd))`;
const PIPED = new RegExp(
  String.raw`\b(?:echo|printf)(?: -[ne]{1,2}| ['"]%s(?:\\n)?['"])? ("[^"\n]{1,256}"|'[^'\n]{1,256}'|[^\s|]{1,256}) ?\| ?${PASSWORD_READER}|(?:--password-stdin|passwd|kinit)\b[^\n<]{0,200}<<< ?(\S{1,256})`,
  'dg',
);

/** What is piped into a command that reads a password. */
function findPiped(text: string): Span[] {
  if (!/echo |printf |<<</.test(text)) return [];
  return Array.from(text.matchAll(PIPED)).flatMap(({ indices }) => {
    const [start, end] = indices?.[1] ?? indices?.[2] ?? [0, 0];
    const word = restOf({ start, end, text: text.slice(start, end), isQuoted: false }, 0);
    return holdsNoSecret(word.text) ? [] : [word];
  });
}

/** The arguments of commands that are credentials, or could be. */
export function findArguments(text: string, depth = 0): Span[] {
  const starts = [
    ...Array.from(text.matchAll(TYPED), (match) => match.index + match[0].length),
    ...Array.from(text.matchAll(PROGRAM), ({ index }) => index),
  ].sort((a, b) => a - b);
  const spans = findPiped(text);
  let done = 0;
  for (const start of starts) {
    if (start < done) continue;
    const program = matchAt(text, /[^\s"',\0]{1,200}/y, start) ?? ''; // oxlint-disable-line no-control-regex
    const words = wordsAfter(text, start + program.length);
    done = words.at(-1)?.end ?? start + program.length;
    for (const span of secretsAmong(program, words)) spans.push(span);
    // A script that is passed as one argument.
    for (const word of words.filter((it) => it.text.includes(' ') && depth < 2))
      for (const inner of findArguments(word.text, depth + 1))
        spans.push({ start: word.start + inner.start, end: word.start + inner.end });
  }
  return spans;
}
