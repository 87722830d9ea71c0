import { z } from 'zod';
import type { BundlesApi } from '../../api/bundles.ts';
import { excerptOf } from '../../cases/history/excerpt.ts';
import { withMatchingPatterns } from '../../diagnose/unlisted.ts';
import { bundleRows, describeBundle, findBundle } from '../../library/bundles.ts';
import { checkedName, renameBundle } from '../../library/names.ts';
import { UserError } from '../../model/index.ts';
import { toReport } from '../../report/report.ts';
import { renderStep } from '../../steps/render.ts';
import { tidyValue } from '../../steps/typed-value.ts';
import { bundleRef, focusSchema, handler, type Handlers, noInput } from '../handler.ts';

export default {
  listBundles: handler(noInput, (_, context) => {
    context.closeStaleStores();
    return bundleRows(context.library).map((row) => describeBundle(context.library, row, context.knowledge().version));
  }),
  renameBundle: handler(
    z.object({ bundle: bundleRef, name: z.string().transform(checkedName).nullable() }),
    ({ bundle, name }, { library }) => renameBundle(library, findBundle(library, bundle).id, name),
  ),
  getDiagnosis: handler(z.object({ bundle: bundleRef, focus: focusSchema.optional() }), ({ bundle, focus }, context) =>
    toReport(
      withMatchingPatterns(context.diagnosis(bundle), focus ? context.storeIfWhole(bundle) : null, focus),
      focus,
    ),
  ),
  getExcerpt: handler(
    z.object({
      bundle: bundleRef,
      file: z.string(),
      line: z.int().min(1),
      around: z.int().min(0).max(1000),
      near: z.string().optional(),
    }),
    ({ bundle, ...place }, context) => excerptOf(context.store(bundle), place),
  ),
  fillSteps: handler(
    z.object({ bundle: bundleRef, finding: z.string(), values: z.record(z.string(), z.string().transform(tidyValue)) }),
    ({ bundle, finding, values }, context) => {
      const found = context.diagnosis(bundle).findings.find(({ id }) => id === finding);
      if (!found) throw new UserError(`Bundle ${bundle} has no finding ${finding}.`);
      return found.steps.map((step) => renderStep(step, { fill: values }));
    },
  ),
} satisfies Handlers<BundlesApi>;
