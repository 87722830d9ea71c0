import { z } from 'zod';
import type { PatternsApi } from '../../api/patterns.ts';
import { getPattern, listPatternLines, listPatterns } from '../../explore/patterns/patterns.ts';
import { bundleRef, handler, type Handlers } from '../handler.ts';
import { problemLevel } from './files.ts';

const page = z.object({ bundle: bundleRef, offset: z.int().min(0), limit: z.int().min(1).max(1000) });
const pattern = z.string().regex(/^[\da-f]{1,14}$/);

export default {
  listPatterns: handler(
    page.extend({
      text: z.string().max(1000).optional(),
      level: problemLevel.optional(),
      known: z.boolean().optional(),
      sort: z.enum(['count', 'rarest', 'firstSeen', 'lastSeen']),
    }),
    ({ bundle, ...request }, context) => listPatterns(context.store(bundle), request),
  ),
  getPattern: handler(z.object({ bundle: bundleRef, pattern }), (input, context) =>
    getPattern(context.store(input.bundle), input.pattern),
  ),
  listPatternLines: handler(page.extend({ pattern }), ({ bundle, ...request }, context) =>
    listPatternLines(context.store(bundle), request),
  ),
} satisfies Handlers<PatternsApi>;
