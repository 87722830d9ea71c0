import { z } from 'zod';
import type { ResourcesApi } from '../../api/resources.ts';
import { StoredView } from '../../diagnose/view.ts';
import { collectionTime, describeResource } from '../../explore/resources/detail.ts';
import { listKinds, listResources } from '../../explore/resources/list.ts';
import { getOwnership } from '../../explore/resources/ownership.ts';
import { findBundle, summaryOf } from '../../library/bundles.ts';
import { bundleRef, handler, type Handlers } from '../handler.ts';

const inBundle = z.object({ bundle: bundleRef });
const resourceRef = z.object({
  kind: z.string(),
  name: z.string(),
  namespace: z.string().optional(),
  cluster: z.string().optional(),
  id: z.int().optional(),
});

export default {
  listKinds: handler(inBundle, ({ bundle }, context) => listKinds(context.store(bundle))),
  listResources: handler(
    inBundle.extend({
      kind: z.string(),
      filter: z.string().optional(),
      sort: z
        .object({
          by: z.union([z.enum(['name', 'namespace', 'cluster']), z.int().min(0)]),
          descending: z.boolean().optional(),
        })
        .optional(),
      offset: z.int().min(0).optional(),
      limit: z.int().min(0).max(1000).optional(),
      find: resourceRef.optional(),
    }),
    ({ bundle, ...query }, context) => {
      const now = collectionTime(summaryOf(findBundle(context.library, bundle)));
      return listResources(context.store(bundle), { ...query, now });
    },
  ),
  getResource: handler(resourceRef.extend({ bundle: bundleRef }), ({ bundle, ...ref }, context) => {
    const { bundle: facts, findings } = context.diagnosis(bundle);
    return describeResource(new StoredView(context.store(bundle), facts, context.limits()), findings, ref);
  }),
  getOwnership: handler(inBundle, ({ bundle }, context) => getOwnership(context.store(bundle), null)),
} satisfies Handlers<ResourcesApi>;
