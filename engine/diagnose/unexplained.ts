import type { StoredLog, Trouble } from '../library/bundle/log-table.ts';
import { earlier, isoTime, later, type Finding, type Unexplained } from '../model/index.ts';
import { patternOf } from '../read/logs/pattern.ts';
import { patternLabel } from '../scan/pattern-id.ts';
import type { StoredView } from './view.ts';

const MAX_SHOWN = 25;
/** Later patterns are left to the Patterns screen, so that a log whose every line differs cannot fill the memory. */
const MAX_WEIGHED = 100_000;

/** One pattern within one log. */
interface Run {
  log: StoredLog;
  count: number;
  first: Trouble;
  last: Trouble;
}

interface Group {
  id: number;
  count: number;
  firstTime: number | null;
  lastTime: number | null;
  /** The run that stands out most. */
  run: Run;
  score: number;
  /** The run in the log that is being read, or in the last that had one. */
  latest: Run;
}

/** Where a line falls in its log, from 0 to 1: by time where there is one. */
function positionOf({ line, endLine, firstTime, lastTime }: StoredLog, trouble: Trouble): number {
  if (trouble.time !== null && firstTime !== null && lastTime !== null && lastTime > firstTime) {
    return Math.min(1, Math.max(0, (trouble.time - firstTime) / (lastTime - firstTime)));
  }
  return endLine > line ? (trouble.line - line) / (endLine - line) : 1;
}

/** High for what is new, bursty, still going on and near a failing resource; low for the constant and the long past. */
function scoreOf({ log, count, first, last }: Run, writerFails: boolean): number {
  const start = positionOf(log, first);
  const end = positionOf(log, last);
  const goesOn = end > 0.9;
  const isNew = goesOn && start > 0.5;
  const isBurst = count >= 5 && end - start < 0.1 && start > 0.1;
  const isConstant = start < 0.1 && goesOn && count >= 10;
  return (
    (writerFails ? 8 : 0) +
    (first.level === 'error' ? 4 : 0) +
    (isNew ? 3 : 0) +
    (isBurst ? 1.5 : 0) +
    (isConstant ? -3 : 2 * end) +
    (log.origin.previous && !writerFails ? -3 : 0) +
    Math.min(1, Math.log10(count) / 2)
  );
}

/** Gives the groups that the log adds to. Also notes the patterns of lines that findings cite: those are explained in every log. */
function addRuns(
  view: StoredView,
  log: StoredLog,
  groups: Map<number, Group>,
  citedLines: ReadonlySet<number> | undefined,
  explained: Set<number>,
): Group[] {
  const touched: Group[] = [];
  for (const stretch of view.store.logTable.troubleStretches(log.id)) {
    for (const trouble of stretch) {
      const id = trouble.pattern;
      if (citedLines?.has(trouble.line)) explained.add(id);
      if (trouble.matched) continue;
      let group = groups.get(id);
      if (group?.latest.log === log) {
        group.latest.count++;
        group.latest.last = trouble;
      } else if (group || groups.size < MAX_WEIGHED) {
        const run = { log, count: 1, first: trouble, last: trouble };
        if (group) group.latest = run;
        else groups.set(id, (group = { id, run, latest: run, score: -Infinity, count: 0, firstTime: null, lastTime: null }));
        touched.push(group);
      }
    }
  }
  return touched;
}

/** Warnings and errors that no rule knows, grouped by pattern, the most telling first. */
export function unexplainedIn(view: StoredView, findings: Finding[]): Unexplained[] {
  const cited = new Map<string, Set<number>>();
  for (const { file, line } of findings.flatMap(({ evidence }) => evidence))
    cited.set(file, (cited.get(file) ?? new Set<number>()).add(line));
  const explained = new Set<number>();
  const groups = new Map<number, Group>();
  for (const log of view.logs()) {
    const touched = addRuns(view, log, groups, cited.get(log.file), explained);
    if (touched.length === 0) continue;
    const { cluster, namespace, pod, node } = log.origin;
    const writer = pod ? { kind: 'Pod', name: pod, namespace } : { kind: 'Node', name: node ?? '' };
    const writerFails = view.find({ ...writer, cluster })?.health === 'failing';
    for (const group of touched) {
      const run = group.latest;
      const score = scoreOf(run, writerFails);
      if (score > group.score) {
        group.run = run;
        group.score = score;
      }
      group.count += run.count;
      group.firstTime = earlier(group.firstTime, run.first.time);
      group.lastTime = later(group.lastTime, run.last.time);
    }
  }
  const shown = [...groups.values()]
    .filter(({ id }) => !explained.has(id))
    .sort((a, b) => b.score - a.score || a.id - b.id)
    .slice(0, MAX_SHOWN);
  return shown.map(({ id, count, firstTime, lastTime, run }) => {
    const messages = [...new Set([run.first.line, run.last.line])].flatMap((line) => [
      ...view.messagesIn(run.log, line, line),
    ]);
    return {
      id: patternLabel(id),
      // Made again from masked text: in a pattern, the wording that marks a secret may be gone.
      pattern: patternOf(view.mask(messages[0]?.text ?? '')),
      count,
      firstSeen: isoTime(firstTime),
      lastSeen: isoTime(lastTime),
      evidence: messages.map((message) => view.quote(message)),
    };
  });
}
