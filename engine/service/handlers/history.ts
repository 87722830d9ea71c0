import { z } from 'zod';
import type { HistoryApi } from '../../api/history.ts';
import { excerptOf } from '../../cases/history/excerpt.ts';
import { listLibrary } from '../../cases/history/listing.ts';
import { indexPatterns, isPatternId, listPatterns } from '../../cases/history/patterns.ts';
import { resolveAbout, resolveFile } from '../../cases/history/references.ts';
import * as annotations from '../../library/annotations.ts';
import { assignCase, findBundle } from '../../library/bundles.ts';
import { checkedCaseId, deleteCase, leftCase, listCases, renameCase, saveCase } from '../../library/cases.ts';
import { decided } from '../../library/decisions/overlay.ts';
import { searchEntries } from '../../library/entries.ts';
import { seenBefore } from '../../library/seen-before.ts';
import { deleteBundles } from '../../library/sweep.ts';
import { LIBRARY_SORTS, UserError } from '../../model/index.ts';
import { bundleRef, type EngineContext, handler, type Handlers, noInput } from '../handler.ts';
import { answeringThread, threadForLarge } from '../side-thread.ts';

const prose = z.string().trim().max(100_000);
const about = z.string().min(1);
const oneBundle = z.object({ bundle: bundleRef });
const oneLine = oneBundle.extend({ file: z.string(), line: z.int().min(1) });
const querySchema = z
  .object({
    caseId: z.string(),
    customer: z.string(),
    product: z.string(),
    rule: z.string(),
    resolved: z.boolean(),
    outOfDate: z.boolean(),
    from: z.number(),
    to: z.number(),
    sort: z.enum(LIBRARY_SORTS),
    reverse: z.boolean(),
  })
  .partial();

const idOf = ({ library }: EngineContext, bundle: string): string => findBundle(library, bundle).id;

/** The id of what a note or verdict is to be on. That may be a pattern that only a complaint brought up. */
function targetOf(context: EngineContext, bundle: string, text: string): string {
  const analysis = context.analysis(bundle);
  if (isPatternId(text) && !analysis.unexplained.some(({ id }) => id === text))
    listPatterns(context.library, context.store(bundle), analysis, [text]);
  return resolveAbout(decided(context.library, analysis), text);
}

function checkedNote(text: string): string {
  if (text === '') throw new UserError('A note needs some text.');
  return text;
}

// What compares, analyses or exports is imported when it is needed, so that a note or a verdict starts quickly.
export default {
  queryLibrary: handler(querySchema, (query, context) =>
    listLibrary(context.library, context.knowledge().version, query),
  ),
  searchLibrary: handler(z.object({ text: z.string().max(1000) }), async ({ text }, context) => {
    await indexPatterns(context);
    return searchEntries(context.library, text);
  }),
  findLibraryDamage: handler(noInput, (_, { library }) => library.findDamage()?.message ?? null),
  rebuildLibrary: handler(noInput, async (_, context, watch) =>
    (await import('../../cases/history/rebuild.ts')).rebuildLibrary(context, watch),
  ),

  listCases: handler(noInput, (_, { library }) => listCases(library)),
  saveCase: handler(
    z.object({ id: z.string(), customer: prose.optional(), notes: prose.optional(), resolution: prose.optional() }),
    (change, { library }) => saveCase(library, change),
  ),
  renameCase: handler(
    z.object({ id: z.string(), to: z.string(), merge: z.boolean().optional() }),
    ({ id, to, merge }, { library }) => renameCase(library, id, to, merge),
  ),
  deleteCase: handler(z.object({ id: z.string() }), ({ id }, { library }) => {
    deleteCase(library, id);
    return null;
  }),
  setBundleCase: handler(oneBundle.extend({ caseId: z.string().nullable() }), ({ bundle, caseId }, context) => {
    const id = idOf(context, bundle);
    const left = assignCase(context.library, id, caseId === null ? null : checkedCaseId(caseId));
    return { remarks: caseId === null || left === null ? [] : [leftCase(id, left)] };
  }),
  exportCase: handler(
    z.object({ what: z.union([z.object({ caseId: z.string() }), oneBundle]), destination: z.string() }),
    async ({ what, destination }, context, { signal }) => {
      const { exportCase } = await import('../../cases/case-file/export.ts');
      return { bundles: await exportCase(context, what, destination, signal) };
    },
  ),

  getAnnotations: handler(oneBundle, ({ bundle }, context) =>
    annotations.annotationsOf(context.library, idOf(context, bundle)),
  ),
  addNote: handler(oneBundle.extend({ about: about.optional(), text: prose }), (input, context) =>
    annotations.addNote(context.library, idOf(context, input.bundle), {
      about: input.about === undefined ? null : targetOf(context, input.bundle, input.about),
      text: checkedNote(input.text),
    }),
  ),
  changeNote: handler(oneBundle.extend({ id: z.int(), text: prose.nullable() }), ({ bundle, id, text }, context) => {
    annotations.changeNote(context.library, idOf(context, bundle), id, text === null ? null : checkedNote(text));
    return null;
  }),
  pinLine: handler(
    oneLine.extend({ comment: prose.optional(), near: z.string().optional() }),
    ({ bundle, line, comment, near, ...input }, context) => {
      const store = context.store(bundle);
      const file = resolveFile(store.files(), input.file);
      const [text = ''] = excerptOf(store, { file, line, around: 0, near }).lines;
      const id = idOf(context, bundle);
      const pinned = annotations
        .annotationsOf(context.library, id)
        .pins.find((it) => it.file === file && it.line === line);
      annotations.setPin(context.library, id, { file, line, text, comment: comment ?? pinned?.comment ?? '' });
      return null;
    },
  ),
  unpinLine: handler(oneLine, ({ bundle, file, line }, context) => {
    const id = idOf(context, bundle);
    const pinned = annotations.annotationsOf(context.library, id).pins.filter((pin) => pin.line === line);
    const path =
      pinned.length > 0
        ? resolveFile(
            pinned.map((pin) => ({ path: pin.file })),
            file,
          )
        : file;
    annotations.removePin(context.library, id, path, line);
    return null;
  }),
  setVerdict: handler(
    oneBundle.extend({ about, verdict: z.enum(['confirmed', 'dismissed']).nullable(), reason: prose.optional() }),
    ({ bundle, verdict, reason = '', ...input }, context) => {
      if (verdict === 'dismissed' && reason === '') throw new UserError('A dismissal needs a reason.');
      const id = idOf(context, bundle);
      // A verdict outlives its finding, and can still be taken back.
      const decided = annotations.annotationsOf(context.library, id).verdicts.some((it) => it.about === input.about);
      const target = decided ? input.about : targetOf(context, id, input.about);
      if (verdict === null) annotations.clearVerdict(context.library, id, target);
      else annotations.setVerdict(context.library, id, { about: target, verdict, reason });
      return null;
    },
  ),
  getSeenBefore: handler(oneBundle.extend({ pattern: about.optional() }), async ({ bundle, pattern }, context) => {
    await indexPatterns(context, findBundle(context.library, bundle));
    const symptomRules = new Set(context.knowledge().rules.flatMap(({ id, symptom }) => (symptom ? id : [])));
    return seenBefore(
      context.library,
      findBundle(context.library, bundle),
      context.diagnosis(bundle),
      symptomRules,
      pattern,
    );
  }),

  compareBundles: handler(
    z.object({ before: bundleRef, after: bundleRef }),
    async ({ before, after }, context) =>
      threadForLarge(context, before, after)?.call('compareBundles', { before, after }) ??
      (await import('../../cases/compare/compare.ts')).compareBundles(context, before, after),
  ),
  deleteBundles: handler(z.object({ bundles: z.array(bundleRef).min(1) }), async ({ bundles }, context) => {
    // It may have one of them open.
    await answeringThread(context)?.close();
    const rows = [...new Set(bundles.map((bundle) => idOf(context, bundle)))].map((id) =>
      findBundle(context.library, id),
    );
    for (const { id } of rows) context.closeStore(id);
    const remarks = deleteBundles(context.library, rows);
    return { freedBytes: rows.reduce((sum, { storedBytes }) => sum + storedBytes, 0), remarks };
  }),
} satisfies Handlers<HistoryApi>;
