import type { Entry, Input, UnpackOptions } from './entry.ts';
import { expand, expandMembers } from './expand.ts';
import { Folder } from './folder.ts';
import { checkInput, type FileInput, type FolderInput } from './inputs.ts';
import { withOtherPieces } from './other-pieces.ts';
import { inOrder, joinPieces, type Piece, pieceOf, type PieceSet, PieceSets } from './pieces.ts';
import { Run } from './run.ts';

type InputPiece = Piece & { input: FileInput };

/** Turns files, folders and streams into one stream of named files, opening every archive on the way. */
export async function* unpack(inputs: Input[], options: UnpackOptions): AsyncIterable<Entry> {
  const run = new Run(options);
  const checked: (FileInput | FolderInput)[] = [];
  for (const input of withOtherPieces(inputs)) checked.push(await checkInput(run, input));
  run.checkAbort();
  const sizes = checked.map(({ size }) => size);
  run.totalBytes = sizes.every((size) => size !== null) ? sizes.reduce((sum, size) => sum + size, 0) : null;

  try {
    for (const job of gatherPieces(checked)) {
      if ('pieces' in job) yield* unpackPieces(run, job);
      else if (job.type === 'folder') yield* unpackFolder(run, job);
      else yield* unpackFile(run, job);
    }
  } finally {
    for (const input of checked) if (input.type === 'file') await input.source.close();
  }
}

function gatherPieces(inputs: (FileInput | FolderInput)[]): Set<FileInput | FolderInput | PieceSet<InputPiece>> {
  const sets = new PieceSets<InputPiece>();
  return new Set(
    inputs.map((input) => {
      if (input.type === 'folder') return input;
      const { name, source, diskPath } = input;
      const piece = pieceOf(name, diskPath);
      return piece ? sets.add({ ...piece, bytes: source.bytes(), diskPath, input }) : input;
    }),
  );
}

async function* unpackFile(run: Run, { name, source, diskPath }: FileInput): AsyncGenerator<Entry> {
  const path = run.paths.claim(name);
  yield* expand(run, path, { bytes: source.bytes(), diskPath }, 0);
  yield* endOfInput(run, path, await source.finish());
}

async function* unpackPieces(run: Run, set: PieceSet<InputPiece>): AsyncGenerator<Entry> {
  const path = run.paths.claim(set.whole);
  yield* expand(run, path, joinPieces(run, path, set), 0);
  for (const { input } of inOrder(set)) {
    yield* endOfInput(run, input.name, await input.source.finish());
  }
}

async function* unpackFolder(run: Run, { name, listing }: FolderInput): AsyncGenerator<Entry> {
  const path = run.paths.claim(name);
  const folder = new Folder(run, path, listing);
  try {
    yield* expandMembers(run, path, folder.members(), 0);
    yield* endOfInput(run, path, await folder.finish());
  } finally {
    await folder.close();
  }
}

function endOfInput(run: Run, name: string, sha256: string): Entry[] {
  // A decoder that was running ahead may have reached a limit that no reader came to see.
  if (run.budget.spent) run.report(run.budget.spent);
  run.reportOpenGaps();
  return [...run.takeNotices(), { type: 'input', name, sha256 }];
}
