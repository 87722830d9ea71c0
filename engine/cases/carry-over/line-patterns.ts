import { PatternNames } from '../../diagnose/pattern-names.ts';
import { bundleFile, findBundle } from '../../library/bundles.ts';
import type { Library } from '../../library/library.ts';
import type { Line } from '../../library/trace.ts';
import { BundleStore } from '../../store/store.ts';

/** The ids of the patterns that these lines have in the stored analysis. */
export type PatternsAt = (lines: Line[]) => string[];

export function patternsIn(store: BundleStore, lines: Line[]): string[] {
  const names = new PatternNames(store);
  return lines.flatMap(({ file, line }) => names.labelAt(file, line) ?? []);
}

/** Gives undefined for a damaged bundle, whose notes then go by the lines that its analysis quotes. */
type ReadStore = <Result>(read: (store: BundleStore) => Result) => Result | undefined;

/** The bundle's file is opened only if `work` asks. */
export function withStore<T>(library: Library, bundle: string, work: (readStore: ReadStore) => T): T {
  let store: BundleStore | undefined;
  const readStore: ReadStore = (read) => {
    try {
      return read((store ??= BundleStore.open(bundleFile(library, findBundle(library, bundle)), { readonly: true })));
    } catch {
      return undefined;
    }
  };
  try {
    return work(readStore);
  } finally {
    store?.close();
  }
}
