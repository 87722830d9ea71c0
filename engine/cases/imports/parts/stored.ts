import { existsSync } from 'node:fs';
import { bundleFile, type BundleRow, isDamaged, recordedParts, summaryOf } from '../../../library/bundles.ts';
import { isCorruption, type Library } from '../../../library/library.ts';
import { codeOf, type Notice } from '../../../model/index.ts';
import { DamagedContentError } from '../../../store/codec.ts';
import { BundleStore } from '../../../store/store.ts';
import { chunksOf, type Item, type Part, partsOf } from './part.ts';

/** A bundle as the library has it. The caller closes `store`. */
export interface Stored {
  row: BundleRow;
  /** Undefined where its file cannot be read at all. */
  store: BundleStore | undefined;
  parts: Part[];
  isWhole: boolean;
}

const LOST = 'was lost when the stored copy was damaged, and must be added again.';

const lostNotice = (file: string, what = file): Notice => ({ code: 'unreadable', file, text: `${what} ${LOST}` });
export const isLoss = ({ text }: Notice): boolean => text.endsWith(LOST);

/** Any other fault, such as a refused access, must not be taken for a loss. */
function unlessDamaged<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch (error) {
    const isDamage = error instanceof DamagedContentError || error instanceof SyntaxError || isCorruption(error);
    // SQLITE_ERROR is a file that has lost its tables.
    if (isDamage || codeOf(error) === 'SQLITE_ERROR') return undefined;
    throw error;
  }
}

function readableStart(item: Item): Item {
  let size = 0;
  unlessDamaged(() => {
    for (const { length } of chunksOf(item)) size += length;
  });
  return { ...item, size };
}

function readablePart(part: Part): Part {
  const items = part.items.map(readableStart);
  const isCut = ({ size, file }: Item): boolean => size < file.size;
  const notices = items.filter(isCut).map(({ path, size }) => lostNotice(path, size > 0 ? `The end of ${path}` : path));
  if (notices.length === 0) return part;
  return { ...part, items: items.filter((it) => it.size > 0 || !isCut(it)), notices: [...part.notices, ...notices] };
}

/** Only their names are left. Bundlescope 1.0.0 did not record those, so the arriving original stands in for them. */
function lostParts(library: Library, row: BundleRow, arriving: Part[]): Part[] {
  const originals = arriving.filter(({ late }) => !late);
  const { name, originalName = name } = summaryOf(row);
  const known =
    recordedParts(library, row.id) ??
    originals.map((it) => (originals.length > 1 ? it : { ...it, root: originalName }));
  return known.map(({ late, root, inputs }) => ({
    late,
    root,
    inputs,
    items: [],
    notices: [lostNotice(root)],
    skipped: [],
  }));
}

/** Reads every block, and gives all that is sound. What is not has a notice, which a copy in `arriving` may answer. */
export function readStored(library: Library, row: BundleRow, arriving: Part[]): Stored {
  const file = bundleFile(library, row);
  const store = existsSync(file) ? unlessDamaged(() => BundleStore.open(file, { readonly: true })) : undefined;
  try {
    const listed = store && unlessDamaged(() => partsOf(store, row.id));
    if (store && listed?.length) {
      const parts = listed.map(readablePart);
      const isWhole = !isDamaged(library, row) && parts.every((it, index) => it === listed[index]);
      return { row, store, parts, isWhole: isWhole && unlessDamaged(() => store.isSound()) === true };
    }
  } catch (error) {
    store?.close();
    throw error;
  }
  store?.close();
  return { row, store: undefined, parts: lostParts(library, row, arriving), isWhole: false };
}
