import { z } from 'zod';
import type { TimelineApi } from '../../api/timeline.ts';
import { chartTimeline } from '../../explore/timeline/chart.ts';
import { countEntries, findEntry, listEntries } from '../../explore/timeline/entries.ts';
import { outlineTimeline } from '../../explore/timeline/outline.ts';
import { bundleRef, handler, type Handlers } from '../handler.ts';
import { problemLevel } from './files.ts';

/** What a Date can hold. */
const time = z.number().min(-8.64e15).max(8.64e15);
const filter = z
  .object({
    bundle: bundleRef,
    from: time,
    to: time,
    by: z.enum(['source', 'node']),
    source: z.string().max(1000).optional(),
    lane: z.string().optional(),
  })
  .refine(({ from, to }) => from <= to, 'The range ends before it starts');
const entryFilter = filter.safeExtend({ level: problemLevel.optional(), only: z.enum(['logs', 'changes']).optional() });

export default {
  outlineTimeline: handler(z.object({ bundle: bundleRef }), ({ bundle }, context) =>
    outlineTimeline(context.store(bundle), null),
  ),
  chartTimeline: handler(filter, ({ bundle, ...request }, context) => chartTimeline(context.store(bundle), request)),
  listEntries: handler(
    entryFilter.safeExtend({
      beyond: z.object({ time, file: z.string(), line: z.int(), ordinal: z.int() }).optional(),
      backward: z.boolean().optional(),
      limit: z.int().min(1).max(1000),
    }),
    ({ bundle, ...request }, context) => listEntries(context.store(bundle), request),
  ),
  countEntries: handler(entryFilter, ({ bundle, ...request }, context) => countEntries(context.store(bundle), request)),
  findEntry: handler(
    z.object({ bundle: bundleRef, file: z.string(), line: z.int() }),
    ({ bundle, ...place }, context) => findEntry(context.store(bundle), place),
  ),
} satisfies Handlers<TimelineApi>;
