import { append, type Finding, isoTime, type Message, type Total, type Unexplained } from '../model/index.ts';
import { patternOf } from '../read/logs/pattern.ts';
import { patternLabel } from '../read/logs/pattern-id.ts';
import { maskSpans } from '../redact/spans.ts';
import type { StoredLog } from '../store/log-table.ts';
import { chainOf } from './errors/chain.ts';
import { warningsBefore } from './errors/passage.ts';
import { brief } from './errors/tidy.ts';
import { MAX_WEIGHED, type PatternGroup } from './problem-groups.ts';
import type { StoredView } from './view.ts';

export const MAX_SHOWN = 25;
const MAX_LINE = 400;
const SKETCHED_LENGTH = 2000;

/** The patterns of lines that findings cite. Such a pattern is explained in every log. */
function citedPatterns(view: StoredView, findings: Finding[]): Set<number> {
  const cited = new Map<string, number[]>();
  for (const { file, line } of findings.flatMap(({ evidence }) => evidence)) append(cited, file, line);
  const patterns = view.logs().flatMap(({ id, file }) => view.store.logTable.patternsAt(id, cited.get(file) ?? []));
  return new Set(patterns);
}

/** Warnings and errors that no rule knows, grouped by pattern, the most telling first. */
export function unexplainedGroups(
  view: StoredView,
  all: PatternGroup[],
  findings: Finding[],
): { groups: PatternGroup[]; total: Total } {
  const explained = citedPatterns(view, findings);
  const groups = all.filter(({ id }) => !explained.has(id)).sort((a, b) => b.score - a.score || a.id - b.id);
  return { groups, total: { count: groups.length, exact: all.length < MAX_WEIGHED } };
}

export function examplesOf(view: StoredView, { log, firstLine, lastLine }: PatternGroup): Message[] {
  return [...new Set([firstLine, lastLine])].flatMap((line) => [
    ...view.messagesIn(view.log(log) as StoredLog, line, line),
  ]);
}

function countsOf({ count, firstTime, lastTime }: PatternGroup): Pick<Unexplained, 'count' | 'firstSeen' | 'lastSeen'> {
  return { count, firstSeen: isoTime(firstTime), lastSeen: isoTime(lastTime) };
}

/** A trace is shown as its first line and its innermost error. */
function lineOf(view: StoredView, message: Message): string {
  const text = maskSpans(message.text, view.citations.sourceOf(message).secrets).trim();
  const [first = '', ...rest] = text.split('\n');
  const end = rest.length > 0 ? chainOf(text).innermost : '';
  return brief(first.includes(end) ? first : `${first} … ${end}`, MAX_LINE);
}

export function describePattern(view: StoredView, group: PatternGroup): Unexplained {
  const messages = examplesOf(view, group);
  const last = messages.at(-1);
  const before = last && group.level === 'fatal' ? warningsBefore(view, last).map((it) => view.quote(it)) : [];
  return {
    id: view.patternNames.labelOf(group.id, messages),
    ...countsOf(group),
    pattern: messages[0] ? view.patternNames.textOf(messages[0]) : '',
    ...(last && { text: lineOf(view, last) }),
    evidence: messages.map((message) => view.quote(message)),
    ...(before.length > 0 && { before }),
  };
}

/** Much cheaper, but not masked: it is for matching, and is never shown. */
export function sketchPattern(view: StoredView, group: PatternGroup): Unexplained {
  const messages = examplesOf(view, group);
  return {
    id: patternLabel(group.id),
    ...countsOf(group),
    pattern: patternOf(messages[0]?.text ?? ''),
    evidence: messages.map(({ file, line, text }) => ({
      file,
      line,
      text: text.slice(0, SKETCHED_LENGTH),
      time: null,
    })),
  };
}

export function unexplainedIn(
  view: StoredView,
  all: PatternGroup[],
  findings: Finding[],
): { listed: Unexplained[]; total: Total } {
  const { groups, total } = unexplainedGroups(view, all, findings);
  return { listed: groups.slice(0, MAX_SHOWN).map((group) => describePattern(view, group)), total };
}
