import { z } from 'zod';
import type { RulesApi } from '../../api/rules.ts';
import { checkFits, enableRule, removePack, storedFiles, storePack } from '../../authoring/change.ts';
import { describeRule, findRule, searchRules } from '../../authoring/describe.ts';
import { previewOf } from '../../authoring/preview.ts';
import { UserError } from '../../model/index.ts';
import { isolate, type KnownRule } from '../../rules/knowledge.ts';
import { bundleRef, type EngineContext, handler, type Handlers, perContext } from '../handler.ts';

const name = z.string().min(1);
const oneRule = z.object({ rule: name });
const draft = z.object({ yaml: z.string(), replaces: name.optional() });

/** Trials under way, which end before the engine closes. */
const trialsOf = perContext((context) => {
  const trials = { closing: new AbortController(), live: new AbortController(), running: new Set<Promise<unknown>>() };
  context.onClose(async () => {
    trials.closing.abort(new UserError('Bundlescope is closing.'));
    await Promise.allSettled(trials.running);
  });
  return trials;
});

function tracked<Result>(
  context: EngineContext,
  { live, signal }: { live?: boolean; signal?: AbortSignal },
  work: (signal: AbortSignal) => Promise<Result>,
): Promise<Result> {
  const trials = trialsOf(context);
  if (live) {
    trials.live.abort(new UserError('The rule has changed since this test began.'));
    trials.live = new AbortController();
  }
  const running = work(
    AbortSignal.any([trials.closing.signal, live && trials.live.signal, signal].flatMap((it) => it || [])),
  );
  trials.running.add(running);
  return running.finally(() => trials.running.delete(running));
}

async function yamlOf({ library }: EngineContext, { id, pack, definition }: KnownRule): Promise<string | null> {
  if (pack !== null) return storedFiles(library, pack).find((file) => file.id === id)?.yaml ?? null;
  return definition ? (await import('yaml')).stringify(definition, { lineWidth: 100, singleQuote: true }) : null;
}

// What parses YAML is imported when it is needed, as a list of the rules does without it.
export default {
  listRules: handler(z.object({ text: z.string().max(1000).optional() }), ({ text }, context) => {
    const catalogue = context.catalogue();
    return { rules: searchRules(catalogue, text), packs: catalogue.packs };
  }),
  getRule: handler(oneRule, async ({ rule: id }, context) => {
    const catalogue = context.catalogue();
    const rule = findRule(catalogue, id);
    return describeRule(catalogue, rule, await yamlOf(context, rule));
  }),
  enableRule: handler(oneRule.extend({ enabled: z.boolean() }), ({ rule, enabled }, context) => {
    enableRule(context, rule, enabled);
    return null;
  }),
  explainRule: handler(z.object({ rule: z.string(), bundle: z.string() }), ({ rule, bundle }, context, watch) =>
    tracked(context, watch, async (signal) =>
      (await import('../../authoring/explain.ts')).explainRule(context, rule, bundle, signal),
    ),
  ),

  draftRule: handler(
    z.object({ bundle: bundleRef, file: name, line: z.int().min(1), near: z.string().optional() }),
    async ({ bundle, ...place }, context) => ({
      yaml: (await import('../../authoring/draft.ts')).draftRule(context, bundle, place),
    }),
  ),
  checkRule: handler(draft, async ({ yaml, replaces }, context) =>
    (await import('../../authoring/author.ts')).checkDraft(context, yaml, replaces),
  ),
  tryRule: handler(
    z.object({ yaml: z.string(), bundle: bundleRef, live: z.boolean().optional() }),
    ({ yaml, bundle, live }, context) =>
      tracked(context, { live }, async (signal) => {
        const [{ compileDraft }, { runTrial }] = await Promise.all([
          import('../../authoring/author.ts'),
          import('../../authoring/trial.ts'),
        ]);
        const knowledge = isolate(compileDraft(context, yaml), context.knowledge());
        return runTrial(context, { bundle, knowledge, signal }, ({ trial }) => trial);
      }),
  ),
  saveRule: handler(draft, async ({ yaml, replaces }, context) => ({
    id: await (await import('../../authoring/author.ts')).saveRule(context, yaml, replaces),
  })),
  deleteRule: handler(oneRule, async ({ rule }, context) => {
    (await import('../../authoring/author.ts')).deleteRule(context, rule);
    return null;
  }),

  previewPack: handler(
    z.object({ path: z.string(), required: z.boolean().optional() }),
    async ({ path, required }, context, { signal }) => {
      const { notAPack, readPack } = await import('../../rules/packs/read.ts');
      const reading = await readPack(path, context.builtIn().playbooks, signal);
      if (!reading && required) throw notAPack(path);
      if (!reading?.pack) return reading && { ...reading, pack: null, rules: [], replaces: null };
      checkFits(context, reading.pack);
      return previewOf(context, reading.pack);
    },
  ),
  installPack: handler(z.object({ path: name, sha256: name }), async ({ path, sha256 }, context, { signal }) => {
    const { readPack } = await import('../../rules/packs/read.ts');
    const pack = (await readPack(path, context.builtIn().playbooks, signal))?.pack;
    if (pack?.sha256 !== sha256)
      throw new UserError('The pack has changed since it was shown, so nothing was installed.');
    return storePack(context, pack);
  }),
  removePack: handler(z.object({ name }), (input, { library }) => {
    removePack(library, input.name);
    return null;
  }),
  exportPack: handler(z.object({ name, destination: name }), async (input, context) =>
    (await import('../../authoring/export.ts')).exportPack(context, input.name, input.destination),
  ),
} satisfies Handlers<RulesApi>;
