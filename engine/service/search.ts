import { z } from 'zod';
import type { SearchApi } from '../api/search.ts';
import { SearchHelpers } from '../browse/search-helpers.ts';
import { searchSlice } from '../browse/search.ts';
import { lineQuery, troubleLevel, width } from './files.ts';
import { bundleRef, handler, type Handlers, perContext } from './handler.ts';

const count = z.int().min(0);

const helpersOf = perContext((context) => {
  const helpers = new SearchHelpers(context.workerFile);
  context.onClose(() => helpers.stop());
  return helpers;
});

export default {
  searchBundle: handler(
    z.object({
      bundle: bundleRef,
      query: lineQuery.extend({
        path: z.string().optional(),
        file: z.string().optional(),
        level: troubleLevel.optional(),
        from: z.number().optional(),
        to: z.number().optional(),
      }),
      context: count.max(100).optional(),
      skip: count.optional(),
      perFile: count.optional(),
      width,
      cursor: z.object({ block: count, count, linear: z.boolean() }).optional(),
    }),
    ({ bundle, ...request }, context) => searchSlice(context.store(bundle), request, helpersOf(context)),
  ),
} satisfies Handlers<SearchApi>;
