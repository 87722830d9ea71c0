import { createWriteStream } from 'node:fs';
import { pipeline } from 'node:stream/promises';
import { z } from 'zod';
import type { FilesApi } from '../../api/files.ts';
import { countInFile, findInFile, findTime, markErrors, spanOfFile } from '../../explore/files/find.ts';
import { listFiles, nearest, problemLines } from '../../explore/files/logs.ts';
import { showLines } from '../../explore/files/show-lines.ts';
import { LineFinder } from '../../explore/search/line-finder.ts';
import { readTimeInBundle } from '../../explore/typed-time/in-bundle.ts';
import { readTimeInFile } from '../../explore/typed-time/in-file.ts';
import { findBundle } from '../../library/bundles.ts';
import { replaceFile } from '../../system/replace-file.ts';
import { bundleRef, handler, type Handlers } from '../handler.ts';

const DEFAULT_WIDTH = 4000;

export const lineQuery = z.object({
  text: z.string().max(10_000),
  regex: z.boolean().optional(),
  matchCase: z.boolean().optional(),
});
export const problemLevel = z.enum(['error', 'warning']);
export const width = z.int().min(40).max(1_000_000).optional();
const inFile = z.object({ bundle: bundleRef, file: z.string() });
const from = inFile.extend({ from: z.int(), backward: z.boolean().optional() });

export default {
  listFiles: handler(z.object({ bundle: bundleRef }), ({ bundle }, context) => listFiles(context.store(bundle))),
  markErrors: handler(inFile.extend({ level: problemLevel.optional() }), ({ bundle, file, level }, context) =>
    markErrors(context.store(bundle), file, level),
  ),
  spanOfFile: handler(inFile, ({ bundle, file }, context) => spanOfFile(context.store(bundle), file)),
  readTimeInFile: handler(inFile.extend({ text: z.string() }), ({ bundle, ...typed }, context) =>
    readTimeInFile(context.store(bundle), typed),
  ),
  readTimeInBundle: handler(z.object({ bundle: bundleRef, text: z.string() }), ({ bundle, text }, context) =>
    readTimeInBundle(context.store(bundle), text),
  ),
  readLines: handler(
    inFile.extend({
      lines: z.array(z.int().min(1)).max(5000),
      query: lineQuery.optional(),
      reveal: z.boolean().optional(),
      width,
    }),
    async (input, context) => {
      const finder = input.query && (await LineFinder.of(input.query));
      const options = { finder, reveal: input.reveal, width: input.width ?? DEFAULT_WIDTH };
      return showLines(context.store(input.bundle), input.file, input.lines, options);
    },
  ),
  listProblemLines: handler(inFile.extend({ level: problemLevel }), ({ bundle, file, level }, context) =>
    problemLines(context.store(bundle), file, level),
  ),
  findError: handler(from, (input, context) =>
    nearest(problemLines(context.store(input.bundle), input.file, 'error'), input.from, input.backward),
  ),
  findInFile: handler(
    from.extend({ query: lineQuery, level: problemLevel.optional() }),
    ({ bundle, ...request }, context) => findInFile(context.store(bundle), request),
  ),
  countInFile: handler(
    inFile.extend({ from: z.int(), query: lineQuery, level: problemLevel.optional() }),
    ({ bundle, ...request }, context) => countInFile(context.store(bundle), request),
  ),
  findTime: handler(inFile.extend({ time: z.number() }), ({ bundle, file, time }, context) =>
    findTime(context.store(bundle), { file, time }),
  ),
  saveFile: handler(
    inFile.extend({ destination: z.string().min(1) }),
    async ({ bundle, file, destination }, context) => {
      const store = context.openStore(findBundle(context.library, bundle));
      try {
        await replaceFile(destination, (partial) =>
          pipeline(store.rawChunks(file), createWriteStream(partial, { flags: 'wx', mode: 0o600 })),
        );
        return null;
      } finally {
        store.close();
      }
    },
  ),
} satisfies Handlers<FilesApi>;
