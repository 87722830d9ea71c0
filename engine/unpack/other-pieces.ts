import { readdirSync, statSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import type { Input } from './entry.ts';
import { areOfOneFile, type PieceName, pieceOf } from './pieces.ts';

function pieceAt(path: string): PieceName | null {
  try {
    return statSync(path).isFile() ? pieceOf(basename(path), path) : null;
  } catch {
    // An input that cannot be read is refused later.
    return null;
  }
}

function piecesBeside(path: string): string[] {
  const piece = pieceAt(path);
  if (!piece) return [];
  const stem = piece.whole.slice(0, piece.whole.length - (piece.naming.ending?.length ?? 0));
  let names: string[];
  try {
    names = readdirSync(dirname(path));
  } catch {
    // The pieces that are then missing are named.
    return [];
  }
  const paths = names.filter((name) => name.startsWith(stem)).map((name) => join(dirname(path), name));
  return paths.sort().filter((other) => {
    const found = pieceAt(other);
    return found && areOfOneFile(piece, found);
  });
}

/** One piece of a split file stands for those beside it too, as it does in every program that unpacks them. */
export function withOtherPieces(inputs: Input[]): Input[] {
  const pathOf = (input: Input): string | undefined =>
    input.type === 'path' && [undefined, basename(input.path)].includes(input.name) ? input.path : undefined;
  const given = new Set(inputs.map((input) => input.name ?? basename(pathOf(input) ?? '')));
  const listed = new Set<string>();
  return inputs.flatMap((input): Input[] => {
    const path = pathOf(input);
    if (path === undefined || listed.has(join(path))) return [input];
    const beside = piecesBeside(path);
    for (const other of beside) listed.add(other);
    const others = beside.filter((other) => !given.has(basename(other)));
    return [input, ...others.map((other) => ({ type: 'path' as const, path: other }))];
  });
}
