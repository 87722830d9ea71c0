import { createHash } from 'node:crypto';
import { createWriteStream } from 'node:fs';
import { pipeline } from 'node:stream/promises';
import { createGzip } from 'node:zlib';
import { annotationsOf, editsOf } from '../../library/annotations.ts';
import { type BundleRow, bundleRows, findBundle, summaryOf } from '../../library/bundles.ts';
import { findCase } from '../../library/cases.ts';
import { formerHeadlinesOf } from '../../library/decisions/merge.ts';
import { decisionsOf, ownEditsOf } from '../../library/decisions/store.ts';
import { type BundleFile, UserError } from '../../model/index.ts';
import { MANIFEST_NAME } from '../../pipeline/leave-out-cases.ts';
import type { BundleStore } from '../../store/store.ts';
import { replaceFile } from '../../system/replace-file.ts';
import { tracesOf } from '../carry-over/follow.ts';
import type { EngineContext } from '../context.ts';
import { CASE_FILE_VERSION } from './detect.ts';
import type { Manifest, ManifestBundle } from './manifest.ts';
import { END_OF_ARCHIVE, member, textMember } from './members.ts';

interface Source {
  row: BundleRow;
  store: BundleStore;
}

const withContent = (store: BundleStore): BundleFile[] => store.files().filter(({ sameAs }) => sameAs === null);

function describe(context: EngineContext, { row, store }: Source): ManifestBundle {
  const pathById = new Map(store.files().map(({ id, path }) => [id, path]));
  const { notes, pins, verdicts } = annotationsOf(context.library, row.id);
  const { ownFindings, decisions } = decisionsOf(context.library, row.id);
  return {
    id: row.id,
    name: summaryOf(row).name,
    originalName: summaryOf(row).originalName,
    ...store.intake,
    settings: store.settings,
    files: withContent(store).map(({ path }) => path),
    links: store
      .files()
      .flatMap(({ path, sameAs }) => (sameAs === null ? [] : [{ path, target: pathById.get(sameAs) ?? '' }])),
    notes: notes.map(({ id, about, text, createdAt }) => ({
      about,
      text,
      createdAt,
      edits: editsOf(context.library, id),
    })),
    pins,
    verdicts: verdicts.map(({ writtenOn: _writtenOn, ...verdict }) => verdict),
    ownFindings: ownFindings.map((it) => ({ ...it, edits: ownEditsOf(context.library, row.id, it.id) })),
    decisions: decisions.map(({ kind, about, createdAt }) => ({ kind, about, createdAt })),
    formerHeadlines: formerHeadlinesOf(context.library, row.id),
    traces: tracesOf(context.library, row.id),
  };
}

/** Members are numbered, so that no name from a bundle becomes a path for whoever unpacks the file by hand. */
function* archive(manifest: Manifest, sources: Source[]): Generator<Buffer> {
  yield* textMember(MANIFEST_NAME, JSON.stringify(manifest, null, 2));
  for (const { row, store } of sources) {
    const hash = createHash('sha256');
    const hashed = function* (chunks: Iterable<Buffer>): Generator<Buffer> {
      for (const chunk of chunks) {
        hash.update(chunk);
        yield chunk;
      }
    };
    for (const [index, { path, size }] of withContent(store).entries()) {
      yield* member(`${row.id}/${index}`, size, hashed(store.rawChunks(path)));
    }
    yield* textMember(`${row.id}/sha256`, hash.digest('hex'));
  }
  yield END_OF_ARCHIVE;
}

/** Gives the number of bundles. The destination is replaced only by a whole file. */
export async function exportCase(
  context: EngineContext,
  what: { caseId: string } | { bundle: string },
  destination: string,
  signal?: AbortSignal,
): Promise<number> {
  const { library } = context;
  const rows =
    'bundle' in what
      ? [findBundle(library, what.bundle)]
      : bundleRows(library)
          .filter(({ caseId }) => caseId === what.caseId)
          .reverse();
  const caseId = 'caseId' in what ? what.caseId : (rows[0]?.caseId ?? null);
  const details = caseId === null ? null : findCase(library, caseId);
  if (rows.length === 0) throw new UserError(`Case ${caseId} has no bundle to export.`);

  const sources: Source[] = [];
  try {
    for (const row of rows) sources.push({ row, store: context.openStore(row) });
    const bundles = sources.map((source) => describe(context, source));
    // An earlier release must refuse the file, and not drop the engineer's conclusion.
    const format = bundles.some((it) => it.ownFindings.length + it.decisions.length > 0) ? CASE_FILE_VERSION : 1;
    await replaceFile(destination, (partial) =>
      pipeline(
        archive({ format, case: details, bundles }, sources),
        createGzip({ level: 3, chunkSize: 2 ** 20 }),
        createWriteStream(partial, { flags: 'wx', mode: 0o600 }),
        { signal },
      ),
    );
    return rows.length;
  } finally {
    for (const { store } of sources) store.close();
  }
}
