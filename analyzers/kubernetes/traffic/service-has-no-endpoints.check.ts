import {
  refOf,
  type BundleView,
  type Check,
  type CheckDraft,
  type Resource,
  type Snapshot,
} from '../../../engine/model/index.ts';
import { byHand, LOOK } from '../shared/steps.ts';
import { isFailing } from './apps.ts';
import { NO_ENDPOINTS_EXAMPLES } from './examples/services.ts';
import { failingBehind, serviceKey, serviceValues } from './services.ts';
import { callersIn, citeUsers, harmIn, judgedBy, listOf, routersOf, sufferersOf, usersOf } from './users.ts';

function draftFor(bundle: BundleView, snapshot: Snapshot, service: Resource): CheckDraft[] {
  const [failing] = failingBehind(snapshot, service);
  if (!failing) return [];
  const users = usersOf(bundle, snapshot, service);
  // The members of a group that is starting call one another, which is not a second failure.
  const harm = harmIn(
    bundle,
    users.failed.filter(({ app }) => !app.pods.includes(failing)),
  );
  if (!harm) return [];
  return [
    {
      key: serviceKey(service),
      title: 'Service {{serviceLabel}} has no ready endpoints, so calls from {{callers}} fail',
      subject: 'Service {{serviceLabel}}',
      cause:
        'No pod behind the Service is ready, so connections to it fail. The fault is in its pods, not in the Service or its callers.',
      values: { ...serviceValues(service), callers: listOf(callersIn(harm)) },
      ...judgedBy(harm),
      severity: harm.apps.some(isFailing) ? 'error' : 'warning',
      confidence: 'likely',
      knowsCause: false,
      about: [refOf(service), ...sufferersOf(harm), ...routersOf(users)],
      evidence: [...harm.evidence, bundle.cite(failing, 'status'), ...citeUsers(bundle, users)],
      steps: [
        {
          ...LOOK,
          text: 'Find out why its pods are not ready.',
          command: 'kubectl describe -n {{serviceNamespace}} {{kind|lower}}/{{name}}',
          values: { kind: failing.kind, name: failing.name },
        },
        byHand('Repair that. Its callers need no change.', 'the fix depends on why its pods fail.'),
        { use: 'await-endpoints' },
      ],
    },
  ];
}

export default {
  id: 'kubernetes/service-has-no-endpoints',
  analyze: ({ bundle }) =>
    bundle
      .snapshots()
      .flatMap((snapshot) => snapshot.objects('Service').flatMap((it) => draftFor(bundle, snapshot, it))),
  examples: NO_ENDPOINTS_EXAMPLES,
} satisfies Check;
