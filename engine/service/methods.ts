import type { Method } from '../api/index.ts';
import type { Handler } from './handler.ts';

type Area<M extends string> = () => Promise<{ default: Record<M, Handler<unknown, unknown>> }>;

const AREAS = {
  articles: () => import('./handlers/articles.ts'),
  bundles: () => import('./handlers/bundles.ts'),
  decisions: () => import('./handlers/decisions.ts'),
  files: () => import('./handlers/files.ts'),
  history: () => import('./handlers/history.ts'),
  hosts: () => import('./handlers/hosts.ts'),
  imports: () => import('./handlers/imports.ts'),
  kubeApi: () => import('./handlers/kube-api.ts'),
  patterns: () => import('./handlers/patterns.ts'),
  reports: () => import('./handlers/reports.ts'),
  resources: () => import('./handlers/resources.ts'),
  rules: () => import('./handlers/rules.ts'),
  search: () => import('./handlers/search.ts'),
  timeline: () => import('./handlers/timeline.ts'),
};

/** So that a call loads its own area and no other. The compiler finds a method that is missing or misplaced. */
const AREA_OF: { [M in Method]: Area<M> } = {
  listArticles: AREAS.articles,
  getArticle: AREAS.articles,
  addArticles: AREAS.articles,
  getArticleProgress: AREAS.articles,
  cancelAddArticles: AREAS.articles,
  removeArticles: AREAS.articles,
  exportArticles: AREAS.articles,
  draftRuleFromArticle: AREAS.articles,

  listBundles: AREAS.bundles,
  renameBundle: AREAS.bundles,
  getDiagnosis: AREAS.bundles,
  getExcerpt: AREAS.bundles,
  fillSteps: AREAS.bundles,

  getDecisions: AREAS.decisions,
  addOwnFinding: AREAS.decisions,
  changeOwnFinding: AREAS.decisions,
  removeOwnFinding: AREAS.decisions,
  setHeadline: AREAS.decisions,
  setDetached: AREAS.decisions,

  listFiles: AREAS.files,
  markErrors: AREAS.files,
  spanOfFile: AREAS.files,
  readTimeInFile: AREAS.files,
  readTimeInBundle: AREAS.files,
  readLines: AREAS.files,
  listProblemLines: AREAS.files,
  findError: AREAS.files,
  findInFile: AREAS.files,
  countInFile: AREAS.files,
  findTime: AREAS.files,
  saveFile: AREAS.files,

  queryLibrary: AREAS.history,
  searchLibrary: AREAS.history,
  findLibraryDamage: AREAS.history,
  rebuildLibrary: AREAS.history,
  listCases: AREAS.history,
  saveCase: AREAS.history,
  renameCase: AREAS.history,
  deleteCase: AREAS.history,
  setBundleCase: AREAS.history,
  exportCase: AREAS.history,
  getAnnotations: AREAS.history,
  addNote: AREAS.history,
  changeNote: AREAS.history,
  pinLine: AREAS.history,
  unpinLine: AREAS.history,
  setVerdict: AREAS.history,
  getSeenBefore: AREAS.history,
  compareBundles: AREAS.history,
  deleteBundles: AREAS.history,

  listHosts: AREAS.hosts,
  getHost: AREAS.hosts,
  listFigureLines: AREAS.hosts,

  startImport: AREAS.imports,
  changeBundleSettings: AREAS.imports,
  startReanalysis: AREAS.imports,
  listPlatforms: AREAS.imports,
  listLateFiles: AREAS.imports,
  removeLateFile: AREAS.imports,
  listImports: AREAS.imports,
  cancelImport: AREAS.imports,
  dismissImport: AREAS.imports,

  startKubeApi: AREAS.kubeApi,
  stopKubeApi: AREAS.kubeApi,
  listKubeApis: AREAS.kubeApi,

  listPatterns: AREAS.patterns,
  getPattern: AREAS.patterns,
  listPatternLines: AREAS.patterns,

  getReport: AREAS.reports,
  getRedactionTerms: AREAS.reports,
  setRedactionTerms: AREAS.reports,

  listKinds: AREAS.resources,
  listResources: AREAS.resources,
  getResource: AREAS.resources,
  getOwnership: AREAS.resources,

  listRules: AREAS.rules,
  getRule: AREAS.rules,
  enableRule: AREAS.rules,
  explainRule: AREAS.rules,
  draftRule: AREAS.rules,
  checkRule: AREAS.rules,
  tryRule: AREAS.rules,
  saveRule: AREAS.rules,
  deleteRule: AREAS.rules,
  previewPack: AREAS.rules,
  installPack: AREAS.rules,
  removePack: AREAS.rules,
  exportPack: AREAS.rules,

  searchBundle: AREAS.search,
  countMatches: AREAS.search,
  listGroups: AREAS.search,

  outlineTimeline: AREAS.timeline,
  chartTimeline: AREAS.timeline,
  listEntries: AREAS.timeline,
  countEntries: AREAS.timeline,
  findEntry: AREAS.timeline,
};

export async function handlerOf(method: string): Promise<Handler<unknown, unknown> | undefined> {
  if (!Object.hasOwn(AREA_OF, method)) return undefined;
  const load: Area<string> = AREA_OF[method as Method];
  return (await load()).default[method];
}
