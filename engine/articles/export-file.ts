import { createWriteStream } from 'node:fs';
import { pipeline } from 'node:stream/promises';
import { createGzip } from 'node:zlib';
import { z } from 'zod';
import { visibleText } from '../convert/documents/visible-text.ts';
import { articleDocument, articleSummaries } from '../library/articles.ts';
import type { Library } from '../library/library.ts';
import { type Document, UserError } from '../model/index.ts';
import { replaceFile } from '../system/replace-file.ts';

/** An export is gzipped JSON, a line for each article, after a line that starts like this. */
const MARK = '{"bundlescopeArticles":';
const FORMAT = 1;

const text = z.string().transform(visibleText);
const headSchema = z.object({ bundlescopeArticles: z.int(), articles: z.int() });
const lineSchema = z.object({
  key: z.string().regex(/^[\da-f]{12}$/),
  source: text.pipe(z.string().min(1).max(5000)),
  document: z.object({
    title: text.optional(),
    id: text.pipe(z.string().max(100)).optional(),
    blocks: z.array(
      z.object({ type: z.enum(['heading', 'text', 'code']), level: z.int().min(1).max(6).optional(), text }),
    ),
  }),
});

export interface Exported {
  key: string;
  source: string;
  document: Document;
}

export async function exportArticles(library: Library, destination: string): Promise<number> {
  const articles = articleSummaries(library)
    .map(({ key, source }): Exported => ({ key, source, document: articleDocument(library, key) }))
    .filter(({ document }) => document.blocks.length > 0);
  if (articles.length === 0) throw new UserError('The library has no articles to export.');
  function* lines(): Generator<string> {
    for (const line of [{ bundlescopeArticles: FORMAT, articles: articles.length }, ...articles])
      yield `${JSON.stringify(line)}\n`;
  }
  await replaceFile(destination, (partial) =>
    pipeline(lines(), createGzip(), createWriteStream(partial, { mode: 0o600 })),
  );
  return articles.length;
}

export const isExport = (start: Buffer): boolean => start.toString('latin1', 0, MARK.length) === MARK;

function parsed<Value>(schema: z.ZodType<Value>, line: Buffer): Value | undefined {
  try {
    return schema.parse(JSON.parse(line.toString()));
  } catch {
    return undefined;
  }
}

/** The articles that are whole, and what is wrong with the rest. */
export function readExport(bytes: Buffer): { articles: Exported[]; fault: string | null } {
  const lines: Buffer[] = [];
  for (let at = 0, end; (end = bytes.indexOf(0x0a, at)) >= 0; at = end + 1) lines.push(bytes.subarray(at, end));
  const head = parsed(headSchema, lines.shift() ?? bytes);
  if (!head) return { articles: [], fault: 'This export is damaged: copy it again.' };
  if (head.bundlescopeArticles > FORMAT)
    return { articles: [], fault: 'A newer Bundlescope made this export: use that one to add it.' };
  const articles = lines.flatMap((line) => parsed(lineSchema, line) ?? []);
  const lost = head.articles - articles.length;
  return {
    articles,
    fault:
      lost > 0
        ? `This export is damaged, and ${lost} of its ${head.articles} articles could not be read: copy it again.`
        : null,
  };
}
