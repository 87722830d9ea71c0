import { firstPassing, groupBy } from '../model/index.ts';
import type { StoredLog } from './log-table.ts';
import type { BundleStore } from './store.ts';

const indexes = new WeakMap<BundleStore, Map<string, StoredLog[]>>();

function logsByPath(store: BundleStore): Map<string, StoredLog[]> {
  const known = indexes.get(store);
  if (known) return known;
  const logs = groupBy(store.logTable.all(), ({ file }) => file);
  // Links and second copies are not scanned.
  const byContent = new Map(
    store.files().flatMap(({ path, fingerprint }) => (logs.has(path) ? [[fingerprint, logs.get(path)]] : [])),
  );
  for (const { path, fingerprint } of store.files()) logs.set(path, logs.get(path) ?? byContent.get(fingerprint) ?? []);
  indexes.set(store, logs);
  return logs;
}

/** The stretches of a file that are logs, in order. A copy has those of its original. */
export function logsOf(store: BundleStore, path: string): StoredLog[] {
  return logsByPath(store).get(path) ?? [];
}

export function logAt(store: BundleStore, path: string, line: number): StoredLog | undefined {
  const logs = logsOf(store, path);
  const log = logs[firstPassing(0, logs.length, (at) => (logs[at]?.endLine ?? 0) >= line)];
  return log && log.line <= line ? log : undefined;
}
