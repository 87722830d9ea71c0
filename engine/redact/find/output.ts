import { endOfLine, type Span } from '../spans.ts';
import { classifyKey, holdsNoSecret, isRemark, isWording } from '../vocabulary.ts';
import { PROMPT } from './commands.ts';

const TYPED_LINE = new RegExp(String.raw`(?:^|(?=[a-z]{1,20}@))(${PROMPT})(.{0,1000})`);
const SECRET_NAME = String.raw`(?:pass|secret|token|cred|[_./-]key\b|pwd|psk)`;
/** Commands that print a secret with nothing before it. */
const PRINTS_SECRET = new RegExp(
  [
    String.raw`base64 (?:-d|--decode)|base64decode|@base64d|\b(?:view-secret|whoami (?:-t|--show-token)|openssl rand|pwgen)\b`,
    String.raw`\bget secrets?\b.*\.data\b|\bcredhub (?:get|g)\b|\bom\b.* credentials\b|\bvault (?:kv get|read)\b`,
    String.raw`\bkubeadm (?:token (?:create|generate)|certs certificate-key)|(?:print|get)-(?:access-token|login-password)`,
    String.raw`\b(?:cat|echo|printenv|jq|yq|terraform output|bosh int(?:erpolate)?)\b[^|]{0,200}${SECRET_NAME}`,
    String.raw`\| ?base64\b`,
  ].join('|'),
  'i',
);
const PRINTS_NAME = /[./](?:user|username|namespace|host|hostname|port|url|server|database|name)\b['"}\s]*(?:\||;|$)/i;
const COMPLAINT = /^(?:error|warn|unable|fail|usage|bash|-?\w*sh:|\w+: )|not found|denied|invalid|no such|refused/i;
const MAX_OUTPUT_LINES = 6;

/** The part of a line before the next prompt, which follows at once where the output had no line end. */
function outputIn(line: string, prompt: string): string {
  const own = line.indexOf(/^\[?[\w.-]+@[\w.-]+/.exec(prompt)?.[0] ?? prompt.trimEnd() + ' ');
  if (own >= 0) return line.slice(0, own);
  return line.endsWith(prompt.trimEnd()) ? line.slice(0, -prompt.trimEnd().length) : line;
}

/** What a command prints when it is asked for a secret. */
export function findPrinted(text: string): Span[] {
  if (!text.includes('\n') || !/[$#%>❯] /.test(text)) return [];
  const spans: Span[] = [];
  let [prompt, linesLeft] = ['', 0];
  for (const { 0: whole, index } of text.matchAll(/^.+/gm)) {
    const line = whole.slice(0, 2000);
    const output = linesLeft-- > 0 ? outputIn(whole, prompt) : whole;
    const typed = /[$#%>❯] /.test(line) ? TYPED_LINE.exec(line) : null;
    if (linesLeft >= 0 && (output !== whole || !typed)) {
      const value = output.trim();
      const next = text.slice(index + whole.length, index + whole.length + 200).trimStart();
      const isLast = output !== whole || next === '' || TYPED_LINE.exec(next)?.index === 0;
      const isAlone = linesLeft === MAX_OUTPUT_LINES - 1 && isLast && !/: |^[{[]/.test(value);
      const isValue = /\s/.test(value)
        ? isAlone && !COMPLAINT.test(value)
        : !/:$|^[{}[\]-]|^\w+:\/\/[^@]*$|^[\w.-]+=[^=]/.test(value);
      if (isValue && !holdsNoSecret(value)) spans.push({ start: index, end: index + output.length });
      else linesLeft = 0;
    }
    if (!typed) continue;
    const command = typed[2] ?? '';
    if (output === whole) prompt = typed[1] ?? '';
    linesLeft = PRINTS_SECRET.test(command) && !PRINTS_NAME.test(command) ? MAX_OUTPUT_LINES : 0;
  }
  return spans;
}

const LABEL =
  /(?:pass(?:word|phrase|code)|token|secret|(?:certificate|api|access|private|encryption|unseal|recovery|license) key)\b/gi;
/** The rest of a label or a question, and then one word: on its line, or alone on the next. */
const ANSWER =
  /((?: (?:for|of|is|was|to|\(|[A-Z\d])[^\n]{0,80}?)?(?::| is| was))(?:[ \t]+|[ \t]*(?:\r?\n){1,2}[ \t]{0,20})(\S{3,512}?)[ \t]*(?=\r?\n|"[,}]|$)/dy;

/** The answer to a question for a password, and a value on the line after its label. */
export function findLabelled(text: string): Span[] {
  const spans: Span[] = [];
  for (const label of text.matchAll(LABEL)) {
    ANSWER.lastIndex = label.index + label[0].length;
    const answer = ANSWER.exec(text);
    const [start, end] = answer?.indices?.[2] ?? [0, 0];
    const value = answer?.[2] ?? '';
    if (!answer || holdsNoSecret(value) || /[:{[,]$|^[-|>#"]|^[\w.-]+=[^=]|^\w+:\/\/|[$#]$/.test(value)) continue;
    const isBelow = answer[0].includes('\n');
    const isPassword = /^pass/i.test(label[0]);
    // On the same line, a field's own rules apply, and a Secret is named rather than shown.
    if (!isBelow && (answer[1] === ':' || !isPassword)) continue;
    if (/^secret/i.test(label[0]) && !/client.$/i.test(text.slice(Math.max(0, label.index - 7), label.index))) continue;
    const lead = text.slice(Math.max(0, label.index - 40), label.index + 1);
    const isAsked = isBelow || /(?:^|\n|")(?:P|(?:\[sudo\]|Enter|Retype|Confirm|New)[\w ]*)$/.test(lead);
    if ((isAsked && /^[a-z]+$/.test(value) && !isRemark(value)) || !isWording(value)) spans.push({ start, end });
  }
  return spans;
}

const MAX_ROWS = 200;

/** The cells under a heading such as PASSWORD, in a table of bars or of aligned columns. */
export function findColumns(text: string): Span[] {
  if (!text.includes('\n') || !/password|token|secret/i.test(text)) return [];
  const spans: Span[] = [];
  const headings =
    /(?<=^|\| |\S {2}| {3}|\t)(?:[A-Za-z_]{1,20}[_ ])?(?:password|token|client.secret)(?= +\|| {2}|\t|\r?$)/gim;
  for (let heading = headings.exec(text); heading; heading = headings.exec(text)) {
    const before = text.slice(Math.max(0, heading.index - 300), heading.index);
    const lead = before.slice(before.lastIndexOf('\n') + 1);
    let at = endOfLine(text, heading.index);
    const line = lead + text.slice(heading.index, Math.min(at, heading.index + 300)).trimEnd();
    const isTable = line.startsWith('|') ? /^[|a-z_ ]+$/i.test(line) : /^[A-Z][A-Z_ -]+ {2}[A-Z_ -]+\r?$/.test(line);
    headings.lastIndex = at;
    if (!isTable || classifyKey(heading[0].replace(' ', '_')) === null) continue;
    const bars = lead.split('|').length - 1;
    const cell =
      bars > 0
        ? new RegExp(String.raw`(?:\|[^|\n]*){${bars - 1}}\| *([^|\s]+)`, 'dy')
        : new RegExp(String.raw`.{${lead.length}}(?<=^|  )(\S+)(?= {2}| *\r?$)`, 'dmy');
    for (let rows = 0; rows < MAX_ROWS && at < text.length; rows++, at = endOfLine(text, at + 1)) {
      if (/^[+|][-=+]{2}/.test(text.slice(at + 1, at + 4))) continue;
      cell.lastIndex = at + 1;
      const [start, end] = cell.exec(text)?.indices?.[1] ?? [];
      if (start === undefined || end === undefined) break;
      if (!holdsNoSecret(text.slice(start, end))) spans.push({ start, end });
      headings.lastIndex = end;
    }
  }
  return spans;
}
