import { withoutAsSent } from '../../../model/index.ts';
import { checksumOf } from '../../../pipeline/analyze.ts';
import type { StoredFile } from '../../../store/file-table.ts';
import type { BundleStore, Intake, PartSize } from '../../../store/store.ts';
import { beforeGap } from '../../../unpack/names.ts';
import { pieceOf } from '../../../unpack/pieces.ts';

/** A stored file, and the path that it is to have. */
export interface Item {
  path: string;
  store: BundleStore;
  file: StoredFile;
  /** Less than the file's, where only its start can still be read. */
  size: number;
}

/** What one file, folder or archive brought to a bundle. */
export interface Part extends Omit<Intake, 'parts'> {
  late: boolean;
  /** The first segment of its paths. */
  root: string;
  items: Item[];
}

/** A late file may have the name of one that the bundle already holds. */
export function unusedPath(path: string, taken: ReadonlySet<string>): string {
  let candidate = path;
  for (let copy = 2; taken.has(candidate); copy++) candidate = `${path} (${copy})`;
  return candidate;
}

/** Without the number that a path gets when it is taken. */
export const plainPath = (path: string): string => path.replace(/( \(\d+\))+$/, '');

export const isWithin = (path: string, place: string): boolean =>
  path.startsWith(`${place}/`) || plainPath(withoutAsSent(beforeGap(path))) === plainPath(place);

export function* chunksOf({ store, file, size }: Item): Generator<Buffer> {
  let left = size;
  if (left === 0) return;
  for (const chunk of store.rawChunks(file.path)) {
    yield chunk;
    if ((left -= chunk.length) <= 0) return;
  }
}

const rootOf = (name: string): string => pieceOf(name)?.whole ?? name;

/** Bundles and case files of Bundlescope 1.0.0 do not say where each input ends, so their paths must tell. */
function sizesByName({ inputs, notices, skipped }: Intake, paths: string[], id: string): PartSize[] {
  const originals = inputs.findIndex((_, index) => checksumOf(inputs.slice(0, index + 1)).startsWith(id)) + 1;
  const left = {
    files: [...paths],
    notices: notices.map(({ file }) => file),
    skipped: skipped.map(({ file }) => file),
  };
  const sizes: PartSize[] = [];
  for (const [index, { name }] of inputs.entries()) {
    const root = rootOf(name);
    const comesAgain = inputs[index + 1]?.name === name;
    const [first = ''] = left.files;
    const take = (list: (string | null)[], isNext = (_path: string): boolean => false): number => {
      const end = list.findIndex((path, at) => path !== null && (!isWithin(path, root) || (at > 0 && isNext(path))));
      return list.splice(0, end < 0 ? list.length : end).length;
    };
    const files = take(left.files, (path) => comesAgain && plainPath(path) === plainPath(first));
    const size = { files, notices: take(left.notices), skipped: take(left.skipped) };
    const last = sizes.at(-1);
    if (last && files + size.notices + size.skipped === 0) last.inputs++;
    else sizes.push({ late: originals > 0 && index >= originals, inputs: 1, ...size });
  }
  if (Object.values(left).every((list) => list.length === 0)) return sizes;
  return [
    { late: false, inputs: inputs.length, files: paths.length, notices: notices.length, skipped: skipped.length },
  ];
}

export function partsOf(store: BundleStore, id: string): Part[] {
  const { intake } = store;
  const items = store.files().map((file): Item => ({ path: file.path, store, file, size: file.size }));
  const files = items.filter(({ file }) => file.sameAs === null);
  const links = items.filter(({ file }) => file.sameAs !== null);
  const paths = files.map(({ path }) => path);
  return (intake.parts ?? sizesByName(intake, paths, id)).map((size) => {
    const own = files.splice(0, size.files);
    const ids = new Set<number | null>(own.map(({ file }) => file.id));
    const inputs = intake.inputs.splice(0, size.inputs);
    return {
      late: size.late,
      root: withoutAsSent(beforeGap(own[0]?.path.split('/')[0] ?? rootOf(inputs[0]?.name ?? ''))),
      inputs,
      items: [...own, ...links.filter(({ file }) => ids.has(file.sameAs))],
      notices: intake.notices.splice(0, size.notices),
      skipped: intake.skipped.splice(0, size.skipped),
    };
  });
}
