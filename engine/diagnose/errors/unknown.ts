import {
  append,
  type Draft,
  type ErrorReader,
  type ErrorReading,
  type Hit,
  type HitGroup,
  keyOf,
  type LogSource,
  type Message,
  NO_LOG,
  type UnknownError,
} from '../../model/index.ts';
import { ProblemCursor, type StoredLog } from '../../store/log-table.ts';
import type { PatternGroup } from '../problem-groups.ts';
import type { Drafted } from '../replace.ts';
import type { StoredView } from '../view.ts';
import { type Candidate, candidatesOf } from './candidates.ts';
import { warningsBefore } from './passage.ts';
import { isLastWords, isLoggedBy, mayBeJournalOf } from './stopped.ts';

/** How often a pattern is in its log: in all, and by the minute. */
interface Repeats {
  count: number;
  minutes: Map<number, number>;
}

/** For all of a log's candidates in one walk. */
function repeatsIn(view: StoredView, log: number, candidates: readonly Candidate[]): Map<number, Repeats> {
  const own = candidates.filter((it) => it.log === log);
  const all = new Map(own.map(({ id }): [number, Repeats] => [id, { count: 0, minutes: new Map() }]));
  for (const stretch of view.store.logTable.stretches(log)) {
    for (const problem = new ProblemCursor(stretch); problem.next();) {
      const repeats = problem.matched ? undefined : all.get(problem.pattern);
      if (!repeats) continue;
      repeats.count++;
      if (problem.time === null) continue;
      const minute = Math.floor(problem.time / 60_000);
      repeats.minutes.set(minute, (repeats.minutes.get(minute) ?? 0) + 1);
    }
  }
  return all;
}

/** Every repeat of a pattern in its log, as the hits of a rule would be. */
function hitGroupOf(view: StoredView, log: StoredLog, candidate: Candidate, last: Message, repeats: Repeats): HitGroup {
  const { count, firstLine, lastLine, firstTime, lastTime } = candidate;
  const minutes = new Set(repeats.minutes.keys());
  const span = { count: repeats.count || count, firstLine, lastLine, lastTime: last.time, minutes, lines: [] };
  const first = firstLine === lastLine ? [] : [...view.messagesIn(log, firstLine, firstLine)];
  const best: Hit = { message: last, values: {} };
  return {
    about: last.objects.find((it) => view.find(it)),
    best,
    hits: [...first.map((message) => ({ message, values: {} })), best],
    count,
    firstTime,
    lastTime,
    times: new Map([...repeats.minutes].map(([minute, times]) => [minute * 60_000, times])),
    spans: new Map([[log.id, span]]),
    holders: [],
  };
}

/** It says that a program does not run, and not why. */
const awaitsReason = ({ notRunning = [], error, verdict }: Draft): boolean =>
  notRunning.length > 0 && !error && verdict.state === 'active';

/** The logs, with their last such lines, and the objects for which a finding already gives a cause. */
function causesIn(drafted: readonly Drafted[]): { lines: Map<number, number[]>; objects: Set<string> } {
  const lines = new Map<number, number[]>();
  const objects = new Set<string>();
  for (const { rule, draft } of drafted) {
    const knowsCause = (!rule.symptom || draft.knowsCause || draft.error) && !awaitsReason(draft);
    if (!knowsCause || draft.verdict.state !== 'active' || (draft.severity ?? rule.severity) === 'info') continue;
    for (const { spans } of draft.hitGroups ?? []) for (const [log, span] of spans) append(lines, log, span.lastLine);
    const { log, line = 0 } = draft.error?.message ?? {};
    if (log !== undefined) append(lines, log, line);
    for (const ref of draft.about) if (ref.kind !== 'Node') objects.add(keyOf(ref));
  }
  return { lines, objects };
}

export function unknownErrors(
  view: StoredView,
  groups: readonly PatternGroup[],
  drafted: readonly Drafted[],
  read: ErrorReader['read'],
): UnknownError[] {
  const causes = causesIn(drafted);
  const waiting = drafted.map(({ draft }) => draft).filter(awaitsReason);
  const programs = waiting.flatMap(({ notRunning = [] }) => notRunning);
  const candidates = candidatesOf(view, groups, {
    stopped: view.logs().filter((log) => programs.some((it) => isLoggedBy(log, it))),
    journals: new Set(view.logs().flatMap((log) => (programs.some((it) => mayBeJournalOf(log, it)) ? log.id : []))),
    isExplained,
    read,
  });
  function isExplained(source: Pick<LogSource, 'file' | 'origin'>): boolean {
    const writer = view.snapshotOf(source.origin.cluster).writerOf(source);
    return writer !== undefined && causes.objects.has(keyOf(view.find(writer) ?? writer));
  }
  const walked = new Map<number, Map<number, Repeats>>();
  function repeatsOf({ log, id }: Candidate): Repeats {
    if (!walked.has(log)) walked.set(log, repeatsIn(view, log, candidates));
    return walked.get(log)?.get(id) as Repeats;
  }

  return candidates.flatMap((candidate): UnknownError[] => {
    const log = view.log(candidate.log) as StoredLog;
    const [message] = view.messagesIn(log, candidate.lastLine, candidate.lastLine);
    if (!message || NO_LOG.test(message.text)) return [];
    const distances = causes.lines.get(log.id)?.map((line) => Math.abs(message.line - line));
    const program = programs.find((it) => isLoggedBy(message, it));
    let reading: ErrorReading | undefined;
    let hitGroup: HitGroup | undefined;
    return [
      {
        get reading() {
          return (reading ??= read(message));
        },
        message,
        level: candidate.level,
        writer: view.snapshotOf(message.origin.cluster).writerOf(message),
        stopped: program && isLastWords(view, message) ? program : undefined,
        position: candidate.end,
        linesFromCause: isExplained(message) ? 0 : distances && Math.min(...distances),
        hitGroup: () => (hitGroup ??= hitGroupOf(view, log, candidate, message, repeatsOf(candidate))),
        before: () => warningsBefore(view, message),
      },
    ];
  });
}
