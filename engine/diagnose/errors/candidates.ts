// Chooses the errors that are read. Each costs a look at its file, and the others stay under Unexplained.

import { type ErrorReader, hasFewFiles, type Message, MIN_REPEATS, PASTE } from '../../model/index.ts';
import { ProblemCursor, type StoredLog } from '../../store/log-table.ts';
import type { PatternGroup } from '../problem-groups.ts';
import type { StoredView } from '../view.ts';

/** Of errors that are fatal or whose writer is failing, and of the others. */
const MAX_READ = { urgent: PASTE.lines, other: 80 };
/** Of a collected bundle's urgent ones, in one log. */
const MAX_IN_LOG = 20;
/** Where a log's last part starts. */
const ENDING = 0.8;
/** How much is read of the log of a program that does not run. */
const LAST_LINES = 40;

/** A pattern, and where it stands in one log. */
export type Candidate = Omit<PatternGroup, 'writerFails'>;

function candidateAt(log: StoredLog, id: number, line: number, time: number | null): Candidate {
  const place = { log: log.id, firstLine: line, lastLine: line, firstTime: time, lastTime: time };
  return { ...place, id, count: 1, hasFallback: false, score: 0, level: 'error', end: line / log.endLine };
}

/** An error often comes without the words that mark one, as in "too many clients already". */
function unmarkedIn(view: StoredView, log: StoredLog, from: number, read: ErrorReader['read']): Candidate[] {
  const isError = ({ text, file }: Message): boolean => {
    const strength = /^\s/.test(text) ? undefined : read(text).class?.strength;
    return strength === 'exact' || (strength === 'broad' && (file.includes('stderr') || text.startsWith('{"error')));
  };
  const marked = new Set<number>();
  for (const { line } of view.store.logTable.problems(log.id)) if (line >= from) marked.add(line);
  return [...view.messagesIn(log, from, log.endLine)]
    .filter((it) => it.level === null && it.line >= from && !marked.has(it.line) && isError(it))
    .map(({ line, time }) => candidateAt(log, -line, line, time));
}

/** A log's last patterns. A group has only the log in which its pattern stands out most, which may be another. */
function lastIn(view: StoredView, log: StoredLog): Candidate[] {
  const runs = new Map<number, Candidate>();
  for (const stretch of view.store.logTable.stretches(log.id)) {
    for (const problem = new ProblemCursor(stretch); problem.next();) {
      if (problem.matched) continue;
      const { pattern, line, time } = problem;
      const run = runs.get(pattern) ?? { ...candidateAt(log, pattern, line, time), count: 0 };
      Object.assign(run, { count: run.count + 1, lastLine: line, lastTime: time, end: line / log.endLine });
      run.level = problem.isFatal ? 'fatal' : problem.level;
      run.hasFallback ||= problem.hasFallback;
      runs.set(pattern, run);
    }
  }
  return [...runs.values()].sort((a, b) => b.lastLine - a.lastLine).slice(0, MAX_IN_LOG);
}

/** Each log's first, then each one's second, and so on, so that a noisy log cannot keep a quiet one out. */
function inTurns(candidates: Candidate[], turns: number): Candidate[] {
  const taken = new Map<number, number>();
  return candidates
    .map((it) => ({ it, turn: taken.set(it.log, (taken.get(it.log) ?? 0) + 1).get(it.log) ?? 0 }))
    .filter(({ turn }) => turn <= turns)
    .sort((a, b) => a.turn - b.turn)
    .map(({ it }) => it);
}

interface Writer {
  isExplained: boolean;
  fails: boolean;
}

interface Setting {
  /** The logs of programs that do not run. */
  stopped: readonly StoredLog[];
  /** The logs that may hold such a program's lines among others. */
  journals: ReadonlySet<number>;
  /** Whether a finding already gives a cause for a log's writer. */
  isExplained: (log: StoredLog) => boolean;
  read: ErrorReader['read'];
}

/** Those that stand out most come first. */
export function candidatesOf(view: StoredView, groups: readonly PatternGroup[], setting: Setting): Candidate[] {
  const { stopped, journals, isExplained, read } = setting;
  const [isPaste, isChosen] = [view.isPaste(), hasFewFiles(view)];
  const last = isPaste ? [] : stopped.flatMap((log) => lastIn(view, log));
  const unmarked = isPaste
    ? view.logs().flatMap((log) => unmarkedIn(view, log, log.line, read))
    : stopped.flatMap((log) => unmarkedIn(view, log, log.endLine - LAST_LINES, read).reverse());
  const taken = new Set(last.map(({ id }) => id));
  const writers = new Map<number, Writer>();
  function writerOf(id: number): Writer {
    const log = view.log(id) as StoredLog;
    const writer = view.snapshotOf(log.origin.cluster).writerOf(log);
    return {
      isExplained: isExplained(log),
      fails: journals.has(id) || (writer !== undefined && view.find(writer)?.health === 'failing'),
    };
  }

  const [urgent, other]: [Candidate[], Candidate[]] = [[], []];
  for (const group of groups) {
    const writer = writers.get(group.log) ?? writerOf(group.log);
    writers.set(group.log, writer);
    if (writer.isExplained || taken.has(group.id)) continue;
    const goesOn = group.end >= ENDING;
    if (isPaste || group.level === 'fatal' || writer.fails || (isChosen && goesOn)) urgent.push(group);
    else if (goesOn && group.count >= MIN_REPEATS) other.push(group);
  }
  for (const list of [urgent, other]) list.sort((a, b) => b.score - a.score || a.id - b.id);
  const first = isPaste ? [...urgent, ...unmarked] : [...unmarked, ...last, ...urgent];
  const isOpen = ({ hasFallback }: Candidate): boolean => !hasFallback;
  return [
    ...inTurns(first.filter(isOpen), isChosen ? Infinity : MAX_IN_LOG).slice(0, MAX_READ.urgent),
    ...inTurns(other.filter(isOpen), Infinity).slice(0, MAX_READ.other),
  ];
}
