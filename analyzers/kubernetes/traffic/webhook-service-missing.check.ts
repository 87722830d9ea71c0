import {
  keyOf,
  labelOf,
  type AnalyzerContext,
  type Check,
  type CheckDraft,
  type Snapshot,
} from '../../../engine/model/index.ts';
import { LOOK } from '../shared/steps.ts';
import { groupBy } from '../shared/workloads.ts';
import { WEBHOOK_SERVICE_EXAMPLES } from './examples/routes.ts';
import { refusalsBy, REINSTALL, removalSteps, routesOf, WEBHOOK_KINDS, webhookOf } from './routes.ts';
import { serviceValues } from './services.ts';

function draftsFor(context: AnalyzerContext, snapshot: Snapshot): CheckDraft[] {
  const { bundle } = context;
  return groupBy(routesOf(snapshot, WEBHOOK_KINDS), ({ to }) => [keyOf(to)]).flatMap((routes): CheckDraft[] => {
    const [route] = routes;
    const presence = snapshot.presence(route.to);
    if (presence.is !== 'absent') return [];
    const configurations = groupBy(routes, ({ from }) => [labelOf(from)]).map(([first]) => first);
    const verdict = refusalsBy(context, route);
    const removals = configurations.flatMap(({ from: { kind, name } }) =>
      removalSteps('Requests then pass without the checks or injections of any of its webhooks.').map((it) => ({
        ...it,
        values: { kind, name },
      })),
    );
    const cited = configurations.map(({ source }) => bundle.cite(source.resource, source.field));
    return [
      {
        key: [snapshot.cluster ?? '', route.to.name],
        values: { ...serviceValues(route.to), webhook: webhookOf(route) },
        severity: verdict.state === 'active' ? 'error' : 'warning',
        confidence: 'confirmed',
        verdict,
        about: configurations.map(({ from }) => from),
        evidence: [...cited, bundle.citeListing(presence.listing)],
        steps: [
          ...removals,
          REINSTALL,
          {
            ...LOOK,
            text: 'Check that the Service is back, or that no configuration names it.',
            command: `kubectl get -n {{serviceNamespace}} service/{{service}} || { hooks=$(kubectl get validatingwebhookconfigurations,mutatingwebhookconfigurations -o 'jsonpath={range .items[*].webhooks[*].clientConfig.service}{.namespace}/{.name}{"\\n"}{end}') && ! printf '%s\\n' "$hooks" | grep -xF {{serviceLabel}} && echo unused; }`,
            expect: 'It lists the Service, or ends with unused.',
          },
        ],
      },
    ];
  });
}

export default {
  id: 'kubernetes/webhook-service-missing',
  analyze: (context) => context.bundle.snapshots().flatMap((snapshot) => draftsFor(context, snapshot)),
  examples: WEBHOOK_SERVICE_EXAMPLES,
} satisfies Check;
