import { basename, dirname, resolve } from 'node:path';
import type { Library } from '../library/library.ts';
import { createWorkspace } from '../library/workspace.ts';
import type { Limits } from '../model/index.ts';
import { cleanName } from '../unpack/names.ts';
import { withOtherPieces } from '../unpack/other-pieces.ts';
import { unpack } from '../unpack/unpack.ts';
import { type ArticlesAdded, ArticleWriter } from './article-writer.ts';
import { isExport, readExport } from './export-file.ts';
import { articleThread } from './read/thread.ts';

export interface AddWatch {
  signal?: AbortSignal;
  onProgress?: (progress: { files: number; fraction: number | null }) => void;
}

const MAX_BYTES = { article: 64 * 2 ** 20, export: 1024 * 2 ** 20 };
/** These are zips inside. */
const OFFICE_FILE = /\.(?:do[ct][xm]|xls[xm]|ppt[xm]|od[tsp]|epub)$/i;
/** What a saved page, a repository or an editor keeps beside its articles. */
const NO_ARTICLE =
  /_files\/|\/\.(?:git|svn|hg)\/|\/(?:~\$[^/]*|Thumbs\.db|desktop\.ini)$|\.(?:png|jpe?g|gif|svg|webp|ico|bmp|css|js|woff2?|ttf|eot)$/i;

/** Null for a file that is too large. */
async function contentOf(chunks: AsyncIterable<Buffer>): Promise<Buffer | null> {
  const kept: Buffer[] = [];
  let [size, limit] = [0, MAX_BYTES.article];
  for await (const chunk of chunks) {
    if (size === 0 && isExport(chunk)) limit = MAX_BYTES.export;
    if ((size += chunk.length) <= limit) kept.push(Buffer.from(chunk));
  }
  return size > limit ? null : Buffer.concat(kept);
}

/** Reads articles from files, folders, archives and exports into the library. One bad file stops no other. */
export async function addArticles(
  context: { library: Library; workerFile: string | null; limits(): Limits },
  paths: string[],
  { signal, onProgress }: AddWatch,
): Promise<ArticlesAdded> {
  const { library } = context;
  const writer = new ArticleWriter(library);
  const reader = articleThread(context.workerFile);
  const progress = { files: 0, fraction: null as number | null };
  const problem = (file: string, reason: string): unknown => writer.result.problems.push({ file, reason });

  async function takeFile(source: string, origin: string, bytes: Buffer | null): Promise<void> {
    if (bytes && isExport(bytes)) {
      const { articles, fault } = readExport(bytes);
      if (fault) problem(source, fault);
      for (const { key, ...file } of articles) {
        writer.take({ key, origin: key, source: file.source, reading: await reader.read(file, signal) });
        onProgress?.({ files: ++progress.files, fraction: null });
      }
      return;
    }
    // A small buffer is part of a larger one, all of which would be sent.
    const reading = bytes
      ? await reader.read({ source, bytes: new Uint8Array(bytes) }, signal)
      : { fault: 'It is larger than 64 MiB.' };
    writer.take({ source, origin, reading });
    progress.files++;
    onProgress?.(progress);
  }

  const workspace = createWorkspace(library.paths.incoming);
  const inputs = withOtherPieces(paths.map((path) => ({ type: 'path', path })));
  const entries = unpack(inputs, {
    limits: context.limits(),
    spoolDir: workspace.folder,
    signal,
    isDocument: (path) => OFFICE_FILE.test(path),
    onProgress: (done, total) => (progress.fraction = total ? done / total : null),
  });
  /** The next file is fetched while this one is read. */
  let reading = Promise.resolve();
  try {
    // Each input ends with an entry of its own.
    let input = 0;
    for await (const entry of entries) {
      const current = inputs[input];
      const given = resolve(current?.type === 'path' ? current.path : '');
      if (entry.type === 'input') input++;
      else if (entry.type === 'notice') problem(entry.notice.file ?? basename(given), entry.notice.text);
      else if (entry.type !== 'link') {
        // Two inputs of one name are told apart by a number, which is no part of where they lie.
        const source = entry.path.replace(/^[^/]*/, () => cleanName(basename(given)));
        const bytes = entry.type === 'file' ? await contentOf(entry.chunks) : null;
        const origin = resolve(dirname(given), source);
        if (source.includes('/') && NO_ARTICLE.test(source.slice(source.indexOf('/')))) writer.result.passedOver++;
        else if (entry.type === 'file') {
          await reading;
          reading = takeFile(source, origin, bytes);
          // A failure is met where it is awaited.
          reading.catch(() => {});
        } else writer.take({ source, origin, reading: { fault: `It was not read: ${entry.reason}.` } });
      }
    }
    await reading;
  } finally {
    await reading.catch(() => {});
    await reader.close();
    workspace.release();
    writer.finish();
  }
  return writer.result;
}
