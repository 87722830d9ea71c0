import { type Chunks, Gap } from './damage.ts';

const PIECE = /^(.*[^/])\.FRAG-(\d{5})$/;

export interface Piece {
  index: number;
  bytes: Chunks;
}

/** vCenter cuts a large file into `NAME.FRAG-00000`, `NAME.FRAG-00001` and so on. */
export function pieceOf(name: string): { whole: string; index: number } | null {
  const [, whole, digits] = PIECE.exec(name) ?? [];
  return whole === undefined ? null : { whole, index: Number(digits) };
}

export interface PieceSet<T extends Piece> {
  whole: string;
  pieces: Map<number, T>;
}

/** Gathers pieces in any order. A number that comes twice starts a second file of that name. */
export class PieceSets<T extends Piece> {
  readonly all: PieceSet<T>[] = [];
  private readonly latest = new Map<string, PieceSet<T>>();

  add(whole: string, piece: T): PieceSet<T> {
    let set = this.latest.get(whole);
    if (!set || set.pieces.has(piece.index)) {
      set = { whole, pieces: new Map() };
      this.latest.set(whole, set);
      this.all.push(set);
    }
    set.pieces.set(piece.index, piece);
    return set;
  }
}

/** A piece that is missing is a gap. */
export async function* joinPieces(path: string, pieces: Map<number, Piece>): AsyncGenerator<Buffer | Gap> {
  const nameOf = (index: number): string => `${path}.FRAG-${String(index).padStart(5, '0')}`;
  let wanted = 0;
  for (const { index, bytes } of [...pieces.values()].sort((a, b) => a.index - b.index)) {
    if (index === wanted + 1) yield new Gap('truncated', path, `The piece ${nameOf(wanted)} is missing.`);
    else if (index > wanted)
      yield new Gap('truncated', path, `The pieces from ${nameOf(wanted)} to ${nameOf(index - 1)} are missing.`);
    yield* bytes;
    wanted = index + 1;
  }
}
