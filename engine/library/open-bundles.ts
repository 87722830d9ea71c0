import { codeOf, UserError } from '../model/index.ts';
import { BundleStore } from '../store/store.ts';
import { bundleFile, type BundleRow, bundleRow, findBundle, recordDamage, visibleDamage } from './bundles.ts';
import { isCorruption, Library } from './library.ts';
import { sweep } from './sweep.ts';
import { upgradeBundle } from './upgrade.ts';

const OPEN_STORES = 8;

/** A library, and those of its bundles that are open. */
export class OpenBundles {
  readonly library: Library;
  /** By bundle id, least recently used first. */
  readonly #stores = new Map<string, { file: string; store: BundleStore }>();

  constructor(libraryDir: string | undefined) {
    this.library = new Library(libraryDir);
    // No start waits for a file that is in use.
    sweep(this.library, 0);
  }

  /** Read-only. A new analysis, a deletion or other bundles may close it, so ask again after every `await`. */
  store(bundle: string): BundleStore {
    const row = findBundle(this.library, bundle);
    if (this.#stores.get(row.id)?.file !== row.file) this.closeStore(row.id);
    const open = this.#stores.get(row.id) ?? { file: row.file, store: this.openStore(row) };
    this.#stores.delete(row.id);
    this.#stores.set(row.id, open);
    for (const id of [...this.#stores.keys()].slice(0, -OPEN_STORES)) this.closeStore(id);
    return open.store;
  }

  /** Null for a damaged bundle, whose findings can still be shown. */
  storeIfWhole(bundle: string, onDamage?: (reason: string) => void): BundleStore | null {
    try {
      return this.store(bundle);
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      onDamage?.(error.message);
      return null;
    }
  }

  /** A read-only store of the caller's own, for long work. The caller closes it. */
  openStore(row: BundleRow): BundleStore {
    let damage = visibleDamage(this.library, row);
    try {
      if (damage === null) {
        upgradeBundle(this.library, row);
        return BundleStore.open(bundleFile(this.library, row), { readonly: true });
      }
    } catch (error) {
      // SQLITE_ERROR is a file of the right size that has lost its tables.
      if (!isCorruption(error) && codeOf(error) !== 'SQLITE_ERROR') throw error;
      damage = 'its stored file is damaged';
      recordDamage(this.library, row, damage);
    }
    throw new UserError(`Bundle ${row.id} cannot be opened, because ${damage}: import the original again.`);
  }

  /** Lets go of files that another process has deleted or replaced, which frees their space. */
  closeStaleStores(): void {
    for (const [id, { file }] of this.#stores) if (bundleRow(this.library, id)?.file !== file) this.closeStore(id);
  }

  closeStore(id: string): void {
    this.#stores.get(id)?.store.close();
    this.#stores.delete(id);
  }

  closeAll(): void {
    for (const id of this.#stores.keys()) this.closeStore(id);
    this.library.close();
  }
}
