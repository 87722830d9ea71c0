import { statSync } from 'node:fs';
import { join } from 'node:path';
import { bundleRows, bundlesWithRule, describeBundle, rulesFound } from '../../library/bundles.ts';
import { listCases } from '../../library/cases.ts';
import type { Library } from '../../library/library.ts';
import type { StoredBundle } from '../../library/types.ts';
import type { LibrarySort } from '../../model/index.ts';
import { namesIn } from '../../system/disk.ts';

const dateOf = (bundle: ListedBundle): number => Date.parse(bundle.collectedAt ?? bundle.importedAt);

/** Numbers put the largest first, and words go by the alphabet. */
const SORT_KEYS: Record<LibrarySort, (bundle: ListedBundle) => string | number> = {
  imported: ({ importedAt }) => Date.parse(importedAt),
  collected: dateOf,
  size: ({ storedBytes }) => storedBytes,
  name: ({ name }) => name,
  case: ({ caseId }) => caseId ?? '',
  customer: ({ customer }) => customer,
  product: ({ products }) => products.map(({ name }) => name).join(', '),
  rule: ({ headline }) => headline?.rule ?? '',
  resolution: ({ resolution }) => resolution,
};

function sorted(bundles: ListedBundle[], { sort = 'imported', reverse }: LibraryQuery): ListedBundle[] {
  let collator: Intl.Collator | undefined;
  const ordered = bundles
    .map((bundle) => ({ bundle, key: SORT_KEYS[sort](bundle) }))
    .sort(({ key: a }, { key: b }) => {
      if (typeof a === 'number' || typeof b === 'number') return Number(b) - Number(a);
      collator ??= new Intl.Collator('en', { numeric: true });
      return Number(a === '') - Number(b === '') || collator.compare(a, b);
    })
    .map(({ bundle }) => bundle);
  return reverse ? ordered.reverse() : ordered;
}

function filterFor(library: Library, query: LibraryQuery): (bundle: ListedBundle) => boolean {
  const { caseId, customer = '', product, rule, resolved, outOfDate, from = -Infinity, to = Infinity } = query;
  const withRule = rule === undefined ? undefined : bundlesWithRule(library, rule);
  return (bundle) =>
    (caseId === undefined || bundle.caseId === caseId) &&
    bundle.customer.toLowerCase().includes(customer.toLowerCase()) &&
    (product === undefined || bundle.products.some(({ id }) => id === product.toLowerCase())) &&
    (withRule?.has(bundle.id) ?? true) &&
    (resolved === undefined || resolved === (bundle.resolution !== '')) &&
    (outOfDate === undefined || outOfDate === bundle.outOfDate) &&
    dateOf(bundle) >= from &&
    dateOf(bundle) < to;
}

/** All but the bundles' own files, whose sizes are on record. */
function indexBytes({ paths }: Library): number {
  return [paths.database, ...namesIn(paths.backups).map((name) => join(paths.backups, name))]
    .map((file) => statSync(file, { throwIfNoEntry: false })?.size ?? 0)
    .reduce((sum, size) => sum + size, 0);
}

export function listLibrary(library: Library, rulesVersion: string, query: LibraryQuery): LibraryListing {
  const cases = new Map(listCases(library).map((it) => [it.id, it]));
  const all = bundleRows(library).map((row): ListedBundle => {
    const { customer = '', resolution = '' } = cases.get(row.caseId ?? '') ?? {};
    return Object.assign(describeBundle(library, row, rulesVersion), { customer, resolution });
  });
  const products = new Map(all.flatMap((bundle) => bundle.products).map(({ id, name }) => [id, name]));
  return {
    bundles: sorted(all.filter(filterFor(library, query)), query),
    total: all.length,
    outOfDate: all.filter(({ outOfDate }) => outOfDate).length,
    folder: library.paths.root,
    diskBytes: all.reduce((sum, { storedBytes }) => sum + storedBytes, indexBytes(library)),
    products: [...products].map(([id, name]) => ({ id, name })).sort((a, b) => (a.id < b.id ? -1 : 1)),
    rules: rulesFound(library),
  };
}

/** A bundle must meet every part that is given. */
export interface LibraryQuery {
  caseId?: string;
  /** Part of the name, in any case. */
  customer?: string;
  /** A product's id. */
  product?: string;
  /** A rule that found something that was neither over nor dismissed. */
  rule?: string;
  /** Whether its case has a resolution. */
  resolved?: boolean;
  outOfDate?: boolean;
  /** Epoch milliseconds, against the time of collection, or of import where that is unknown. `to` is excluded. */
  from?: number;
  to?: number;
  /** By default the newest import comes first. */
  sort?: LibrarySort;
  reverse?: boolean;
}

export interface ListedBundle extends StoredBundle {
  customer: string;
  resolution: string;
}

export interface LibraryListing {
  bundles: ListedBundle[];
  /** The rest is of the whole library, whatever the query. */
  total: number;
  outOfDate: number;
  folder: string;
  diskBytes: number;
  products: { id: string; name: string }[];
  rules: string[];
}
