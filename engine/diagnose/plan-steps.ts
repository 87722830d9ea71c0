import {
  type BundleView,
  type Draft,
  type Evidence,
  type Finding,
  type Platform,
  PLATFORMS,
  type Playbooks,
  type PlaybookUse,
  refOf,
  type RuleMeta,
  type Snapshot,
  type StepTemplate,
  type Values,
} from '../model/index.ts';
import { CLUSTER_VALUE, type ClusterRelation } from '../rules/playbooks/clusters.ts';
import { namesOf } from '../rules/playbooks/labels.ts';
import { candidatesOf, dependsOnPlatform, stepsOn } from '../rules/playbooks/routes.ts';
import { managerOf } from '../snapshot/managers.ts';
import { knownValue } from '../steps/template.ts';
import { isBuiltFromOutside, platformOfFinding, platformsToFit } from './platforms.ts';

type Plan = Pick<Finding, 'platform'> & { steps: StepTemplate[] };

function misfit(own: Platform, candidates: Platform[]): StepTemplate {
  return {
    text:
      `This cluster's platform is ${PLATFORMS[own].name}, and the fix is known only for: ${namesOf(candidates)}. ` +
      'So no command is shown. If the platform is wrong, or these lines are from another cluster, set the right one.',
    runOn: 'Bundlescope, with the Platform list or --platform',
    risk: 'read-only',
  };
}

function relationOf(snapshot: Snapshot, candidates: Platform[], { node }: Values): ClusterRelation {
  const manages =
    snapshot.platform?.id === 'supervisor' ||
    snapshot.objects('Cluster').some(({ group }) => group === 'cluster.x-k8s.io');
  const isOwnNode = node !== undefined && snapshot.find({ kind: 'Node', name: node }) !== undefined;
  const isOfClusterApi = isBuiltFromOutside(candidates) && candidates.includes('cluster-api');
  return { manages, mayBeOfGuest: manages && isOfClusterApi && !isOwnNode };
}

/** Chooses a finding's steps for its platform, and for what manages its objects. */
export class StepPlanner {
  readonly #view: BundleView;
  readonly #playbooks: Playbooks;

  constructor(view: BundleView, playbooks: Playbooks) {
    this.#view = view;
    this.#playbooks = playbooks;
  }

  plan(rule: RuleMeta, { steps, values }: Draft, cluster: string | undefined, evidence: Evidence[]): Plan {
    const snapshot = this.#view.snapshotOf(cluster);
    const own = platformOfFinding(snapshot, evidence);
    const candidates = candidatesOf(rule.platforms);
    const platforms = platformsToFit(candidates, own, snapshot.platform?.from === 'user');
    const atOwner = (step: StepTemplate): PlaybookUse | undefined => this.#atOwner(step, values, cluster);
    const relation = cluster === undefined ? undefined : relationOf(snapshot, candidates, values);
    const options = { playbooks: this.#playbooks, values, atOwner, relation };
    const named = (it: StepTemplate): StepTemplate => ({ ...it, values: { ...it.values, [CLUSTER_VALUE]: cluster } });
    if (own && platforms.length === 0) return { platform: PLATFORMS[own].name, steps: [misfit(own, candidates)] };

    const [only, ...others] = platforms;
    const name = only && others.length === 0 ? PLATFORMS[only].name : null;
    return {
      ...(dependsOnPlatform(steps, this.#playbooks) && { platform: name }),
      steps: stepsOn(platforms, steps, options).map(named),
    };
  }

  #atOwner({ edits, text, values: own }: StepTemplate, ofFinding: Values, cluster?: string): PlaybookUse | undefined {
    const valueOf = (name = ''): string | undefined => knownValue({ ...ofFinding, ...own }, name);
    const [written, name] = [valueOf(edits?.kind) ?? edits?.kind ?? '', valueOf(edits?.name)];
    // A command may have it as `deployment`.
    const kind = this.#view.kinds().find((it) => it.kind.toLowerCase() === written.toLowerCase())?.kind;
    const snapshot = this.#view.snapshotOf(cluster);
    const object = kind && name && snapshot.find(refOf({ kind, name, namespace: valueOf(edits?.namespace), cluster }));
    const manager = object && managerOf(snapshot, object);
    return manager ? { use: `change-at-${manager.type}`, text, values: manager.values } : undefined;
  }
}
