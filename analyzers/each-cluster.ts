import { overriding, type AnalyzerContext, type BundleView, type Draft } from '../engine/model/index.ts';

export type Analyze = (context: AnalyzerContext) => Draft[];
type Belongs = (cluster: string | undefined) => boolean;

function viewOf(bundle: BundleView, name: string | undefined, belongs: Belongs): BundleView {
  const isOwn = ({ cluster }: { cluster?: string | undefined }): boolean => belongs(cluster);
  const narrowed: Partial<BundleView> = {
    resources: (...query) => bundle.resources(...query).filter(isOwn),
    names: (kind) => [...bundle.names(kind)].filter(isOwn),
    find: (ref) => [bundle.find({ cluster: name, ...ref }) ?? []].flat().find(isOwn),
    eventsOf: (ref) => bundle.eventsOf(ref).filter(isOwn),
    listings: () => bundle.listings().filter(isOwn),
    logs: (origin) => bundle.logs(origin).filter((log) => isOwn(log.origin)),
  };
  return overriding(bundle, narrowed);
}

/** Runs an analysis on the part of a bundle that `belongs`, and marks its findings as those of `name`. */
export function analyzeWithin(
  context: AnalyzerContext,
  analyze: Analyze,
  name: string | undefined,
  belongs: Belongs,
): Draft[] {
  const drafts = analyze({
    ...context,
    bundle: viewOf(context.bundle, name, belongs),
    hitGroups: (signal) => context.hitGroups(signal).filter(({ best }) => belongs(best.message.origin.cluster)),
  });
  if (name === undefined) return drafts;
  return drafts.map((draft) => ({
    ...draft,
    key: [name, ...draft.key],
    cluster: name,
    about: draft.about.map(({ kind, name: own, namespace, cluster = name }) => ({
      kind,
      name: own,
      namespace,
      cluster,
    })),
  }));
}

/** For an analysis that joins objects by name, where the bundle holds several clusters with objects of `kind`. */
export function eachCluster(kind: string, analyze: Analyze): Analyze {
  return (context) => {
    const clusters = new Set(Array.from(context.bundle.names(kind), ({ cluster }) => cluster));
    if (clusters.size < 2) return analyze(context);
    return [...clusters.add(undefined)].flatMap((name) => analyzeWithin(context, analyze, name, (it) => it === name));
  };
}
