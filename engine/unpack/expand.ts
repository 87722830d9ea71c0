import { ByteReader, LINE_FEED } from './byte-reader.ts';
import { decode } from './codecs/decode.ts';
import type { Gap } from './damage.ts';
import type { Entry } from './entry.ts';
import { fromDisk } from './from-disk.ts';
import { HeldPieces } from './held-pieces.ts';
import { Links } from './links.ts';
import { formatWithoutSignature, goesOnAsTar } from './lost-start.ts';
import { type Content, FOLDER_SHARE, type Member } from './member.ts';
import { afterGap, cleanName, isLitter } from './names.ts';
import { mayBePiece } from './pieces.ts';
import type { Run } from './run.ts';
import { sniff, SNIFF_BYTES } from './sniff.ts';
import { tarMembers } from './tar/members.ts';

/** Yields a plain file, or everything inside it. `depth` counts the archives around it. */
export async function* expand(
  run: Run,
  path: string,
  content: Content,
  depth: number,
  wasCompressed = false,
): AsyncGenerator<Entry> {
  if (run.budget.spent) return;
  const reader = new ByteReader(content.bytes);
  // To a user, a compressed tar is one archive.
  const tarDepth = wasCompressed ? depth : depth + 1;
  try {
    const head = await reader.peek(SNIFF_BYTES).catch((error: unknown) => {
      if (reader.endsIn(error)) throw error;
      return null;
    });
    const format = (head && sniff(head)) ?? (await formatWithoutSignature(path, reader, head, wasCompressed));
    const mayOpen = head && (!format || format.type === 'zip');
    const open = mayOpen ? await run.options.openerOf?.(path, reader) : undefined;
    if (open || !format || (format.type === 'zip' && run.options.isDocument?.(path))) {
      if (open) yield* open(run, path, fileChunks(run, path, reader), depth);
      else if (head) yield { type: 'file', path, chunks: fileChunks(run, path, reader) };
      const gap = reader.passGap();
      if (gap) yield* expandAfterGap(run, path, reader, gap, tarDepth);
    } else if (format.type === 'unsupported') {
      yield { type: 'skipped', path, reason: format.reason };
    } else {
      const inner = format.type === 'tar' ? tarDepth : depth + 1;
      run.budget.checkDepth(path, inner);
      if (format.type === 'tar') {
        yield* expandMembers(run, path, tarMembers(run, path, reader), inner);
      } else if (format.type === 'zip') {
        const { zipMembers } = await import('./zip/members.ts');
        const members = fromDisk(run, path, { ...content, reader }, (zip) => zipMembers(run, path, zip));
        yield* expandMembers(run, path, members, inner);
      } else if (format.type === '7z' || format.type === 'rar') {
        const { sevenZipMembers } = await import('./seven-zip/members.ts');
        const members = fromDisk(run, path, { ...content, reader }, (it) =>
          sevenZipMembers(run, path, format.type, it),
        );
        yield* expandMembers(run, path, members, inner);
      } else {
        yield* expand(run, path, { bytes: decode(run, path, format.type, reader) }, inner, true);
      }
    }
  } catch (error) {
    run.report(error);
  } finally {
    await reader.close();
  }
  for (const notice of run.takeNotices()) yield notice;
}

/** The rest of what seemed to be a plain file. It is a tar if its first header was lost. */
async function* expandAfterGap(
  run: Run,
  path: string,
  reader: ByteReader,
  first: Gap,
  tarDepth: number,
): AsyncGenerator<Entry> {
  for (let gap: Gap | undefined = first, parts = 0; gap && !run.budget.spent; gap = reader.passGap()) {
    if (await goesOnAsTar(path, reader)) {
      run.budget.checkDepth(path, tarDepth);
      return yield* expandMembers(run, path, tarMembers(run, path, reader, gap), tarDepth);
    }
    try {
      if (!gap.endsAtLine) await reader.skipPast(LINE_FEED);
      if ((await reader.peek(1)).length === 0) return run.reportLoss(gap, '');
    } catch (error) {
      run.reportLoss(gap, '');
      run.report(error);
      continue;
    }
    const part = run.paths.claim(`${path} ${afterGap(++parts)}`);
    run.reportLoss(gap, `Reading continued in ${part}${gap.endsAtLine ? '' : ', from the first complete line'}.`);
    yield { type: 'file', path: part, chunks: fileChunks(run, part, reader) };
  }
}

async function* fileChunks(run: Run, path: string, reader: ByteReader): AsyncGenerator<Buffer> {
  try {
    for (let chunk = await reader.next(); chunk; chunk = await reader.next()) {
      run.checkAbort();
      const allowed = run.budget.admit(chunk);
      if (allowed.length > 0) yield allowed;
      if (allowed.length < chunk.length) throw run.budget.tooLarge(path);
    }
  } catch (error) {
    run.report(error, path);
  }
}

/** Yields the contents of a folder or an archive: files as they come, then joined pieces, then links. */
export async function* expandMembers(
  run: Run,
  root: string,
  members: AsyncIterable<Member> | Member[],
  depth: number,
): AsyncGenerator<Entry> {
  const links = new Links();
  const pieces = new HeldPieces(run);

  async function* visit(member: Exclude<Member, { type: 'folder' }>): AsyncGenerator<Entry> {
    const name = cleanName(member.name);
    if (isLitter(name)) return;
    const path = run.paths.claim(`${root}/${name}`);
    if (member.type === 'skipped') {
      yield { type: 'skipped', path, reason: member.reason };
    } else if (member.type === 'file') {
      links.addFile(name, path);
      if (mayBePiece(name)) yield* pieces.take(name, path, member, (content) => expand(run, path, content, depth));
      else yield* expand(run, path, member, depth);
    } else {
      links.addLink({ name, path, target: member.target, hard: member.type === 'hardlink' });
    }
  }

  if (run.budget.spent) return;
  try {
    try {
      for await (const member of members) {
        await run.giveWay();
        run.budget.countEntry(root, member.type === 'folder' ? FOLDER_SHARE : 1);
        if (member.type !== 'folder') yield* visit(member);
        if (run.budget.spent) break;
      }
    } catch (error) {
      run.report(error);
    }
    for (const { path, content } of pieces.wholes(root)) yield* expand(run, path, content, depth);
    yield* links.entries();
  } finally {
    await pieces.remove();
  }
}
