import type { Block, Quote } from '../../model/index.ts';
import { textOf } from '../../read/logs/body.ts';
import { parseLine } from '../../read/logs/headers.ts';
import { isUsable } from '../match/build-index.ts';
import { termsOf } from '../match/terms.ts';
import { wordingOf, wordsOf } from '../match/wording.ts';
import { BULLET, isCommand, isLogLine, isSentence } from './lines.ts';
import type { Role } from './roles.ts';
import type { Topic } from './topics.ts';

const MAX_QUOTE = 4000;
/** Pages and mail wrap lines at a width between these. */
const WRAP = { from: 50, to: 160 };
/** Of a longer output with no error in it, nothing tells which line matters. */
const QUIET_LINES = 3;

const FAILED =
  /^(?:\w*(?:fail(?:s|ed|ing|ure)?|error|exception)|(?:failed|err(?!and))\w{3,}|errors|err|unable|cannot|can't|couldn't|invalid|denied|refus\w+|reject\w+|forbidden|timed|timeout|exceed\w+|expired|panic\w*|fatal|insufficient|un(?:supported|recogni[sz]ed|expected|authori[sz]ed|available|reachable|healthy)|illegal|stuck|corrupt\w*|mismatch\w*|abort\w+|exhausted)$/;
/** People write these all the time. */
const MAY_HAVE_FAILED =
  /^(?:doesn't|didn't|isn't|not|no|never|unknown|missing|already|duplicate|conflict\w*|too|must|undefined|lost|stale|killed|warning)$/;
const WENT_WELL = /\b(?:success(?:ful(?:ly)?)?|succeeded|finished|already present|up to date)\b|^Normal\b/i;
/** What a title or a sentence says where something is wrong. */
const PROBLEM =
  /fail|error|trouble|known issue|\b(?:not|no|never|cannot|unable|stuck|hangs?|stops?|stalls?|slow|crash\w*|repeat\w*|loop\w*|forever|pending|times? out)\b|n't/i;
/** Words with which an author announces a message. */
const LEAD_IN = /\b(?:errors?|messages?|logs?|logged|warnings?|entry|entries|events?|reports?|says|fails with)\b/i;
const ANNOUNCES = /(?::|\b(?:below|following|follows|like|similar)\b.{0,60})\s*$/i;
const BEFORE_MESSAGE =
  /^(?!Failed|Error|Unable|Cannot|Could)[A-Z][A-Za-z]*,? [^:"“]{0,300}?\b(?:errors?|messages?|logs?|logged|warning|see|sees|shows?|reports?|says|reads|returns|fails with|observed|get|got)\b[^:"“]{0,40}: +(?:message: )?(?=\S)/;
const IN_SENTENCE =
  /^[A-Z][a-z]* .{0,200}?\b(?:with|error|logs|logged|reports|shows|says|saying|message|see) ((?:[Ff]ailed to|[Uu]nable to|[Cc]annot|[Cc]ould not|[Ee]rror \w+ing) .{20,})/;
/** Signs that a program wrote a line. */
const MACHINE = /\S: \S|\w=["\w]|\w::\w|\.(?:go|rb|py|java):\d/;
const OPENS_MESSAGE = /^(?:L )?(?:error|failed|unable to|cannot|could not|fatal|panic|\w+(?:Error|Exception))\b/i;
/** Signs that a person did. */
const PROSE =
  /^(?:Note|NOTE|Warning|Important|Caution|Tip|Update|Example)[:!] |\b(?:[Ww]e|I|[Yy]ou (?:can|may|should|will)|[Cc]ustomer|[Tt]his error|indicates|would be|will be set) |\[(?:String|Integer|Boolean|Hash|Array)\b/;
const STARTS_ENTRY =
  /^\s*(?:L )?(?:Error|ERROR|Warning|Failed|Unable|Caused by|Traceback|Task|Exit code|error:|fatal:|panic:|[-*•] |\.\.\.|\d\d:\d\d|[A-Z][\w ]{0,25}: {2})/;
/** Comments, source code, frames of a backtrace, and help texts. */
const NO_MESSAGE =
  /^(?:#(?!#)|\/\/|\/\*|\* |-{1,2}[a-z]|at \S+\(|from \S+:\d|File "|(?:return|if|func|def|raise|throw|assert|import|description:|apiVersion:) |\d+\. |[\w.]+\(.*[({,;)]$)|:= |\) ?[{;]$/;
/** Quotes may hold quotes, so one ends only where the sentence can go on. */
const SPANS = [
  /`([^`]*)`/g,
  /“([^”]*)”/g,
  /(?<![^\s(])"((?:[^"]|(?<=[\s(=])"[^"\s]*"){12,}?)"(?![^\s.,;:)])/g,
  /(?<![^\s(])['‘]((?:[^'’]|(?<=\w)['’](?=\w)|(?<=\s)'[^'\s]*'){12,}?)['’](?![^\s.,;:)])/g,
];

/** A message that may be a quote. One that tells of no failure needs more to be taken. */
interface Found {
  text: string;
  isFailure: boolean;
  /** It says so in a word that leaves no doubt, or by its level. */
  isSure: boolean;
}

/** Names and values do not count, nor does a count of none. */
function failureIn(text: string): Omit<Found, 'text'> {
  const terms = termsOf(text);
  const isNone = (at: number): boolean =>
    terms[at - (terms[at - 1]?.type === 'value' && terms[at - 1]?.text !== '0' ? 2 : 1)]?.text === '0';
  const words = terms.flatMap(({ type, text: word }, at) => (type === 'word' && !isNone(at) ? word : []));
  const isSure = words.some(
    (word, at) => FAILED.test(word) || (word === 'not' && (words[at - 1] === 'could' || words[at + 1] === 'found')),
  );
  return { isSure, isFailure: isSure || words.some((word) => MAY_HAVE_FAILED.test(word)) };
}

function decoded(line: string): Found {
  const parsed = parseLine(line.trim().slice(0, MAX_QUOTE));
  const columns = textOf(parsed, [])
    .trim()
    .split(/ {2,}|\t/);
  const isRow = columns.length > 2 && !parsed.stamp;
  const text = (
    isRow
      ? columns.reduce((most, it) => (it.split(' ').length >= most.split(' ').length ? it : most))
      : columns.join(' ')
  )
    .replace(/^.{0,100}?\.go:[\dX#]+\] /i, '')
    .replace(/\s(?:-+>|<-+|<=+)\s.*$/, '')
    .replace(/^(?:- )?"?(?:message|usefulErrorMessage|lastError)"?: +/i, '')
    .replace(/^(['`])(.*)\1,?$/, '$2');
  const isStated = /^(?:warning|error|fatal)$/.test(parsed.level ?? '') || (isRow && columns.includes('Warning'));
  return {
    text,
    ...(isStated || /^\s*(?:error|fatal)\b/i.test(line) ? { isFailure: true, isSure: true } : failureIn(text)),
  };
}

/** Each run of lines that may be one line that was wrapped. */
function runsOf(lines: string[]): string[][] {
  const width = lines.reduce((most, { length }) => Math.max(most, length), 0);
  const runs: string[][] = [];
  for (const [at, line] of lines.entries()) {
    const [run, before = ''] = [runs.at(-1), lines[at - 1]];
    const isFull = before.length + (/\S+/.exec(line)?.[0].length ?? 0) >= Math.max(WRAP.from, 0.8 * width);
    const isNew =
      isLogLine(line) ||
      STARTS_ENTRY.test(line) ||
      isCommand(line) ||
      line.trim().slice(0, 12) === run?.[0]?.trim().slice(0, 12);
    const hasEnded = /[.)]\s*$/.test(before) && /^\s*[A-Z]/.test(line);
    if (run && isFull && width <= WRAP.to && line.trim() && !isNew && !hasEnded && !isCommand(before)) run.push(line);
    else runs.push([line]);
  }
  return runs;
}

const joined = (run: string[]): string =>
  run
    .map((line) => line.trim())
    .join(' ')
    .replace(/(?<=\w[-/]) (?=\w)/g, '');

function inCode(text: string): Found[] {
  const runs = runsOf(text.split('\n'));
  // Whether lines were wrapped is a guess, so each also counts by itself.
  const lines = runs.flatMap((run) => (run.length > 1 ? [joined(run), ...run] : run));
  return lines
    .filter(
      (line, at) =>
        line.trim() &&
        !isCommand(line) &&
        !NO_MESSAGE.test(line.trim()) &&
        !(/:\s*$/.test(line) && at < lines.length - 1),
    )
    .map(decoded);
}

function spansOf(text: string, isSymptom: boolean): Found[] {
  return SPANS.flatMap((pattern) => [...text.matchAll(pattern)]).flatMap(({ 1: span = '', index }) => {
    if (!/\S \S+ \S/.test(span) || isCommand(span) || NO_MESSAGE.test(span)) return [];
    const found = decoded(span);
    const isAnnounced = LEAD_IN.test(text.slice(Math.max(0, index - 50), index + span.length + 12).replace(span, ''));
    return found.isSure || (found.isFailure && isSymptom) || (isAnnounced && (found.isFailure || isSymptom))
      ? found
      : [];
  });
}

/** A line of a paragraph that is a message as a whole, or from some word on. */
function unquotedIn(text: string, isAnnounced: boolean, isAlone: boolean): Found | undefined {
  const lead = BEFORE_MESSAGE.exec(text)?.[0];
  const inside = IN_SENTENCE.exec(text)?.[1];
  const rest =
    lead === undefined || text.length - (inside?.length ?? 0) < lead.length ? inside : text.slice(lead.length);
  const own = rest ?? text;
  if (isCommand(own) || NO_MESSAGE.test(own) || /^(["“'‘])[^"“'‘]*["”'’]\.?$/.test(own)) return undefined;
  // It announces what follows, unless it is a whole error with a list of details.
  if (own.endsWith(':') && (announces(own) || !isAnnounced || !isAlone)) return undefined;
  const found = decoded(own);
  if (OPENS_MESSAGE.test(own))
    return own.includes('` ') || !(isAnnounced || rest || MACHINE.test(own) || !isSentence(own)) ? undefined : found;
  if (PROSE.test(own) || (/`[^`']*`/.test(own) && !(isAnnounced && isAlone && found.isSure))) return undefined;
  if (isAnnounced || rest) return found.isSure || !isSentence(own) || (isAnnounced && isAlone) ? found : undefined;
  return found.isSure && !isSentence(own) && (MACHINE.test(own) || (isAlone && /^[a-z].*[^.,]$/.test(own)))
    ? found
    : undefined;
}

function inLine(line: string, isAnnounced: boolean, isSymptom: boolean, isAlone = false): Found[] {
  const text = line.replace(BULLET, '').trim().slice(0, MAX_QUOTE);
  if (isLogLine(text) && !PROSE.test(text.slice(0, 12))) return [decoded(text)];
  const spans = spansOf(text, isSymptom || isAnnounced);
  const outside = SPANS.reduce((rest, pattern) => rest.replace(pattern, '…'), text);
  if (spans.some((it) => isUsable(wordingOf(it.text))) && !MACHINE.test(outside) && !OPENS_MESSAGE.test(text))
    return spans;
  // A list of causes or of links is full of what looks like a message.
  const found =
    BULLET.test(line) && !MACHINE.test(text) && !(isAnnounced && /^\s*[->]/.test(line) && !isAlone)
      ? undefined
      : unquotedIn(text, isAnnounced, isAlone);
  // What stands in quotes inside a message is a value of it.
  return found?.isFailure ? [found] : [...spans, ...(found ? [found] : [])];
}

function inText(text: string, isAnnounced: boolean, isSymptom: boolean): Found[] {
  const found: Found[] = [];
  let announced = isAnnounced;
  const lines = text.split('\n').map((line) => line.replace(/^(?:> ?)+/, ''));
  for (const run of runsOf(lines)) {
    // A message may start on the line after the sentence that announces it.
    const cut = run.findIndex((line) => isSentence(line) && /:\s*$/.test(line) && LEAD_IN.test(line)) + 1;
    for (const part of [run.slice(0, cut), run.slice(cut)].filter(({ length }) => length > 0)) {
      const line = joined(part);
      const whole = inLine(line, announced, isSymptom, part.length === lines.length);
      // What looks like the rest of a sentence may be a message on a line of its own.
      const own = whole.length > 0 ? 0 : part.findIndex((it) => OPENS_MESSAGE.test(it.trim()) && MACHINE.test(it));
      found.push(...(own > 0 ? inLine(joined(part.slice(own)), false, isSymptom) : whole));
      announced = announces(line) || (announced && !isSentence(line));
    }
  }
  return found;
}

const announces = (text: string): boolean => ANNOUNCES.test(text.slice(-200)) && LEAD_IN.test(text.slice(-200));

type Neighbours = [before: Block | undefined, block: Block, after: Block | undefined];

/** `isAboutProblem` is for text under no heading such as Symptoms: whether its topic is a problem at all. */
function inBlock([before, block, after]: Neighbours, role: Role | undefined, isAboutProblem: boolean): Found[] {
  if (block.type === 'heading') return spansOf(block.text, false);
  const isAnnounced =
    (before?.type === 'heading' ? /^errors?(?: messages?)?$/i.test(before.text) : announces(before?.text ?? '')) ||
    (block.type === 'code' && /^(?:this|that|the above) (?:error|message)/i.test(after?.text ?? ''));
  const isSymptom = role === 'symptom' || (role === undefined && isAboutProblem);
  const all = block.type === 'code' ? inCode(block.text) : inText(block.text, isAnnounced, isSymptom);
  const found = all.filter(({ text, isSure }) => isSure || !WENT_WELL.test(text) || /\b(?:not|never)\b/.test(text));
  const isLead = before?.type === 'heading' && role === undefined && all.length === 1;
  const failures = found.filter(
    ({ isSure, isFailure }) => isSure || (isFailure && (isSymptom || isAnnounced || isLead || block.type === 'text')),
  );
  if (failures.some(({ text }) => isUsable(wordingOf(text)))) return failures;
  // Elsewhere, a line that tells of no failure is what the author expects to see when all is well.
  const isTold = isSymptom || (role === 'cause' && isAnnounced);
  const lines = block.text.split('\n');
  const isExcerpt =
    all.length <= QUIET_LINES
      ? isAnnounced || role === 'symptom' || block.type === 'text' || lines.some(isLogLine)
      : failures.length === 0 && lines.every(isLogLine);
  return isTold && isExcerpt ? found : failures;
}

/** The messages that an article quotes, and whether it quotes any that say too little to be matched. */
export function quotesOf(
  blocks: readonly Block[],
  topics: readonly Topic[],
  title: string,
): { quotes: Quote[]; hasVague: boolean } {
  const quotes = new Map<string, Quote>();
  let hasVague = false;
  const add = ({ text, isFailure }: Found, passage: number, topic: number): void => {
    const wording = wordingOf(text);
    const key = [topic, ...wordsOf(wording).map((word) => word.text)].join(' ');
    if (!isUsable(wording)) hasVague ||= isFailure;
    else if (!quotes.has(key)) quotes.set(key, { text, passage, topic });
  };
  for (const { start, roles, heading } of topics) {
    const isAboutProblem = roles.includes('cause') || roles.includes('resolution') || PROBLEM.test(heading ?? title);
    for (const [at, role] of roles.entries()) {
      if (role === 'products') continue;
      const index = start + at;
      for (const found of inBlock([blocks[index - 1], blocks[index] as Block, blocks[index + 1]], role, isAboutProblem))
        add(found, index, start);
    }
  }
  const main = topics.findLast(({ heading }) => heading === null);
  if (main) for (const found of spansOf(title, true)) add(found, -1, main.start);
  return { quotes: [...quotes.values()], hasVague };
}
