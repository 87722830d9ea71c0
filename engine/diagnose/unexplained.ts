import type { StoredLog } from '../library/bundle/log-table.ts';
import { isoTime, type Finding, type Unexplained } from '../model/index.ts';
import { patternOf } from '../read/logs/pattern.ts';
import { patternLabel } from '../scan/pattern-id.ts';
import { PatternGroup } from './pattern-group.ts';
import type { StoredView } from './view.ts';

const MAX_SHOWN = 25;
/** Later patterns are left to the Patterns screen, so that a log whose every line differs cannot fill the memory. */
const MAX_WEIGHED = 100_000;

/** Also notes the patterns of lines that findings cite: such a pattern is explained in every log. */
function addLog(
  view: StoredView,
  log: StoredLog,
  groups: Map<number, PatternGroup>,
  citedLines: ReadonlySet<number> | undefined,
  explained: Set<number>,
): void {
  const running: PatternGroup[] = [];
  for (const trouble of view.store.logTable.troubleCursors(log.id)) {
    while (trouble.next()) {
      const id = trouble.pattern;
      if (citedLines?.has(trouble.line)) explained.add(id);
      if (trouble.matched) continue;
      let group = groups.get(id);
      if (!group && groups.size < MAX_WEIGHED) groups.set(id, (group = new PatternGroup(id, log)));
      if (group?.add(trouble)) running.push(group);
    }
  }
  if (running.length === 0) return;
  const { cluster, namespace, pod, node } = log.origin;
  const writer = pod ? { kind: 'Pod', name: pod, namespace } : { kind: 'Node', name: node ?? '' };
  const writerFails = view.find({ ...writer, cluster })?.health === 'failing';
  for (const group of running) group.endRun(log, writerFails);
}

const timeOrNull = (time: number): string | null => isoTime(Number.isFinite(time) ? time : null);

/** Warnings and errors that no rule knows, grouped by pattern, the most telling first. */
export function unexplainedIn(view: StoredView, findings: Finding[]): Unexplained[] {
  const cited = new Map<string, Set<number>>();
  for (const { file, line } of findings.flatMap(({ evidence }) => evidence))
    cited.set(file, (cited.get(file) ?? new Set<number>()).add(line));
  const explained = new Set<number>();
  const groups = new Map<number, PatternGroup>();
  for (const log of view.logs()) addLog(view, log, groups, cited.get(log.file), explained);
  const shown = [...groups.values()]
    .filter(({ id }) => !explained.has(id))
    .sort((a, b) => b.score - a.score || a.id - b.id)
    .slice(0, MAX_SHOWN);
  return shown.map(({ id, count, firstTime, lastTime, log, firstLine, lastLine }) => {
    const messages = [...new Set([firstLine, lastLine])].flatMap((line) => [
      ...view.messagesIn(log, line, line),
    ]);
    return {
      id: patternLabel(id),
      // Made again from masked text: in a pattern, the wording that marks a secret may be gone.
      pattern: patternOf(view.mask(messages[0]?.text ?? '')),
      count,
      firstSeen: timeOrNull(firstTime),
      lastSeen: timeOrNull(lastTime),
      evidence: messages.map((message) => view.quote(message)),
    };
  });
}
