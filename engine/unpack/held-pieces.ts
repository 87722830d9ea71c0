import type { Content } from './member.ts';
import { inOrder, joinPieces, type Piece, pieceOf, PieceSets } from './pieces.ts';
import type { Run } from './run.ts';
import { SpoolFile } from './spool.ts';

/** The pieces of one folder or archive, which are kept until its last member has been seen. */
export class HeldPieces {
  readonly #run: Run;
  readonly #sets = new PieceSets<Piece & { path: string }>();
  readonly #spools = new Set<SpoolFile>();

  constructor(run: Run) {
    this.#run = run;
  }

  /** Keeps a file that may be a piece, or has `read` take it at once if it is none. */
  async *take<T>(
    name: string,
    path: string,
    given: Content,
    read: (content: Content) => AsyncIterable<T>,
  ): AsyncGenerator<T> {
    const spool = given.diskPath ? undefined : new SpoolFile(this.#run);
    let content: Content = { bytes: given.bytes, diskPath: given.diskPath };
    if (spool) {
      this.#spools.add(spool);
      await spool.fill(path, given.bytes);
      content = { bytes: spool.replay(), diskPath: spool.stretches.length === 1 ? spool.diskPath : undefined };
    }
    const piece = pieceOf(name, content.diskPath);
    if (piece) return void this.#sets.add({ ...piece, ...content, path });
    yield* read(content);
    await spool?.remove();
    if (spool) this.#spools.delete(spool);
  }

  *wholes(root: string): Generator<{ path: string; content: Content }> {
    for (const set of this.#sets.all) {
      const named = inOrder(set).find(({ isLast }) => isLast);
      const path = named?.path ?? this.#run.paths.claim(`${root}/${set.whole}`);
      yield { path, content: joinPieces(this.#run, path, set) };
    }
  }

  async remove(): Promise<void> {
    for (const spool of this.#spools) await spool.remove();
  }
}
