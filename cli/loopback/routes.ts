import type { IncomingMessage } from 'node:http';
import { z } from 'zod';
import { type Call, type ImportJob, UserError } from '../../engine/api/index.ts';
import { checked } from '../../engine/service/index.ts';
import { importEnded } from '../../hosting/imports.ts';
import { callRequest, saveRequest, type UncheckedCall } from '../../hosting/requests.ts';
import type { Spool } from './spool.ts';

/** Pasted text is the largest thing that arrives as JSON. */
const MAX_JSON_BYTES = 128 * 1024 * 1024;
/** What the engine writes for a download is stored under this name, which a message may show. The page gives it its real one. */
export const DOWNLOAD_NAME = 'The download';

const slotRequest = z.object({ id: z.string() });
const importedPaths = z.object({ source: z.object({ paths: z.array(z.string()) }) });

async function readJson<T>(request: IncomingMessage, schema: z.ZodType<T>): Promise<T> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of request as AsyncIterable<Buffer>) {
    size += chunk.length;
    if (size <= MAX_JSON_BYTES) chunks.push(chunk);
  }
  if (size > MAX_JSON_BYTES) throw new UserError('That is too much to paste; save it as a file and open that.');
  let value: unknown;
  try {
    value = JSON.parse(Buffer.concat(chunks).toString());
  } catch (cause) {
    throw new UserError('The request cannot be used: it is not JSON.', { cause });
  }
  return checked(schema, value);
}

/** The one answer that must hold the paths of the copies. */
export const FINISH_UPLOAD = 'api/upload/finish';

type Route = (request: IncomingMessage, query: URLSearchParams) => Promise<unknown>;

/** What the page may post. */
export function createRoutes(call: Call, spool: Spool): Map<string, Route> {
  const unchecked = call as UncheckedCall;

  /** Whether the import ends or is refused, its uploaded copies go. */
  async function discardAfter(starting: Promise<unknown>, input: unknown): Promise<void> {
    const slots = spool.slotsHolding(importedPaths.safeParse(input).data?.source.paths ?? []);
    const job = (await starting.catch(() => undefined)) as ImportJob | undefined;
    if (job && slots.length > 0) await importEnded(call, job.id);
    for (const id of slots) await spool.discard(id);
  }

  const routes: Record<string, Route> = {
    async 'api/call'(request) {
      const { method, input } = await readJson(request, callRequest);
      const output = unchecked(method, input);
      // If this fails the server is closing, which removes the whole spool.
      if (method === 'startImport') discardAfter(output, input).catch(() => {});
      return output;
    },
    async 'api/save'(request) {
      const { method, input } = await readJson(request, saveRequest);
      const id = await spool.newSlot();
      try {
        const output = await unchecked(method, { ...input, destination: spool.pathIn(id, DOWNLOAD_NAME) });
        return { url: `download?id=${id}`, output };
      } catch (error) {
        await spool.discard(id);
        throw error;
      }
    },
    'api/upload/start': () => spool.newSlot(),
    'api/upload/file': (request, query) => spool.receive(query.get('id') ?? '', query.get('path') ?? '', request),
    [FINISH_UPLOAD]: async (request) => spool.contents((await readJson(request, slotRequest)).id),
    'api/upload/discard': async (request) => spool.discard((await readJson(request, slotRequest)).id),
  };
  return new Map(Object.entries(routes));
}
