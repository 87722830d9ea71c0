import {
  numberAt,
  textAt,
  valueAt,
  type AnalyzerContext,
  type Edge,
  type Snapshot,
  type StepSource,
  type StepTemplate,
  type Verdict,
} from '../../../engine/model/index.ts';

export const WEBHOOK_KINDS = ['ValidatingWebhookConfiguration', 'MutatingWebhookConfiguration'];
export const ROUTE_KINDS = ['Ingress', 'HTTPRoute', 'GRPCRoute', 'TLSRoute', 'TCPRoute', 'UDPRoute'];
const HTTPS_PORT = 443;

/** An object's reference to a Service. */
export interface Route extends Edge {
  port: number | string | undefined;
}

function portOf({ source: { resource, field } }: Edge): Route['port'] {
  const backend = valueAt(resource.body, field.slice(0, -1));
  const given = ['port.number', 'port.name', 'port', 'servicePort']
    .map((it) => numberAt(backend, it) ?? textAt(backend, it))
    .find((it) => it !== undefined);
  return given ?? (resource.partial || ROUTE_KINDS.includes(resource.kind) ? undefined : HTTPS_PORT);
}

/** A webhook that fails open refuses nothing, a backend of weight 0 gets nothing, and `use-annotation` is no Service. */
function carriesTraffic({ port, source: { resource, field } }: Route): boolean {
  if (!WEBHOOK_KINDS.includes(resource.kind))
    return port !== 'use-annotation' && numberAt(resource.body, [...field.slice(0, -1), 'weight']) !== 0;
  const usual = textAt(resource.body, 'apiVersion')?.endsWith('v1beta1') ? 'Ignore' : 'Fail';
  return (textAt(resource.body, [...field.slice(0, 2), 'failurePolicy']) ?? usual) === 'Fail';
}

export const routeOf = (edge: Edge): Route[] => [{ ...edge, port: portOf(edge) }].filter(carriesTraffic);

export function routesOf(snapshot: Snapshot, kinds: string[]): Route[] {
  return kinds
    .flatMap((kind) => snapshot.objects(kind))
    .flatMap((object) => snapshot.edgesFrom(object))
    .filter(({ relation, to }) => relation === 'routes to' && to.kind === 'Service')
    .flatMap(routeOf);
}

export const webhookOf = ({ source: { resource, field } }: Route): string | undefined =>
  textAt(resource.body, [...field.slice(0, 2), 'name']);

/** A webhook that cannot be called harms only a request that it covers, and the rule's messages tell of those. */
export function refusalsBy({ hitGroups, judge }: AnalyzerContext, { to }: Route): Verdict {
  const all = hitGroups('match').filter(
    ({ best: { values, message } }) =>
      values.service === to.name &&
      (values.serviceNamespace ?? to.namespace) === to.namespace &&
      (message.origin.cluster ?? to.cluster) === to.cluster,
  );
  const active = all.map((it) => judge(it)).find(({ state }) => state === 'active');
  const reason = 'The next request that it covers will be refused. The bundle shows none that is refused now.';
  return active ? { ...active, backed: true } : { state: 'latent', reason, backed: false };
}

/** These use `kind` and `name`, of an object that has no namespace. */
export const removalSteps = (effect: string): StepSource[] =>
  [
    { use: 'save-object' },
    {
      text: `Delete it. ${effect}`,
      command: 'kubectl delete {{kind|lower}} {{name}}',
      runOn: 'cluster',
      risk: 'destructive',
    } as const,
  ].map((it) => ({ ...it, route: 'Its product was removed' }));

export const REINSTALL: StepTemplate = {
  route: 'Its product is still needed',
  text: 'Install it again, which recreates Service {{serviceLabel}}.',
  byHand: 'it is installed from its own chart or manifests.',
  runOn: 'cluster',
  risk: 'changes',
};
