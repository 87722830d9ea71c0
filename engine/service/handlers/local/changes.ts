import type { ChangedOutcome, LocalChangesApi, Outcome } from '../../../api/index.ts';
import { refuseCaseFiles } from '../../../cases/case-file/detect.ts';
import type { EngineContext } from '../../../cases/context.ts';
import { withChanges } from '../../../cases/imports/changes.ts';
import { reanalyzeBundle, removeLateFile } from '../../../cases/imports/late-files.ts';
import { parseSettings } from '../../../layout/settings.ts';
import { annotationsOf } from '../../../library/annotations.ts';
import { decided } from '../../../library/decisions/overlay.ts';
import { type Analysis, headlineOf } from '../../../model/index.ts';

function outcomeOf({ library }: EngineContext, analysis: Analysis): Outcome {
  const { bundle, findings } = decided(library, analysis);
  const first = headlineOf(findings, annotationsOf(library, bundle.id).verdicts);
  return { bundle, findings: findings.length, headline: first ? { title: first.title, state: first.state } : null };
}

async function changed(
  context: EngineContext,
  bundle: string,
  work: (id: string) => Promise<Analysis>,
): Promise<ChangedOutcome> {
  const { result, changes } = await withChanges(context, bundle, work);
  return { ...outcomeOf(context, result), changes };
}

export default (context: EngineContext): LocalChangesApi => ({
  async addLateFiles({ bundle, inputs }, watch) {
    await refuseCaseFiles(inputs);
    return changed(context, bundle, (id) => reanalyzeBundle(context, id, inputs, watch));
  },
  dropLateFile: ({ bundle, name }, watch) => changed(context, bundle, (id) => removeLateFile(context, id, name, watch)),
  checkSettings: (typed) => void parseSettings(typed),
  reanalyze: async ({ bundle, settings }, watch) =>
    outcomeOf(
      context,
      await reanalyzeBundle(context, bundle, [], { ...watch, settings: settings && parseSettings(settings) }),
    ),
  checkCaseFile: async ({ path }) => (await import('../../../cases/case-file/import.ts')).checkCaseFile(path),
  importCase: async ({ path }, watch) =>
    (await import('../../../cases/case-file/import.ts')).importCase(context, path, watch),
});
