import { Gap } from './damage.ts';
import type { Content } from './member.ts';
import type { Run } from './run.ts';
import { type Volume, volumeAt } from './volumes.ts';
import { piecesBefore } from './zip/last-piece.ts';

/** A way to name pieces: a stem, `before`, a number from `first` on, and `after`. The whole is the stem and `ending`. */
interface Naming {
  pattern: RegExp;
  first: number;
  before: string;
  after?: string;
  ending?: string;
}

const SPLIT_ZIP: Naming = { pattern: /^(.*[^/])\.z(\d{2,5})$/i, first: 1, before: '.z', ending: '.zip' };
const NAMINGS: Naming[] = [
  // vCenter.
  { pattern: /^(.*[^/])\.FRAG-(\d{5})$/, first: 0, before: '.FRAG-' },
  // 7-Zip. After any other ending, the number is that of a rotated log.
  { pattern: /^(.*[^/]\.(?:7z|zip|rar|tgz|tar(?:\.(?:gz|xz|bz2|zst))?))\.(\d{3})$/i, first: 1, before: '.' },
  { pattern: /^(.*[^/])\.part(\d{1,4})\.rar$/i, first: 1, before: '.part', after: '.rar', ending: '.rar' },
  SPLIT_ZIP,
];
const ZIP = /\.zip$/i;

export interface PieceName {
  whole: string;
  index: number;
  naming: Naming;
  /** How many digits its number is written with. */
  width: number;
  /** The last piece of a split zip has the name of the whole. */
  isLast?: true;
}

export type Piece = PieceName & Content;

/** A `.zip` is known for a piece only by its content, at `diskPath`. */
export function pieceOf(name: string, diskPath?: Content['diskPath']): PieceName | null {
  if (ZIP.test(name)) {
    const before = diskPath ? piecesBefore(volumeAt(diskPath)) : 0;
    const whole = name.replace(ZIP, '.zip');
    return before > 0 ? { whole, index: before + 1, naming: SPLIT_ZIP, width: 2, isLast: true } : null;
  }
  if (!/(?:\d|\.rar)$/i.test(name)) return null;
  for (const naming of NAMINGS) {
    const [, stem, digits = ''] = naming.pattern.exec(name) ?? [];
    if (stem) return { whole: stem + (naming.ending ?? ''), index: Number(digits), naming, width: digits.length };
  }
  return null;
}

export const mayBePiece = (name: string): boolean => ZIP.test(name) || pieceOf(name) !== null;

export const areOfOneFile = (a: PieceName, b: PieceName): boolean => a.whole === b.whole && a.naming === b.naming;

export interface PieceSet<T extends Piece> {
  whole: string;
  pieces: Map<number, T>;
}

/** Gathers pieces in any order. A number that comes twice starts a second file of that name. */
export class PieceSets<T extends Piece> {
  readonly all: PieceSet<T>[] = [];
  private readonly latest = new Map<string, PieceSet<T>>();

  add(piece: T): PieceSet<T> {
    const key = `${piece.whole}/${piece.naming.before}`;
    let set = this.latest.get(key);
    if (!set || set.pieces.has(piece.index)) {
      set = { whole: piece.whole, pieces: new Map() };
      this.latest.set(key, set);
      this.all.push(set);
    }
    set.pieces.set(piece.index, piece);
    return set;
  }
}

export const inOrder = <T extends Piece>({ pieces }: PieceSet<T>): T[] =>
  [...pieces.values()].sort((a, b) => a.index - b.index);

/** `path` is that of the whole. */
function nameOf(path: string, { naming, width }: PieceName, index: number): string {
  const stem = path.slice(0, path.length - (naming.ending?.length ?? 0));
  return `${stem}${naming.before}${String(index).padStart(width, '0')}${naming.after ?? ''}`;
}

/** A piece that is missing is a gap. */
async function* bytesOf(path: string, pieces: Piece[]): AsyncGenerator<Buffer | Gap> {
  let next: number | undefined;
  for (const piece of pieces) {
    const [from, to] = [next ?? piece.naming.first, piece.index - 1];
    const [first, last] = [from, to].map((index) => nameOf(path, piece, index));
    if (from === to) yield new Gap('truncated', path, `The piece ${first} is missing.`);
    else if (from < to) yield new Gap('truncated', path, `The pieces from ${first} to ${last} are missing.`);
    yield* piece.bytes;
    next = piece.index + 1;
  }
}

/** All pieces but the last have one size, so a missing one has a known place. */
function volumesOf(pieces: Piece[]): Volume[] | undefined {
  const volumes: Volume[] = [];
  let next: number | undefined;
  for (const { diskPath, index, naming } of pieces) {
    if (!diskPath) return undefined;
    for (next ??= naming.first; next < index; next++) volumes.push({ size: volumes[0]?.size ?? 0 });
    volumes.push(volumeAt(diskPath));
    next = index + 1;
  }
  return volumes;
}

/** What to say if the whole turns out to be cut short. Nothing, where it is the last piece itself that is cut. */
function missingEnd(path: string, last: Piece, volumes: Volume[] | undefined): string | undefined {
  const next = nameOf(path, last, last.index + 1);
  if (last.isLast) return undefined;
  if (last.naming === SPLIT_ZIP)
    return `Its last piece, ${path}, is missing or truncated, and so is any piece from ${next} on.`;
  const isFull = volumes?.every(({ size }) => size <= (volumes.at(-1)?.size ?? 0));
  return isFull ? `The piece ${next} is missing, with any that follow it.` : undefined;
}

export function joinPieces(run: Run, path: string, set: PieceSet<Piece>): Content {
  const pieces = inOrder(set);
  const volumes = volumesOf(pieces);
  const last = pieces.at(-1);
  run.explainCut(path, last && missingEnd(path, last, volumes));
  return { bytes: bytesOf(path, pieces), volumes };
}
