import type { Message } from '../../model/index.ts';
import type { StoredView } from '../view.ts';

const LINES_ABOVE = 20;
const LINES_BELOW = 300;
const MAX_LISTED = 2;
const GOES_ON = /^(?:Caused by: |Traceback \(most recent|During handling of |The above exception was |\s*---> )/;
const THROWN = /^(?:[\w$]+\.)+[\w$]*(?:Error|Exception)(?::|$)/;

const indentOf = ({ text }: Message): number => text.search(/\S/);
const count = (text: string, mark: string): number => text.split(mark).length - 1;
const leadsOn = ({ text }: Message): boolean => text.trimEnd().endsWith(':');

/** In a nested list, each line above that is less indented says what the one below was part of. */
function outerLines(above: Message[], message: Message): Message[] {
  const outer = [message];
  for (const line of above.toReversed()) {
    const indent = indentOf(line);
    if (indent < 0 || indent >= indentOf(outer[0] ?? message)) continue;
    if (!leadsOn(line)) break;
    outer.unshift(line);
  }
  return outer.slice(0, -1);
}

function innerLines(below: Iterable<Message>, message: Message): Message[] {
  const inner: Message[] = [];
  const isInTrace = (text: string): boolean => /Traceback \(most recent call last\):(?:\n\s.*)*$/.test(text);
  let [last, inTrace, blanks] = [message, isInTrace(message.text), 0];
  for (const line of below) {
    if (line.text.trim() === '') {
      if (++blanks > 1) break;
      continue;
    }
    const isDeeper = indentOf(line) > indentOf(message);
    const isInBraces =
      [message, ...inner].reduce((open, { text }) => open + count(text, '{') - count(text, '}'), 0) > 0;
    const follows =
      isDeeper ||
      (isInBraces && message.text.trimEnd().endsWith('{')) ||
      inTrace ||
      (last === message && THROWN.test(line.text));
    // After a colon, a list of `Name: value` lines need not be indented.
    const isListed = leadsOn(message) && inner.length < MAX_LISTED && /^\w+:/.test(line.text);
    if (!GOES_ON.test(line.text) && !isListed && (line.level !== null || !(leadsOn(last) || (blanks === 0 && follows))))
      break;
    inner.push(line);
    [last, inTrace, blanks] = [line, isInTrace(line.text) || (inTrace && isDeeper), 0];
  }
  return inner;
}

/** The records that make up one error. Where lines have no time, or each has its own, a trace is many records. */
export function passageOf(view: StoredView, given: Message): Message[] {
  const log = view.log(given.log);
  if (!log) return [given];
  const isCause = given.text.startsWith('Caused by: ');
  const upTo = [...view.messagesIn(log, given.line - (isCause ? LINES_BELOW : 0), given.line)];
  const isHead = ({ text }: Message): boolean => !isCause || !/^(?:\s|Caused by: )/.test(text);
  // One line of a trace is read with all of it.
  const message = upTo.findLast((it) => isHead(it) && (it.line < given.line || it.endLine > given.endLine)) ?? given;
  const above = indentOf(message) > 0 ? [...view.messagesIn(log, message.line - LINES_ABOVE, message.line - 1)] : [];
  const below = view.messagesIn(log, message.endLine + 1, message.endLine + LINES_BELOW);
  return [...outerLines(above, message), message, ...innerLines(below, message)];
}

const LINES_BEFORE = 10;
const TIME_BEFORE = 60_000;
const MAX_BEFORE = 3;

/** A program often gives its reason as a warning, and then stops with an error that has none. */
export function warningsBefore(view: StoredView, message: Message): Message[] {
  const log = view.log(message.log);
  const near = log ? [...view.messagesIn(log, message.line - LINES_BEFORE, message.line - 1)] : [];
  const isJustBefore = ({ level, time, text, origin }: Message): boolean =>
    (level === 'warning' || level === 'error') &&
    text !== message.text &&
    origin.unit === message.origin.unit &&
    (time === null || message.time === null ? time === message.time : message.time - time <= TIME_BEFORE);
  return near.filter(isJustBefore).slice(-MAX_BEFORE);
}
