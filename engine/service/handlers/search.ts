import { z } from 'zod';
import type { SearchApi } from '../../api/search.ts';
import { countSlice, MOST_VALUES } from '../../explore/search/count/count.ts';
import { LineFinder } from '../../explore/search/line-finder.ts';
import { searchSlice } from '../../explore/search/search.ts';
import { SearchHelpers } from '../../explore/search/search-helpers.ts';
import { bundleRef, type EngineContext, handler, type Handlers, perContext } from '../handler.ts';
import { lineQuery, problemLevel, width } from './files.ts';

const count = z.int().min(0);

const countBy = z.object({ by: z.enum(['hour', 'file', 'node', 'group']), group: z.string().optional() });
const query = lineQuery.extend({
  path: z.string().optional(),
  file: z.string().optional(),
  level: problemLevel.optional(),
  from: z.number().optional(),
  to: z.number().optional(),
  only: z.array(countBy.extend({ value: z.string().nullable() })).optional(),
});

function newHelpers(context: EngineContext): SearchHelpers {
  const helpers = new SearchHelpers(context.workerFile);
  context.onClose(() => helpers.stop());
  return helpers;
}

// A search and its count run side by side, and would take the same helpers from each other at every slice.
const [searchHelpers, countHelpers] = [perContext(newHelpers), perContext(newHelpers)];

export default {
  searchBundle: handler(
    z.object({
      bundle: bundleRef,
      query,
      context: count.max(100).optional(),
      skip: count.optional(),
      perFile: count.optional(),
      width,
      cursor: z.object({ block: count, count, linear: z.boolean() }).optional(),
    }),
    ({ bundle, ...request }, context) => searchSlice(context.store(bundle), request, searchHelpers(context)),
  ),
  countMatches: handler(
    countBy.extend({
      bundle: bundleRef,
      query,
      top: z.int().min(1).max(MOST_VALUES).optional(),
      cursor: z.string().optional(),
    }),
    ({ bundle, ...request }, context) => countSlice(context.store(bundle), request, countHelpers(context)),
  ),
  listGroups: handler(lineQuery, async (pattern) => (await LineFinder.of(pattern)).groups),
} satisfies Handlers<SearchApi>;
