import type { LocalApi, LocalCall, LocalMethod, Watch } from '../api/index.ts';
import type { EngineContext } from '../cases/context.ts';
import type { OpenBundles } from '../library/open-bundles.ts';

interface Parts {
  context: () => Promise<EngineContext>;
  /** The library without the rules, which is quicker to load. */
  bundles: () => Promise<OpenBundles>;
  workerFile: string | null;
}

type Area<M extends LocalMethod> = (parts: Parts) => Promise<Pick<LocalApi, M>>;

// oxlint-disable typescript/explicit-function-return-type -- The table below checks what each of these gives.
const analyses = async (it: Parts) => (await import('./handlers/local/analyses.ts')).default(await it.context());
const changes = async (it: Parts) => (await import('./handlers/local/changes.ts')).default(await it.context());
const kubeApi = async (it: Parts) => (await import('./handlers/local/kube-api.ts')).default(await it.bundles());
const library = async (it: Parts) => (await import('./handlers/local/library.ts')).default(await it.context());
const rules = async (it: Parts) => (await import('./handlers/local/rules.ts')).default(await it.context());
const search = async (it: Parts) =>
  (await import('./handlers/local/search.ts')).default(await it.bundles(), it.workerFile);
// oxlint-enable typescript/explicit-function-return-type

/** So that a call loads its own area and no other. The compiler finds a method that is missing or misplaced. */
const AREA_OF: { [M in LocalMethod]: Area<M> } = {
  analyze: analyses,
  analyzeUnsaved: analyses,
  showDiagnosis: analyses,

  addLateFiles: changes,
  dropLateFile: changes,
  checkSettings: changes,
  reanalyze: changes,
  checkCaseFile: changes,
  importCase: changes,

  serveKubeApi: kubeApi,

  findBundle: library,
  findCase: library,
  findCaseOrBundle: library,
  listLibrary: library,
  listOutOfDate: library,
  getVersions: library,

  findPack: rules,
  testPack: rules,

  chooseBundle: search,
  readLogTime: search,
  searchAll: search,
  countAll: search,
};

export function localCall(parts: Parts): LocalCall {
  async function call<M extends LocalMethod>(method: M, input: unknown, watch: Watch = {}): Promise<unknown> {
    const area = await AREA_OF[method](parts);
    return (area[method] as (input: unknown, watch: Watch) => unknown)(input, watch);
  }
  return call as LocalCall;
}
