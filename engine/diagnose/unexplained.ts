import type { StoredLog } from '../library/bundle/log-table.ts';
import { isoTime, type Finding, type Unexplained } from '../model/index.ts';
import { patternOf } from '../read/logs/pattern.ts';
import { patternLabel } from '../scan/pattern-id.ts';
import type { PatternGroup } from './trouble-groups.ts';
import type { StoredView } from './view.ts';

const MAX_SHOWN = 25;

/** The patterns of lines that findings cite. Such a pattern is explained in every log. */
function citedPatterns(view: StoredView, findings: Finding[]): Set<number> {
  const cited = new Map<string, number[]>();
  for (const { file, line } of findings.flatMap(({ evidence }) => evidence))
    cited.set(file, [...(cited.get(file) ?? []), line]);
  const patterns = view.logs().flatMap(({ id, file }) => view.store.logTable.patternsAt(id, cited.get(file) ?? []));
  return new Set(patterns);
}

/** Warnings and errors that no rule knows, grouped by pattern, the most telling first. */
export function unexplainedIn(view: StoredView, groups: PatternGroup[], findings: Finding[]): Unexplained[] {
  const explained = citedPatterns(view, findings);
  const shown = groups
    .filter(({ id }) => !explained.has(id))
    .sort((a, b) => b.score - a.score || a.id - b.id)
    .slice(0, MAX_SHOWN);
  return shown.map(({ id, count, firstTime, lastTime, log, firstLine, lastLine }) => {
    const messages = [...new Set([firstLine, lastLine])].flatMap((line) => [
      ...view.messagesIn(view.log(log) as StoredLog, line, line),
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
