import { basename } from 'node:path';
import { z } from 'zod';
import type { ImportsApi } from '../../api/imports.ts';
import { isCaseFile } from '../../cases/case-file/detect.ts';
import { inputsOf, type Job, nameGiven } from '../../cases/imports/job.ts';
import { listLateFiles } from '../../cases/imports/late-files.ts';
import type { ImportJob } from '../../cases/imports/types.ts';
import { parseSettings } from '../../layout/settings.ts';
import { findBundle, summaryOf } from '../../library/bundles.ts';
import { checkedName } from '../../library/names.ts';
import { PLATFORM_IDS, PLATFORMS, UserError } from '../../model/index.ts';
import type { Input } from '../../unpack/entry.ts';
import { bundleRef, type EngineContext, handler, type Handlers, noInput } from '../handler.ts';
import { importQueue } from '../import-queue.ts';

const sourceSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('paths'), paths: z.array(z.string().min(1)).min(1) }),
  z.object({ type: z.literal('text'), text: z.string(), name: z.string().transform(checkedName).optional() }),
  z.object({ type: z.literal('sample') }),
]);
const jobRef = z.object({ id: z.string() });

function nameOf(inputs: Input[]): string {
  const [first] = inputs.map((input) => (input.type === 'path' ? basename(input.path) : input.name));
  return inputs.length > 1 ? `${first} and ${inputs.length - 1} more` : `${first}`;
}

/** Queues each exported case among the paths, and gives the other paths and the last such job. */
async function queueCases(context: EngineContext, all: string[]): Promise<{ paths: string[]; last?: ImportJob }> {
  const paths: string[] = [];
  let last: ImportJob | undefined;
  for (const path of all) {
    if (await isCaseFile(path)) last = importQueue(context).add(basename(path), { type: 'open-case', path });
    else paths.push(path);
  }
  return { paths, last };
}

export default {
  startImport: handler(
    z.object({ source: sourceSchema, caseId: z.string().optional(), addTo: bundleRef.optional() }),
    async ({ source, caseId, addTo }, context) => {
      const bundle = addTo === undefined ? undefined : findBundle(context.library, addTo).id;
      if (source.type === 'text' && source.text.trim() === '') throw new UserError('The pasted text is empty.');
      if (source.type === 'paths') {
        const { paths, last } = await queueCases(context, source.paths);
        if (last && paths.length === 0) return last;
        source = { type: 'paths', paths };
      }
      const job: Job = bundle === undefined ? { type: 'open', source, caseId } : { type: 'add', bundle, source };
      const name = nameGiven(source) ?? nameOf(inputsOf(source, context, 'The pasted text'));
      return importQueue(context).add(name, job);
    },
  ),
  changeBundleSettings: handler(
    z.object({
      bundle: bundleRef,
      platform: z.string().optional(),
      zone: z.string().optional(),
      year: z.string().optional(),
    }),
    ({ bundle, ...typed }, context) => {
      const settings = parseSettings(typed);
      const { id, name } = summaryOf(findBundle(context.library, bundle));
      return importQueue(context).add(name, { type: 'reanalyze', bundle: id, settings });
    },
  ),
  startReanalysis: handler(z.object({ bundle: bundleRef }), ({ bundle }, context) => {
    const { id, name } = summaryOf(findBundle(context.library, bundle));
    return importQueue(context).add(name, { type: 'reanalyze', bundle: id });
  }),
  listPlatforms: handler(z.object({}), () => PLATFORM_IDS.map((id) => ({ id, name: PLATFORMS[id].name }))),
  listLateFiles: handler(z.object({ bundle: bundleRef }), ({ bundle }, context) => listLateFiles(context, bundle)),
  removeLateFile: handler(z.object({ bundle: bundleRef, name: z.string() }), ({ bundle, name }, context) => {
    const { id } = findBundle(context.library, bundle);
    return importQueue(context).add(name, { type: 'remove', bundle: id, name });
  }),
  listImports: handler(noInput, (_, context) => importQueue(context).list()),
  cancelImport: handler(jobRef, ({ id }, context) => {
    importQueue(context).cancel(id);
    return null;
  }),
  dismissImport: handler(jobRef, ({ id }, context) => {
    importQueue(context).dismiss(id);
    return null;
  }),
} satisfies Handlers<ImportsApi>;
