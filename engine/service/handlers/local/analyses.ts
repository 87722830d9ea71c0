import type {
  AnalysisRequest,
  DiagnosisOptions,
  LocalAnalysesApi,
  Watch,
  WrittenDiagnosis,
} from '../../../api/index.ts';
import { refuseCaseFiles } from '../../../cases/case-file/detect.ts';
import type { EngineContext } from '../../../cases/context.ts';
import { withMatchingPatterns } from '../../../diagnose/unlisted.ts';
import { parseSince } from '../../../explore/typed-time/since.ts';
import { parseSettings, type SettingsChange } from '../../../layout/settings.ts';
import { annotationsOf } from '../../../library/annotations.ts';
import { describeBundle, findBundle } from '../../../library/bundles.ts';
import { decided } from '../../../library/decisions/overlay.ts';
import { explainFault } from '../../../library/faults.ts';
import type { Library } from '../../../library/library.ts';
import { redactionTerms } from '../../../library/redaction.ts';
import { type Analysis, dismissedIds, matchesOf, UserError } from '../../../model/index.ts';
import { composeReport } from '../../../report/compose.ts';
import { unmatchedOf } from '../../../report/formats/wording.ts';
import { createKnowledge, type Knowledge } from '../../../rules/knowledge.ts';
import type { BundleStore } from '../../../store/store.ts';

interface Analyzed {
  analysis: Analysis;
  store: BundleStore | null;
  /** Null for a bundle that is not saved. */
  library: Library | null;
  caseId: string | null;
  terms?: string[];
}

type Writer = (analyzed: Analyzed) => Promise<WrittenDiagnosis>;

/** Refuses a mistyped time at once, and not after the long work. */
function writerOf({ focus: complaint, since: typed, ...options }: DiagnosisOptions): Writer {
  const sinceIn = typed === undefined ? undefined : parseSince(typed);
  return async (analyzed) => {
    const { analysis, store, library } = analyzed;
    const { id, collectedAt, complete } = analysis.bundle;
    const since = sinceIn?.(collectedAt, store);
    const focus = complaint === undefined && since === undefined ? undefined : { text: complaint, since };
    const diagnosis = decided(library, analysis);
    const matches = focus && matchesOf(focus, withMatchingPatterns(diagnosis, store, focus));
    const dismissed = dismissedIds(library ? annotationsOf(library, id).verdicts : []);
    const active = diagnosis.findings.filter((it) => it.state === 'active' && !dismissed.has(it.id));
    return {
      bundle: id,
      text: await composeReport({ ...analyzed, ...options, focus }),
      complete,
      activeSeverities: [...new Set(active.map(({ severity }) => severity))],
      isSinceIgnored: typed !== undefined && since === undefined,
      unmatched: unmatchedOf({ focus: matches }) || null,
      missingWords: matches?.missingWords ?? [],
    };
  };
}

async function prepare(request: AnalysisRequest): Promise<{ write: Writer; settings: SettingsChange }> {
  const [write, settings] = [writerOf(request.report), parseSettings(request.settings)];
  await refuseCaseFiles(request.inputs);
  return { write, settings };
}

/** A library that cannot be read must not stop an analysis that does not need it. */
function termsOf(library: Library, { onWarning }: Watch): string[] {
  try {
    return library.exists ? redactionTerms(library) : [];
  } catch (error) {
    const fault = explainFault(library, error);
    if (!(fault instanceof UserError)) throw error;
    onWarning?.(`Your own redaction terms are not applied. ${fault.message}`);
    return [];
  }
}

function withoutBuiltIn({ rules, version, playbooks }: Knowledge): Knowledge {
  return createKnowledge(
    rules.filter(({ pack }) => pack !== null),
    `${version}+without-built-in`,
    playbooks,
  );
}

// The pipeline is imported when it is needed, as showing a stored analysis does without it.
export default (context: EngineContext): LocalAnalysesApi => ({
  async analyze(request, watch) {
    const { write, settings } = await prepare(request);
    const { importBundle } = await import('../../../cases/imports/import-bundle.ts');
    const { library } = context;
    const { inputs, name, caseId } = request;
    return importBundle(context, inputs, { ...watch, settings, name, caseId }, async ({ analysis, store, known }) => ({
      ...(await write({ analysis, store, library, caseId: findBundle(library, analysis.bundle.id).caseId })),
      known,
    }));
  },
  async analyzeUnsaved(request, watch) {
    const { write, settings } = await prepare(request);
    const { analyzeUnsaved } = await import('../../../cases/imports/import-bundle.ts');
    const { inputs, name, caseId = null } = request;
    const knowledge = request.builtInRules ? undefined : withoutBuiltIn(context.knowledge());
    const terms = termsOf(context.library, watch);
    return analyzeUnsaved(context, inputs, { ...watch, settings, knowledge, name }, ({ analysis, store }) =>
      write({ analysis, store, library: null, caseId, terms }),
    );
  },
  async showDiagnosis({ bundle, report }, { onWarning }) {
    const write = writerOf(report);
    const { library } = context;
    const { id, caseId, outOfDate } = describeBundle(library, findBundle(library, bundle), context.knowledge().version);
    const analysis = context.analysis(id);
    return { ...(await write({ analysis, store: context.storeIfWhole(id, onWarning), library, caseId })), outOfDate };
  },
});
