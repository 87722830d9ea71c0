import type { Limits, Notice } from '../model/index.ts';
import type { StoredFile } from '../store/file-table.ts';
import type { BundleStore } from '../store/store.ts';
import type { FileOutputs, LogRange } from './read-files.task.ts';

/** Of one file's resources. */
export interface Count {
  count: number;
  weight: number;
}

interface Read {
  ranges: LogRange[];
  outputs: FileOutputs[];
  notices: Notice[];
}

/** The most that each file may keep for all to stay within `total`, so that short lists lose nothing to a long one. */
function shareOf(counts: readonly number[], total: number): number {
  let left = total;
  for (const [index, count] of counts.toSorted((a, b) => a - b).entries()) {
    const share = Math.floor(left / (counts.length - index));
    if (count > share) return share;
    left -= count;
  }
  return Infinity;
}

/** The lines from `line` on that are in none of a file's ranges. */
function gapsFrom(line: number, { id, lines }: StoredFile, ranges: readonly LogRange[]): LogRange[] {
  const gaps: LogRange[] = [];
  let next = line;
  for (const range of [...ranges, { line: lines + 1, endLine: lines }]) {
    if (range.line > next) gaps.push({ file: id, line: next, endLine: range.line - 1, origin: {}, parts: [] });
    next = Math.max(next, range.endLine + 1);
  }
  return gaps;
}

/** Leaves the ends of the longest files to be scanned as text, where the bundle has too many resources to diagnose. */
export function keepObjectLimit(
  store: BundleStore,
  counts: ReadonlyMap<number, Count>,
  read: Read,
  { objects }: Limits,
): Read {
  const share = shareOf(
    [...counts.values()].map(({ weight }) => weight),
    objects,
  );
  const cut = store.files().filter(({ id }) => (counts.get(id)?.weight ?? 0) > share);
  const rangesOf = new Map(cut.map(({ id }): [number, LogRange[]] => [id, []]));
  for (const range of read.ranges) rangesOf.get(range.file)?.push(range);
  const notices = [...read.notices];
  const gaps = cut.flatMap((file) => {
    const { count = 0, weight = 1 } = counts.get(file.id) ?? {};
    const line = store.resourceTable.cutAt(file.id, Math.floor((count * share) / weight));
    const text = `The rest of this file was scanned as text: the bundle exceeds the objects limit of ${objects} (line ${line}).`;
    notices.push({ code: 'limit', file: file.path, text });
    return gapsFrom(line, file, rangesOf.get(file.id) ?? []);
  });
  // What is missing from a list that was cut is not missing from the cluster.
  const paths = new Set(cut.map(({ path }) => path));
  const outputs = read.outputs.map((output) => (paths.has(output.path) ? { ...output, lists: [] } : output));
  return { ranges: read.ranges.concat(gaps), outputs, notices };
}
