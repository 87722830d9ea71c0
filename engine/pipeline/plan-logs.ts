import { byPath } from '../layout/paths.ts';
import type { Survey } from '../layout/survey.ts';
import { type ClusterMap, firstPassing } from '../model/index.ts';
import type { StoredFile } from '../store/file-table.ts';
import type { StoredLog } from '../store/log-table.ts';
import type { BundleStore } from '../store/store.ts';
import { batches } from '../workers/pool.ts';
import type { LogRange } from './read-files.task.ts';
import { copiesAmong } from './repeats/file-copies.ts';
import type { Stretch } from './scan-logs.task.ts';

/** The unit of scanning: enough to repay sending it, and little enough to share a large file out. */
const STRETCH_BYTES = 8 * 2 ** 20;
/** What a scan holds grows with its lines, so a short line counts as this long. */
const MIN_LINE_COST = 100;

/** A session that goes from one cluster to another is a log of each. */
function byCluster(range: LogRange, path: string, { at, turnsIn }: ClusterMap): LogRange[] {
  const turns = turnsIn(path);
  if (turns.length === 0) return [range];
  const starts = [range.line, ...turns.filter((line) => line > range.line && line <= range.endLine)];
  return starts.map((line, index) => {
    const endLine = (starts[index + 1] ?? range.endLine + 1) - 1;
    const parts = range.parts.filter((part) => part.line <= endLine && part.endLine >= line);
    return { ...range, line, endLine, parts, origin: { ...range.origin, cluster: at(path, line) } };
  });
}

/** The logs to scan, each once and in the order of their paths, with who wrote them and how to read their times. */
export function planLogs(store: BundleStore, ranges: LogRange[], survey: Survey): StoredLog[] {
  const rangesOf = new Map<number, LogRange[]>();
  for (const range of ranges)
    if (rangesOf.get(range.file)?.push(range) === undefined) rangesOf.set(range.file, [range]);
  // An archiver may store the equal logs of two pods as one file and a link.
  const files = store
    .files()
    .filter(({ id, sameAs, path }) => rangesOf.has(sameAs ?? id) && !survey.repeats.has(path))
    .sort(byPath);
  const copies = copiesAmong(store, files, survey);
  const logs: StoredLog[] = [];
  for (const { id, sameAs, path: file } of files.filter((it) => !copies.has(it.id))) {
    const own = (rangesOf.get(sameAs ?? id) ?? [])
      .flatMap((range) => (store.clusters ? byCluster(range, file, store.clusters) : range))
      .sort((a, b) => a.line - b.line);
    for (const { line, endLine, parts, ...range } of own) {
      const { origin, clock } = survey.ofPart(file, range);
      logs.push({ id: logs.length + 1, file, line, endLine, origin, parts, clock, firstTime: null, lastTime: null });
    }
  }
  return logs;
}

export type SizedStretch = Stretch & { bytes: number };

export function costOf(bytes: number, lines: number): number {
  return Math.max(bytes, lines * MIN_LINE_COST);
}

export function* stretchesOf(store: BundleStore, logs: readonly StoredLog[]): Generator<SizedStretch> {
  const files = new Map(store.files().map((file) => [file.path, file]));
  for (const log of logs) {
    const file = files.get(log.file) as StoredFile;
    if (file.size + costOf(0, file.lines) < STRETCH_BYTES) {
      const bytes = Math.round((file.size * (log.endLine - log.line + 1)) / file.lines);
      yield { log, file, from: log.line, to: log.endLine, bytes };
      continue;
    }
    const { entries } = store.fileTable.text(file);
    const blocksUpTo = (line: number): number =>
      firstPassing(0, entries.length, (at) => (entries[at]?.firstLine ?? Infinity) > line);
    const blocks = entries.slice(blocksUpTo(log.line) - 1, blocksUpTo(log.endLine));
    for (const group of batches(blocks, ({ size, lineCount }) => costOf(size, lineCount), STRETCH_BYTES)) {
      const sum = (part: 'size' | 'lineCount'): number => group.reduce((total, block) => total + block[part], 0);
      const start = group[0]?.firstLine ?? 1;
      const [from, to] = [Math.max(log.line, start), Math.min(log.endLine, start + sum('lineCount') - 1)];
      yield { log, file, from, to, bytes: Math.round((sum('size') * (to - from + 1)) / sum('lineCount')) };
    }
  }
}
