import {
  hasLabels,
  labelsText,
  numberAt,
  objectAt,
  perSnapshot,
  refOf,
  type Analyzer,
  type BundleView,
  type Draft,
  type Resource,
  type Snapshot,
  type StepSource,
} from '../../../engine/model/index.ts';
import { LOOK } from '../shared/steps.ts';
import { workloadValues } from '../shared/workloads.ts';
import { inNamespace, isReady, labelledOf, labelsPathOf, podLabelsOf, type App } from './apps.ts';
import { SELECTOR_EXAMPLES } from './examples/services.ts';
import { labelsOf, meantBy } from './meant-workload.ts';
import { ROUTE_KINDS } from './routes.ts';
import {
  EDITS_SERVICE,
  endpointsOf,
  SAVE_SERVICE,
  selectorOf,
  SERVICE,
  serviceKey,
  serviceValues,
  templateLabelsOf,
  workloadsBehind,
} from './services.ts';
import {
  activeBy,
  citeUsers,
  harmIn,
  harmTo,
  isUsed,
  judgedBy,
  routersOf,
  sufferersOf,
  UNANSWERED,
  usersOf,
} from './users.ts';

/** Labels that a controller adds, and that change with each rollout. */
const GENERATED = /(?:template|revision)-(?:hash|generation)$|pod-name$|pod-index$/;

const runs = ({ pods, workload }: App): boolean =>
  pods.some(isReady) || (numberAt(workload?.body, 'status.readyReplicas') ?? 0) > 0;

const showsAllLabels = perSnapshot(
  (snapshot, namespace: string | undefined) =>
    snapshot.listing('Pod', namespace) !== undefined && inNamespace(snapshot, 'Pod', namespace).every(podLabelsOf),
);

function stepsFor(app: App | undefined, isClear: boolean): StepSource[] {
  const { body } = app?.workload ?? {};
  const own = objectAt(body, 'spec.selector.matchLabels');
  // The pods of a StatefulSet may have roles, and writes must not reach a replica.
  const hasRoles = app?.ref.kind === 'StatefulSet' && numberAt(body, 'spec.replicas') !== 1;
  const isExact =
    isClear && !hasRoles && Object.keys(own).length > 0 && !('matchExpressions' in objectAt(body, 'spec.selector'));
  const change = { runOn: 'cluster', risk: 'changes', edits: EDITS_SERVICE } as const;
  return [
    {
      ...LOOK,
      text: 'Compare the selector, {{selector}}, with the labels of the pods.',
      command: 'kubectl get pods -n {{serviceNamespace}} --show-labels',
    },
    SAVE_SERVICE,
    isExact
      ? {
          ...change,
          text: `If the Service is for {{owner}}, give it that workload's own selector. Its pods get traffic at once.`,
          command: `kubectl patch ${SERVICE} --type=json -p {{patch}}`,
          values: { patch: JSON.stringify([{ op: 'replace', path: '/spec/selector', value: own }]) },
        }
      : {
          ...change,
          text: `Set spec.selector to labels that the right pods have, or deploy the workload that is missing.`,
          byHand: 'the bundle does not show which pods are meant.',
        },
    { use: 'await-endpoints' },
  ];
}

function draftFor(bundle: BundleView, snapshot: Snapshot, service: Resource): Draft[] {
  const selector = selectorOf(service);
  const endpoints = selector && endpointsOf(snapshot, service);
  if (!selector || endpoints?.hasReady || snapshot.podsOf(service).length > 0) return [];
  if (workloadsBehind(snapshot, service).length > 0) return [];
  const meant = meantBy(snapshot, service, selector);
  const labelled = meant && labelledOf(meant.app);
  // A workload whose labels are not shown may well match, and so may pods that were not collected.
  if (meant && (!labelled || hasLabels(selector, templateLabelsOf(meant.app) ?? {}))) return [];
  const isCutOff = meant?.isClear === true && runs(meant.app);
  if (!showsAllLabels(snapshot, service.namespace) && !(endpoints && isCutOff)) return [];

  const users = usersOf(bundle, snapshot, service);
  if (!isCutOff && !isUsed(users)) return [];
  const harm = meant?.isClear ? harmTo(bundle, snapshot, users) : harmIn(bundle, users.failed);
  // With no workload left, the finding about the APIService or webhook has the right remedy, which is to remove it.
  if (!meant && users.routes.some(({ from }) => !ROUTE_KINDS.includes(from.kind))) return [];
  const labels = meant && Object.entries(labelsOf(meant.app)).filter(([key]) => !GENERATED.test(key));
  const differing = labels?.filter(([key, value]) => key in selector && selector[key] !== value) ?? [];
  const listing = snapshot.listing('Pod', service.namespace);
  const cited = bundle.cite(service, ['spec', 'selector', differing[0]?.[0] ?? Object.keys(selector)[0] ?? '']);
  return [
    {
      key: serviceKey(service),
      title:
        'Service {{serviceLabel}} has a selector that matches no pod: {{selector}}{{#workload}}, but the pods of {{kind}} {{workload}} have {{differing}}{{/workload}}',
      subject: 'Service {{serviceLabel}}',
      cause:
        'A Service sends traffic only to the pods that have every label of its selector. No pod in the namespace has {{selector}}, so the Service has no endpoints and connections to it fail.{{#workload}} The closest matching workload is {{owner}}, whose pods have {{labels}}.{{/workload}}{{^workload}} No workload has labels like these: it may have been removed, or never deployed.{{/workload}}',
      values: {
        ...serviceValues(service),
        ...(meant && workloadValues(meant.app.ref)),
        selector: labelsText(selector),
        labels: labelsText(Object.fromEntries(labels ?? [])) || 'no labels',
        differing: labelsText(Object.fromEntries(differing.length > 0 ? differing : (labels ?? []))) || 'no labels',
      },
      ...(isCutOff && !harm?.isProven
        ? {
            verdict: activeBy('Its workload has ready pods, and the Service reaches none of them.'),
          }
        : judgedBy(harm)),
      confidence: isCutOff || (meant && harm?.isProven) ? 'confirmed' : 'likely',
      about: [refOf(service), ...sufferersOf(harm), ...routersOf(users)],
      fault: { object: refOf(service), state: 'selects no pod', evidence: cited },
      evidence: [
        cited,
        ...(labelled ? [bundle.cite(labelled, labelsPathOf(labelled))] : listing ? [bundle.citeListing(listing)] : []),
        ...(endpoints ? [bundle.cite(endpoints.source.resource, endpoints.source.field)] : []),
        ...(harm?.evidence ?? []),
        ...citeUsers(bundle, users),
      ],
      steps: stepsFor(meant?.app, isCutOff),
    },
  ];
}

export default {
  id: 'kubernetes/service-selects-no-pod',
  title: "A Service's selector matches no pod",
  description:
    'No pod has the labels that a Service selects, although its workload runs or something calls it. The steps correct the selector.',
  severity: 'error',
  explains: UNANSWERED,
  analyze: ({ bundle }) =>
    bundle
      .snapshots()
      .flatMap((snapshot) => snapshot.objects('Service').flatMap((it) => draftFor(bundle, snapshot, it))),
  source: 'kubernetes/kubernetes staging/src/k8s.io/endpointslice/reconciler.go',
  examples: SELECTOR_EXAMPLES,
} satisfies Analyzer;
