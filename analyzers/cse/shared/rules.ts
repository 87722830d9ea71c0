import type {
  Analyzer,
  AnalyzerContext,
  BundleView,
  Draft,
  RuleMeta,
  Values,
  Verdict,
} from '../../../engine/model/index.ts';
import { clustersIn, refOfCluster, type CseCluster } from './clusters.ts';
import { declarationsIn, isRunning, type Declaration } from './declarations.ts';
import type { Place } from './place.ts';
import { ANALYSE_PLAN, ANALYSE_STATE, decide, edit, safeUpdate } from './steps.ts';

const GUIDE_SOURCE =
  'vmware/terraform-provider-vcd v3.11.0, the CSE 4.x cluster management guide and examples/container-service-extension/v4.1';
export const SDK_SOURCE = 'vmware/go-vcloud-director, govcd/cse_util.go and types/v56/cse.go';

const GUIDE = {
  title: 'Terraform provider for Cloud Director: Container Service Extension 4.x cluster management',
  url: 'https://github.com/vmware/terraform-provider-vcd/blob/v3.11.0/website/docs/guides/container_service_extension_4_x_cluster_management.html.markdown',
};

export const latent = (reason: string): Verdict => ({ state: 'latent', reason, backed: false });
const PLANNED = latent('It is in a plan, and nothing shows that the plan was applied.');

type Meta = Omit<RuleMeta, 'source'> & Pick<Analyzer, 'title' | 'description' | 'signals'> & { source?: string };

/** What a check found: the fields that prove it, and whatever differs from the rule's usual finding. */
type Flaw = Partial<Omit<Draft, 'evidence'>> & { places: (Place | undefined)[] };

export function cseAnalyzer(meta: Meta, analyze: (context: AnalyzerContext) => Draft[]): Analyzer {
  return {
    source: GUIDE_SOURCE,
    references: [GUIDE],
    platforms: ['cse'],
    ...meta,
    analyze: (context) =>
      mergeByKey(analyze(context)).map((draft) => ({ ...draft, values: { ...draft.values, rule: meta.id } })),
  };
}

/** One cluster is often in several files. The first draft stands, with the evidence of all. */
function mergeByKey(drafts: Draft[]): Draft[] {
  const byKey = new Map<string, Draft>();
  for (const draft of drafts) {
    const key = draft.key.join('\0');
    const first = byKey.get(key);
    byKey.set(key, first ? { ...first, evidence: [...(first.evidence ?? []), ...(draft.evidence ?? [])] } : draft);
  }
  return [...byKey.values()];
}

export function draftOf(
  name: string,
  cluster: CseCluster | undefined,
  { places, values, ...rest }: Flaw & Pick<Draft, 'title' | 'cause' | 'steps'>,
  bundle: BundleView,
): Draft {
  const identity: Values = {
    cluster: name,
    address: cluster?.named ? cluster.address : undefined,
    resource: cluster?.address ?? name,
  };
  return {
    key: [cluster?.org ?? '', name],
    subject: 'Cluster {{cluster}}{{#address}} ({{address}}){{/address}}',
    confidence: 'confirmed',
    verdict: PLANNED,
    about: [refOfCluster(name)],
    evidence: places.flatMap((place) => place?.cite(bundle) ?? []),
    ...rest,
    values: { ...identity, ...values },
  };
}

/** A rule about a cluster's entity, or about what a plan does to it. */
export function clusterRule({
  finding,
  check,
  ...meta
}: Meta & {
  finding: Pick<Draft, 'title' | 'cause' | 'steps'>;
  check: (cluster: CseCluster, context: AnalyzerContext) => Flaw | undefined;
}): Analyzer {
  return cseAnalyzer(meta, (context) =>
    clustersIn(context.bundle).flatMap((cluster) => {
      const flaw = check(cluster, context);
      return flaw ? [draftOf(cluster.name, cluster, { ...finding, ...flaw }, context.bundle)] : [];
    }),
  );
}

export function stepsToCorrect(fix: string, { cluster, entity, variables }: Declaration): Draft['steps'] {
  const exists = cluster?.live !== undefined && cluster.action !== 'create';
  if (exists) return [...safeUpdate([edit(fix)]), ...ANALYSE_STATE];
  const source =
    entity || variables ? 'the variables and templates' : '{{file}}, or the template that it was made from,';
  return [
    decide(`Keep a private copy of ${source} before you edit, unless version control has one.`),
    edit(fix),
    decide(
      "If the cluster exists already, this is an update, and the entity must include the cluster's current status.",
    ),
    ...ANALYSE_PLAN,
  ];
}

/** A rule about the settings that a cluster is built from, wherever they are written. */
export function declarationRule({
  finding: { fix, ...finding },
  check,
  ...meta
}: Meta & {
  finding: Pick<Draft, 'title' | 'cause'> & { fix: string };
  check: (declaration: Declaration, bundle: BundleView) => Flaw | undefined;
}): Analyzer {
  return cseAnalyzer(meta, ({ bundle }) =>
    declarationsIn(bundle).flatMap((declaration) => {
      const flaw = check(declaration, bundle);
      if (!flaw || flaw.places.length === 0) return [];
      const { name, cluster, file, entity } = declaration;
      // A cluster that runs with the setting shows that it is not fatal.
      const tolerated = isRunning(declaration) && entity !== undefined && entity === cluster?.live;
      const severity = flaw.severity ?? meta.severity;
      const found = {
        ...finding,
        steps: stepsToCorrect(fix, declaration),
        verdict: latent('It is a setting; it takes effect when the cluster or a node is next built.'),
        ...flaw,
        severity: tolerated && severity === 'error' ? 'warning' : severity,
        values: { file, ...flaw.values },
      };
      return [draftOf(name, cluster, found, bundle)];
    }),
  );
}
